"""Schema 8's results: how tournaments and matches finished, corrections, and imported games.

It reads the hands while they are still plain JSON.
"""

import json
from collections.abc import AsyncIterator
from typing import Any

from bot.store.migrations.migration import Migration, naming_the_row

_SCRIPT = """
-- Each player's part in a finished tournament or match. Points and ratings are folded from these.
CREATE TABLE finishes (
    server INTEGER NOT NULL REFERENCES clubs,
    contest INTEGER NOT NULL, -- counted in each server, in the order of their ends
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    hand INTEGER NOT NULL, -- the last of a match, or 0
    game TEXT NOT NULL,
    tournament INTEGER NOT NULL,
    season INTEGER NOT NULL,
    at REAL NOT NULL,
    place INTEGER NOT NULL, -- 0 if it was cancelled
    side INTEGER NOT NULL,
    buyins INTEGER NOT NULL, -- of a match, 1 for a wager
    net INTEGER NOT NULL,
    PRIMARY KEY (server, contest, user)
) WITHOUT ROWID;

CREATE TABLE season_ends (
    server INTEGER NOT NULL REFERENCES clubs,
    season INTEGER NOT NULL,
    best INTEGER, -- how many of a member's tournaments counted, if not all
    untold INTEGER NOT NULL, -- it ended on its date, and its story has yet to be posted
    last_hand INTEGER NOT NULL, -- the number of the last that was dealt in it
    open_hands TEXT NOT NULL, -- the numbers of those that went on into the next season
    PRIMARY KEY (server, season)
) WITHOUT ROWID;
INSERT INTO season_ends SELECT server, amount, NULL, 0, coalesce((
    SELECT max(number) FROM hands WHERE server = l.server AND dealt_at <= l.at), 0), (
    SELECT json_group_array(number) FROM hands WHERE server = l.server AND status = 'open')
FROM log l WHERE kind = 'season';

-- What each player of a finished hand gained when it was undone or corrected.
CREATE TABLE corrections (
    server INTEGER NOT NULL REFERENCES clubs,
    hand INTEGER NOT NULL,
    entry INTEGER NOT NULL, -- in the log
    user INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    PRIMARY KEY (server, hand, entry, user)
) WITHOUT ROWID;

-- Each pair of an id and a nickname in an imported ledger. Both are emptied when it is deleted.
CREATE TABLE imported_names (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES clubs,
    player_id TEXT NOT NULL,
    nickname TEXT NOT NULL,
    user INTEGER NOT NULL -- 0 until it is linked, and negative once it is deleted
);
CREATE INDEX imported_names_of_a_member ON imported_names (server, user);

CREATE TABLE imported_games (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES clubs,
    entry INTEGER NOT NULL, -- in the log. It is 0 while the game is being added or taken back
    at REAL NOT NULL,
    digest TEXT NOT NULL, -- of its amounts
    starts TEXT NOT NULL -- each sitting's name and time, if the ledger has times of day
);
CREATE INDEX imported_games_of_a_server ON imported_games (server, entry);

CREATE TABLE imported_results (
    game INTEGER NOT NULL REFERENCES imported_games,
    name INTEGER NOT NULL REFERENCES imported_names,
    server INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (game, name)
) WITHOUT ROWID;
CREATE INDEX imported_results_of_a_name ON imported_results (name, net)
"""
_TOURNAMENTS = """SELECT server, id, state, coalesce((
        SELECT max(ended_at) FROM sittings WHERE table_id = t.id), opened_at)
    FROM tables t WHERE NOT practice
    AND CASE WHEN json_valid(state) THEN json_extract(state, '$.tournament.over') END"""
_DEALS = """SELECT server, table_id, number, json_extract(deal, '$.players'),
    json_extract(deal, '$.setup'), (SELECT json_extract(value, '$[1].goats') FROM json_each(facts)
        WHERE json_extract(value, '$[0]') = 'Scored'),
    coalesce((SELECT min(at) FROM transfers WHERE key > printf('match:%d:%d:', server, number)
        AND key < printf('match:%d:%d;', server, number)), dealt_at)
    FROM hands h WHERE status = 'finished' AND instr(deal, '"goat"')
    AND CASE WHEN json_valid(deal) AND json_valid(facts)
        THEN json_extract(deal, '$.setup.game') = 'goat' END
    AND NOT (SELECT practice FROM tables WHERE id = h.table_id) ORDER BY id"""
_NETS = "SELECT user, net FROM takings WHERE server = ? AND table_id = ? AND number = ?"
_SEASON = """SELECT count(*) + 1 FROM log WHERE server = ?1 AND kind = 'season'
    AND (at < ?2 OR at = ?2 AND NOT EXISTS (SELECT 1 FROM season_places
        WHERE server = ?1 AND season = amount AND board = ?3 AND user = ?4))"""
"""If a season ended at the same instant, its final table shows which came first."""

_Contest = tuple[float, int, int, int, str, bool, list[tuple[int, int, int, int, int]]]
"""Its time, server, table, hand and game, whether it is a tournament, and each player's id,
place, side, buy-ins and net."""


async def migrate(migration: Migration) -> None:
    await migration.script(_SCRIPT)
    contests = [one async for one in _matches(migration)]
    for server, table_id, state, at in await migration.run(_TOURNAMENTS):
        with naming_the_row("tables", table_id):
            table = json.loads(state)
            contests.append((at, server, table_id, 0, table["game"], True, _places(table)))
    numbers: dict[int, int] = {}
    for at, server, table_id, hand, game, tournament, players in sorted(contests):
        number = numbers[server] = numbers.get(server, 0) + 1
        ((season,),) = await migration.run(_SEASON, server, at, game, players[0][0])
        shared = table_id, hand, game, tournament, season, at
        rows = [(server, number, user, *shared, *own) for user, *own in players]
        await migration.run_each(f"INSERT INTO finishes VALUES ({', '.join('?' * 13)})", rows)


def _places(table: dict[str, Any]) -> list[tuple[int, int, int, int, int]]:
    found = []
    for one in table["tournament"]["entrants"]:
        net = (
            one["prize"] + one["bounties"] - one["entries"] * table["tournament"]["terms"]["buyin"]
        )
        found.append((one["player"]["id"], one["place"], 0, one["entries"], net))
    return found


async def _matches(migration: Migration) -> AsyncIterator[_Contest]:
    """A match counts to those who played its first deal, and not to their substitutes."""
    owners: dict[int, list[int]] = {}
    for server, table_id, number, players, setup, goats, at in await migration.run(_DEALS):
        with naming_the_row("hands", server, number):
            setup, goats = json.loads(setup), json.loads(goats or "[]")
            if setup["sheet"]["leader"] is None or table_id not in owners:
                owners[table_id] = [player["id"] for player in json.loads(players)]
            wagered = int(bool(setup["rules"].get("wager")))
        if goats:
            users, nets = (
                owners[table_id],
                dict(await migration.run(_NETS, server, table_id, number)),
            )
            sides = [place % (2 if len(users) == 4 else len(users)) for place in range(len(users))]
            own = [
                (user, 1 + (side in goats), side, wagered, nets.get(user, 0))
                for user, side in zip(users, sides, strict=True)
            ]
            yield at, server, table_id, number, "goat", False, own
