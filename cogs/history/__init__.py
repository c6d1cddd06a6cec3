"""Past hands: `/history`, `/hand` and `/verify`."""
