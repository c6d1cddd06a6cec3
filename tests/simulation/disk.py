"""Real SQLite in aiosqlite's place: without its thread, and able to fail or vanish on cue."""

import asyncio
import sqlite3
from unittest.mock import patch


class Disk:
    def __init__(self, rng, tally):
        self.rng, self.tally = rng, tally
        self.connections = []
        self.last_group = 0
        """How many transactions shared the last COMMIT."""
        self.between_transactions = lambda sqlite: None
        self.full = False
        self._failure, self._countdown = None, 0

    def fitted(self):
        return patch("aiosqlite.connect", lambda *args, **how: Connection(self, *args, **how))

    def fail(self, failure, after=0):
        """Once: a `statement`, a `commit`, or a `landed commit` that reports failure anyway."""
        self._failure, self._countdown = failure, after

    def mend(self):
        self.full, self._failure = False, None

    def drop(self):
        """As when the process is killed: whatever is not committed is lost."""
        for connection in list(self.connections):
            connection.drop()

    def failure_of(self, sql):
        if self.full and sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return "write to a full disk"
        if self._failure is None or (self._failure != "statement" and sql != "COMMIT"):
            return None
        self._countdown -= 1
        if self._countdown >= 0:
            return None
        failure, self._failure = self._failure, None
        return failure


class Connection:
    def __init__(self, disk, address, **how):
        self._disk = disk
        self._sqlite = sqlite3.connect(address, **how)
        self._writes = not address.endswith("mode=ro")
        self._group = 0
        disk.connections.append(self)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self.drop()

    @property
    def in_transaction(self):
        return self._sqlite is not None and self._sqlite.in_transaction

    def drop(self):
        if self._sqlite:
            self._sqlite.close()
            self._sqlite = None
            self._disk.connections.remove(self)

    async def execute_fetchall(self, sql, values=()):
        return await self._run(sql, lambda: self._sqlite.execute(sql, values).fetchall())

    execute = execute_fetchall

    async def executemany(self, sql, rows):
        await self._run(sql, lambda: self._sqlite.executemany(sql, rows))
        return _Cursor()

    async def executescript(self, script):
        await self._run(script, lambda: self._sqlite.executescript(script))

    async def rollback(self):
        self._require_process()
        self._sqlite.rollback()
        self._disk.between_transactions(self._sqlite)
        await asyncio.sleep(0)

    async def _run(self, sql, statement):
        self._require_process()
        disk = self._disk
        failure = disk.failure_of(sql) if self._writes else None
        if failure in (None, "landed commit"):
            result = statement()
            self._count(sql)
        elif self._sqlite.in_transaction and disk.rng.random() < 0.5:
            # After an I/O error SQLite may or may not have rolled back by itself.
            self._sqlite.rollback()
        # As on a thread, the statement has run even if its caller is cancelled here.
        await asyncio.sleep(0)
        if failure:
            disk.tally[f"failed {failure}"] += 1
            raise sqlite3.OperationalError("disk I/O error")
        return result

    def _count(self, sql):
        disk, verb = self._disk, sql.partition(" ")[0]
        if verb == "BEGIN":
            self._group = 1
        elif verb in ("SAVEPOINT", "ROLLBACK"):
            self._group += 1 if verb == "SAVEPOINT" else -1
            disk.tally["undone within a group"] += verb == "ROLLBACK"
        elif verb == "COMMIT":
            disk.last_group = self._group
            disk.tally["group commit"] += self._group > 1
        if verb in ("SAVEPOINT", "COMMIT") and self._writes:
            disk.between_transactions(self._sqlite)

    def _require_process(self):
        if self._sqlite is None:
            raise asyncio.CancelledError


class _Cursor:
    async def close(self):
        pass
