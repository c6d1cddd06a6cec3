"""Whatever went wrong in a simulated night. None of it would stop the bot by itself."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.demo.server import Server
from bot.store.audit import audit


class _ErrorLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.faults: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.faults.append(f"The bot logged an error: {self.format(record)}")


@contextmanager
def logged_errors() -> Iterator[list[str]]:
    log = _ErrorLog()
    logging.getLogger().addHandler(log)
    try:
        yield log.faults
    finally:
        logging.getLogger().removeHandler(log)


async def faults_after(server: Server, hands: int) -> list[str]:
    books = await audit(server.database)
    faults = [*(f"The bot raised {error!r}" for error in server.env.errors), *books.faults]
    faults += [
        f"An interaction ({asked.command_name or 'a button'}) was left unanswered."
        for asked in server.env.backend.interactions.values()
        if asked.loading or not asked.responded
    ]
    if books.hands != hands:
        faults.append(f"{books.hands:,} hands were finished, not {hands:,}.")
    if left := sum(member.at_tables for member in books.members):
        faults.append(f"{left:,} chips were not cashed out.")
    return faults
