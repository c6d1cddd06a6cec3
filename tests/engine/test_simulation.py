"""One seed drives the real engine and SQLite on a fake clock, with members at their worst."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from bot.club.club import Club
from bot.club.customs import HouseRules
from bot.club.members import STARTING_BANKROLL
from bot.club.stakes import Stakes
from bot.engine import cash, hosting, matchmaking, seating
from bot.engine.house import House
from bot.engine.journal import Journal
from bot.engine.lobby import Lobby
from bot.engine.player import Player
from bot.engine.stage import Unreachable
from bot.games.catalog import GAMES
from bot.games.poker.wagers import typed_wager
from bot.games.refusal import Refusal
from bot.store.audit import audit
from bot.store.database import Database
from tests.games.dealing import random_move

SERVER = 1
PLAYERS = [Player(user, f"player {user}") for user in range(1, 7)]
ADMIN = hosting.Asker(Player(99, "admin"), admin=True)
STAKES = [Stakes("low", 5, 10, 0, 20, 300), Stakes("high", 100, 200, 25, 1000, 8000)]


class FakeClock:
    def __init__(self):
        self.time = 0.0
        self.sleepers = {}

    def now(self):
        return self.time

    async def sleep(self, seconds):
        task, alarm = asyncio.current_task(), asyncio.Future()
        self.sleepers[task] = (self.time + seconds, alarm)
        try:
            await alarm
        finally:
            del self.sleepers[task]

    async def settle(self):
        while True:
            await asyncio.sleep(0)
            asleep = {task for task, (_, alarm) in self.sleepers.items() if not alarm.done()}
            busy = asyncio.all_tasks() - asleep - {asyncio.current_task()}
            if not busy:
                return
            await asyncio.wait(busy, timeout=0.001)

    async def advance(self, seconds):
        end = self.time + seconds
        while (
            self.sleepers and (first := min(self.sleepers.values(), key=lambda s: s[0]))[0] <= end
        ):
            self.time = max(self.time, first[0])
            first[1].set_result(None)
            await self.settle()
        self.time = end


class Onlooker:
    """Stands where Discord would, and checks what it is handed."""

    def __init__(self, clock):
        self.dark = False
        self.clock, self.delays = clock, {}
        self.results, self.games, self.hands = set(), set(), {}

    def rest(self, table_id):
        return 0

    def forget(self, table_id):
        pass

    async def show_table(self, view):
        if None in self.delays:
            await self.clock.sleep(self.delays.pop(None))
        if self.dark:
            raise Unreachable("dark")
        assert view.own is None and view.intent is None
        if view.hand:
            assert all(set(p.pieces) == set(p.shown) for p in view.hand.play.players)
            if view.hand.play.finished:
                self.results.add(view.hand.number)
                self.games.add(view.hand.play.game)

    async def show_hand(self, user, view):
        if user in self.delays:
            await self.clock.sleep(self.delays.pop(user))
        self.hands[user] = view
        if view.hand:
            for owner, p in zip(view.hand.players, view.hand.play.players, strict=True):
                assert owner.id == user or set(p.pieces) == set(p.shown)


class Simulation:
    def __init__(self, path, seed):
        self.path, self.rng, self.deck_rng = path, Random(seed), Random(-seed)
        self.clock = FakeClock()
        self.stage = Onlooker(self.clock)
        self.done = Counter()

    async def start(self):
        self.database = Database(self.path)
        await self.database.open()
        self.club = Club(self.database)
        journal = Journal(self.database, self.clock)
        self.lobby = Lobby(House(journal, self.stage, self.clock, self.deck_rng, 1))
        await self.lobby.restore()
        for session in self.lobby.tables():
            session.wake()
        for player in PLAYERS:
            await self.club.members.admit(SERVER, player.id, 0)

    async def stop(self):
        await self.lobby.stop()
        await self.database.close()

    def cards(self):
        views = [s.view(p.id) for s in self.lobby.open_in(SERVER) for p in PLAYERS]
        return [(view.seats, view.hand and view.hand.play) for view in views]

    async def step(self):
        rng = self.rng
        channel = rng.randint(1, 3)
        session = self.lobby.at(channel)
        kinds = {"move": 60, "wait": 20, "seat": 20, "host": 6, "restart": 1, "outage": 1}
        (kind,) = rng.choices(list(kinds), list(kinds.values())) if session else ["open"]
        with suppress(Refusal):
            await getattr(self, kind)(session or channel)
            self.done[kind] += 1
        await self.clock.settle()

    async def open(self, channel):
        rng = self.rng
        game = GAMES["goat" if channel == 1 else rng.choice(list(GAMES))]
        rules = {rule.name: rng.choice(list(rule.choices)) for rule in game.house_rules}
        rules |= {"wager": rng.choice((0, 25, 250)), "target": 100}
        stakes, practice = rng.choice(STAKES), channel == 3
        session = await self.lobby.open(
            SERVER, channel, PLAYERS[0], game.key, HouseRules(rules), stakes, 4, practice
        )
        for player in rng.sample(PLAYERS, 3):
            await session.change(seating.join, player, None, STARTING_BANKROLL)
        await self.begin(session)

    async def begin(self, session):
        view = session.view()
        if view.match is None:
            await session.change(hosting.start, ADMIN)
        for player in view.match.players if view.match else ():
            with suppress(Refusal):
                await session.change(matchmaking.ready, player.id, view.match.terms)

    async def move(self, session):
        hand = session.view().hand
        turns = [turn for turn in hand.turns if not turn.absent] if hand else []
        if not turns:
            await self.clock.advance(8)
            await self.begin(session)
            raise Refusal("nothing to do")
        turn = self.rng.choice(turns)
        user, ticket = hand.players[turn.seat].id, (hand.number, turn.seat, turn.id)
        double_click = [
            session.act(user, lambda decision, _: random_move(self.rng, decision), ticket)
            for _ in range(2)
        ]
        first, second = await asyncio.gather(*double_click, return_exceptions=True)
        assert not isinstance(first, Exception) and isinstance(second, Refusal)

    async def wait(self, session):
        await self.clock.advance(self.rng.choice((1, 3, 3, 10, 10, 50)))

    async def seat(self, session):
        rng = self.rng
        player, amount = rng.choice(PLAYERS), rng.choice((None, None, "min", "max", "7"))
        # The bankroll that a request is made with may be out of date by the time it commits.
        requests = [
            *[(matchmaking.join, player, amount, STARTING_BANKROLL)] * 3,
            *[(seating.top_up, player.id, amount, STARTING_BANKROLL)] * 3,
            (seating.leave, player.id),
            (seating.sit_out, player.id),
            (seating.come_back, player.id),
            (seating.post_blind, player.id),
            (matchmaking.substitute, player),
            (matchmaking.abandon, player.id),
            (matchmaking.draw_partners, player.id, rng),
            *[(cash.straddle, player.id, True)] * 2,
        ]
        await session.change(*rng.choice(requests))

    async def host(self, session):
        rng = self.rng
        request, *rest = rng.choice(
            [
                *[(hosting.start,)] * 4,
                (hosting.pause,),
                (hosting.set_game, rng.choice(list(GAMES)), {}, None),
                (hosting.set_rule, "straddle", rng.choice(("off", "live", "no-option"))),
                (hosting.set_clock, rng.choice(("10", "2m"))),
                (hosting.close,),
                (hosting.add_computer,),
                (hosting.kick, rng.choice(PLAYERS)),
                (hosting.set_stakes, rng.choice(STAKES)),
            ]
        )
        await session.change(request, ADMIN, *rest)

    async def restart(self, session):
        before = self.cards()
        await self.stop()
        await self.start()
        assert self.cards() == before

    async def outage(self, session):
        self.stage.dark = True
        session.refresh()
        await self.clock.settle()
        await self.clock.advance(60)
        with suppress(Refusal):
            await self.seat(session)
        await self.clock.settle()
        self.stage.dark = False
        await self.clock.advance(400)

    async def check(self):
        report = await audit(self.path)
        assert report.faults == ()
        held = sum(member.bankroll + member.at_tables for member in report.members)
        assert held == STARTING_BANKROLL * len(PLAYERS)
        return report


@pytest.mark.parametrize("seed", range(3))
async def test_no_chip_is_lost_and_no_table_sticks(tmp_path, no_logged_errors, seed):
    simulation = Simulation(tmp_path / "club.db", seed)
    await simulation.start()
    try:
        for step in range(800):
            await simulation.step()
            if step % 10 == 0:
                await simulation.check()
        await simulation.clock.advance(3 * 24 * 3600)
        report = await simulation.check()
        assert simulation.lobby.open_in(SERVER) == []
    finally:
        await simulation.stop()
    assert not any(member.at_tables for member in report.members)
    assert len(simulation.stage.results) == report.hands > 25
    assert "goat" in simulation.stage.games and len(simulation.stage.games) > 2
    assert simulation.done["move"] > 80 and len(simulation.done) == 7


@pytest.fixture
async def dealt(tmp_path, no_logged_errors):
    simulation = Simulation(tmp_path / "club.db", 0)
    await simulation.start()
    lobby = simulation.lobby
    session = await lobby.open(SERVER, 1, PLAYERS[0], "holdem", HouseRules(), STAKES[0])
    for player in PLAYERS[:2]:
        await session.change(seating.join, player, None, STARTING_BANKROLL)
    await session.change(hosting.start, ADMIN)
    await simulation.clock.settle()
    yield simulation, session
    await simulation.stop()


async def call(simulation, session):
    hand = session.view().hand
    await session.act(hand.players[hand.turns[0].seat].id, partial(typed_wager, "call", ""), None)
    await simulation.clock.settle()


async def test_a_turns_time_runs_from_when_the_table_shows_it(dealt):
    simulation, session = dealt
    simulation.stage.delays[None] = 80
    await call(simulation, session)
    await simulation.clock.advance(80 + 44)
    assert "ran out of time" not in session.view().news[-1]
    await simulation.clock.advance(1)
    assert "ran out of time" in session.view().news[-1]


async def test_one_players_slow_dm_holds_up_nobody_elses(dealt):
    simulation, session = dealt
    simulation.stage.delays[1] = 80
    await call(simulation, session)
    await call(simulation, session)
    assert [len(simulation.stage.hands[user].hand.play.board) for user in (1, 2)] == [0, 3]
    await simulation.clock.advance(80)
