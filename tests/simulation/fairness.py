"""Checked as each transaction ends: no deal can pass a limit, and no hand is void unasked."""

import hmac
import json

from bot.games.dominoes.variants import VARIANTS

MATCHES = tuple(VARIANTS)
_DAY = 86400
_NEW_HANDS = f"""
    SELECT h.id, h.server, players, practice OR tournament OR game IN {MATCHES}, dealt_at
    FROM hands h JOIN tables t ON t.id = table_id WHERE h.id > ? ORDER BY h.id"""
_VOID_HANDS = f"""
    SELECT h.server, number, iif(lobby, lobby, t.id), tournament OR game IN {MATCHES}
    FROM hands h JOIN tables t ON t.id = table_id WHERE h.status = 'void'"""
_AGREED = """SELECT count(*) FROM log
    WHERE server = ? AND kind = 'dispute' AND amount = ? AND detail = 'agreed'"""
_FOLLOWS = f"""SELECT count(*) FROM hands h JOIN corrections c ON c.server = h.server AND c.undone
    WHERE h.server = ? AND h.number = ? AND h.game IN {MATCHES} AND c.hand = (
        SELECT max(number) FROM hands WHERE table_id = h.table_id AND id < h.id)"""
"""The deal after one that is undone goes with it."""
_AT_TABLES = "SELECT total(balance) FROM accounts WHERE server = ? AND user = ? AND table_id != 0"
_IN_HANDS = """
    SELECT total(iif(target = a.id, amount, -amount))
    FROM accounts a JOIN transfers ON a.id IN (source, target) JOIN hands h ON h.server = a.server
    AND h.number = CAST(substr(key, length(printf('hand:%d:', a.server)) + 1) AS INTEGER)
    WHERE a.server = ? AND user = ? AND reason IN ('hand', 'correction')
    AND min(dealt_at, at) >= ?"""
"""A hand counts on the day of its deal, or of its payment if the clock was set back between."""
_IN_WAGERS = """
    SELECT total(iif(target = a.id, amount, -amount))
    FROM accounts a JOIN transfers ON a.id IN (source, target)
    WHERE server = ? AND user = ? AND at >= ? AND reason IN ('match', 'prize')"""


def restraints(sqlite, server, user):
    (key,) = sqlite.execute("SELECT value FROM meta WHERE key = 'mark key'").fetchone()
    mark = hmac.digest(key.encode(), f"{server}:{user}".encode(), "sha256").hex()
    row = sqlite.execute("SELECT restraints FROM marks WHERE mark = ?", (mark,)).fetchone()
    return json.loads(row[0]) if row else {}


class Fairness:
    def __init__(self, crowd, tally, faults):
        self._crowd, self._tally, self._faults = crowd, tally, faults
        self._last_hand = 0
        self._explained, self.excused = set(), set()

    def check(self, sqlite):
        self._sqlite = sqlite
        # A hand that was rolled back leaves its id to the next.
        self._last_hand = min(self._last_hand, self._value("SELECT max(id) FROM hands") or 0)
        for hand, server, players, free, at in self._sqlite.execute(_NEW_HANDS, (self._last_hand,)):
            self._last_hand = hand
            if not free:
                for player in json.loads(players):
                    self._check_limit(server, player["id"], at)
        if self._value("SELECT count(*) FROM hands WHERE status = 'void'") > len(self._explained):
            for server, number, table, by_consent in self._sqlite.execute(_VOID_HANDS):
                if (server, number) not in self._explained:
                    self._explained.add((server, number))
                    self._check_void(server, number, table, by_consent)

    def _check_limit(self, server, user, at):
        own = restraints(self._sqlite, server, user)
        when, later = own.get("looser") or (float("inf"), None)
        club = json.loads(self._value("SELECT charter FROM clubs WHERE server = ?", server))
        caps = [later if at >= when else own.get("limit"), club.get("loss_cap")]
        if not any(caps):
            return
        self._tally["deal under a limit"] += 1
        today = server, user, at // _DAY * _DAY
        won = self._value(_IN_HANDS, *today) + self._value(_IN_WAGERS, *today)
        if (could_lose := self._value(_AT_TABLES, server, user) - won) > min(filter(None, caps)):
            self._faults.append(f"A deal can pass a limit. {user} {could_lose} {caps}")

    def _check_void(self, server, number, table, by_consent):
        if (server, number) in self.excused:
            return
        agreed = self._crowd.disputes.all_agreed_to_void(server, number)
        if (agreed and self._value(_AGREED, server, number)) or self._value(
            _FOLLOWS, server, number
        ):
            self._tally["hand void by a dispute"] += 1
            return
        query = "SELECT count(*) FROM log WHERE server = ? AND kind = 'void' AND amount = ?"
        if not (self._value(query, server, number) or (by_consent and table in self._crowd.voted)):
            self._faults.append(f"A hand is void without cause. {server} {number}")

    def _value(self, sql, *values):
        return self._sqlite.execute(sql, values).fetchone()[0]
