"""From a table and its hand to what one viewer may know of them."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from bot.frozen import replace
from bot.games.catalog import View
from bot.games.contract import Decision
from bot.games.facts import Facts
from bot.games.pieces import Pieces
from bot.games.poker.blinds import has_blinds
from bot.table import disputes, time_bank, waitlist
from bot.table.deadlines import Deadlines
from bot.table.formats import blinds, bomb_pots, cash, dealers_choice, match_lobby, match_rotation
from bot.table.formats.format import can_deal
from bot.table.formats.state import DealersChoice, Match, MatchTable
from bot.table.formats.tournament_table import is_deserted
from bot.table.hand import Hand
from bot.table.seat_state import Seat
from bot.table.state import Table
from bot.table.wait_lengths import PICK
from bot.tournament import cancelling, ending
from bot.tournament.state import Entrant, Tournament
from bot.views import table as views
from bot.views.overview import Overview
from bot.views.table import HandView, SeatView, TableView, Turn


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
        hand.folds.view(facts or hand.facts, deal.seat_of(user)),
        turns,
        deal.tournament,
        hand.slow,
        deal.clock,
    )


def table_view(
    table: Table,
    hand: Hand | None,
    tournament: Tournament | None,
    deadlines: Deadlines,
    picks: Mapping[int, Pieces],
    frozen: bool,
    user: int | None,
    group: Overview,
    home_clocks: Deadlines,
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
            None if player.computer or absent else deadlines.deadline(table, hand, decision),
            hand.ticket(decision) in deadlines.pinged,
            decision.secret,
            absent,
            picks.get(player.id, ()) if player.id == user else (),
            bool(seat and not time_bank.why_not(table, seat, hand, decision)),
        )

    rules = table.in_force
    must_post = table.betting and rules.get("entry") == "post" and has_blinds(rules)

    bomb_next = bomb_pots.is_next(table)

    def seat_view(seat: Seat) -> SeatView:
        # A bomb pot deals in those who have yet to pay a blind.
        waiting = must_post and seat.entry != "in" and not (seat.in_hand or bomb_next)
        broke = table.betting and not seat.stack
        away, bought = bool(seat.away or (seat.excess and seat.stack)), bool(seat.bought)
        return SeatView(seat.chair, seat.player, seat.stack, away, waiting, broke, bought)

    own = None if user is None else table.find(user)
    turns = tuple(turn(hand, d) for d in hand.decisions) if hand and not frozen else ()
    return TableView(
        table.id,
        table.server,
        table.channel,
        table.game,
        rules,
        tournament.blinds(table) if tournament else table.stakes,
        table.clock,
        table.capacity,
        table.practice,
        table.host,
        table.phase,
        frozen,
        tuple(map(seat_view, table.seats)),
        hand_view(hand, user, turns) if hand else None,
        table.log,
        table.named,
        group,
        table.previous_hand if table.hand is None else None,
        table.splitting,
        _match_view(table, table.format) if isinstance(table.format, MatchTable) else None,
        seat_view(own) if own else None,
        own,
        blinds.straddle_size(table, own.player.id) if own else None,
        user,
        table.waiting,
        tuple((one, deadlines.runs_out(("lapse", one.id))) for one in waitlist.offered(table)),
        cash.hands_left(table),
        bomb_next,
        _choice_view(table, table.choice, deadlines) if table.choice else None,
        _tournament_view(tournament, table, group, home_clocks) if tournament else None,
        deadlines.runs_out(("resume", 0)),
        tuple(seat.player.id for seat in table.seats if seat.excess and seat.stack),
        table.forfeited,
        untimed=table.untimed,
        number=table.number,
        lobby=table.lobby,
        final=table.final,
        planned=table.planned,
        threads_in=table.threads_in,
        tables_opened=table.tables_opened,
        split_ready=bool(table.split or table.number),
        arrivals=tuple((seat.player.id, seat.arrival) for seat in table.people if seat.arrival),
        dispute=table.dispute,
        dispute_ends=deadlines.runs_out(("no undo", table.dispute.by)) if table.dispute else None,
        disputable=() if table.practice else disputes.disputable(table),
        name=tournament.terms.name if tournament else table.name,
    )


def _match_view(table: Table, state: MatchTable) -> views.MatchView:
    return views.MatchView(
        *_values(table.match or match_lobby.proposal(table)),
        running=table.match is not None,
        ready=tuple(table.wagers),
        terms=state.terms,
        needs_substitute=table.open_place is not None,
        winners_stay=state.winners_stay,
        could_rotate=bool(match_rotation.getting_up(table)),
    )


def _choice_view(table: Table, choice: DealersChoice, deadlines: Deadlines) -> views.ChoiceView:
    fitting, chooser = dealers_choice.fitting(table), dealers_choice.chooser(table)
    awaited = can_deal(table) and dealers_choice.awaited(table)
    deadline = deadlines.runs_out(PICK) if awaited else None
    picked = dealers_choice.picked(table)
    return views.ChoiceView(choice, fitting, chooser, deadline, picked, table.rules)


def _tournament_view(
    record: Tournament, table: Table, group: Overview, clocks: Deadlines
) -> views.TournamentView:
    planned, record = record.planned_for(table), replace(record, entrants=group.entrants)
    moment, asked = planned.at(record.elapsed), list[Entrant]()
    if record.shares:
        asked = ending.yet_to_accept(record)
    elif record.cancel_asked:
        asked = cancelling.yet_to_agree(record, record.entrants)
    shares = dict(record.shares)
    return views.TournamentView(
        *_values(record),
        started=record.structure is not None,
        stack=planned.stack,
        moment=moment,
        level_ends_at=clocks.to_wall(clocks.game.when(moment.ends)),
        entries_close_at=clocks.to_wall(clocks.game.when(planned.late_until)),
        planned=planned,
        deal=tuple(
            (e.player, shares[e.player.id]) for e in record.entrants if e.player.id in shares
        ),
        asked=tuple(entrant.player for entrant in asked),
        fingerprint=ending.fingerprint(record.shares),
        decided=group.decided,
        deserted=is_deserted(table),
    )


def _values(public: Match | Tournament) -> list[Any]:
    """For the view that extends it."""
    return [getattr(public, field.name) for field in fields(public)]
