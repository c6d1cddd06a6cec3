"""Each bug is planted in the real engine, and a short night must name it."""

import re
from dataclasses import replace

import pytest

from bot.engine import session
from bot.engine.timer import Timer
from bot.games.contract import Move
from bot.journal import limits
from bot.runtime.uptime import Uptime
from bot.store import hands, ledger
from bot.store.writer import Writer
from bot.table import disputes, group, on_deadline, turns
from bot.table.commands import HoldToLimits
from bot.table.events import Notice
from bot.table.formats import wagers
from bot.table.hand import Hand
from bot.tournament import balance
from tests.simulation.fault import Fault
from tests.simulation.night import simulate

pytestmark = pytest.mark.long


@pytest.fixture
def plant(monkeypatch):
    """Put a function in another's place. It is given the true one first."""

    def planting(owner, name):
        true = getattr(owner, name)
        return lambda bug: monkeypatch.setattr(owner, name, lambda *a, **k: bug(true, *a, **k))

    return planting


def caught(fault, large=False):
    """On some nights another check meets the bug first, so more are played until this one does."""
    others = []
    for seed in range(24):
        try:
            simulate(seed, 600, large)
        except Fault as found:
            if re.search(fault, str(found)):
                return
            others.append(str(found)[:100])
    pytest.fail(f"No night said {fault!r}. They said: {others}")


def test_a_cash_out_paid_twice_is_caught(plant):
    @plant(ledger, "post_all")
    async def _(post_all, sql, transfers, at):
        again = [
            one._replace(key=f"{one.key} again", source=ledger.house(one.source.server))
            for one in transfers
            if one.reason == "cash-out"
        ]
        await post_all(sql, [*transfers, *again], at)

    caught("paid too much")


def test_a_pot_paid_to_the_wrong_player_is_caught(plant):
    @plant(turns, "advance")
    def _(advance, step, hand):
        if (hand := hand.dealt_on()).finished:
            stacks = zip(hand.deal.setup.stacks, hand.status.stacks, strict=True)
            backwards = tuple(2 * before - after for before, after in stacks)
            if min(backwards) >= 0:
                hand = replace(hand, status=hand.status._replace(stacks=backwards))
        return advance(step, hand)

    caught("paid too")


def test_a_wager_that_goes_to_the_house_instead_of_back_is_caught(plant):
    def astray(transfer):
        if transfer.reason == "wager" and transfer.target.kind == "bankroll":
            return transfer._replace(target=ledger.house(transfer.source.server))
        return transfer

    @plant(ledger, "post_all")
    async def _(post_all, sql, transfers, at):
        await post_all(sql, list(map(astray, transfers)), at)

    caught("paid too little")


def test_a_wager_left_in_escrow_is_caught(plant):
    plant(wagers, "call_off")(
        lambda _, step: step.change_format(wagers={}, match=None) if step.table.wagers else step
    )
    caught("is frozen")


def test_memory_changed_before_the_commit_is_caught(plant):
    @plant(Timer, "timed")
    def _(timed, self, command, *rest):
        change = timed(self, command, *rest)
        self.decided = change.after
        return change

    @plant(Timer, "write_failed")
    def _(write_failed, self):
        self._session.state = getattr(self, "decided", self._session.state)
        write_failed(self)

    caught("Memory differs")


def test_a_move_journalled_wrongly_is_caught(plant):
    @plant(hands, "add_moves")
    def _(add, sql, server, number, deal, first, moves):
        moves = [Move(move.seat, "fold") if move.verb == "check" else move for move in moves]
        return add(sql, server, number, deal, first, moves)

    caught("Memory differs")


def test_a_landed_commit_taken_for_a_failed_one_is_caught(plant):
    plant(Writer, "_commit")(lambda _, self, group: self._sql.run("COMMIT"))
    caught("Memory differs|is frozen")


def test_a_restart_that_forgets_a_move_is_caught(plant):
    @plant(Hand, "begin")
    def _(begin, deal, number=0, moves=()):
        return begin(deal, number, moves[:-1])

    caught("A restart loses")


def test_a_table_that_does_not_try_again_after_a_failed_commit_is_caught(plant):
    @plant(Timer, "write_failed")
    def _(write_failed, self):
        write_failed(self)
        self._retry_at += 86400

    caught("is stuck")


