"""The club's log: what its admins have done, and what its members have reported."""

from typing import Literal, NamedTuple

from bot.store import log
from bot.store.database import Database, Sql
from bot.text.refusal import Refusal

PAGE = 8
LONGEST_REASON = 200
_MOST_REPORTS_A_DAY = 10

Kind = Literal[
    "settings",
    "grant",
    "take",
    "undo",
    "void",
    "suspend",
    "reinstate",
    "season",
    "report",
    "cancel",
    "table",
    "house rules",
    "stakes",
    "default stakes",
    "removed stakes",
]


class Entry(NamedTuple):
    kind: Kind
    admin: int
    """Or the member who reported."""
    at: float
    reason: str = ""
    """The admin's own text, or the reported message's."""
    user: int = 0
    """Whom it is about. For a grant or a take, 0 is everyone."""
    amount: int = 0
    """Chips, or the number of the entry undone, the hand made void or the season ended, or when
    a suspension ends (0 for never), or a table's channel."""
    detail: str = ""
    """Data that names no member: the changed settings or stakes as JSON, the key of a table's act
    or of a game, a reported message's address, `forfeit` for a suspension with one, or `fresh` for
    a season that reset the bankrolls."""
    number: int = 0
    """In its server, once it is kept."""
    moved: int = 0
    """Into bankrolls so far, or out if negative. A forfeit's grows as chips leave tables."""


def read_reason(text: str) -> str:
    reason = " ".join(text.split())
    if not any(character.isalnum() for character in reason):
        raise Refusal("Give a reason, in a few words. Everyone will see it.")
    if len(reason) > LONGEST_REASON:
        raise Refusal(
            "A reason can have {most} characters, and that has {length:d}.",
            most=LONGEST_REASON,
            length=len(reason),
        )
    return reason


async def add(sql: Sql, server: int, entry: Entry) -> Entry:
    """Returns it with its number."""
    return entry._replace(number=await log.add(sql, server, entry[:-2]))


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def as_it_stands(self, server: int, entry: Entry) -> Entry:
        row = await log.get(self._database.reader, server, entry.number)
        return Entry(*row) if row else entry

    async def page(self, server: int, page: int) -> tuple[list[Entry], bool]:
        """The newest first, and whether there are older ones."""
        rows = await log.newest(self._database.reader, server, page * PAGE, PAGE + 1)
        return [Entry(*row) for row in rows[:PAGE]], len(rows) > PAGE

    async def report(self, server: int, entry: Entry) -> Entry:
        """Its `detail` is the message's address."""
        async with self._database.transaction() as sql:
            earlier = [Entry(*row) for row in await log.reports_by(sql, server, entry.admin)]
            if any(other.detail == entry.detail for other in earlier):
                raise Refusal("You've already reported that message, and the admins have it.")
            if sum(other.at > entry.at - 86400 for other in earlier) >= _MOST_REPORTS_A_DAY:
                raise Refusal(
                    "You've made {most} reports in a day, which is the most. Please speak to an"
                    " admin.",
                    most=_MOST_REPORTS_A_DAY,
                )
            return await add(sql, server, entry)
