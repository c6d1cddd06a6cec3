"""A decision's options, in words and as moves."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bot.frozen import replace
from bot.games.contract import Decision, Move, Option
from bot.games.pieces import Pieces
from bot.text.phrases import Phrase, Refusal, any_of, number, phrase, plural, sentences

Span = Callable[[int, int], str | Phrase]
"""Writes the amounts from a least to a most, which may be the same."""

STAYS = ("check", "call", "bring in")
"""The cheapest ways to stay in. A betting decision has exactly one of them."""

_WAGERS = {
    "fold": phrase("fold"),
    "check": phrase("check"),
    "call": phrase("call {chips}"),
    "bring in": phrase("bring in for {chips}"),
    "complete": phrase("complete to {chips}"),
    "bet": phrase("bet {chips}"),
    "raise": phrase("raise to {chips}"),
}


_VERBS = {
    "fold": phrase("fold"),
    "check": phrase("check"),
    "call": phrase("call"),
    "bring in": phrase("bring in"),
    "bet": phrase("bet"),
    "raise": phrase("raise"),
    "discard": phrase("discard"),
}


def verb_name(verb: str) -> str | Phrase:
    """Only a record can hold any other."""
    return _VERBS.get(verb, verb)


def chips_span(least: int, most: int) -> str:
    return f"{number(least)}–{number(most)}" if most > least else number(least)


def move_for(decision: Decision, option: Option) -> Move:
    """At its least amount."""
    return Move(decision.seat, option.verb, option.least, option.pieces, option.against)


def legal_now(options: Sequence[Option], span: Span = chips_span) -> Phrase:
    """`fold, call 40 or raise to 80–990`; `discard 2`; `play 6-4 or 5-4`."""
    first = options[0]
    if is_draw(options):
        return phrase("throw any cards or stand pat")
    if first.verb == "discard":
        return plural("discard one card", "discard two cards", len(first.pieces))
    if first.verb == "twice":
        return phrase("run it twice or once")
    if first.verb == "play":
        plays = dict.fromkeys(together(option.pieces) for option in options)
        return phrase("play {tiles}", tiles=any_of(plays))
    verbs = {"bet": "complete"} if completes(options) else {}
    offered = (option for option in options if option.offered)
    wagers = ((_WAGERS[verbs.get(o.verb, o.verb)], span(o.least, o.most)) for o in offered)
    return any_of(replace(wager, values={"chips": chips}) for wager, chips in wagers)


def is_draw(options: Sequence[Option]) -> bool:
    """Any number may be thrown, and so the first option is to throw none."""
    return bool(options) and options[0].verb == "discard" and not options[0].pieces


def completes(options: Sequence[Option]) -> bool:
    """A bet where there is already something to pay completes a bring-in."""
    verbs = {option.verb for option in options}
    return "bet" in verbs and not verbs.isdisjoint(("call", "bring in"))


def together(tiles: Pieces) -> str | Phrase:
    """One tile, or the two doubles of one play."""
    return phrase("{one} with {other}", one=tiles[0], other=tiles[1]) if tiles[1:] else tiles[0]


def refusal(decision: Decision, cause: Phrase | None, span: Span = chips_span) -> Refusal:
    advice = phrase("You can {moves}.", moves=legal_now(decision.options, span))
    return Refusal(sentences(cause, advice) if cause else advice)


@contextmanager
def with_advice(decision: Decision) -> Iterator[None]:
    """Follows any refusal with what the player can do."""
    try:
        yield
    except Refusal as cause:
        raise refusal(decision, cause.phrase) from None
