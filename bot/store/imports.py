"""Rows for imported games. A game counts only while it has the number of an entry in the log, so
that a large import can be written or removed a little at a time, and still be whole or absent."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from bot.store.introspection import listed
from bot.store.sql import IN_LIST, ROWS, Row, Sql

NOBODY = -1
"""The user of a name that was deleted without being a member's."""
_COUNTED = "imported_results r JOIN imported_games g ON g.id = r.game AND g.entry"


class NameRow(NamedTuple):
    id: int
    player_id: str
    nickname: str
    user: int


class GameRow(NamedTuple):
    entry: int
    at: float
    digest: str
    starts: str


async def names(sql: Sql, server: int) -> list[NameRow]:
    """The oldest first, without those that have been deleted."""
    query = "SELECT * FROM imported_names WHERE server = ? AND user >= 0 ORDER BY id"
    rows = await listed(sql, "json_array(id, player_id, nickname, user)", query, server)
    return [NameRow(*row) for row in rows]


async def games(sql: Sql, server: int) -> list[GameRow]:
    query = "SELECT entry, at, digest, starts FROM imported_games WHERE server = ? AND entry"
    return await sql.records(GameRow, query, server)


async def totals(sql: Sql, server: int, people: Iterable[Collection[int]]) -> list[Row]:
    """The place in `people`, the winnings and the games of each who has any. Each is the ids of
    their names."""
    query = f"""SELECT person.key AS place, sum(r.net) AS net, count(DISTINCT r.game) AS games
        FROM json_each(?) person CROSS JOIN json_each(person.value) own CROSS JOIN {_COUNTED}
        WHERE r.name = own.value AND r.server = ? GROUP BY person.key"""
    ids = json.dumps([list(one) for one in people])
    return list(map(tuple, await listed(sql, "json_array(place, net, games)", query, ids, server)))


async def of_member(sql: Sql, server: int, user: int) -> list[Row]:
    """Each game's time and their result, the oldest first."""
    query = f"""SELECT g.at, sum(r.net) FROM imported_names n CROSS JOIN {_COUNTED}
        WHERE r.name = n.id AND n.server = ? AND n.user = ? GROUP BY g.id ORDER BY g.at"""
    return await sql.rows(query, server, user)


async def add_names(sql: Sql, server: int, rows: Sequence[tuple[str, str, int]]) -> list[int]:
    """Each is a player's id, a nickname and a user. Returns their ids."""
    first = await sql.number("SELECT max(id) FROM imported_names") + 1
    numbered = ((number, server, *row) for number, row in enumerate(rows, first))
    await sql.run_many(f"INSERT INTO imported_names {ROWS}", numbered)
    return list(range(first, first + len(rows)))


async def link(sql: Sql, server: int, ids: Collection[int], user: int) -> None:
    query = f"UPDATE imported_names SET user = ? WHERE server = ? AND user >= 0 AND id {IN_LIST}"
    await sql.run(query, user, server, json.dumps(list(ids)))


async def delete_names(sql: Sql, server: int, ids: Collection[int]) -> None:
    query = f"""UPDATE imported_names SET player_id = '', nickname = '', user = {NOBODY}
        WHERE server = ? AND id {IN_LIST}"""
    await sql.run(query, server, json.dumps(list(ids)))


async def forget_member(sql: Sql, server: int, user: int) -> None:
    """Their results stay, under their alias."""
    query = "UPDATE imported_names SET player_id = '', nickname = '' WHERE server = ? AND user = ?"
    await sql.run(query, server, user)


async def add_game(
    sql: Sql, server: int, at: float, digest: str, starts: str, nets: Iterable[tuple[int, int]]
) -> None:
    """It does not count until `count_in`. `nets` are by the id of a name."""
    query = "INSERT INTO imported_games VALUES (NULL, ?, 0, ?, ?, ?) RETURNING id"
    game = await sql.number(query, server, at, digest, starts)
    rows = ((game, name, server, net) for name, net in nets)
    await sql.run_many(f"INSERT INTO imported_results {ROWS}", rows)


async def count_in(sql: Sql, server: int, entry: int) -> None:
    query = "UPDATE imported_games SET entry = ? WHERE server = ? AND entry = 0"
    await sql.run(query, entry, server)


async def count_out(sql: Sql, server: int, entry: int) -> None:
    query = "UPDATE imported_games SET entry = 0 WHERE server = ? AND entry = ?"
    await sql.run(query, server, entry)


async def drop_some_uncounted(sql: Sql, server: int, most: int) -> bool:
    """Whether there were any."""
    query = "SELECT id FROM imported_games WHERE server = ? AND entry = 0 LIMIT ?"
    ids = await sql.column(query, server, most)
    await sql.run(f"DELETE FROM imported_results WHERE game {IN_LIST}", json.dumps(ids))
    await sql.run(f"DELETE FROM imported_games WHERE id {IN_LIST}", json.dumps(ids))
    return bool(ids)


async def drop_unused_names(sql: Sql, server: int) -> bool:
    """Whether there were any. A link to a member is remembered for the next import."""
    query = """DELETE FROM imported_names WHERE server = ? AND user <= 0
        AND NOT EXISTS (SELECT 1 FROM imported_results WHERE name = id) RETURNING 1"""
    return bool(await sql.rows(query, server))


async def sittings_near(sql: Sql, server: int, first: float, last: float) -> list[Row]:
    """The club's own that began between two times: each one's user, start, buy-in and net."""
    query = """SELECT user, began_at, buy_in, buy_out + stack - buy_in FROM sittings
        WHERE server = ? AND began_at BETWEEN ? AND ? ORDER BY began_at"""
    return await sql.rows(query, server, first, last)
