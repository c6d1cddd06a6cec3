"""However slow Discord is, it costs no player their time and holds up nobody else."""

from collections import Counter
from functools import partial
from random import Random

from bot.club.default_rules import HouseRules
from bot.engine import hosting, seating
from bot.games.poker.typed_bets import typed_wager
from tests.simulation import loop
from tests.simulation.disk import Disk
from tests.simulation.members import ADMIN, FUNDS, PLAYERS, STAKES
from tests.simulation.onlooker import Onlooker
from tests.simulation.process import Process


def heads_up(test):
    """Runs the test on a fake clock, at a table that has just been dealt."""

    async def dealt(path):
        clock, rng, faults = loop.FakeClock(), Random(0), []
        disk, stage = Disk(rng, Counter()), Onlooker(clock, Counter(), faults)
        with disk.fitted():
            process = Process(path, disk, stage, clock, rng, pace=1)
            await process.start()
            for player in PLAYERS[:2]:
                await process.club.members.admit(1, player.id, 0)
            session = await process.registry.open(
                1, 1, PLAYERS[0], "holdem", HouseRules(), STAKES[0]
            )
            for player in PLAYERS[:2]:
                await session.change(seating.join, player, None, FUNDS)
            await session.change(hosting.start, ADMIN)
            await clock.settle()
            try:
                await test(session, stage, clock)
            finally:
                await process.stop()
        assert faults == []

    return lambda tmp_path, no_logged_errors: loop.run(dealt(tmp_path / "club.db"))


async def call(session, clock):
    hand = session.view().hand
    await session.act(hand.players[hand.turns[0].seat].id, partial(typed_wager, "call", ""), None)
    await clock.settle()


@heads_up
async def test_a_turns_time_runs_from_when_the_table_shows_it(session, stage, clock):
    stage.delays[None] = 80
    await call(session, clock)
    await clock.advance(80 + 44)
    assert "ran out of time" not in session.view().news[-1]
    await clock.advance(1)
    assert "ran out of time" in session.view().news[-1]


@heads_up
async def test_one_players_slow_dm_holds_up_nobody_elses(session, stage, clock):
    stage.delays[1] = 80
    await call(session, clock)
    await call(session, clock)
    assert [len(stage.hands[user].hand.play.board) for user in (1, 2)] == [0, 3]


@heads_up
async def test_a_table_that_closes_late_in_an_outage_still_shows_its_result(session, stage, clock):
    stage.dark.add(1)
    await session.change(hosting.close, ADMIN)
    await clock.advance(200)
    hand = session.view().hand
    await session.act(hand.players[hand.turns[0].seat].id, partial(typed_wager, "fold", ""), None)
    await clock.settle()
    stage.dark.clear()
    await clock.advance(300)
    assert stage.results == {(1, 1)}


@heads_up
async def test_an_overdue_send_is_neither_cancelled_nor_overtaken_and_costs_no_time(
    session, stage, clock
):
    arrived, show = [], stage.show_table

    async def show_and_note(view):
        await show(view)
        arrived.append(len(view.hand.play.board))

    stage.show_table, stage.delays[None] = show_and_note, 200
    await call(session, clock)
    await call(session, clock)
    await clock.advance(199)
    assert arrived == [] and session.audience.dark

    await clock.advance(1 + 44)
    assert arrived[:2] == [0, 3] and "ran out of time" not in session.view().news[-1]
    await clock.advance(1)
    assert "ran out of time" in session.view().news[-1]
