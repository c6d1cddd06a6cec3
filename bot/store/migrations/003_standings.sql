-- Standings and statistics.
SELECT 1;
