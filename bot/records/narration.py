"""A replayed hand in words, safe to print on a terminal."""

import unicodedata
from collections.abc import Iterable, Iterator

from bot.games.catalog import GAMES
from bot.games.contract import Began, Dealing, Deciding, Finished
from bot.games.facts import Fact, Received, Shown
from bot.games.options import legal_now
from bot.games.pieces import Pieces, known, written
from bot.games.poker.facts import (
    Acted,
    Awarded,
    BountyPaid,
    CheckedDown,
    Collected,
    Hunted,
    Mucked,
    Opened,
    Posted,
    Ranked,
    Returned,
    Threw,
    Voted,
)
from bot.games.poker.view import BOARD_NAMES
from bot.games.tiles import is_tile
from bot.records.dominoes_narration import goat_lines
from bot.records.fields import Number
from bot.records.replay import Fault, FiledHand, Replayed
from bot.records.units import INFINITY
from bot.text.refusal import listed

_LONGEST_NAME = 32
_POSTS = {
    "ante": "an ante of {}",
    "dead ante": "an ante of {}",
    "small blind": "the small blind, {}",
    "big blind": "the big blind, {}",
    "straddle": "a straddle of {}",
    "post": "{} to come in",
}
_ACTS = {
    "fold": "folds",
    "check": "checks",
    "call": "calls {added}",
    "bet": "bets {total}",
    "raise": "raises to {total}",
}
_DUE = {
    "hole": "with {hands} still to be dealt",
    "board": "with board cards due",
    "draw": "with a draw due, of a tile that _boneyard does not name",
    "showdown": "at the showdown, without the {pieces} that decide it",
}


def tell(hand: FiledHand, *, suits: bool = True) -> str:
    """Without `suits`, cards are written with letters."""
    lines = [_place(hand), *(f"  {line}" for line in _Teller(hand.replayed, suits).lines())]
    if trouble := complaint(hand):
        lines.append(f"  {trouble}")
    return "\n".join(lines)


def complaint(hand: FiledHand) -> str | None:
    """One line that stands alone, for a hand with a fault or one that missed its stacks."""
    outcome, recorded = hand.replayed.outcome, hand.replayed.recorded
    if isinstance(outcome, Fault):
        action = f", action {outcome.action}" if outcome.action else ""
        return f"Error in {_place(hand)}{action}: {printable(outcome.cause)}"
    if recorded is None or not hand.replayed.missed:
        return None
    reached = "the hand is not finished"
    if isinstance(outcome, Finished):
        reached = f"the rules give {_amounts(map(hand.replayed.unit.exact, outcome.stacks))}"
    return f"Mismatch in {_place(hand)}: finishing_stacks is {_amounts(recorded)}, but {reached}."


