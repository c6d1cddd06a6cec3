"""Rows that nearly every message needs, kept until something is written to their table."""

from collections import defaultdict
from typing import Any, Literal, get_args

Table = Literal["clubs", "mailboxes", "members"]
Rows = dict[tuple[object, ...], tuple[Any, ...] | None]
"""By the query and its values."""

_TABLES: tuple[Table, ...] = get_args(Table)
_MOST_ROWS = 20_000
"""Of one table."""


class RecentRows:
    def __init__(self) -> None:
        self._kept: defaultdict[Table, Rows] = defaultdict(dict)
        self._written: set[Table] = set()

    def of(self, table: Table) -> Rows:
        """Take this before reading. If a commit lands meanwhile, it is no longer the one in use,
        and so the old row is not kept."""
        if len(self._kept[table]) >= _MOST_ROWS:
            del self._kept[table]
        return self._kept[table]

    def note(self, statement: str) -> None:
        """Of the writer. Any mention counts, and no trigger or cascade writes to these tables."""
        if not statement.startswith("SELECT"):
            self._written.update(table for table in _TABLES if table in statement)

    def forget_written(self) -> None:
        """When the writer's transaction has ended, and before anyone is told so."""
        while self._written:
            self._kept.pop(self._written.pop(), None)
