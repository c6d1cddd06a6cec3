"""The finished hands that one table played before and after another, apart from any undone."""

from bot.store.corrections import UNDONE
from bot.store.sql import Sql

_BESIDE = f"""SELECT number FROM hands h INDEXED BY hands_of_a_table
    WHERE table_id = ?1 AND status = 'finished' AND NOT {UNDONE}
    AND id {{side}} (SELECT id FROM hands WHERE server = ?2 AND number = ?3)
    ORDER BY id {{order}} LIMIT 1"""


async def before(sql: Sql, table_id: int, server: int, number: int) -> int:
    """Its number, or 0 if there is none."""
    return await sql.number(_BESIDE.format(side="<", order="DESC"), table_id, server, number)


async def after(sql: Sql, table_id: int, server: int, number: int) -> int:
    return await sql.number(_BESIDE.format(side=">", order="ASC"), table_id, server, number)
