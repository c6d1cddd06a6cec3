"""Members' names, made safe for PokerStars' format."""

import unicodedata
from itertools import count

from bot.records.past_hand import PastHand

_LINE_OPENERS = {"pokerstars", "hand", "table", "seat", "dealt", "uncalled", "total", "board"}
_LONGEST_NAME = 32
_NAME_END = 20


def by_chair(hand: PastHand) -> list[int]:
    return sorted(range(len(hand.chairs)), key=hand.chairs.__getitem__)


def screen_names(hand: PastHand) -> list[str]:
    """Namesakes are numbered by chair, so that each keeps one name as the button moves."""
    names = [_one_word(name) for name in hand.names]
    wanted = {name.casefold() for name in names}
    taken = set(_LINE_OPENERS)
    for seat in by_chair(hand):
        if names[seat].casefold() in taken:
            numbered = (f"{names[seat]}_{number}" for number in count(2))
            names[seat] = next(name for name in numbered if name.casefold() not in taken | wanted)
        taken.add(names[seat].casefold())
    return names


def _one_word(name: str) -> str:
    """The format has no quoting, and all of its phrases need a space, colon or bracket."""
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in "-." else " "
        for letter in unicodedata.normalize("NFKC", name)
    )
    word = "_".join("".join(kept).split())
    if len(word) > _LONGEST_NAME:
        # The end is kept, since that is where a username tells namesakes apart.
        word = f"{word[: _LONGEST_NAME - _NAME_END - 1]}_{word[-_NAME_END:]}"
    return word if any(map(str.isalnum, word)) else "Player"
