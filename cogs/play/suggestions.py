"""The moves to suggest for what has been typed so far.

Enter takes the first suggestion. So text is read as its command would read it, and no move is
suggested that goes against any of it.
"""

import re
from collections import Counter
from collections.abc import Sequence

from bot.games.contract import Option
from bot.games.dominoes.typed_plays import EndName, joins, read_end, read_play
from bot.games.options import is_draw
from bot.games.pieces import Pieces, read_cards, written
from bot.text.other_languages import tile_words
from bot.text.phrases import Refusal, tr
from bot.text.tidying import tidied

_TILE_WORDS = ("double", "blank", "and", "on", "the", "x")
_NO_CARD = (
    "none",
    "nothing",
    "0",
    "pat",
    "stand",
    "stand pat",
    "none: stand pat",
    "ничего",
    "нет",
    "nada",
    "ninguna",
    "servido",
)
_EVERY_CARD = ("all", "everything", "все", "всё", "todo", "todas")


def plays(typed: str, end: str, options: Sequence[Option], leads: bool) -> list[Option]:
    """The tiles typed come before a pair of doubles that they are half of."""
    try:
        number = read_end(end)
    except Refusal:
        return []
    try:
        tiles, number = read_play(typed, end)
        like = [option for option in options if set(tiles) <= set(option.pieces)]
    except Refusal:
        like = [option for option in options if _could_become(typed, option)]
    if number is not None:
        like = [option for option in like if _goes_with(option, number, leads)]
    return sorted(like, key=lambda option: len(option.pieces))


def throw_named(typed: str, options: Sequence[Option]) -> Pieces | None:
    """In a draw, the words for throwing no card, or every one."""
    words = tidied(typed).strip(".! ")
    if is_draw(options) and words in (*_NO_CARD, tidied(tr("None: stand pat")), *_EVERY_CARD):
        return options[-1].pieces if words in _EVERY_CARD else ()
    return None


def discards(typed: str, options: Sequence[Option]) -> list[Pieces]:
    if (whole := throw_named(typed, options)) is not None:
        return [whole]
    named, rest = _whole_cards(tidied(typed))
    begun = set(filter(str.isalnum, rest))
    throws = []
    for option in options:
        others = [card for card in option.pieces if card not in named]
        spellings = f"{written(others)}{''.join(others)}".lower()
        if set(named) <= set(option.pieces) and begun <= set(spellings):
            throws.append(option.pieces)
    return throws


def _could_become(typed: str, option: Option) -> bool:
    """For a play that is only partly typed, such as `6`, `4-4 1` or `6-4 on`."""
    words = tile_words(tidied(typed)).replace("blank", "0")
    for begun in re.findall(r"[^\W\d_]+", words):
        if not any(word.startswith(begun) for word in _TILE_WORDS):
            return False
    words = re.sub(r"double[ -]?(\d)", r"\1-\1", words)
    return Counter(filter(str.isdigit, words)) <= Counter("".join(option.pieces))


def _goes_with(option: Option, end: EndName, leads: bool) -> bool:
    if leads or len(option.pieces) > 1:
        return str(end) in "".join(option.pieces)
    return joins(option, end)


def _whole_cards(words: str) -> tuple[Pieces, str]:
    """The cards that the text begins with, and what is left of it."""
    cuts = [found.start() for found in re.finditer(r"[ ,\d]|$", words)]
    for cut in reversed(cuts):
        try:
            return read_cards(words[:cut]), words[cut:]
        except Refusal:
            continue
    return (), words