def test_a_button_that_plays_twice_is_caught(plant):
    @plant(turns, "open_decision")
    def _(find, table, hand, user, ticket):
        own = hand and ticket and ticket.seat == hand.deal.seat_of(user)
        return find(table, hand, user, None if own else ticket)

    caught("played twice")


def test_a_deal_that_ignores_a_limit_is_caught(plant):
    @plant(limits, "review")
    async def _(review, sql, state, now):
        return HoldToLimits({}, ())

    caught("can pass a limit")


def test_a_hand_made_void_by_a_lost_channel_is_caught(plant):
    plant(on_deadline, "abandon")(lambda abandon, step, cause: abandon(step, "fault"))
    caught("void without cause")


def test_a_clock_that_runs_while_moves_cannot_be_saved_is_caught(plant):
    @plant(Timer, "write_failed")
    def _(write_failed, self):
        write_failed(self)
        self.unsaved = False
        self.reconsider()

    caught("could not be saved")


def test_a_sleep_that_counts_as_play_is_caught(plant):
    plant(Uptime, "expect")(lambda *_: None)
    caught("jump")


def test_a_pause_that_gives_a_fresh_turn_is_caught(plant):
    @plant(Timer, "committed")
    def _(committed, self, *change):
        committed(self, *change)
        if self._session.state.table.phase == "paused":
            self.restart_turns()

    caught("A pause changes")


def test_tables_that_are_left_uneven_are_caught(plant):
    plant(balance, "to_move")(lambda *_: None)
    caught("not balanced|waits for another", large=True)


def test_a_move_that_leaves_its_player_behind_is_caught(plant):
    @plant(group, "move")
    def _(move, tables, user, *where, **how):
        source = tables.seating(user)
        moved = move(tables, user, *where, **how)
        return (
            moved.with_step(source) if source.table.in_tournament and not how["quietly"] else moved
        )

    caught("at two tables|A sitting has a negative sum", large=True)


def anothers_cards(view, table, hand, picks):
    return replace(view, hand=replace(view.hand, play=hand.game.view(hand.facts, 0)))


def the_next_card(view, table, hand, picks):
    return replace(view, hand=replace(view.hand, seal=hand.deal.deck[-1]))


def anothers_options(view, table, hand, picks):
    pairs = zip(view.hand.turns, hand.decisions, strict=True)
    leaky = tuple(replace(turn, options=decision.options) for turn, decision in pairs)
    return replace(view, hand=replace(view.hand, turns=leaky))


def anothers_picks(view, table, hand, picks):
    players = hand.deal.players
    leaky = tuple(replace(t, picked=picks.get(players[t.seat].id, ())) for t in view.hand.turns)
    return replace(view, hand=replace(view.hand, turns=leaky))


def anothers_intent(view, table, hand, picks):
    plans = [Notice("paused", s.player.id) for s in table.seats if s.leaving or s.straddling]
    named = (*view.named, *(seat.player for seat in table.seats))
    return replace(view, log=(*view.log, *plans), named=named)


@pytest.mark.parametrize(
    ("leak", "secret"),
    [
        (anothers_cards, "pieces"),
        (the_next_card, "pieces"),
        (anothers_options, "options"),
        (anothers_picks, "picks"),
        (anothers_intent, "an intent"),
    ],
)
def test_a_view_that_leaks_is_caught(plant, monkeypatch, leak, secret):
    # Picks last a moment, and a table that rests between sends seldom shows that moment.
    monkeypatch.setattr("tests.simulation.night._RESTS", (0,))

    @plant(session, "table_view")
    def _(table_view, table, hand, tournament, deadlines, picks, *rest):
        view = table_view(table, hand, tournament, deadlines, picks, *rest)
        return leak(view, table, hand, picks) if hand else view

    caught(f"leaks {secret}")


def test_a_hand_that_its_loser_can_undo_alone_is_caught(plant):
    @plant(disputes, "_at_stake")
    def _(at_stake, step, hand):
        return {} if hand.finished else at_stake(step, hand)

    caught("undone unasked")


def test_an_open_hand_made_void_without_one_players_yes_is_caught(plant):
    @plant(disputes, "answer")
    def _(answer, step, command):
        if dispute := step.table.dispute:
            step = step.change(dispute=replace(dispute, agreed=tuple(dispute.asked)))
        return answer(step, command)

    caught("void without cause|undone unasked")


def test_a_dispute_that_never_lapses_is_caught(monkeypatch):
    monkeypatch.setattr("bot.table.wait_lengths.DISPUTE_WAIT", 10**6)
    caught("stalls|stuck")
