"""Every row that is kept about one member of one server, oldest first."""

from typing import NamedTuple

from bot.store import introspection
from bot.store.database import Row, Sql

_OWN = "(SELECT id FROM accounts WHERE server = ?1 AND user = ?2)"
_DEALT_IN = """CASE WHEN json_valid(players) THEN EXISTS (
    SELECT 1 FROM json_each(players) WHERE json_extract(value, '$.id') = ?2) END"""


class Section(NamedTuple):
    name: str
    columns: tuple[str, ...]
    query: str
    """With the server as `?1` and the member as `?2`."""


_HOSTED = """SELECT id, channel, opened_at FROM tables WHERE server = ?1
    AND CASE WHEN json_valid(state) THEN json_extract(state, '$.host.id') = ?2 END"""
_TRANSFERS = f"""SELECT at, reason, amount, a.kind, b.kind, max(a.table_id, b.table_id)
    FROM transfers t JOIN accounts a ON a.id = source JOIN accounts b ON b.id = target
    WHERE t.id IN (SELECT id FROM transfers WHERE source IN {_OWN}
    UNION SELECT id FROM transfers WHERE target IN {_OWN}) ORDER BY t.id"""
_VOID = f"""SELECT number, table_id, dealt_at FROM hands INDEXED BY void_hands
    WHERE server = ?1 AND status = 'void' AND {_DEALT_IN} ORDER BY number"""
_IMPORTED = """SELECT g.at, n.nickname, r.net FROM imported_names n
    JOIN imported_results r ON r.name = n.id JOIN imported_games g ON g.id = r.game AND g.entry
    WHERE n.server = ?1 AND n.user = ?2 ORDER BY g.at, g.id, n.id"""
_PLAYED = "SELECT number FROM results WHERE server = ?1 AND user = ?2 ORDER BY number"
HANDS = Section("hands", ("number",), _PLAYED)
_WITHOUT_A_COLUMN = (
    Section("tables_hosted", ("id", "channel", "opened_at"), _HOSTED),
    Section("transfers", ("at", "reason", "amount", "from", "to", "table_id"), _TRANSFERS),
    Section("void_hands", ("number", "table_id", "dealt_at"), _VOID),
    Section("imported_results", ("at", "nickname", "net"), _IMPORTED),
    HANDS,
)


async def sections(sql: Sql) -> list[Section]:
    found = []
    for shape in await introspection.shapes(sql):
        if shape.people:
            columns = tuple(column for column in shape.columns if column != "server")
            listed = ", ".join(f'"{column}"' for column in columns)
            theirs = " OR ".join(f"{column} = ?2" for column in shape.people)
            where = f"WHERE {shape.in_server} AND ({theirs}) ORDER BY {shape.key}"
            found.append(Section(shape.name, columns, f"SELECT {listed} FROM {shape.name} {where}"))
    found.sort(key=lambda section: (section.name != "members", section.name))
    return [*found, *_WITHOUT_A_COLUMN]


async def count(sql: Sql, section: Section, server: int, user: int) -> int:
    return await sql.number(f"SELECT count(*) FROM ({section.query})", server, user)


async def rows(
    sql: Sql, section: Section, server: int, user: int, skip: int, most: int
) -> list[Row]:
    return await sql.rows(f"{section.query} LIMIT ?3 OFFSET ?4", server, user, most, skip)
