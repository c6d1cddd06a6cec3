"""Playing a hand: bets, discards, tiles, and seeing or showing one's cards."""
