"""Old ledgers, brought into the standings. They move no chips."""