def printable(text: str) -> str:
    """Without the characters that move a cursor, start an escape or turn the line round."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() else "" if unicodedata.category(c) == "Cf" else " " for c in text
    )


def _place(hand: FiledHand) -> str:
    return printable(f"{hand.file}, hand {hand.name[:64]}")


def _amounts(amounts: Iterable[Number | None]) -> str:
    written = ("inf" if amount in (None, INFINITY) else str(amount) for amount in amounts)
    return f"[{', '.join(written)}]"


class _Teller:
    def __init__(self, replayed: Replayed, suits: bool) -> None:
        self._replayed = replayed
        self._suits = suits
        self._chips = replayed.unit.written
        self._names: list[str] = []
        self._pots: tuple[int, ...] = ()
        self._hands: dict[tuple[int, int], str] = {}
        """By seat and board."""
        self._twice = any(isinstance(fact, Opened) and fact.board for fact in replayed.facts)

    def lines(self) -> Iterator[str]:
        facts = self._replayed.facts
        if not facts:
            return
        assert isinstance(facts[0], Began)
        setup = facts[0].setup
        game = GAMES[setup.game]
        self._name_players(len(setup.stacks))
        if game.betting:
            title = game.title(setup.rules) + (", bomb pot" if setup.bomb else "")
            yield f"{title}. Stacks: {self._stacks(setup.stacks)}."
            yield from filter(None, map(self._line, facts))
        else:
            yield from goat_lines(game.title(setup.rules), setup.sheet, facts, self._names)
        match self._replayed.outcome:
            case Finished(stacks) if game.betting:
                yield f"Final stacks: {self._stacks(stacks)}."
            case Dealing(verb):
                tiles = is_tile(game.pieces[0])
                hands, pieces = ("tiles", "tiles") if tiles else ("hole cards", "cards")
                due = _DUE.get(verb, "with the dealer to move").format(hands=hands, pieces=pieces)
                yield f"The record stops {due}."
            case Deciding(decisions):
                for decision in decisions:
                    name = self._names[decision.seat]
                    legal = legal_now(decision.options, self._replayed.unit.span)
                    yield f"The record stops with {name} to {legal}."

    def _line(self, fact: Fact) -> str | None:
        names = self._names
        match fact:
            case Acted(seat, verb, added, total, all_in):
                act = _ACTS[verb].format(added=self._chips(added), total=self._chips(total))
                return f"{names[seat]} {act}{' and is all-in' if all_in else ''}."
            case Posted(seat, kind, amount):
                return f"{names[seat]} posts {_POSTS[kind].format(self._chips(amount))}."
            case Received(seat, pieces) if any(known([piece]) for piece in pieces):
                return f"{names[seat]} is dealt {self._cards(pieces)}."
            case Threw(seat, pieces):
                return f"{names[seat]} discards {self._cards(pieces)}."
            case Returned(seat, amount):
                return f"{names[seat]} takes back {self._chips(amount)}, uncalled."
            case CheckedDown():
                return "The hand cannot go on, so it is checked down."
            case Collected(pots):
                self._pots = pots
            case Voted(seat, twice):
                return f"{names[seat]} says to run it {'twice' if twice else 'once'}."
            case Opened(street, pieces, board=1):
                return f"Second {street}: {self._cards(pieces)}."
            case Opened(street, pieces):
                return f"{street.capitalize()}: {self._cards(pieces)} ({self._middle()})."
            case Shown(seat, pieces):
                return f"{names[seat]} shows {self._cards(pieces)}."
            case Mucked(seat):
                return f"{names[seat]} mucks."
            case Ranked(seat, words, best, board):
                self._hands[seat, board] = words.lower()
                return f"{names[seat]} has {self._cards(best)}{self._on(board)}: {words.lower()}."
            case BountyPaid(seat, payers):
                paid = self._shares(payers)
                bounty = self._chips(fact.amount)
                return f"{names[seat]} collects the 7-2 bounty of {bounty} from {paid}."
            case Hunted(pieces):
                return f"Rabbit hunt: {self._cards(pieces)} would have come."
            case Awarded():
                return self._award(fact)
        return None

    def _name_players(self, count: int) -> None:
        given = self._replayed.names or ("",) * count
        names = [" ".join(printable(name[:256]).split())[:_LONGEST_NAME] for name in given]
        for seat, name in enumerate(names, 1):
            twin = f"{name} (p{seat})" if names.count(name) > 1 else name
            self._names.append(twin if name else f"Player {seat}")

    def _award(self, award: Awarded) -> str:
        name = f"{'' if award.pot else 'the '}{self._pot_name(award.pot)}"
        pot = f"{name} of {self._chips(award.amount)}"
        if self._twice and len(award.contenders) > 1:
            pot = f"{self._chips(award.amount)} of {name}{self._on(award.board)}"
        first = award.shares[0][0]
        hand = self._hands.get((first, award.board)) if len(award.contenders) > 1 else None
        how = f" with {hand}" if hand else ""
        if len(award.shares) == 1:
            return f"{self._names[first]} wins {pot}{how}."
        return f"{self._shares(award.shares)} split {pot}{how}."

    def _shares(self, shares: Iterable[tuple[int, int]]) -> str:
        return listed(f"{self._names[seat]} ({self._chips(chips)})" for seat, chips in shares)

    def _on(self, board: int) -> str:
        return f" on the {BOARD_NAMES[board].lower()}" if self._twice else ""

    def _pot_name(self, number: int) -> str:
        if number:
            return f"side pot {number}"
        return "main pot" if len(self._pots) > 1 else "pot"

    def _middle(self) -> str:
        return "; ".join(
            f"{self._pot_name(n)}: {self._chips(chips)}"
            for n, chips in enumerate(self._pots or (0,))
        )

    def _stacks(self, stacks: tuple[int, ...]) -> str:
        return ", ".join(
            f"{n} {self._chips(stack)}" for n, stack in zip(self._names, stacks, strict=True)
        )

    def _cards(self, pieces: Pieces) -> str:
        return written(pieces) if self._suits else " ".join(pieces)
