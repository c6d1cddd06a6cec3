"""How much there is to read, found out without reading it."""

import json
from collections.abc import Sequence

from bot.store.database import Sql


async def books_exceed(sql: Sql, server: int, tables: Sequence[int], rows: int) -> bool:
    """Whether these tables have more sittings and takings than that."""
    theirs = "server = ?1 AND table_id IN (SELECT value FROM json_each(?2))"
    query = f"""SELECT 1 FROM sittings INDEXED BY sittings_by_table WHERE {theirs}
        UNION ALL SELECT 1 FROM takings WHERE {theirs} LIMIT 1 OFFSET ?3"""
    return bool(await sql.row(query, server, json.dumps(list(tables)), rows))
