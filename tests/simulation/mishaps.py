"""What goes wrong around the tables. Each mishap is one step of a night."""

import asyncio

from bot.store.key_file import usual_path
from bot.table.commands import ChannelGone, Pause, Resume
from bot.table.player import Asker
from tests.simulation.fault import require
from tests.simulation.liveness import LONGEST_RETRY, owes_play, progress
from tests.simulation.loop import dawdle
from tests.simulation.members import ADMIN, PLAYERS
from tests.simulation.memory import check_restored, standings

_SHARE_OF_STEPS = 0.09
_SHORTEST_TURN = 10


async def failed_commit(night):
    rng = night.rng
    failure = rng.choice(("statement", "statement", "commit", "landed commit"))
    night.disk.fail(failure, after=rng.randrange(40 if failure == "statement" else 5))
    night.stir()
    night.crowd.meddle()
    await night.check(rng.choice((0, 1)))


async def full_disk(night):
    """Long enough, at times, for timeouts and deals to fail again and again."""
    night.disk.full = True
    night.stir()
    await night.check(night.rng.choice((0, 3, 25)))
    night.disk.full = False


async def refused_moves(night):
    """Whoever could not move for a full disk has a whole turn once it is mended."""
    await night.check(5)
    night.disk.full = True
    waited_for = [
        (session, user, ticket)
        for session in night.registry.open_in(None)
        for user, ticket in night.crowd.turns(session)
    ]
    for turn in waited_for:
        night.crowd.click(*turn)
    await night.check(night.rng.choice((0, 0, 8)))
    night.disk.full = False
    before = _timeouts(night)
    await night.check(_SHORTEST_TURN - 0.5)
    after = _timeouts(night)
    for session, user, _ in waited_for:
        seat = session.state.table.home, user
        blamed = after.get(seat, 0) > before.get(seat, 0)
        require(not blamed, "A player was timed out whose move could not be saved.", user)
        night.tally["move that could not be saved"] += 1


async def pause(night):
    """The turn keeps its time, and anyone who is dealt in can resume."""
    night.disk.mend()
    await night.check(5)
    timed = [
        (session, turn)
        for session in night.registry.open_in(None)
        if session.state.table.phase == "running"
        and session.broadcast.deal_delay is not None
        and session.state.hand
        for turn in session.view().hand.turns[:1]
        if turn.deadline
        and not session.state.table.find(session.state.hand.deal.players[turn.seat].id).premove
    ]
    if not timed:
        return
    session, turn = night.rng.choice(timed)
    hand, left = session.state.hand, turn.deadline - night.clock.now()
    if not await night.crowd.change(session, Pause(), ADMIN):
        return
    await night.check(night.rng.choice((1, 12)))
    if session.state.hand is hand:
        player = Asker(hand.deal.players[turn.seat])
        resumed = await night.crowd.change(session, Resume(), player)
        require(resumed, "A player who is dealt in cannot resume.", session.state.table)
        now_left = session.view().hand.turns[0].deadline - night.clock.now()
        require(abs(now_left - left) < 1.1, "A pause changes a turn's time.", left, now_left)
        night.tally["pause in a turn"] += 1


async def clock_step(night):
    """The wall clock is set, or the machine sleeps. Neither is anyone's time."""
    night.disk.mend()
    await night.check()
    events = [session for session in night.registry.open_in(None) if session.state.tournament]
    before, elapsed = _timeouts(night), [session.state.tournament.elapsed for session in events]
    kind = night.rng.choice(("clock set forward", "clock set back", "machine asleep"))
    if kind == "machine asleep":
        night.clock.suspend(3600)
    else:
        night.clock.step(night.rng.choice((3600, 23 * 3600)) if "forward" in kind else -3600)
    await night.clock.settle()
    for server in {session.server for session in night.registry.open_in(None)}:
        await night.registry.review_limits(server)
    await night.check()
    more = [seat for seat, timeouts in _timeouts(night).items() if timeouts > before.get(seat, 0)]
    require(not more, "A player was timed out by a jump of the clock.", kind, more)
    for session, was in zip(events, elapsed, strict=True):
        require(
            session.state.tournament.elapsed < was + 600, "A tournament's clock has jumped.", kind
        )
    night.tally[kind] += 1


async def race(night):
    """A click arrives in the very instant that its turn runs out."""
    await night.check(5)
    now = night.clock.steady()
    turns = [
        (shown + session.state.hand.deal.clock, session.id, user, ticket)
        for session in night.registry.open_in(None)
        for user, ticket in night.crowd.turns(session)
        if (shown := night.display.turns.get(session.id, {}).get(ticket)) is not None
    ]
    if not (turns := [turn for turn in turns if turn[0] > now]):
        return
    at, table, user, ticket = min(turns)
    session = night.registry.numbered(table)
    await asyncio.sleep(at - now)
    night.crowd.click(session, user, ticket, "racing click")
    await night.check()


async def outage(night):
    """Of one channel or of all. Moves that arrive are still played."""
    rng, channels = night.rng, [session.channel for session in night.registry.tables()]
    night.tally["outage"] += 1
    night.display.unreachable.update(channels if rng.random() < 0.3 else channels[-1:])
    for _ in range(rng.randint(1, 4)):
        night.stir()
        await night.check(rng.choice((0, 1, 5)))
    night.display.unreachable.clear()


