-- Deleted members whose id is still to be taken out of their hands, tables and transfers' keys.
CREATE TABLE erasures (
    alias INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES clubs,
    user INTEGER NOT NULL
);
-- Each deleted member becomes the next number down.
INSERT INTO meta VALUES ('last alias', '-1000');

CREATE INDEX tables_of_a_server ON tables (server);
CREATE INDEX void_hands ON hands (server, number) WHERE status = 'void';
-- Without it, the foreign key would read every hand for each table that is deleted.
CREATE INDEX hands_of_a_table ON hands (table_id);
