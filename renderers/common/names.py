"""Names and other text, reduced to what the font can draw."""

import unicodedata

from bot.table.player import Player
from renderers.common.fonts import drawable

_ANONYMOUS = "Player"


def legible(text: str) -> str:
    # Marks that NFKC could not join to a letter would pile up over the line above.
    kept = (
        c
        for c in unicodedata.normalize("NFKC", text)
        if c.isspace() or (unicodedata.category(c)[0] not in "CM" and drawable(c))
    )
    return " ".join("".join(kept).split())


def name_of(player: Player) -> str:
    """Their name, less any ornaments. If it would lose letters, their username."""
    # Told from a namesake by their username, which a plate would cut off the end of the name.
    if player.name.endswith(f" ({player.username})") and legible(player.username):
        return f"@{legible(player.username)}"
    whole = unicodedata.normalize("NFKC", player.name)
    name = legible(whole)
    spelling = _spelling(whole)
    if name and (name == whole or (spelling and spelling == _spelling(name))):
        return name
    return legible(player.username) or name or _ANONYMOUS


def _spelling(text: str) -> str:
    return "".join(filter(str.isalnum, text))
