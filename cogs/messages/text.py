"""Members' text, made safe to put in a message."""

import re
import unicodedata

from bot.engine.player import Player

_MARKUP = re.compile(r"[\\*_~`|\[\]]|^[#>+-]")
_LIVE = re.compile(r"[@<]|:(?=\S)|\.(?=gg/|com/)|^\d+(?=\.\s)", re.IGNORECASE)
_INVISIBLE = "\u200b"
_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """One line in which no markdown, mention, link or emoji code comes alive."""
    text = "".join(
        character
        for character in " ".join(text.split())
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf")
    )
    return _MARKUP.sub(r"\\\g<0>", _LIVE.sub(rf"\g<0>{_INVISIBLE}", text))


def called(player: Player) -> str:
    """A player's name, not yet made safe."""
    return f"{player.name} (computer)" if player.computer else player.name


def bold(player: Player) -> str:
    return f"**{plain(player.name) or plain(player.username)}**" + " (computer)" * player.computer


def duration(seconds: int) -> str:
    for unit, size in (("hour", 3600), ("minute", 60)):
        if seconds % size == 0:
            return f"{seconds // size} {unit}{'s' * (seconds != size)}"
    return f"{seconds} seconds"
