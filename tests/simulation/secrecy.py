"""A view holds nothing that its viewer may not know.

What they may know is worked out here from the whole hand, without the engine's own filter.
"""

import re
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.games.dominoes.facts import Laid
from bot.games.facts import Received, Shown
from bot.games.poker.facts import Exposed, Hunted, Opened
from bot.table.events import Revealed
from tests.simulation.fault import require
from tests.simulation.insides import view_if

_PIECES = {piece for game in GAMES.values() for piece in game.pieces}
_QUOTED = re.compile(r"'([^' ]{2,3})'")


def check_view(view, user, session, thorough):
    """`thorough` also searches every field, for a leak in one that is not named here."""
    table, hand = session.state.table, session.state.hand
    _check_intents(view, user, table)
    if any(_intends(seat) or (thorough and seat.straddling) for seat in table.seats):
        blank = view_if(session, _without_intents(table, user), user)
        if chances := getattr(view.hand and view.hand.play, "chances", ()):
            blank = replace(
                blank, hand=replace(blank.hand, play=replace(blank.hand.play, chances=chances))
            )
        require(view == blank, "A view leaks an intent.", user, table)
    if view.hand is None:
        return
    seat = hand.deal.seat_of(user)
    known = _known(hand.facts, seat)
    for other, player in enumerate(view.hand.play.players):
        pieces = (*player.pieces, *player.shown, *getattr(player, "best", ()))
        require(known.issuperset(pieces), "A view leaks pieces.", user, other, pieces)
        named = getattr(player, "name", None) and not player.pieces
        require(not named, "A view leaks a hand's name.", user, other)
    for turn in view.hand.turns:
        if turn.seat != seat:
            require(not turn.picked, "A view leaks picks.", user, turn)
            telling = turn.options and (turn.secret or any(o.pieces for o in turn.options))
            require(not telling, "A view leaks options.", user, turn)
        require(known.issuperset(turn.picked), "A view leaks picks from another hand.", user, turn)
    if thorough:
        # What a player has shown from an earlier hand says nothing of this one's cards.
        log = [
            one for one in view.log if not (isinstance(one, Revealed) and one.hand < hand.number)
        ]
        text = repr(replace(view, log=log))
        unknown = _PIECES.intersection(_QUOTED.findall(text)) - known
        require(not unknown, "A view leaks pieces.", user, unknown)
        for secret in (hand.deal.salt_source, hand.deal.salts[0]):
            require(secret not in text, "A view leaks the deck's salts.", user)


def _known(facts, seat):
    known = set()
    for fact in facts:
        kind = type(fact)
        if kind in (Shown, Opened, Hunted, Exposed) or (kind is Received and fact.seat == seat):
            known.update(fact.pieces)
        elif kind is Laid:
            known.update(fact.tiles)
    return known


def _check_intents(view, user, table):
    own, intent = table.find(user), view.intent
    if own is None:
        require(
            view.own is intent is view.straddle is None, "A view leaks an intent.", user, intent
        )
    else:
        told = view.own.player, intent
        require(told == (own.player, own), "A view leaks an intent.", user, intent)
    for seat, shown in zip(table.seats, view.seats, strict=True):
        if seat is not own and seat.in_hand:
            tell = (shown.away and seat.away != "clock") or shown.stack != seat.stack
            require(not tell, "A view leaks an intent to sit out or top up.", user, shown)


def _intends(seat):
    return seat.in_hand and (
        seat.incoming
        or seat.top_up_to
        or seat.premove
        or seat.at_blind
        or "choice" in (seat.away, seat.leaving)
    )


def _without_intents(table, user):
    """As if nobody else meant to leave, sit out, top up, straddle or make a move."""

    def blank(seat):
        if seat.player.id == user:
            return seat
        away = "" if seat.away == "choice" and seat.in_hand else seat.away
        leaving = "" if seat.leaving == "choice" else seat.leaving
        seat = replace(seat, premove=None, at_blind="", tops_up=False, top_up_to=0, shortfall="")
        return replace(seat, away=away, leaving=leaving, incoming=0, straddling=False)

    return replace(table, seats=tuple(map(blank, table.seats)))
