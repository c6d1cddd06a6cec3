-- The night's books.
SELECT 1;
