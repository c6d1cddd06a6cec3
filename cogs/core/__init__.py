"""What every command and button goes through: dispatch, ids, messages as data and delivery."""
