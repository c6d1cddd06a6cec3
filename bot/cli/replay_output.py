"""A replayed hand as text that is safe to print on a terminal, or as JSON."""

import json
import unicodedata
from collections.abc import Iterable, Sequence

from bot.games.contract import Finished
from bot.records.fields import Number
from bot.records.replay import Fault, FiledHand
from bot.records.units import INFINITY

_LONGEST_NAME = 32


def as_json(hand: FiledHand) -> str:
    record = {"file": hand.file, "hand": hand.name, **hand.replayed.summary()}
    return json.dumps(record, default=str)


def tell(hand: FiledHand, *, suits: bool = True) -> str:
    """Without `suits`, cards are written with letters."""
    narration = hand.replayed.narration(_distinct(hand.replayed.names), suits=suits)
    lines = [_place(hand), *(f"  {line}" for line in narration)]
    if trouble := complaint(hand):
        lines.append(f"  {trouble}")
    return "\n".join(lines)


def complaint(hand: FiledHand) -> str | None:
    """One line that stands alone, for a hand with a fault or one that missed its stacks."""
    outcome, recorded = hand.replayed.outcome, hand.replayed.recorded
    if isinstance(outcome, Fault):
        action = f", action {outcome.action}" if outcome.action else ""
        return f"Error in {_place(hand)}{action}: {printable(str(outcome.cause))}"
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


def _distinct(given: Sequence[str]) -> list[str]:
    names = [" ".join(printable(name[:256]).split())[:_LONGEST_NAME] for name in given]
    return [
        (f"{name} (p{seat})" if names.count(name) > 1 else name) if name else f"Player {seat}"
        for seat, name in enumerate(names, 1)
    ]
