"""The open database, with its one writer and its reader."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.store.connection import StoreError as StoreError
from bot.store.connection import connect, read_only, reporting
from bot.store.database_file import DatabaseFile
from bot.store.encryption import Key
from bot.store.file_lock import claim
from bot.store.key_file import load_or_make
from bot.store.pages import Pages
from bot.store.preparation import prepare
from bot.store.recent_rows import RecentRows
from bot.store.sql import IN_LIST as IN_LIST
from bot.store.sql import ReaderSql, WriterSql
from bot.store.sql import Row as Row
from bot.store.sql import Sql as Sql
from bot.store.writer import Writer


class Database:
    reader: Sql
    """Sees only what has been committed, and never waits for a writer."""
    pages: Pages
    key: Key
    """Open hands are encrypted under it."""

    def __init__(self, path: Path, key_path: Path | None = None) -> None:
        self.path, self._key_path = path, key_path
        self._held = AsyncExitStack()
        self._writer: Writer | None = None

    async def open(self) -> None:
        """Take the file for this process, creating it and migrating it as needed."""
        async with AsyncExitStack() as held:
            with reporting(f"Cannot use the database {self.path}"):
                if self.path.is_dir():
                    raise OSError("it is a folder")
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
                claimed = await claim(self.path, held)
                self.key = load_or_make(self.path, self._key_path)
                file = DatabaseFile(self.path)
                held.callback(file.close)
                self.pages = Pages(self.path)
                held.callback(self.pages.close)
                writer = await held.enter_async_context(connect(self.path))
                await prepare(writer, self.path, self.key)
                note = "REPLACE INTO meta VALUES ('claim', ?)"
                await writer.execute_fetchall(note, (claimed,))
                file.note_log()
                reader = await held.enter_async_context(connect(self.path, "ro"))
            self._held, recent = held.pop_all(), RecentRows()
            self.reader = ReaderSql(reader, recent)
            self._writer = Writer(WriterSql(writer, recent), self.reader, file)

    async def close(self) -> None:
        if self._writer:
            async with self.exclusive():
                await self._held.aclose()

    def transaction(self) -> AbstractAsyncContextManager[Sql]:
        """All of it is on disk when the block ends, or none of it. The block must not COMMIT."""
        assert self._writer, "The database has not been opened."
        return self._writer.transaction()

    def exclusive(self) -> AbstractAsyncContextManager[Sql]:
        """The writer alone and outside any transaction, as a checkpoint needs it."""
        assert self._writer, "The database has not been opened."
        return self._writer.exclusive()


class DatabaseClient:
    """For callers that hold no connection. Each method reads, or makes its own transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Sql]:
    async with read_only(path) as connection:
        yield Sql(connection)


async def schema_of(path: Path) -> int:
    async with snapshot(path) as sql:
        return await sql.number("PRAGMA user_version")
