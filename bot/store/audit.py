"""Checks the books from the transfers up, without changing anything."""

from pathlib import Path
from typing import NamedTuple

from bot.store import removals
from bot.store.database import snapshot


class MemberChips(NamedTuple):
    server: int
    user: int
    bankroll: int
    at_tables: int


class Audit(NamedTuple):
    hands: int
    members: tuple[MemberChips, ...]
    faults: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.faults


_KEPT = f"server NOT IN (SELECT server FROM clubs WHERE removed_at = {removals.PURGING})"
"""A server that is half deleted has no books to balance."""

# Each query finds what should not exist, and its row fills in the sentence.
_CHECKS = {
    "Account {} ({}) holds {}, but its transfers come to {}.": f"""
        SELECT id, kind, balance, coalesce(net, 0) FROM accounts LEFT JOIN (
            SELECT account, sum(amount) AS net FROM (
                SELECT target AS account, amount FROM transfers
                UNION ALL SELECT source, -amount FROM transfers
            ) GROUP BY account
        ) ON account = id WHERE balance != coalesce(net, 0) AND {_KEPT}""",
    "Account {} ({}) is negative: {}.": """
        SELECT id, kind, balance FROM accounts WHERE kind != 'house' AND balance < 0""",
    "Server {}'s accounts come to {}, not zero.": f"""
        SELECT server, sum(balance) FROM accounts WHERE {_KEPT}
        GROUP BY server HAVING sum(balance) != 0""",
    "Transfer {} does not join two accounts of one server.": """
        SELECT t.id FROM transfers t
        LEFT JOIN accounts a ON a.id = t.source LEFT JOIN accounts b ON b.id = t.target
        WHERE a.server IS NULL OR b.server IS NULL OR a.server != b.server""",
    "At table {}, user {} has {} chips on the table and {} in the ledger.": """
        SELECT table_id, user, sum(seated), sum(booked) FROM (
            SELECT table_id, user, chips AS seated, 0 AS booked
            FROM seats JOIN tables ON id = table_id WHERE status = 'open' AND NOT practice
            UNION ALL SELECT table_id, user, 0, balance FROM accounts
            WHERE kind IN ('seat', 'escrow') AND balance != 0
        ) GROUP BY table_id, user HAVING sum(seated) != sum(booked)""",
    "In server {}, hand {}'s wins and losses come to {}, not zero.": f"""
        SELECT server, number, sum(net) FROM results WHERE {_KEPT}
        GROUP BY server, number HAVING sum(net) != 0""",
    "In server {}, deleted member {} still has {} chips.": """
        SELECT server, user, sum(balance) FROM accounts WHERE user < 0
        GROUP BY server, user HAVING sum(balance) != 0""",
    "SQLite finds damage: {}": "SELECT * FROM pragma_quick_check WHERE quick_check != 'ok'",
}
_CHECKS_SINCE_SCHEMA_8 = {
    "In server {}, the corrections of hand {} come to {}, not zero.": f"""
        SELECT server, hand, sum(chips) FROM corrections WHERE {_KEPT}
        GROUP BY server, hand HAVING sum(chips) != 0""",
}
"""The audit changes nothing, so it meets a database or a backup that is not yet migrated."""

_MEMBER_CHIPS = f"""
    SELECT server, user,
        sum(CASE kind WHEN 'bankroll' THEN balance ELSE 0 END),
        sum(CASE kind WHEN 'bankroll' THEN 0 ELSE balance END)
    FROM accounts WHERE user > 0 AND {_KEPT} GROUP BY server, user ORDER BY server, user"""


async def audit(path: Path) -> Audit:
    async with snapshot(path) as sql:
        faults, checks = [], _CHECKS
        if await sql.number("PRAGMA user_version") >= 8:
            checks = _CHECKS | _CHECKS_SINCE_SCHEMA_8
        for sentence, query in checks.items():
            faults += [sentence.format(*row) for row in await sql.rows(query)]
        hands = await sql.value("SELECT count(*) FROM hands WHERE status = 'finished'")
        members = tuple(await sql.records(MemberChips, _MEMBER_CHIPS))
    return Audit(hands, members, tuple(faults))
