"""What the players of a poker hand have done, in few words: for the table, and for a panel."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.poker import facts
from bot.games.poker.view import PokerView, Told
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import cards, short_names

Hand = HandView[PokerView]
_Move = tuple[int, str, str]
"""A seat, a verb, and what follows the verb."""

_STREETS_RECALLED = 2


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
        done = "posted the bring-in" if own.verb == "bring in" else f"{own.verb}ed"
        return f"You ran out of time, and {done}."
    if isinstance(own, facts.Discarded) and not own.count:
        return "You ran out of time, and stood pat."
    if isinstance(own, facts.Discarded):
        return f"You ran out of time, and threw {cards(play.thrown)}."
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
        case facts.Acted(seat, verb, added, total, all_in):
            word, rest = verb_and_chips(verb, added, total)
            return seat, word, rest + (" (all-in)" if all_in else "")
        case facts.Posted(seat, "straddle" | "post" as verb, amount):
            return seat, verb, f" {amount:,}"
        case facts.Discarded(seat, count):
            return seat, *verb_of_discard(play, count)
        case facts.Voted(seat, twice):
            return seat, "say", f" to run it {'twice' if twice else 'once'}"
    return None


def verb_and_chips(verb: str, added: int, total: int) -> tuple[str, str]:
    """The word that takes an ending, and what follows it."""
    if verb == "bring in":
        return "bring", f" in for {added:,}"
    to = f" to {total:,}"
    return verb, {"call": f" {added:,}", "bet": f" {total:,}", "raise": to, "complete": to}.get(
        verb, ""
    )


def verb_of_discard(play: PokerView, count: int) -> tuple[str, str]:
    if not play.has_draws:
        return "discard", ""
    return ("draw", f" {count}") if count else ("stand", " pat")


def _in_words(hand: Hand, moves: Sequence[_Move]) -> str:
    """Neighbours who did the same share a clause."""
    names, clauses = short_names(hand.players), []
    for (verb, rest), same in groupby(moves, lambda move: move[1:]):
        who = [names[seat] for seat, _, _ in same]
        clauses.append(f"{listed(who)} {verb}{'' if who[1:] else 's'}{rest}")
    return ("; " if any(", " in clause for clause in clauses) else ", ").join(clauses)
