"""Rows for the club's log, and for the chips that its entries moved."""

from bot.store.database import Row, Sql

_ENTRY = """SELECT kind, admin, at, reason, user, amount, detail, number, (
        SELECT coalesce(sum(amount), 0) FROM adjustments a
        WHERE a.server = log.server AND a.number = log.number
    ) FROM log WHERE server = ?"""


async def add(sql: Sql, server: int, row: Row) -> int:
    last = await sql.value("SELECT max(number) FROM log WHERE server = ?", server)
    number = int(last or 0) + 1
    await sql.run("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", server, number, *row)
    return number


async def get(sql: Sql, server: int, number: int) -> Row | None:
    return await sql.row(f"{_ENTRY} AND number = ?", server, number)


async def newest(sql: Sql, server: int, skip: int, most: int) -> list[Row]:
    return await sql.rows(f"{_ENTRY} ORDER BY number DESC LIMIT ? OFFSET ?", server, most, skip)


async def after(sql: Sql, server: int, number: int) -> list[Row]:
    return await sql.rows(f"{_ENTRY} AND number > ? ORDER BY number", server, number)


async def latest_reset(sql: Sql, server: int) -> Row | None:
    """The last season's end that gave fresh bankrolls."""
    return await sql.row(
        f"{_ENTRY} AND kind = 'season' AND detail != '' ORDER BY number DESC LIMIT 1", server
    )


async def forfeits_this_season(sql: Sql, server: int) -> list[int]:
    """Whose chips have been forfeited, and not given back."""
    rows = await sql.rows(
        """SELECT user FROM log l WHERE server = ?1 AND kind = 'suspend' AND detail != ''
        AND NOT EXISTS (
            SELECT 1 FROM log WHERE server = ?1 AND number > l.number
            AND (kind = 'season' OR (kind = 'undo' AND amount = l.number))
        )""",
        server,
    )
    return [user for (user,) in rows]


async def reports_by(sql: Sql, server: int, user: int) -> list[Row]:
    return await sql.rows(f"{_ENTRY} AND kind = 'report' AND admin = ?", server, user)


async def add_adjustment(sql: Sql, server: int, number: int, user: int, amount: int) -> None:
    await sql.run(
        "INSERT INTO adjustments VALUES (?, ?, ?, ?)"
        " ON CONFLICT (server, number, user) DO UPDATE SET amount = amount + excluded.amount",
        server,
        number,
        user,
        amount,
    )


async def adjustments(sql: Sql, server: int, number: int) -> dict[int, int]:
    """By user, of those who are still members."""
    rows = await sql.rows(
        "SELECT user, amount FROM adjustments JOIN members USING (server, user)"
        " WHERE server = ? AND number = ?",
        server,
        number,
    )
    return dict(rows)
