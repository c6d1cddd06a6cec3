"""Grows a club that has played one hand into a large one, by copying that hand's rows."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.club.totals import MOST_POINTS, Counts, Curve
from bot.store import codec

_GAMES = ("", "holdem", "omaha", "irish")
"""Every member has totals for these. The first is all games together."""
_HANDS_A_TABLE = 10_000


def grow(path: Path, server: int, members: int, hands: int, casts: Sequence[Sequence[int]]) -> None:
    """Each cast is as many users as played the hand. They take turns to have played it again."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON;"
            "PRAGMA cache_size = -300000; BEGIN"
        )
        _add_members(db, server, members, [user for cast in casts for user in cast])
        _add_hands(db, server, hands, casts)
        _add_totals(db, server)
        db.execute("COMMIT")
    fill_season(path, server)


def fill_season(path: Path, server: int) -> None:
    """As if all that the members have played had been in this season."""
    with closing(sqlite3.connect(path)) as db, db:
        query = """UPDATE tallies SET season_played = played, season_net = net, season = (SELECT
            coalesce(json_extract(charter, '$.season'), 1) FROM clubs WHERE server = ?1)
            WHERE server = ?1"""
        db.execute(query, (server,))


def _add_members(db: sqlite3.Connection, server: int, members: int, users: Sequence[int]) -> None:
    (there,) = db.execute("SELECT count(*) FROM members WHERE server = ?", (server,)).fetchone()
    idle = range(10**17, 10**17 + members - there - len(users))
    # Names outside ASCII cost most to tell apart.
    rows = [(server, user, f"Игрок {n}", f"member{n}") for n, user in enumerate([*users, *idle])]
    db.executemany("INSERT INTO members VALUES (?, ?, 0, ?, ?)", rows)
    for _, user, *_ in rows:
        account = _open_account(db, server, "bankroll", 0, user)
        query = """INSERT INTO transfers (key, source, target, amount, reason, at)
            SELECT ?, id, ?, 10000, 'starting bankroll', 0 FROM accounts
            WHERE server = ? AND kind = 'house'"""
        db.execute(query, (f"start:{server}:{user}", account, server))


def _open_account(db: sqlite3.Connection, *account: object) -> int | None:
    query = "INSERT INTO accounts (server, kind, table_id, user) VALUES (?, ?, ?, ?)"
    return db.execute(query, account).lastrowid


def _add_hands(
    db: sqlite3.Connection, server: int, hands: int, casts: Sequence[Sequence[int]]
) -> None:
    first = f"server = {server} AND number = 1"
    ((table, players),) = db.execute(f"SELECT table_id, players FROM hands WHERE {first}")
    originals = [user for (user,) in db.execute(f"SELECT user FROM results WHERE {first}")]
    db.execute("CREATE TEMP TABLE casts (turn PRIMARY KEY, recast)")
    db.execute("CREATE TEMP TABLE parts (turn, original, actor, seat, PRIMARY KEY (turn, actor))")
    for turn, cast in enumerate(casts):
        recast = players
        for original, actor in zip(originals, cast, strict=True):
            recast = recast.replace(str(original), str(actor))
            seat = _open_account(db, server, "seat", table, actor)
            db.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", (turn, original, actor, seat))
        db.execute("INSERT INTO casts VALUES (?, ?)", (turn, recast))

    def copy(name: str, source: str, **changed: str) -> None:
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
        values = ", ".join(changed.get(column, f"{name}.{column}") for column in columns)
        db.execute(f"INSERT INTO {name} SELECT {values} FROM {source}")

    db.execute(
        f"""CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (
            SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {hands}
        ) SELECT i, i % {len(casts)} AS turn, {table} + (i - 1) / {_HANDS_A_TABLE} AS place
        FROM n"""
    )
    places = "(SELECT DISTINCT place FROM n)"
    copy("tables", f"{places} JOIN tables ON id = {table} WHERE place != id", id="place")
    source = f"n CROSS JOIN casts USING (turn) CROSS JOIN hands WHERE {first}"
    copy("hands", source, id="NULL", number="i", table_id="place", players="recast")
    parts = "n CROSS JOIN parts USING (turn)"
    for name in ("results", "takings"):
        db.execute(f"CREATE TEMP TABLE first_{name} AS SELECT * FROM {name} WHERE {first}")
        source = f"{parts} CROSS JOIN first_{name} {name} ON user = original"
        copy(name, source, number="i", table_id="place", user="actor")
    source = f"{places}, parts JOIN sittings ON user = original AND table_id = {table}"
    copy("sittings", source, id="NULL", table_id="place", user="actor")
    # A chip comes with one hand and goes with the next, so that the seats end empty.
    rounds = (hands - 1) // (2 * len(casts))
    db.execute(
        f"""INSERT INTO transfers (key, source, target, amount, reason, at)
        SELECT 'hand:{server}:' || i || ':' || actor,
            iif(back, seat, house), iif(back, house, seat), 1, 'hand', 0
        FROM (SELECT *, (i - 2) / {len(casts)} % 2 AS back FROM {parts}),
            (SELECT id AS house FROM accounts WHERE server = {server} AND kind = 'house')
        WHERE i - 2 < {2 * rounds * len(casts)} ORDER BY i"""
    )


def _add_totals(db: sqlite3.Connection, server: int) -> None:
    counts = codec.dump(Counts(hands=600))
    curve = codec.dump(Curve(8, tuple(range(1000, 1000 + 3 * MOST_POINTS // 4))))
    query = """INSERT OR IGNORE INTO tallies
        SELECT server, ?, user, 800, user % 997, 0, 0, ?, ?, 1 FROM members WHERE server = ?"""
    db.executemany(query, [(game, counts, curve, server) for game in _GAMES])
    query = """INSERT OR IGNORE INTO tally_marks
        SELECT server, game, user, strftime('%s'), 0, 0 FROM tallies WHERE server = ?"""
    db.execute(query, (server,))
