"""Pictures of standings, graphs and tournaments."""
