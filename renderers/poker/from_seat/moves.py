"""What each player last did, in the few words that fit under their name."""

from typing import NamedTuple

from bot.games.poker import facts
from bot.games.poker.view import PokerView
from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.text import figures

_NOW = {"call": "Call ", "bet": "Bet ", "raise": "Raise to "}
_NOW |= {"bring in": "Bring-in ", "complete": "Complete to "}
_EARLIER = {"call": "Called ", "bet": "Bet ", "raise": "Raised to "}
_EARLIER |= {"bring in": "Brought in ", "complete": "Completed to "}
_COLOURS = {"call": palette.BLUE, "bet": palette.ORANGE, "raise": palette.ORANGE}
_COLOURS |= {"bring in": palette.SLATE, "complete": palette.ORANGE}


class LastMove(NamedTuple):
    wordings: tuple[str, ...]
    """The longest first."""
    colour: Colour = palette.SLATE
    when: str = ""
    """Such as "on the flop", if that street is over."""


FOLDED = LastMove(("Folded",), palette.FADED_EDGE)
_MUCKED = LastMove(("Did not show",), palette.FADED_EDGE)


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
            moves[seat] = FOLDED
        elif hand.action == "muck":
            moves[seat] = _MUCKED
        elif hand.action == "discard":
            moves[seat] = LastMove(("Discarded",), palette.PURPLE)
        elif hand.action in ("once", "twice"):
            wordings = f"Run it {hand.action}", hand.action.capitalize()
            moves[seat] = LastMove(wordings, palette.PURPLE)
        elif hand.all_in:
            amounts = figures(hand.bet, "All-in ") if hand.bet else ()
            moves[seat] = LastMove((*amounts, "All-in"), palette.RED)
        elif seat in made and (move := _in_words(view, *made[seat])):
            moves[seat] = move
    return moves


def _in_words(view: PokerView, fact: facts.Posted | facts.Acted, street: str) -> LastMove | None:
    if isinstance(fact, facts.Posted):
        if "ante" in fact.kind or street != view.street:
            return None
        whole, short = fact.kind.capitalize(), fact.kind.split()[-1].capitalize()
        return LastMove((*figures(fact.amount, f"{whole} "), *figures(fact.amount, f"{short} ")))
    when = ""
    if street != view.street:
        name = str(view.street_name(street)).lower()
        later = f"after the {name}" if view.has_draws else f"on the {name}"
        when = name if street == view.streets[0].key else later
        when = f"on {name}" if view.has_up_cards else when
    if fact.verb == "check":
        return LastMove(("Checked" if when else "Check",), palette.TEAL, when)
    # As in the message's text, a call is told by what it cost.
    amount = fact.added if fact.verb == "call" else fact.total
    verb = (_EARLIER if when else _NOW)[fact.verb]
    wordings = *figures(amount, verb), *figures(amount, verb.removesuffix("to "))
    return LastMove(wordings, _COLOURS[fact.verb], when)
