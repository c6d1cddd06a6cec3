"""Six-handed hold'em for real chips, through the journal, and what it adds to the file."""

from random import Random

from bot.app import DiscordClock
from bot.club.members import Members
from bot.games.contract import Move
from bot.journal.commit import Journal
from bot.store.database import Database
from bot.table import commands as c
from bot.table.player import Asker, Player
from bot.table.stakes import FIRST_STAKES
from bot.table.state import Table
from bot.table.step import Request

SERVER = 1_200_000_000_000_000_000
_WEIGHTS = {"fold": 20, "check": 70, "call": 65, "bet": 30, "raise": 10}
"""A loose game, in which most hands are long and reach a showdown."""


class SixHanded:
    def __init__(self, journal, rng):
        self._journal, self._rng = journal, rng

    async def open(self, number):
        users = [SERVER + self._rng.getrandbits(56) for _ in range(6)]
        players = [Player(user, f"Player {user % 1000}", f"user_{user % 10**5}") for user in users]
        for user in users:
            await Members(self._journal.database).admit(SERVER, user, 0)
        table = Table(0, SERVER, SERVER + number, "holdem", {}, FIRST_STAKES, 9, False, players[0])
        self.state = await self._journal.open(table)
        for player in players:
            await self._do(c.Join("max"), player)
        await self._do(c.Start(), players[0])

    async def step(self):
        """Returns whether that finished a hand."""
        table, hand, _ = self.state
        if not table.in_hand:
            for seat in (seat for seat in table.seats if not seat.stack):
                await self._do(c.Rebuy(), seat.player)
            await self._do(c.Due(0, "hand"))
        elif hand.decisions:
            decision = hand.decisions[0]
            offered = [option for option in decision.options if option.offered]
            free = decision.option("check")
            options = [option for option in offered if not (free and option.verb == "fold")]
            (option,) = self._rng.choices(options, [_WEIGHTS[option.verb] for option in options])
            amount = min(option.most, option.least * self._rng.randint(1, 2))
            move = Move(decision.seat, option.verb, amount)
            await self._do(c.Act(hand.ticket(decision), move), hand.deal.players[decision.seat])
        else:
            await self._do(c.Due(0, "dealer"))
        return not self.state.table.in_hand

    async def _do(self, command, player=None):
        by = {"by": Asker(player), "funds": c.Funds(10_000)} if player else {}
        change = self.state.apply(command, Request(rng=self._rng, **by))
        self.state = (await self._journal.commit(change)).states[0]


async def bytes_a_hand(path, tables, hands):
    """The growth of the whole file, after a first round that gives every table its own rows."""
    database, rng = Database(path), Random(0)
    await database.open()
    try:
        async with database.exclusive() as sql:
            await sql.run("PRAGMA synchronous = OFF")
        playing = [SixHanded(Journal(database, DiscordClock()), rng) for _ in range(tables)]
        for number, table in enumerate(playing):
            await table.open(number)
        sizes = []
        for left in (tables, hands):
            while left:
                left -= await rng.choice(playing).step()
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            sizes.append(await database.reader.number(query))
        return (sizes[1] - sizes[0]) / hands
    finally:
        await database.close()