async def slow_send(night):
    who = night.rng.choice((None, night.rng.choice(PLAYERS).id))
    night.display.delays[who] = night.rng.choice((2, 8, 100))


async def deleted_channel(night):
    """Found out from the gateway, or only by the next send."""
    if not (sessions := night.registry.open_in(None)):
        return
    session = night.rng.choice([one for one in sessions if one.view().playing] or sessions)
    # A channel takes its threads with it.
    session = session.home if night.rng.random() < 0.3 else session
    lost = session.group.open if session is session.home else [session]
    night.display.gone.update(one.channel for one in lost if one.channel)
    night.deleted.update(one.id for one in lost if one.channel)
    night.crowd.replace_channels(night.display.gone)
    night.stir()
    if night.rng.random() < 0.5:
        night.crowd.ask("abandon the table", session.submit(ChannelGone(session.channel)))
    await night.check(5)


async def dropped_gateway(night):
    """While clicks cannot arrive, nothing falls due."""
    sessions = night.registry.open_in(None)
    for session in sessions:
        session.set_awake(False)
    # A thread is asked for without the gateway, and is saved when it comes.
    sessions = [session for session in sessions if session.channel]
    before = [progress(session) for session in sessions]
    await night.clock.advance(night.rng.choice((1, 200)))
    require(before == [progress(s) for s in sessions], "A table played on with the gateway down.")
    night.tally["dropped gateway"] += 1
    night.process.wake()
    await night.check()


async def silent_gateway(night):
    """Nobody is blamed for clicks that could not arrive."""
    night.display.deaf, before = True, _timeouts(night)
    await night.clock.advance(70)
    more = [seat for seat, timeouts in _timeouts(night).items() if timeouts > before.get(seat, 0)]
    require(not more, "A player was timed out with the gateway silent.", more)
    night.display.deaf = False
    night.tally["silent gateway"] += 1
    await night.check(5)


async def lull(night):
    """Nobody does anything and nothing fails, so every table that owes play must move by itself."""
    night.disk.mend()
    night.display.delays.clear()
    owing = [(s, progress(s)) for s in night.registry.open_in(None) if owes_play(s)]
    paused = [
        session
        for session in night.registry.open_in(None)
        if session.state.table.phase == "paused"
        and session.state.table.in_hand
        and session.state.hand.deal.clock <= 600
    ]
    await night.check(2 * LONGEST_RETRY + 1)
    for session in paused:
        table = session.state.table
        require(not (table.in_hand and table.phase == "paused"), "A hand stays paused.", table)
    for session, before in owing:
        require(
            progress(session) != before, "A table is stuck through a lull.", session.state.table
        )
    night.tally["lull"] += 1


async def restart(night):
    await _in_the_thick_of_it(night)
    await night.process.stop()
    night.tally["clean restart"] += 1
    await _start_again(night, in_flight=0)


async def crash(night):
    await _in_the_thick_of_it(night)
    night.tally["crash"] += 1
    writing = any(connection.in_transaction for connection in night.disk.connections[1:])
    night.tally["crash inside a transaction"] += writing
    await night.process.kill()
    await _start_again(night, in_flight=night.disk.last_group)


async def lost_key(night):
    """Every open hand is void, and the books show that nothing else has changed."""
    await _in_the_thick_of_it(night)
    await night.process.stop()
    usual_path(night.path).unlink()
    night.tally["hand void for a lost key"] += night.excuse_open_hands()
    before = standings(night.registry)
    night.disk.mend()
    await night.start()
    after = standings(night.registry)
    require(not any(table.in_hand for table, _, _ in after.values()), "A hand needs no key.")
    touched = {one.table.home for one in before.values() if one.table.in_hand}
    check_restored({k: one for k, one in before.items() if one.table.home not in touched}, after)
    night.process.wake()
    await night.check()


def _timeouts(night):
    """By night or tournament, as a player who is moved takes their count along."""
    tables = (session.state.table for session in night.registry.open_in(None))
    return {(table.home, seat.player.id): seat.timeouts for table in tables for seat in table.seats}


async def _in_the_thick_of_it(night):
    """Stop at any await: of requests, or of what the tables do when their alarms ring."""
    rng = night.rng
    if rng.random() < 0.3 and night.clock.wakes:
        await asyncio.sleep(min(5, min(night.clock.wakes.values()) - night.clock.steady()))
        await dawdle(rng.randrange(20))
    else:
        night.stir()
        night.crowd.meddle()
        await dawdle(rng.randrange(60))


async def _start_again(night, in_flight):
    before = standings(night.registry)
    night.disk.mend()
    await night.clock.advance(night.rng.choice((1, 1, 3600)))
    await night.start()
    check_restored(before, standings(night.registry), in_flight)
    night.process.wake()
    await night.check()


_WEIGHTS = {
    failed_commit: 45,
    full_disk: 6,
    refused_moves: 4,
    pause: 3,
    clock_step: 5,
    race: 8,
    outage: 6,
    slow_send: 8,
    deleted_channel: 2,
    dropped_gateway: 2,
    silent_gateway: 1,
    lull: 1,
    restart: 4,
    crash: 10,
    lost_key: 2,
}


def draw(rng):
    """A mishap, or more often none."""
    if rng.random() >= _SHARE_OF_STEPS:
        return None
    return rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
