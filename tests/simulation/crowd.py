"""Sends the members' requests, each in its own task as Discord would, and reads the answers."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import count

from bot.club.log import Entry
from bot.games.catalog import GAMES
from bot.games.dominoes.variants import VARIANTS
from bot.games.mixes import DEALERS_CHOICE, MIXES, TOURNAMENT_GAMES, most_seats
from bot.history.past_tables import TableSetup
from bot.store.database import StoreError
from bot.table import commands as c
from bot.table.player import Asker
from bot.text.phrases import Refusal
from bot.tournament.state import Terms
from tests.games.dealing import random_move
from tests.simulation import admins, members
from tests.simulation.disputes import Disputes
from tests.simulation.insides import bankroll
from tests.simulation.loop import dawdle
from tests.simulation.members import ADMIN, PLAYERS, SERVERS, STAKES

_CHANNELS = 8
_PLANNED_NIGHT, _DEALERS_CHOICE, _LARGE_TOURNAMENT, _TOURNAMENT = 5, 6, 7, 8


class Crowd:
    def __init__(self, rng, tally, faults, large=False):
        kinds = (_PLANNED_NIGHT, _LARGE_TOURNAMENT) if large else range(1, _CHANNELS + 1)
        self._channels = {kind: kind for kind in kinds}
        """The channel in which each kind of table opens."""
        self._large = large
        self._rng, self._tally, self._faults = rng, tally, faults
        self._threads = count(100)
        self._games = rng.sample(list(GAMES), len(GAMES))
        self._played = set()
        self._last_click = {}
        self._asking = set()
        self.voted = set()
        """The tables at which someone has asked to abandon a match or cancel a tournament."""
        self.disputes = Disputes(rng, self)
        self.registry = self.club = self.clock = None

    def play(self):
        """Most of those whose turn it is make a move, and the others try to get a game."""
        rng, sessions = self._rng, self.registry.open_in(None)
        if free := [(kind, at) for kind, at in self._channels.items() if not self.registry.at(at)]:
            kind, channel = rng.choice(free)
            for _ in range(rng.choice((1, 1, 2))):
                self.ask("open", self._open(kind, channel))
        for session in sessions:
            if session.state.table.dispute and rng.random() < 0.5:
                self.disputes.answer(session)
            for user, ticket in self.turns(session):
                if session.state.hand.decisions[0].option("discard") and rng.random() < 0.3:
                    self.ask("pick", self._pick(session, user, ticket))
                elif rng.random() < 0.01:
                    self.change(session, c.UseTimeBank(ticket), PLAYERS[user - 1])
                elif session.state.table.practice and rng.random() < 0.01:
                    self.ask("hint", session.hint(user))
                elif rng.random() < 0.94:
                    self.click(session, user, ticket)
                else:
                    self._fumble(session, user, ticket)
            if (
                session.state.table.in_hand
                and session.state.hand.game.betting
                and rng.random() < 0.1
            ):
                command, player = members.premove_request(rng, session.state.hand)
                if not player.computer:
                    self.change(session, command, player)
            if rng.random() < (0.05 if session.state.table.in_hand else 0.3):
                for request in members.wanted_requests(rng, session.state):
                    self.change(session, *request)

    def meddle(self):
        rng, sessions = self._rng, self.registry.open_in(None)
        if not sessions:
            return
        session, luck = rng.choice(sessions), rng.random()
        if luck < 0.09:
            self.ask(*admins.request(rng, self.club, self.registry, session, self.clock.now()))
        elif luck < 0.13:
            self.disputes.raise_one(session)
        elif luck < 0.16:
            self.disputes.correct_one(session, self.registry)
        elif luck < 0.62:
            request = members.seat_request(rng, session.state.table)
            for _ in range(rng.choice((1, 1, 1, 2))):
                self.change(session, *request)
        elif luck < 0.8:
            self.change(session, *members.host_request(rng, session.state.table))
        elif luck < 0.83:
            reveal, player = members.reveal_request(rng, session.state)
            self.change(
                session, c.HuntRabbit(session.state.table.previous_hand or reveal.hand), player
            )
        elif luck < 0.9:
            self.change(session, *members.reveal_request(rng, session.state))
        elif luck < 0.93:
            self.ask("two buy-ins at once", self._buy_in_twice(session))
        else:
            crowded = max(
                sessions, key=lambda one: not one.state.tournament and len(one.state.table.everyone)
            )
            self.ask("split", self._split(crowded))

    def turns(self, session):
        hand = session.state.hand
        return [
            (player.id, hand.ticket(decision))
            for decision in (hand.decisions if hand else ())
            if not (player := hand.deal.players[decision.seat]).computer
        ]

    def click(self, session, user, ticket, kind="click"):
        self._last_click[session.id] = user, ticket
        return self.ask(kind, self._click(session, user, ticket))

    def change(self, session, command, by):
        """`by` is a player, or else an asker."""
        if isinstance(command, c.AbandonMatch | c.CancelTournament):
            self.voted.add(session.state.table.home)
        by = by if isinstance(by, Asker) else Asker(by)
        return self.ask(type(command).__name__, session.submit(command, by))

    def ask(self, kind, request):
        """A task that gives whether the request was carried out."""
        task = asyncio.create_task(self._answer(kind, request, self._rng.choice((0, 0, 0, 1, 4))))
        self._asking.add(task)
        task.add_done_callback(self._asking.discard)
        # A crash may come before the request has begun.
        task.add_done_callback(lambda _: request.close())
        return task

    @property
    def unanswered(self):
        return len(self._asking)

    async def _answer(self, kind, request, delay):
        await dawdle(delay)
        try:
            outcome = await request
        except Refusal as refusal:
            self._tally[f"{kind} refused"] += 1
            self._tally["overdraft refused at the commit"] += str(refusal).startswith("That takes")
        except StoreError:
            self._tally["request lost to the disk"] += 1
        except Exception as error:
            asyncio.get_running_loop().call_exception_handler({"message": kind, "exception": error})
        else:
            self._tally[kind] += 1
            self._tally["computer gives way"] += "A computer gives" in str(
                getattr(outcome, "reply", "")
            )
            return True
        return False

    async def _click(self, session, user, ticket):
        await _act(session, user, ticket, partial(random_move, self._rng))
        if (session.id, ticket) in self._played:
            self._faults.append(f"One button was played twice. {ticket}")
        self._played.add((session.id, ticket))

    def _fumble(self, session, user, ticket):
        rng = self._rng
        kind = rng.choice(("double", "stale", "stranger", "illegal"))
        if kind == "double":
            self.click(session, user, ticket)
            self.click(session, user, ticket, "second click")
        elif kind == "stale" and (last := self._last_click.get(session.id)):
            self.click(session, *last, "stale click")
        elif kind == "stranger":
            other = rng.choice([player.id for player in PLAYERS if player.id != user])
            self._ask_in_vain("click on another's button", self._click(session, other, ticket))
        elif kind == "illegal":
            self._ask_in_vain("illegal move", _act(session, user, ticket, _illegal_move))

    def _ask_in_vain(self, kind, request):
        def check(task):
            if not task.cancelled() and task.result():
                self._faults.append(f"This was not refused: {kind}.")

        self.ask(kind, request).add_done_callback(check)

    async def _pick(self, session, user, ticket):
        session.pick(user, ticket, self._rng.randrange(3))
        session.refresh()

    async def _open(self, kind, channel):
        """The games take turns, and each server has a channel that opens only dominoes. The
        last ones open what they are named for."""
        rng, practice = self._rng, self._rng.random() < 0.25
        self._games.append(self._games.pop(0))
        game = rng.choice(("goat", *VARIANTS)) if kind <= len(SERVERS) else self._games[0]
        server, rules = SERVERS[kind % len(SERVERS)], members.house_rules(rng, game)
        least, most = GAMES[game].least_seats, GAMES[game].most_seats
        seated = rng.sample(PLAYERS, max(least, min(rng.choice((2, 2, 3, 3, 4, 6)), most)))
        size = rng.choice((None, None, len(seated)))
        terms, planned = None, kind == _PLANNED_NIGHT and (self._large or rng.random() < 0.3)
        if kind >= _LARGE_TOURNAMENT:
            game, size = (
                rng.choice(("holdem", "irish", rng.choice(TOURNAMENT_GAMES), "horse")),
                None,
            )
            seated = rng.sample(PLAYERS, rng.randint(3, 9)) if kind < _TOURNAMENT else seated
            terms = self._terms(len(seated), several=kind == _LARGE_TOURNAMENT)
            game = game if terms.chairs <= most_seats(game, {}) else "holdem"
        elif kind == _DEALERS_CHOICE and GAMES[game].betting:
            game = rng.choice((DEALERS_CHOICE, DEALERS_CHOICE, *MIXES))
        elif planned:
            seated, size = rng.sample(PLAYERS, rng.choice((8, 9))), rng.choice((3, 4, 4, 7))
            size = max(least, min(size, most))
        setup = TableSetup(
            game, rules, rng.choice(STAKES), size, practice, None, terms, channel, planned
        )
        session = await self.registry.open(server, channel, Asker(seated[0]), setup)
        for player in seated:
            if practice and player is seated[-1]:
                self.change(session, c.AddComputer(), ADMIN)
            else:
                self.change(session, c.Join(rng.choice((None, "min"))), player)

    async def _buy_in_twice(self, session):
        """At the dearest two tables, with a bankroll that for the moment covers only one."""
        player = self._rng.choice(PLAYERS)
        tables = [
            other
            for other in self.registry.open_in(session.server)
            if other.state.table.betting
            and other.state.table.free_seats
            and not (
                other.state.table.practice or other.state.tournament or other.state.table.lobby
            )
            and not other.seats(player.id)
        ]
        if len(tables) < 2:
            raise Refusal("There are not two tables to join.")
        tables = sorted(tables, key=lambda other: other.state.table.stakes.max_buyin)[-2:]
        spare = await bankroll(tables[1], player.id) - tables[1].state.table.stakes.max_buyin

        async def adjust(kind):
            entry = Entry(kind, ADMIN.player.id, self.clock.now(), "why", player.id, max(1, spare))
            await self.club.adjustments.grant_or_take(session.server, entry)

        await adjust("take")
        await asyncio.gather(*(self.change(other, c.Join("max"), player) for other in tables))
        await adjust("grant")

    def replace_channels(self, deleted):
        """A deleted channel never comes back, so the members make another."""
        for kind, channel in self._channels.items():
            if channel in deleted:
                self._channels[kind] = next(self._threads)

    async def _split(self, session):
        """With some of its threads made beforehand, and at times with no place for any."""
        rng = self._rng
        game = rng.choice((rng.choice(list(VARIANTS)), "domino-poker", session.state.table.game))
        threads = tuple(next(self._threads) for _ in range(rng.randint(0, 2)))
        usual, place = members.house_rules(rng, game), session.home.channel * (rng.random() < 0.9)
        await session.submit(c.CallSplit(game, place, threads, usual.rules, usual.clock), ADMIN)

    def _terms(self, coming, several):
        rng = self._rng
        buyin, size = rng.choice((301, 301, 301, 0)), rng.choice((2, 3, 3, 4)) if several else 10
        seats = rng.choice((coming, 9)) if several else rng.choice((coming, 10))
        return Terms(
            *(buyin, 900, rng.choice((0, buyin // 4)), rng.choice((0, 2))),
            rng.choice((None, self.clock.now() + 3)),
            seats=seats,
            table_size=size,
            chairs=min(seats, size + rng.randint(0, 1), 10),
            rebuys=rng.choice((0, 1, 2)),
            addon=rng.random() < 0.5,
            stack=rng.choice((0, 1000, 1000)),
            level=rng.choice((0, 60)),
            prizes=rng.choice(((), (3000, 2500, 2000, 1500, 1000))) if buyin else (),
        )


async def _act(session, user, ticket, choose):
    """The move is chosen as the click arrives, so the ticket alone keeps it from playing twice."""
    _, decision = session.decision(user)
    await session.submit(c.Act(ticket, choose(decision)), Asker(PLAYERS[user - 1]))


def _illegal_move(decision):
    return replace(decision.on_timeout, verb="raise", amount=10**9)
