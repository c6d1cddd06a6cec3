"""A second set of books, kept from the transfers and the hands' results as they are committed."""

import json
from collections import Counter

from bot.club.settings import STARTING_BANKROLL
from bot.store.audit import audit
from tests.simulation.fault import require
from tests.simulation.groups import check_prize_order
from tests.store.plain_hands import plain_deal, plain_facts

_NEW_TRANSFERS = """
    SELECT t.id, amount, reason, a.server, a.kind, a.table_id, a.user,
        b.server, b.kind, b.table_id, b.user
    FROM transfers t JOIN accounts a ON a.id = source JOIN accounts b ON b.id = target
    WHERE t.id > ? ORDER BY t.id"""
_CORRECTIONS = """SELECT c.server, entry, user, chips, undone, tournament FROM corrections c
    JOIN hands h ON (h.server, h.number) = (c.server, c.hand)"""
_OF_THE_HOUSE = ("grant", "take", "undo", "forfeit", "daily", "season")
_MOVES = ("Acted", "Discarded", "Laid")


def _chips(session):
    table, _, tournament = session.state
    if tournament is None:
        return dict(table.chips)
    return {user: chips for user, chips in tournament.escrow.items() if chips and not table.number}


class Books:
    def __init__(self, sqlite, members, tally):
        """`members` are pairs of server and user."""
        self._sqlite, self._members, self._tally = sqlite, members, tally
        self._balances = Counter()
        self._at_tables = {}
        self._worth = Counter()
        self._earned = Counter()
        self._matches, self._prizes = {}, {}
        self._open_hands, self._corrections = set(), set()
        self._last_transfer = self._last_hand = 0
        self.finished = {}
        """Each hand's table, by server and number."""

    def check(self, sessions, changed):
        moved = self._read_transfers() | self._read_hands() | self._read_corrections()
        for session in changed:
            if session.state.table.match:
                self._matches[session.id] = session.state.table.match
        self._read_tournaments()
        if not (moved or changed):
            return
        held = {
            s.id: chips for s in sessions if (chips := _chips(s)) and not s.state.table.practice
        }
        require(held == self._at_tables, "Chips are not conserved.", held, self._at_tables)
        for member in self._members if moved else ():
            worth, due = self._worth[member], STARTING_BANKROLL + self._earned[member]
            require(worth <= due, "A member was paid too much.", member, worth, due)
            require(worth >= due, "A member was paid too little.", member, worth, due)

    async def audit(self, path):
        report = await audit(path)
        require(report.ok, "The audit fails.", report.faults)
        worth = {(m.server, m.user): m.bankroll + m.at_tables for m in report.members}
        require(worth == dict(self._worth), "The audit disagrees with the transfers.", worth)
        require(report.hands == len(self.finished), "The audit counts other hands.", report.hands)
        return report

    def ledger(self):
        return self._sqlite.execute("SELECT * FROM transfers ORDER BY id").fetchall()

    def _read_transfers(self):
        rows = self._sqlite.execute(_NEW_TRANSFERS, (self._last_transfer,)).fetchall()
        for row in rows:
            self._last_transfer, amount, reason = row[:3]
            self._book(row[3:7], -amount)
            self._book(row[7:], amount)
            if reason == "prize":
                (server, _, table, user), sign = (row[7:], 1) if row[10] else (row[3:7], -1)
                self._prizes.setdefault((server, table), Counter())[user] += sign * amount
            if reason in _OF_THE_HOUSE:
                server, _, _, user = row[7:] if row[4] == "house" else row[3:7]
                self._earned[server, user] += amount if row[4] == "house" else -amount
            self._tally[f"transfer: {reason}"] += 1
        return bool(rows)

    def _book(self, account, amount):
        server, kind, table, user = account
        self._balances[account] += amount
        require(kind == "house" or self._balances[account] >= 0, "An account is negative.", account)
        if user:
            self._worth[server, user] += amount
        if table:
            chips = self._at_tables.setdefault(table, {})
            chips[user] = chips.get(user, 0) + amount
            if not chips[user]:
                del chips[user]
            if not chips:
                del self._at_tables[table]

    def _read_corrections(self):
        new = set(self._sqlite.execute(_CORRECTIONS)) - self._corrections
        self._corrections |= new
        for server, _, user, chips, undone, tournament in new:
            self._earned[server, user] += 0 if tournament else chips
            self._tally["hand undone" if undone else "hand corrected"] += 1
        return bool(new)

    def _read_tournaments(self):
        """What the ledger paid is what the table announced, and the better place won no less."""
        while self._prizes:
            (server, table), paid = self._prizes.popitem()
            (state,) = self._sqlite.execute(
                "SELECT state FROM tournaments WHERE id = ?", (table,)
            ).fetchone()
            event = json.loads(state)
            entrants, buyin = event["entrants"], event["terms"]["buyin"]
            nets = Counter()
            for one in entrants:
                cost = buyin * (one["entries"] + one["rebuys"] + one["addon"])
                nets[one["player"]["id"]] = one["prize"] + one["bounties"] - cost
                self._earned[server, one["player"]["id"]] += nets[one["player"]["id"]]
            require(nets == paid and not nets.total(), "Prizes are not the buy-ins.", nets, paid)
            check_prize_order([one["prize"] for one in entrants])
            self._tally["tournament paid out"] += 1

    def _read_hands(self):
        (last,) = self._sqlite.execute("SELECT coalesce(max(id), 0) FROM hands").fetchone()
        self._open_hands.update(range(self._last_hand + 1, last + 1))
        self._last_hand = last
        ended = self._sqlite.execute(
            "SELECT id, server, number, table_id, players, deal, facts FROM hands"
            " WHERE status != 'open' AND id IN (SELECT value FROM json_each(?))",
            (json.dumps(sorted(self._open_hands)),),
        ).fetchall()
        for hand_id, server, number, table, players, deal, facts in ended:
            self._open_hands.remove(hand_id)
            if facts is None:
                self._tally["void hand"] += 1
            else:
                self.finished[server, number] = table
                self._score(server, table, plain_deal(deal, players), plain_facts(facts))
        return bool(ended)

    def _score(self, server, table, deal, facts):
        setup, latest, tally = deal["setup"], dict(facts), self._tally
        tally[f"hand of {setup['game']}"] += 1
        tally["two boards"] += setup["rules"].get("boards") == 2
        tally["practice hand" if deal["practice"] else "real hand"] += 1
        tally["move"] += sum(name in _MOVES for name, _ in facts)
        tally["straddled hand"] += any(post["kind"] == "straddle" for post in setup["posts"])
        tally["hand with a computer"] += any(player["id"] < 0 for player in deal["players"])
        goats = latest["Scored"]["goats"] if "Scored" in latest else None
        tally["match played out"] += bool(goats)
        tally["deal where points are good"] += bool(latest.get("Scored", {}).get("gain"))
        tally["hand checked down"] += "CheckedDown" in latest
        tally["bomb pot"] += setup["bomb"]
        tally["run twice"] += any(name == "Awarded" and fact["board"] for name, fact in facts)
        if deal["practice"] or deal["tournament"]:
            return
        stacks = zip(deal["players"], setup["stacks"], latest["Ended"]["stacks"], strict=True)
        for player, before, after in stacks:
            self._earned[server, player["id"]] += after - before
        if goats and setup["rules"]["wager"]:
            tally["wagered match played out"] += 1
            owners, sides = self._matches[table].players, len(latest["Scored"]["sheet"]["scores"])
            self._settle(server, owners, sides, setup["rules"]["wager"], goats)

    def _settle(self, server, owners, sides, wager, goats):
        winners = [owner for place, owner in enumerate(owners) if place % sides not in goats]
        for place, winner in enumerate(winners):
            share, odd = divmod(wager * len(owners), len(winners))
            self._earned[server, winner.id] += share + (place < odd)
        for owner in owners if winners else ():
            self._earned[server, owner.id] -= wager
