"""Reading that takes long, done in a worker process on a connection of its own.

On the shared connection it would keep every table's reads waiting, and in a thread it would hold
the interpreter. Reads take their turns in the order in which they were asked for.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from bot.runtime.process_pool import WorkFailed
from bot.store.database import Database, Sql, StoreError, snapshot
from bot.text.phrases import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

InProcess = Callable[..., Awaitable[Any]]

LONGEST_READ = 10 * 60
"""Seconds, with the wait for a turn. An answer can be given for only 15 minutes."""


class LongReads:
    def __init__(self, database: Database, in_process: InProcess) -> None:
        self._path, self._in_process = database.path, in_process

    async def __call__(
        self, read: Callable[Concatenate[Sql, P], Awaitable[T]], /, *args: P.args, **named: P.kwargs
    ) -> T:
        """`read` sees the database as it is when its turn comes. It is a module's own function, and
        its arguments and its result are pickled."""
        try:
            async with asyncio.timeout(LONGEST_READ):
                result = await self._in_process(_run, self._path.absolute(), read, args, named)
        except TimeoutError:
            raise Refusal("I'm too busy to finish that now. Please ask again later.") from None
        except WorkFailed as failure:
            log.error("A long read failed: %s", failure)
            raise Refusal("I couldn't finish reading that. Please try again.") from None
        if isinstance(result, Refusal | StoreError):
            raise result
        return cast(T, result)


def _run(
    path: Path, read: Callable[..., Awaitable[T]], args: tuple[Any, ...], named: dict[str, Any]
) -> T | Refusal | StoreError:
    """The pool would hide an error's words, and these two are meant to be read."""

    async def on_a_snapshot() -> T:
        async with snapshot(path) as sql:
            return await read(sql, *args, **named)

    try:
        return asyncio.run(on_a_snapshot())
    except (Refusal, StoreError) as error:
        return error
