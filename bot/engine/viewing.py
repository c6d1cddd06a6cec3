"""From a table and its hand to what one viewer may know of them."""

from collections.abc import Mapping

from bot.engine import bombs, cash, choosing, matchmaking, timebank, waiting
from bot.engine.choice import Choice
from bot.engine.hand import Hand
from bot.engine.table import SLOW_CLOCK, Seat, Table
from bot.engine.timetable import Timetable
from bot.engine.tournament import play
from bot.engine.tournament.view import tournament_view
from bot.engine.view import ChoiceView, HandView, Intent, MatchView, SeatView, TableView, Turn
from bot.games.catalog import View
from bot.games.contract import Decision
from bot.games.facts import Facts
from bot.games.pieces import Pieces


def hand_view(
    hand: Hand, user: int | None, turns: tuple[Turn, ...] = (), facts: Facts | None = None
) -> HandView[View]:
    """`facts`, if given, stops the hand at an earlier moment."""
    deal = hand.deal
    return HandView(
        hand.number,
        deal.players,
        deal.chairs,
        deal.size,
        deal.button,
        deal.practice,
        deal.seal,
        hand.game.view(facts or hand.facts, deal.seat_of(user)),
        turns,
        deal.tournament,
        deal.clock >= SLOW_CLOCK,
    )


def table_view(
    table: Table,
    hand: Hand | None,
    timetable: Timetable,
    picks: Mapping[int, Pieces],
    frozen: bool,
    user: int | None,
) -> TableView:
    for other in table.seats:
        # Until their hand is over, a wish to sit out would be a tell.
        if other.away == "choice" and other.in_hand and other.player.id != user:
            table = table.with_seat(other.player.id, away="")

    def turn(hand: Hand, decision: Decision) -> Turn:
        player = hand.deal.players[decision.seat]
        absent, seat = table.absent(player.id), table.find(player.id)
        return Turn(
            decision.seat,
            decision.id,
            () if decision.secret and player.id != user else decision.options,
            None if player.computer or absent else timetable.deadline(table, hand, decision),
            timetable.pinged(hand, decision),
            decision.secret,
            absent,
            picks.get(player.id, ()) if player.id == user else (),
            bool(seat and not timebank.why_not(seat, hand, decision)),
        )

    def seat_view(seat: Seat) -> SeatView:
        waiting, broke = cash.must_wait(table, seat), table.betting and not seat.stack
        away = bool(seat.away or seat.excess)
        return SeatView(
            seat.chair, seat.player, seat.stack, away, waiting, broke, bool(seat.bought)
        )

    def intent(seat: Seat) -> Intent:
        straddle = cash.straddle_size(table, seat.player.id)
        posting = seat.entry == "posting" and seat_view(seat).waiting
        return Intent(
            bool(seat.leaving),
            posting,
            seat.straddling,
            straddle,
            seat.incoming,
            seat.excess,
            seat.plan.kind if seat.plan else "",
            seat.at_blind,
            seat.tops_up,
            seat.top_up_failed,
        )

    own = None if user is None else table.find(user)
    turns = tuple(turn(hand, d) for d in hand.decisions) if hand and not frozen else ()
    return TableView(
        table.id,
        table.server,
        table.channel,
        table.game,
        table.in_force,
        play.stakes(table) if table.tournament else table.stakes,
        table.clock,
        table.capacity,
        table.practice,
        table.host,
        table.phase,
        frozen,
        tuple(map(seat_view, table.seats)),
        hand_view(hand, user, turns) if hand else None,
        table.news,
        table.previous_hand if table.hand is None else None,
        table.splitting,
        None if table.betting else _match_view(table),
        seat_view(own) if own else None,
        intent(own) if own else None,
        user,
        table.waiting,
        tuple((one, timetable.runs_out(("lapse", one.id))) for one in waiting.offered(table)),
        table.hands_left,
        table.betting and bombs.is_next(table),
        _choice_view(table, table.choice, timetable) if table.choice else None,
        tournament_view(table, timetable.reaches) if table.tournament else None,
        timetable.runs_out(("resume", 0)),
        tuple(seat.player.id for seat in table.seats if seat.excess),
        table.forfeited,
    )


def _match_view(table: Table) -> MatchView:
    match = table.match or matchmaking.proposal(table)
    return MatchView(
        table.match is not None,
        match.game,
        match.rules,
        match.clock,
        match.players,
        tuple(table.wagers),
        table.terms,
        table.open_place is not None,
        tuple(match.substitutes.values()),
        match.abandoning,
    )


def _choice_view(table: Table, choice: Choice, timetable: Timetable) -> ChoiceView:
    chooser = choosing.chooser(table)
    deadline = timetable.runs_out(("pick", chooser.id)) if chooser else None
    return ChoiceView(choice, choosing.fitting(table), chooser, deadline, choosing.picked(table))
