"""What a table's messages say and which buttons they have. Nothing here sends anything."""
