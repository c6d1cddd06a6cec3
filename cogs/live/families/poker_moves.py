"""What the players of a poker hand have done, in few words: for the table, and for a panel."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.frozen import replace
from bot.games.poker import facts
from bot.games.poker.view import PokerView, Told
from bot.text.phrases import listed, plural, tr
from bot.views.table import HandView
from cogs.core.text import cards, short_names

Hand = HandView[PokerView]

_STREETS_RECALLED = 2
_CLAUSES = {
    "fold": plural("{names} folds", "{names} fold", 1),
    "check": plural("{names} checks", "{names} check", 1),
    "call": plural("{names} calls {chips}", "{names} call {chips}", 1),
    "bet": plural("{names} bets {chips}", "{names} bet {chips}", 1),
    "raise": plural("{names} raises to {chips}", "{names} raise to {chips}", 1),
    "complete": plural("{names} completes to {chips}", "{names} complete to {chips}", 1),
    "bring in": plural("{names} brings in for {chips}", "{names} bring in for {chips}", 1),
    "straddle": plural("{names} straddles {chips}", "{names} straddle {chips}", 1),
    "post": plural("{names} posts {chips}", "{names} post {chips}", 1),
    "discard": plural("{names} discards", "{names} discard", 1),
    "draw": plural("{names} draws {drawn}", "{names} draw {drawn}", 1),
    "pat": plural("{names} stands pat", "{names} stand pat", 1),
    "twice": plural("{names} says to run it twice", "{names} say to run it twice", 1),
    "once": plural("{names} says to run it once", "{names} say to run it once", 1),
}


class Deed(NamedTuple):
    verb: str
    amount: int = 0
    """Chips, or the cards drawn."""
    all_in: bool = False


_Move = tuple[int, Deed]
"""A seat, and what it did."""


def move_lines(hand: Hand) -> Iterator[str]:
    """The whole hand so far, a street to a line."""
    for street, moves in _by_street(hand, 0):
        yield f"{hand.play.street_name(street)}: {_in_words(hand, moves)}."


def since_own_turn(hand: Hand, timed_out: bool) -> str:
    """It begins with the viewer's own move if the clock made that."""
    play = hand.play
    own = [
        at for at, fact in enumerate(play.course) if _move(play, fact) and _seat(fact) == play.seat
    ]
    last = own[-1] if own else -1
    missed = _missed(play, play.course[last]) if timed_out and own else ""
    together = facts.Voted if play.has_draws else facts.Discarded | facts.Voted
    if own and isinstance(play.course[last], together):
        # These are made together, so the others' may have come first.
        while type(play.course[last - 1]) is type(play.course[own[-1]]):
            last -= 1
        last -= 1
    streets = [
        (street, others)
        for street, moves in _by_street(hand, last + 1)
        if (others := [move for move in moves if move[0] != play.seat])
    ][-_STREETS_RECALLED:]
    labelled = not play.tiles and [street for street, _ in streets] != [play.street]
    told = (
        f"{f'{play.street_name(street)}: ' if labelled else ''}{_in_words(hand, moves)}."
        for street, moves in streets
    )
    return " ".join(filter(None, (missed, *told)))


def _missed(play: PokerView, own: Told) -> str:
    if isinstance(own, facts.Acted):
        match own.verb:
            case "bring in":
                return tr("You ran out of time, and posted the bring-in.")
            case "fold":
                return tr("You ran out of time, and folded.")
            case "check":
                return tr("You ran out of time, and checked.")
            case "call":
                return tr("You ran out of time, and called.")
    if isinstance(own, facts.Discarded) and not own.count:
        return tr("You ran out of time, and stood pat.")
    if isinstance(own, facts.Discarded):
        return tr("You ran out of time, and threw {cards}.", cards=cards(play.thrown))
    return ""


def _by_street(hand: Hand, first: int) -> Iterator[tuple[str, list[_Move]]]:
    street, moves = hand.play.streets[0].key, list[_Move]()
    for at, fact in enumerate(hand.play.course):
        if isinstance(fact, facts.Opened):
            if moves:
                yield street, moves
            street, moves = fact.street, []
        elif at >= first and (move := _move(hand.play, fact)):
            moves.append(move)
    if moves:
        yield street, moves


def _seat(fact: Told) -> int | None:
    return None if isinstance(fact, facts.Opened) else fact.seat


def _move(play: PokerView, fact: Told) -> _Move | None:
    """Blinds and antes are nobody's choice, so they are left out."""
    match fact:
        case facts.Posted(seat, "straddle" | "post" as verb, amount):
            return seat, Deed(verb, amount)
        case facts.Acted(seat) | facts.Discarded(seat) | facts.Voted(seat):
            return seat, deed_of(play, fact)
    return None


def deed_of(play: PokerView, fact: facts.Acted | facts.Discarded | facts.Voted) -> Deed:
    if isinstance(fact, facts.Voted):
        return Deed("twice" if fact.twice else "once")
    if isinstance(fact, facts.Discarded):
        return (
            Deed("draw" if fact.count else "pat", fact.count) if play.has_draws else Deed("discard")
        )
    if fact.verb in ("fold", "check"):
        return Deed(fact.verb, 0, fact.all_in)
    chips = fact.added if fact.verb in ("call", "bring in") else fact.total
    return Deed(fact.verb, chips, fact.all_in)


def clause(names: Sequence[str], deed: Deed) -> str:
    """It does not say whether they are all-in."""
    values = {
        "names": listed(names),
        "count": len(names),
        "chips": deed.amount,
        "drawn": deed.amount,
    }
    return str(replace(_CLAUSES[deed.verb], values=values))


def _in_words(hand: Hand, moves: Sequence[_Move]) -> str:
    """Neighbours who did the same share a clause."""
    names, clauses = short_names(hand.players), []
    for deed, same in groupby(moves, lambda move: move[1]):
        told = clause([names[seat] for seat, _ in same], deed)
        clauses.append(tr("{move} (all-in)", move=told) if deed.all_in else told)
    return ("; " if any(", " in told for told in clauses) else ", ").join(clauses)
