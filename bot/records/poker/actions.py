"""A poker record's actions, read as moves."""

import re
from decimal import Decimal
from functools import lru_cache

from bot.games.contract import Move
from bot.games.pieces import UNKNOWN_CARD, Pieces, read_cards
from bot.games.poker.game import CHECK_DOWN
from bot.games.poker.run_twice import VOTES
from bot.records import actions
from bot.records.actions import Words, named_tiles, read_seat
from bot.records.fields import described, within
from bot.records.units import Unit
from bot.text.refusal import Refusal, quoted

_TILE_VERBS = ("cbr", "f", "cc", "sm")
_CARD_VERBS = (*_TILE_VERBS, "sd", *VOTES)
_AMOUNT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?", re.ASCII)
# PHH also lets half a card be unknown, as in `A?`, which is of no use at a showdown.
_CARD = re.compile(r"(?:10|[2-9tjqka?])[cdhs♣♦♥♠?]")
_BETWEEN_CARDS = str.maketrans("", "", ",\ufe0e\ufe0f")


@lru_cache(maxsize=8192)
def read_move(tiles: bool, unit: Unit, text: str) -> Move:
    """`cc` is read as a check and `cbr` as a bet, whatever is owed."""
    verbs, pieces = (_TILE_VERBS, named_tiles) if tiles else (_CARD_VERBS, _cards)
    match text.split():
        case ["d", "dh", player, *words]:
            return Move(read_seat(player), "hole", pieces=pieces(words))
        case ["d", "checkdown"]:
            return CHECK_DOWN
        case ["d", *_] if tiles:
            raise Refusal(actions.TILE_DEALS)
        case ["d", "db", *words]:
            return Move(None, "board", pieces=_cards(words))
        case ["d", *_]:
            raise Refusal("The dealer's actions are written like d dh p1 AsKd and d db 2c7d9h.")
        case [player, verb, *words] if verb in verbs:
            seat = read_seat(player)
        case _:
            raise actions.unknown_action(verbs)
    if verb == "cbr":
        if len(words) != 1 or not _AMOUNT.fullmatch(words[0]):
            raise Refusal("cbr takes one amount in plain digits, as in cbr 1200.")
        return Move(seat, "bet", unit.read(Decimal(words[0]), "cbr"))
    if verb == "sd":
        return Move(seat, "discard", pieces=pieces(words) if words else ())
    if verb == "sm" and words:
        return Move(seat, "show", pieces=() if words == ["-"] else pieces(words))
    if words:
        raise Refusal("Nothing should follow it, but {typed} does.", typed=quoted(" ".join(words)))
    return Move(seat, {"f": "fold", "cc": "check", "sm": "muck"}.get(verb, verb))


def read_rabbit(value: object) -> Move:
    """A record's `_rabbit`."""
    if not isinstance(value, str) or len(value) > actions.LONGEST_ACTION:
        given = described(value)
        raise Refusal("_rabbit should be cards in quotes, such as Js3d, not {given}.", given=given)
    with within("_rabbit"):
        return Move(None, "rabbit", pieces=_cards(value.lower().split()))


def _cards(words: Words) -> Pieces:
    letters = "".join(words).translate(_BETWEEN_CARDS)
    if not letters:
        raise Refusal("The cards are missing.")
    if _CARD.sub("", letters):
        typed = quoted(" ".join(words))
        raise Refusal("{typed} can't be read as cards, such as AsKd or ????.", typed=typed)
    return tuple(map(_card, _CARD.findall(letters)))


@lru_cache(maxsize=256)
def _card(letters: str) -> str:
    return UNKNOWN_CARD if "?" in letters else read_cards(letters)[0]
