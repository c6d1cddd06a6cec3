"""A poker record, played back."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, lru_cache, partial

from bot.games.catalog import AnyGame, has_tiles
from bot.games.contract import Dealing, Finished, Move, Status
from bot.games.facts import Facts
from bot.games.options import STAYS
from bot.games.pieces import CARDS, UNKNOWN_CARD, Pieces, read_cards
from bot.games.poker.game import CHECK_DOWN
from bot.games.poker.record_moves import opened_by, wager_meant
from bot.games.poker.run_twice import VOTES
from bot.games.poker.showdown import Unsettled
from bot.games.poker.typed_bets import IllegalWager
from bot.records.actions import LONGEST_ACTION, TILE_DEALS, named_tiles, read_seat, unknown_action
from bot.records.fields import Fields, Number, array, described, number, within
from bot.records.playback import Playback
from bot.records.poker.setup import read_setup
from bot.records.units import INFINITY, Unit, is_infinite
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Refusal, quoted

_TILE_VERBS = ("cbr", "f", "cc", "sm")
_CARD_VERBS = (*_TILE_VERBS, "sd", "pb", *VOTES)
_AMOUNT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?", re.ASCII)
# PHH also lets half a card be unknown, as in `A?`, which is of no use at a showdown.
_CARD = re.compile(r"(?:10|[2-9tjqka?])[cdhs♣♦♥♠?]")
_PLAIN = {card.lower(): card for card in (*CARDS, UNKNOWN_CARD)}
_BETWEEN_CARDS = str.maketrans("", "", ",\ufe0e\ufe0f")
_WAGERS = ("check", "bet", "bring in")


class PokerPlayback(Playback):
    _BEFORE_THE_DEALER = (*_WAGERS, "fold", "show", "muck")

    def __init__(self, game: AnyGame, fields: Fields, unit: Unit) -> None:
        setup = read_setup(fields, game, unit)
        self._fields, self._unit = fields, unit
        self.recorded = _recorded(fields, len(setup.stacks))
        super().__init__(game, setup, _reader(has_tiles(game.key), unit))

    def run(self, actions: Sequence[object]) -> None:
        super().run(actions)
        if "_rabbit" in self._fields:
            move = _read_rabbit(self._fields["_rabbit"])
            with within("_rabbit"):
                self._play(move)

    def _play(self, move: Move) -> None:
        if self._state.own and (move.verb in _WAGERS or move.verb == "fold"):
            self._state = opened_by(self._state, move.seat)
        if move.verb in _WAGERS:
            move = wager_meant(self._state, move)
        try:
            self._state, facts = self._game.play(self._state, move)
        except IllegalWager as illegal:
            raise illegal.worded(self._unit.span) from None
        self.facts += facts

    def _catch_up(self) -> Status:
        """The dealer's steps wait as long as they can, since shows and mucks may still come."""
        while isinstance(status := self.status, Dealing) and not status.positions:
            try:
                self._play(Move(status.seat, status.verb))
            except Unsettled:
                break
        return status


def poker_summary(status: Status, facts: Facts, unit: Unit) -> dict[str, object]:
    if isinstance(status, Finished):
        return {"stacks": list(map(unit.for_json, status.stacks))}
    if isinstance(status, Dealing) or not (call := status.decisions[0].option(*STAYS)):
        return {}
    wager, raise_to = status.decisions[0].option("bet", "raise"), None
    if wager and wager.offered:
        raise_to = [unit.for_json(wager.least), unit.for_json(wager.most)]
    return {"call": unit.for_json(call.least), "raise_to": raise_to}


def _recorded(fields: Fields, players: int) -> tuple[Number, ...] | None:
    name = "finishing_stacks"
    if name not in fields:
        return None
    # One player may end with every stack.
    most = players * MOST_CHIPS
    stacks = array(fields, name, players)
    return tuple([INFINITY if is_infinite(s) else number(s, name, most) for s in stacks])


@cache
def _reader(tiles: bool, unit: Unit) -> Callable[[str], Move]:
    return partial(_read_move, tiles, unit)


def _read_move(tiles: bool, unit: Unit, text: str) -> Move:
    """`cc` is read as a check and `cbr` as a bet, whatever is owed."""
    verbs, pieces = (_TILE_VERBS, named_tiles) if tiles else (_CARD_VERBS, _cards)
    match text.split():
        case ["d", "dh", player, *words]:
            return Move(read_seat(player), "hole", pieces=pieces(words))
        case ["d", "checkdown"]:
            return CHECK_DOWN
        case ["d", *_] if tiles:
            raise Refusal(TILE_DEALS)
        case ["d", "db", *words]:
            return Move(None, "board", pieces=_cards(words))
        case ["d", *_]:
            raise Refusal("The dealer's actions are written like d dh p1 AsKd and d db 2c7d9h.")
        case [player, verb, *words] if verb in verbs:
            seat = read_seat(player)
        case _:
            raise unknown_action(verbs)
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
    return Move(seat, {"f": "fold", "cc": "check", "sm": "muck", "pb": "bring in"}.get(verb, verb))


def _read_rabbit(value: object) -> Move:
    """A record's `_rabbit`."""
    if not isinstance(value, str) or len(value) > LONGEST_ACTION:
        given = described(value)
        raise Refusal("_rabbit should be cards in quotes, such as Js3d, not {given}.", given=given)
    with within("_rabbit"):
        return Move(None, "rabbit", pieces=_cards(value.lower().split()))


def _cards(words: Sequence[str]) -> Pieces:
    letters = "".join(words)
    # Nearly every record writes two letters to a card, which needs no search.
    plain, rest = [], letters
    while card := _PLAIN.get(rest[:2]):
        plain.append(card)
        rest = rest[2:]
    if plain and not rest:
        return tuple(plain)
    letters = letters.translate(_BETWEEN_CARDS)
    if not letters:
        raise Refusal("The cards are missing.")
    if _CARD.sub("", letters):
        typed = quoted(" ".join(words))
        raise Refusal("{typed} can't be read as cards, such as AsKd or ????.", typed=typed)
    return tuple(map(_card, _CARD.findall(letters)))


@lru_cache(maxsize=256)
def _card(letters: str) -> str:
    return UNKNOWN_CARD if "?" in letters else read_cards(letters)[0]
