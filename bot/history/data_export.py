"""All that is kept about a member, as JSON. Their hands are as they saw them."""

import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import asdict
from typing import Any, NamedTuple

from bot.club import restrictions
from bot.history.past_hands import recollections
from bot.records.write_phh import phh
from bot.store import clubs, hands, member_export
from bot.store.database import Row, Sql
from bot.store.long_reads import LongReads

LARGEST = 8_000_000
"""Bytes of records in one file. Discord takes 10 MB."""

_SMALLEST_RECORD = 16
_DISCORD_IDS = ("user", "admin", "channel", "message")
_ABOUT = (
    "What Homegame keeps about you, by server. Times are seconds since 1970, UTC. Hands are in the"
    " PHH format, with only the cards that you saw, and appear once they are over. `restraints` is"
    " kept under a keyed hash of your id, and outlasts /account delete."
)

Record = dict[str, Any]


class Part(NamedTuple):
    text: str
    rest: int | None
    """How many records the next part skips, if there is one."""


async def export(long_reads: LongReads, servers: Sequence[int], user: int, skip: int = 0) -> Part:
    return await long_reads(_part, servers, user, skip, LARGEST)


async def _part(sql: Sql, servers: Sequence[int], user: int, skip: int, largest: int) -> Part:
    found: dict[int, dict[str, list[str]]] = {server: {} for server in servers}
    size, rest = 0, None
    async with aclosing(_records(sql, servers, user, skip)) as records:
        async for server, section, text in records:
            size += len(text.encode()) + len(",\n")
            if size > largest:
                rest = skip
                break
            found[server].setdefault(section, []).append(text)
            skip += 1
    head = {"about": _ABOUT, "user": str(user), "dms": await _mailbox(sql, user)}
    marks = {server: await restrictions.of_member(sql, server, user) for server in servers}
    by_server = (
        _object({"server": str(server), "restraints": asdict(marks[server])}, found[server])
        for server in servers
    )
    return Part(_object(head | {"more": rest is not None}, {"servers": list(by_server)}), rest)


def _object(fields: Record, lists: dict[str, list[str]]) -> str:
    """`lists` hold JSON already. A record to a line reads well, and keeps the file small."""
    plain = (f'"{name}": {json.dumps(value)}' for name, value in fields.items())
    listed = (f'"{name}": [\n' + ",\n".join(items) + "\n]" for name, items in lists.items())
    return "{\n" + ",\n".join([*plain, *listed]) + "\n}"


async def _mailbox(sql: Sql, user: int) -> Record | None:
    row = await clubs.dm_preference(sql, user)
    columns = "wanted", "channel", "closed", "language", "discord_language"
    return _record(columns, row, user) if row else None


async def _records(
    sql: Sql, servers: Sequence[int], user: int, skip: int
) -> AsyncGenerator[tuple[int, str, str], None]:
    sections = await member_export.sections(sql)
    for server in servers:
        for section in sections:
            if skip and (count := await member_export.count(sql, section, server, user)) <= skip:
                skip -= count
                continue
            most = LARGEST // _SMALLEST_RECORD
            rows, skip = await member_export.rows(sql, section, server, user, skip, most), 0
            for row in rows:
                if section is not member_export.HANDS:
                    record = _record(section.columns, row, user)
                elif played := await hands.get(sql, server, row[0]):
                    record = _hand(server, played, user)
                else:
                    continue
                yield server, section.name, json.dumps(record, ensure_ascii=False)


def _hand(server: int, row: hands.HandRow, user: int) -> Record:
    record = {"number": row.number, "table_id": row.table_id, "dealt_at": row.dealt_at}
    try:
        return record | {"phh": phh([one.past for one in recollections(server, [row], user)])}
    except ValueError:
        # One damaged hand must not keep the rest from them.
        return record | {"phh": None}


def _record(columns: Sequence[str], row: Row, user: int) -> Record:
    """Discord's ids are text, since many readers of JSON would round them. Nobody else's is given:
    it could say who made a report."""
    record = dict(zip(columns, row, strict=True))
    for column in _DISCORD_IDS:
        if value := record.get(column):
            other = column in ("user", "admin") and value != user
            record[column] = "someone else" if other else str(value)
    if record.get("kind") == "table":
        record["amount"] = str(record["amount"])  # The table's channel.
    return record
