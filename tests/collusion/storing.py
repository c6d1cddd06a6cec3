"""Simulated hands, put in a database as if a table had dealt them and closed."""

from bot.games.pieces import CARDS
from bot.records.seal import SEED_BYTES
from bot.store import hands, tables
from bot.table.hand import Deal
from bot.table.player import Player

_SEED = "00" * SEED_BYTES


async def store(database, server, played, ids, at, practice=False):
    """`ids` are the members who stand for users 1, 2 and so on."""
    async with database.transaction() as sql:
        table = await tables.add(sql, server, 1, practice, at)
        await tables.wind_up(sql, table)
        for users, facts in played:
            players = tuple(Player(ids[user - 1], "") for user in users)
            deal = Deal(facts[0].setup, players, users, 9, 0, practice, 45, CARDS, _SEED, "")
            number = await hands.add(sql, database.key, server, table, deal, at)
            await hands.finish(sql, server, number, deal, facts, {})
