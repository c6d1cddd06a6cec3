"""The variants that PHH publishes a code for. Any other is `_` and the game's key."""

PUBLISHED = {
    "NT": ("holdem", "no-limit"),
    "FT": ("holdem", "fixed-limit"),
    "PO": ("omaha", "pot-limit"),
}


def code_for(game: str, limit: str) -> str | None:
    return next((code for code, played in PUBLISHED.items() if played == (game, limit)), None)
