"""A poker record's actions, read as moves."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from bot.games.contract import Move
from bot.games.pieces import UNKNOWN_CARD, Pieces, read_cards
from bot.games.poker.game import CHECK_DOWN
from bot.games.poker.run_twice import VOTES
from bot.records.actions import (
    LONGEST_ACTION,
    TILE_DEALS,
    Words,
    named_tiles,
    read_seat,
    unknown_action,
)
from bot.records.fields import described, within
from bot.records.units import Unit
from bot.text.refusal import Refusal, quoted

Verb = Callable[[int, Words], Move]

_AMOUNT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?", re.ASCII)
# PHH also lets half a card be unknown, as in `A?`, which is of no use at a showdown.
_CARD = re.compile(r"(?:10|[2-9tjqka?])[cdhs♣♦♥♠?]")
_BETWEEN_CARDS = str.maketrans("", "", ",\ufe0e\ufe0f")


@lru_cache(maxsize=8192)
def read_move(tiles: bool, unit: Unit, text: str) -> Move:
    """`cc` is read as a check and `cbr` as a bet, whatever is owed."""
    verbs = _TILE_POKER if tiles else _CARD_POKER
    match text.split():
        case ["d", "dh", player, *words]:
            return Move(read_seat(player), "hole", pieces=(named_tiles if tiles else _cards)(words))
        case ["d", "checkdown"]:
            return CHECK_DOWN
        case ["d", *_] if tiles:
            raise Refusal(TILE_DEALS)
        case ["d", "db", *words]:
            return Move(None, "board", pieces=_cards(words))
        case ["d", *_]:
            raise Refusal("The dealer's actions are written like d dh p1 AsKd and d db 2c7d9h.")
        case [player, "cbr", *words]:
            return _bet(read_seat(player), words, unit)
        case [player, verb, *words] if verb in verbs:
            return verbs[verb](read_seat(player), words)
    raise unknown_action(["cbr", *verbs])


def read_rabbit(value: object) -> Move:
    """A record's `_rabbit`."""
    if not isinstance(value, str) or len(value) > LONGEST_ACTION:
        raise Refusal(
            "_rabbit should be cards in quotes, such as Js3d, not {value}.", value=described(value)
        )
    with within("_rabbit"):
        return Move(None, "rabbit", pieces=_cards(value.lower().split()))


def _cards(words: Words) -> Pieces:
    letters = "".join(words).translate(_BETWEEN_CARDS)
    if not letters:
        raise Refusal("The cards are missing.")
    if _CARD.sub("", letters):
        raise Refusal(
            "{typed} can't be read as cards, such as AsKd or ????.", typed=quoted(" ".join(words))
        )
    return tuple(map(_card, _CARD.findall(letters)))


@lru_cache(maxsize=256)
def _card(letters: str) -> str:
    return UNKNOWN_CARD if "?" in letters else read_cards(letters)[0]


def _bare(verb: str) -> Verb:
    def read(seat: int, words: Words) -> Move:
        if words:
            raise Refusal(
                "Nothing should follow it, but {typed} does.", typed=quoted(" ".join(words))
            )
        return Move(seat, verb)

    return read


def _bet(seat: int, words: Words, unit: Unit) -> Move:
    if len(words) != 1 or not _AMOUNT.fullmatch(words[0]):
        raise Refusal("cbr takes one amount in plain digits, as in cbr 1200.")
    return Move(seat, "bet", unit.read(Decimal(words[0]), "cbr"))


def _show(pieces: Callable[[Words], Pieces]) -> Verb:
    def read(seat: int, words: Words) -> Move:
        if not words:
            return Move(seat, "muck")
        return Move(seat, "show", pieces=() if list(words) == ["-"] else pieces(words))

    return read


def _discard(seat: int, words: Words) -> Move:
    return Move(seat, "discard", pieces=_cards(words) if words else ())


_BETTING: dict[str, Verb] = {"f": _bare("fold"), "cc": _bare("check")}
_VOTES: dict[str, Verb] = {verb: _bare(verb) for verb in VOTES}
_CARD_POKER: dict[str, Verb] = {**_BETTING, "sm": _show(_cards), "sd": _discard, **_VOTES}
_TILE_POKER: dict[str, Verb] = {**_BETTING, "sm": _show(named_tiles)}
