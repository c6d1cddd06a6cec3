"""The daily backups, and putting one back."""
