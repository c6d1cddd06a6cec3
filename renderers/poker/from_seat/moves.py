"""What each player last did, in the few words that fit under their name."""

from typing import NamedTuple

from bot.games.poker import facts
from bot.games.poker.view import PokerView
from bot.text.phrases import Phrase, phrase, tr
from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.text import with_figures

_POSTS: dict[str, tuple[Phrase, ...]] = {
    "small blind": (phrase("Small blind {chips}"), phrase("Blind {chips}")),
    "big blind": (phrase("Big blind {chips}"), phrase("Blind {chips}")),
    "straddle": (phrase("Straddle {chips}"),),
    "post": (phrase("Post {chips}"),),
}
_NOW: dict[str, tuple[Phrase, ...]] = {
    "call": (phrase("Call {chips}"),),
    "bet": (phrase("Bet {chips}"),),
    "raise": (phrase("Raise to {chips}"), phrase("Raise {chips}")),
    "bring in": (phrase("Bring-in {chips}"),),
    "complete": (phrase("Complete to {chips}"), phrase("Complete {chips}")),
}
_EARLIER: dict[str, tuple[Phrase, ...]] = {
    "call": (phrase("Called {chips}"),),
    "bet": (phrase("Bet {chips}"),),
    "raise": (phrase("Raised to {chips}"), phrase("Raised {chips}")),
    "bring in": (phrase("Brought in {chips}"),),
    "complete": (phrase("Completed to {chips}"), phrase("Completed {chips}")),
}
_WHEN = {
    "pre-flop": phrase("pre-flop"),
    "flop": phrase("on the flop"),
    "turn": phrase("on the turn"),
    "river": phrase("on the river"),
    "third": phrase("on third street"),
    "fourth": phrase("on fourth street"),
    "fifth": phrase("on fifth street"),
    "sixth": phrase("on sixth street"),
    "seventh": phrase("on seventh street"),
    "pre-draw": phrase("before the draw"),
    "draw": phrase("after the draw"),
    "first draw": phrase("after the first draw"),
    "second draw": phrase("after the second draw"),
    "third draw": phrase("after the third draw"),
}
"""By street, in every game that has more than one."""
_COLOURS = {"call": palette.BLUE, "bet": palette.ORANGE, "raise": palette.ORANGE}
_COLOURS |= {"bring in": palette.SLATE, "complete": palette.ORANGE}


class LastMove(NamedTuple):
    wordings: tuple[str, ...]
    """The longest first."""
    colour: Colour = palette.SLATE
    when: str = ""
    """Such as "on the flop", if that street is over."""
    chips: int = 0
    """The amount that the wordings give."""


def to_act() -> LastMove:
    return LastMove((tr("To act"),), palette.TURN)


def last_moves(view: PokerView) -> dict[int, LastMove]:
    """By seat. A move in the betting stays until that player's next."""
    street, made = view.streets[0].key, dict[int, tuple[facts.Posted | facts.Acted, str]]()
    for fact in view.course:
        if isinstance(fact, facts.Opened):
            street = fact.street
        elif isinstance(fact, facts.Posted | facts.Acted):
            made[fact.seat] = fact, street
    moves = {}
    for seat, hand in enumerate(view.players):
        if hand.folded:
            moves[seat] = LastMove((tr("Folded"),), palette.FADED_EDGE)
        elif hand.action == "muck":
            moves[seat] = LastMove((tr("Did not show"),), palette.FADED_EDGE)
        elif hand.action == "discard":
            moves[seat] = LastMove((tr("Discarded"),), palette.PURPLE)
        elif hand.action == "once":
            moves[seat] = LastMove((tr("Run it once"), tr("Once")), palette.PURPLE)
        elif hand.action == "twice":
            moves[seat] = LastMove((tr("Run it twice"), tr("Twice")), palette.PURPLE)
        elif hand.all_in:
            amounts = with_figures(phrase("All-in {chips}"), hand.bet) if hand.bet else ()
            moves[seat] = LastMove((*amounts, tr("All-in")), palette.RED, chips=hand.bet)
        elif seat in made and (move := _in_words(view, *made[seat])):
            moves[seat] = move
    return moves


def _in_words(view: PokerView, fact: facts.Posted | facts.Acted, street: str) -> LastMove | None:
    if isinstance(fact, facts.Posted):
        if "ante" in fact.kind or street != view.street:
            return None
        return LastMove(_wordings(_POSTS[fact.kind], fact.amount), chips=fact.amount)
    when = "" if street == view.street else str(_WHEN[street])
    if fact.verb == "check":
        return LastMove((tr("Checked") if when else tr("Check"),), palette.TEAL, when)
    # As in the message's text, a call is told by what it cost.
    amount = fact.added if fact.verb == "call" else fact.total
    patterns = (_EARLIER if when else _NOW)[fact.verb]
    return LastMove(_wordings(patterns, amount), _COLOURS[fact.verb], when, amount)


def _wordings(patterns: tuple[Phrase, ...], amount: int) -> tuple[str, ...]:
    return tuple(words for pattern in patterns for words in with_figures(pattern, amount))
