"""A decision's options, in words and as moves."""

from collections.abc import Callable, Sequence

from bot.games.contract import Decision, Move, Option
from bot.text.refusal import Refusal, listed

Span = Callable[[int, int], str]
"""Writes the amounts from a least to a most, which may be the same."""


def chips_span(least: int, most: int) -> str:
    return f"{least:,}–{most:,}" if most > least else f"{least:,}"


def move_for(decision: Decision, option: Option) -> Move:
    """At its least amount."""
    return Move(decision.seat, option.verb, option.least, option.pieces)


def legal_now(options: Sequence[Option], span: Span = chips_span) -> str:
    """`fold, call 40 or raise to 80–990`; `discard 2`; `play 6-4 or 5-4`."""
    first = options[0]
    if first.verb == "discard":
        return f"discard {('one card', 'two cards')[len(first.pieces) - 1]}"
    if first.verb == "twice":
        return "run it twice or once"
    if first.verb == "play":
        plays = dict.fromkeys(" with ".join(option.pieces) for option in options)
        return f"play {listed(plays, 'or')}"
    return listed([_wager(option, span) for option in options if option.offered], "or")


def refusal(decision: Decision, cause: str, span: Span = chips_span) -> Refusal:
    return Refusal(f"{cause} You can {legal_now(decision.options, span)}.")


def _wager(option: Option, span: Span) -> str:
    verb = "raise to" if option.verb == "raise" else option.verb
    if not option.most:
        return verb
    return f"{verb} {span(option.least, option.most)}"
