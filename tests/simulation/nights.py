"""The night's books, held against the ledger, the stored tables and the stored hands."""

import json
from collections import Counter
from math import inf

from bot.games.dominoes.variants import VARIANTS
from tests.simulation.fault import require
from tests.store.plain_hands import plain_facts

_FLOWS = """
    SELECT iif(lobby, lobby, t.id), a.user, reason, sum(iif(a.id = target, amount, -amount))
    FROM transfers JOIN accounts a ON a.id IN (source, target) JOIN tables t ON t.id = a.table_id
    WHERE a.user != 0 GROUP BY 1, 2, 3"""
_CORRECTED = """
    SELECT iif(lobby, lobby, t.id), user, chips FROM corrections c
    JOIN hands h ON (h.server, h.number) = (c.server, c.hand) JOIN tables t ON t.id = h.table_id
    WHERE NOT tournament"""
_TO_BANKROLLS = """
    SELECT iif(lobby, lobby, t.id), own.user FROM transfers
    JOIN accounts own ON own.id IN (source, target) AND own.kind = 'bankroll'
    JOIN accounts e ON e.id IN (source, target) AND e.kind = 'escrow'
    JOIN tables t ON t.id = e.table_id WHERE reason = 'correction'"""
_PAID_OUT = f"""
    SELECT table_id, user, took FROM takings t WHERE game = 'tournament' OR (game IN {(*VARIANTS,)}
        AND (t.server, number, user) NOT IN (SELECT server, hand, user FROM corrections))
    UNION ALL SELECT iif(lobby, lobby, t.id), a.user, paid.amount
    FROM (SELECT DISTINCT server, hand, user FROM corrections) c
    JOIN transfers won ON won.key = printf('match:%d:%d:%d', c.server, c.hand, c.user)
    JOIN transfers paid ON paid.id = won.id + 1 AND paid.source = won.target
    JOIN accounts a ON a.id = paid.source AND a.user != 0 JOIN tables t ON t.id = a.table_id"""
"""A correction rewrites what a match's winners took, but they were paid what the ledger says."""
_SITTINGS = "SELECT table_id, user, began_at, ended_at, buy_in, buy_out, stack FROM sittings"


async def check(night, sqlite):
    won, cashed = Counter(), Counter()
    for table, user, reason, chips in sqlite.execute(_FLOWS):
        won[table, user] += chips * (reason in ("hand", "match", "prize"))
        cashed[table, user] -= chips * (reason == "cash-out")
    for table, user, chips in sqlite.execute(_CORRECTED):
        won[table, user] += chips
    _check_sittings(night, sqlite, won, cashed)
    _check_takings(sqlite, won)


def _check_sittings(night, sqlite, won, cashed):
    nets, outs, seated, last_ended = Counter(), Counter(), {}, {}
    for table, user, began, ended, buy_in, buy_out, stack in sqlite.execute(
        _SITTINGS + " ORDER BY id"
    ):
        who = table, user
        require(min(buy_in, buy_out, stack) >= 0, "A sitting has a negative sum.", who)
        # A sitting's times are the wall clock's, which may have been set back since the last.
        in_order = last_ended.get(who, -inf) <= began + night.clock.set_back
        require(who not in seated and in_order, "Sittings overlap.", who)
        night.tally["second sitting"] += who in last_ended
        nets[who] += buy_out + stack - buy_in
        outs[who] += buy_out
        if ended is None:
            seated[who] = stack
        else:
            require(ended >= began and not stack, "A sitting ended badly.", who)
            last_ended[who] = ended
    require(nets == won, "A recap's net is not what was won.", nets, won)
    for table, user, took in sqlite.execute(_PAID_OUT):
        cashed[table, user] += took
    # A correction that reaches a bankroll is booked as more cashed out, or less.
    for who in sqlite.execute(_TO_BANKROLLS):
        outs[who] = cashed[who]
    require(outs == cashed, "A recap's cash-outs are not the ledger's.", outs, cashed)
    shown = _in_view(sqlite)
    require(seated == shown, "A recap's stacks are not those on the table.", seated, shown)


def _in_view(sqlite):
    chips = Counter()
    for table, text in sqlite.execute(
        "SELECT iif(lobby, lobby, id), state FROM tables WHERE status = 'open' AND NOT practice"
    ):
        state = json.loads(text)
        kind, held = state["format"]
        if kind == "tournament table":
            query = "SELECT state FROM tournaments WHERE id = ?"
            event = json.loads(sqlite.execute(query, (held["tournament"],)).fetchone()[0])
            for one in event["entrants"] if event["structure"] else ():
                bought = one["entries"] + one["rebuys"] + one["addon"]
                chips[table, one["player"]["id"]] = bought * event["terms"]["buyin"]
            continue
        for seat in state["seats"]:
            chips[table, seat["player"]["id"]] += seat["stack"]
        for user, wager in held["wagers"].items() if held.get("match") else ():
            if wager:
                chips[table, int(user)] += wager
    return dict(chips)


def _check_takings(sqlite, won):
    nets, pots = Counter(), Counter()
    for table, number, user, net, took in sqlite.execute(
        "SELECT table_id, number, user, net, took FROM takings"
    ):
        nets[table, user] += net
        pots[table, number] += took
    require(nets == won, "A recap's graph does not end at what was won.", nets, won)
    for table, number, facts in sqlite.execute(
        "SELECT iif(lobby, lobby, t.id), number, facts"
        " FROM hands h JOIN tables t ON t.id = table_id"
        f" WHERE h.status = 'finished' AND game NOT IN {tuple(VARIANTS)}"
        " AND NOT tournament AND NOT practice"
        " AND (h.server, number) NOT IN (SELECT server, hand FROM corrections WHERE undone)"
    ):
        signs = {"Posted": 1, "Acted": 1, "Returned": -1}
        staked = sum(
            signs[name] * fact.get("added", fact.get("amount"))
            for name, fact in plain_facts(facts)
            if name in signs
        )
        require(pots[table, number] == staked, "A recap's pot is not what was bet.", table, number)
