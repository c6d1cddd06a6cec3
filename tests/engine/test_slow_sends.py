"""However slow Discord is, it costs no player their time and holds up nobody else."""

from collections import Counter
from random import Random

from bot.club.default_rules import HouseRules
from bot.games.options import move_for
from bot.history.past_tables import TableSetup
from bot.table.commands import Act, Close, Join, Start
from bot.table.player import Asker
from bot.table.wait_lengths import idle_wait
from tests.simulation import loop
from tests.simulation.disk import Disk
from tests.simulation.members import ADMIN, PLAYERS, STAKES
from tests.simulation.onlooker import Onlooker
from tests.simulation.process import Process


def heads_up(test):
    """Runs the test on a fake clock, at a table that has just been dealt."""

    async def dealt(path):
        clock, rng, faults = loop.FakeClock(), Random(0), []
        disk, display = Disk(rng, Counter()), Onlooker(clock, Counter(), faults)
        with disk.fitted():
            process = Process(path, disk, display, clock, rng, pace=1)
            await process.start()
            for player in PLAYERS[:2]:
                await process.club.members.admit(1, player.id, 0)
            setup = TableSetup("holdem", HouseRules(), STAKES[0])
            session = await process.registry.open(1, 1, Asker(PLAYERS[0]), setup)
            for player in PLAYERS[:2]:
                await session.submit(Join(), Asker(player))
            await session.submit(Start(), ADMIN)
            await clock.settle()
            try:
                await test(session, display, clock)
            finally:
                await process.stop()
        assert faults == []

    return lambda tmp_path, no_logged_errors: loop.run(dealt(tmp_path / "club.db"))


async def call(session, clock, verbs=("check", "call")):
    hand = session.view().hand
    player = hand.players[hand.turns[0].seat]
    ticket, decision = session.decision(player.id)
    await session.submit(Act(ticket, move_for(decision, decision.option(*verbs))), Asker(player))
    await clock.settle()


def drew_on_bank(session):
    """That is how the clock runs out for a player who has already made a move."""
    return any(getattr(event, "kind", "") == "time bank" for event in session.view().log)


def timed_out(session):
    return any(getattr(event, "kind", "") == "timed out" for event in session.view().log)


@heads_up
async def test_a_turns_time_runs_from_when_the_table_shows_it(session, display, clock):
    display.delays[None] = 80
    await call(session, clock)
    await clock.advance(80 + 44)
    assert not timed_out(session)
    await clock.advance(1)
    assert timed_out(session)


@heads_up
async def test_one_players_slow_dm_holds_up_nobody_elses(session, display, clock):
    display.delays[1] = 80
    await call(session, clock)
    await call(session, clock)
    assert [len(display.hands[user].hand.play.board) for user in (1, 2)] == [0, 3]


@heads_up
async def test_a_table_that_closes_late_in_an_outage_still_shows_its_result(
    session, display, clock
):
    display.unreachable.add(1)
    await session.submit(Close(), ADMIN)
    await clock.advance(200)
    await call(session, clock, ["fold"])
    display.unreachable.clear()
    await clock.advance(300)
    assert display.results == {(1, 1)}


@heads_up
async def test_an_overdue_send_is_neither_cancelled_nor_overtaken_and_costs_no_time(
    session, display, clock
):
    arrived, show = [], display.show_table

    async def show_and_note(view):
        await show(view)
        arrived.append(len(view.hand.play.board))

    display.show_table, display.delays[None] = show_and_note, 200
    await call(session, clock)
    await call(session, clock)
    await clock.advance(199)
    assert arrived == [] and session.broadcast.unreachable

    await clock.advance(1 + 44)
    assert arrived[:2] == [0, 3] and not drew_on_bank(session)
    await clock.advance(1)
    assert drew_on_bank(session)


@heads_up
async def test_a_machine_that_sleeps_while_a_result_is_sent_leaves_the_table_open(
    session, display, clock
):
    display.rest = lambda table_id: 4
    await call(session, clock, ["fold"])
    clock.suspend(idle_wait(session.state.table, stalled=False))
    await clock.advance(20)
    assert session.view().phase == "running" and session.view().hand.number == 2
