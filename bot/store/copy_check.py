"""Whether a copy of the database is fit to be restored."""

from pathlib import Path

from bot.store.audit import audit
from bot.store.connection import APPLICATION_ID, connect
from bot.store.database import StoreError, snapshot
from bot.store.migrations import OLDEST_SCHEMA, SCHEMA_VERSION


async def require_homegame(copy: Path) -> None:
    """Raises OSError with the cause, unless it is a database that this release can open."""
    query = "SELECT * FROM pragma_application_id, pragma_user_version"
    async with connect(copy, "ro") as connection:
        ((application, version),) = await connection.execute_fetchall(query)
    if application != int.from_bytes(APPLICATION_ID):
        raise OSError("it is not a Homegame database")
    if version > SCHEMA_VERSION:
        raise OSError(f"it is from a newer Homegame (schema {version}). Upgrade Homegame first")
    if version < OLDEST_SCHEMA:
        raise OSError(f"its schema, {version}, is older than any release of Homegame")


async def require_undamaged(copy: Path) -> None:
    """Raises OSError with the cause. Unlike the audit, it compares each index with its table."""
    try:
        async with snapshot(copy) as sql:
            verdict = await sql.value("PRAGMA integrity_check(1)")
    except StoreError as error:
        raise OSError(f"it cannot be read ({error.__cause__})") from error
    if verdict != "ok":
        raise OSError(f"it is damaged ({verdict.splitlines()[-1]})")


async def require_balanced(copy: Path) -> None:
    if faults := (await audit(copy)).faults:
        raise OSError(f"its books do not balance. {faults[0].removesuffix('.')}")


async def require_sound(copy: Path) -> None:
    await require_undamaged(copy)
    await require_balanced(copy)
