"""SQLite: migrations, the ledger and the journal. All SQL lives here."""
