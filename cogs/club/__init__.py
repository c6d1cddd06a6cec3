"""What admins do with `/club` and `/stakes`, and members' reports to them."""
