"""Members' text, made safe to put in a message."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import compress

from bot.club.members import Name
from bot.club.places import RankedMember
from bot.games.pieces import Piece, written
from bot.table.player import Player
from bot.text.phrases import tr, tr_plural, with_local_marks

FORMER_MEMBER = Name("Former member", "Former member")

_MARKUP = re.compile(r"[\\*_~`|\[\]]|^[#>+-]")
_LIVE = re.compile(r"[@<]|:(?=\S)|\.(?=gg/|com/)|^\d+(?=\.\s)", re.IGNORECASE)
_CARDS = re.compile(r"\b(?:10|[2-9JQKA])[♣♦♥♠](?: (?:10|[2-9JQKA])[♣♦♥♠])*")
_TILE_HYPHEN = re.compile(r"(?<=(?<![\w/-])[0-9])-(?=[0-9](?![\w-]))")
_INVISIBLE = "\u200b"
_SHORT = 12
_TELLING = 4
"""A first word with fewer letters may be only "Mr" or "The"."""
_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """One line in which no markdown, mention, link or emoji code comes alive."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(
            character
            for character in text
            if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf")
        )
    text = _LIVE.sub(lambda live: live[0] + _INVISIBLE, text)
    return _MARKUP.sub(lambda mark: "\\" + mark[0], text)


def bold(player: Player) -> str:
    name = bold_name(player)
    return tr("{name} (computer)", name=name) if player.computer else name


def bold_name(player: Player | Name | RankedMember) -> str:
    return f"**{plain(_told(player.name)).strip() or plain(player.username)}**"


def _told(name: str) -> str:
    return tr("Former member") if name == FORMER_MEMBER.name else name


def short_names(players: Sequence[Player]) -> list[str]:
    """For a list of moves. A long name is cut, unless it could then be taken for another."""
    whole = [_told(player.name).strip() or player.username for player in players]
    cut = [_shortened(name) for name in whole]
    return [
        plain(one if cut.count(one) == 1 else name) for one, name in zip(cut, whole, strict=True)
    ]


def _shortened(name: str) -> str:
    if len(name) <= _SHORT:
        return name
    first = name.split()[0]
    return first if _TELLING <= len(first) <= _SHORT else f"{name[: _SHORT - 1].rstrip()}…"


def cards(pieces: Iterable[Piece]) -> str:
    """As code, or Discord would turn the suits into emoji, of which two are black on black."""
    return f"`{written(pieces)}`"


def unbroken(text: str) -> str:
    """With a non-breaking hyphen in each tile, since a line may end after an ordinary one."""
    return _TILE_HYPHEN.sub("\N{NON-BREAKING HYPHEN}", text)


def sentence(text: str) -> str:
    """Plain text from the engine, which may hold both members' text and cards."""
    return _CARDS.sub(r"`\g<0>`", plain(text))


def channel_link(server: int, channel: int) -> str:
    return f"https://discord.com/channels/{server}/{channel}"


def day_in_full(day: date) -> str:
    return tr("{day:d MMMM y}", day=day)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def played(hands: int, matches: int, tournaments: int) -> list[str]:
    counts = (
        tr_plural("{count} hand", "{count} hands", hands),
        tr_plural("{count} match", "{count} matches", matches),
        tr_plural("{count} tournament", "{count} tournaments", tournaments),
    )
    return list(compress(counts, (hands, matches, tournaments)))


def signed(chips: float, form: str = ",") -> str:
    figure = f"{abs(chips):{form}}"
    is_zero, figure = not figure.strip("0."), with_local_marks(figure)
    if is_zero:
        return figure
    return ("+" if chips > 0 else "\N{MINUS SIGN}") + figure
