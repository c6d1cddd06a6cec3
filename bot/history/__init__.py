"""What is read from stored hands: past hands, a member's data and the collusion scan."""
