"""What the sessions hold in memory is what a restart would load."""

from functools import lru_cache, partial

from bot.games.contract import Move
from bot.journal.premoves import decrypted
from bot.journal.restore import open_groups
from bot.store import codec
from bot.store.encryption import decrypt_deal, decrypt_move, hand_label
from bot.table.state import Table
from bot.tournament.state import Tournament
from tests.simulation.fault import require

_DIFFERS = "Memory differs from the disk."
_DEAL = "SELECT deal, players, dealt_at FROM hands WHERE id = ?"
_HAND = """
    SELECT id, status, (SELECT count(*) FROM moves WHERE hand_id = id) FROM hands
    WHERE server = ? AND number = ?"""


class Memory:
    def __init__(self, sqlite, key):
        self._sqlite, self._key = sqlite, key
        self._checked = {}
        self._tournament = lru_cache(maxsize=8)(partial(codec.load, Tournament))

    def check(self, sessions):
        """Reads in full only what has changed, and returns the sessions whose table has."""
        rows = self._sqlite.execute("SELECT id, version FROM tables WHERE status != 'done'")
        versions, changed, checked = dict(rows), [], {}
        for session in sessions:
            table, hand = checked[session.id] = session.state.table, session.state.hand
            old_table, old_hand = self._checked.get(session.id, (None, None))
            version = versions.pop(table.id, table.version if session.closed else None)
            require(version == table.version, _DIFFERS, table.id, version, table.version)
            if table is not old_table and table != old_table:
                changed.append(session)
                state = self._value("SELECT state FROM tables WHERE id = ?", table.id)
                stored = decrypted(codec.load(Table, state), self._key())
                require(stored == table, _DIFFERS, state, table)
            if (tournament := session.state.tournament) and not session.closed:
                state = self._value("SELECT state FROM tournaments WHERE id = ?", tournament.id)
                require(self._tournament(state) == tournament, _DIFFERS, state, tournament)
            require(table.hand == (hand and hand.number), _DIFFERS, table)
            if hand and (table.in_hand or hand is not old_hand):
                self._check_hand(table, hand, old_hand)
        require(not versions, "Memory differs from the disk, which has more tables.", versions)
        self._checked = checked
        return changed

    def _check_hand(self, table, hand, old):
        key, status, count = self._sqlite.execute(_HAND, (table.server, hand.number)).fetchone()
        held = ("open", len(hand.moves)) if table.in_hand else ("finished", 0)
        require((status, count) == held, _DIFFERS, hand.number, (status, count), held)
        if hand is old:
            return
        if old is None or old.number != hand.number:
            old = None
        if old is None or hand.finished or hand.deal != old.deal:
            deal, players, at = self._sqlite.execute(_DEAL, (key,)).fetchone()
            if not hand.finished:
                deal = decrypt_deal(self._key(), hand_label(table.server, table.id, at), deal)
            require(codec.load_deal(deal, players) == hand.deal, _DIFFERS, deal, players)
        if hand.finished:
            facts = self._value("SELECT facts FROM hands WHERE id = ?", key)
            require(codec.load_facts(facts) == hand.facts, _DIFFERS, facts)
            return
        known = len(old.moves) if old else 0
        rows = self._sqlite.execute(
            "SELECT sequence, move FROM moves WHERE hand_id = ? AND sequence >= ? ORDER BY 1",
            (key, known),
        )
        moves = tuple(codec.load(Move, decrypt_move(hand.deal.salt_source, *row)) for row in rows)
        require(moves == hand.moves[known:], _DIFFERS, moves)

    def _value(self, sql, *values):
        return self._sqlite.execute(sql, values).fetchone()[0]


def standings(registry):
    return {session.id: session.state for session in registry.tables()}


async def on_disk(journal):
    return {state.table.id: state for group in await open_groups(journal) for state in group}


def check_restored(before, after, in_flight=0):
    """So many groups' changes may have landed unheard of by memory. None is ever lost."""
    restored, changed = {key: _gist(*standing) for key, standing in after.items()}, set()
    for key, (table, hand, tournament) in before.items():
        if table.phase == "closed" and key not in restored:
            continue
        require(key in restored, "A restart loses a table.", key)
        if restored[key] != _gist(table, hand, tournament):
            changed.add(table.home)
            later, facts = restored[key][0], restored[key][2]
            known = hand.facts if hand and later.hand == table.hand else ()
            # The first fact has the stacks, which the correction of the last hand may change.
            kept = later.version >= table.version and facts[1 : len(known)] == known[1:]
            explained = kept and len(changed) <= in_flight
            require(explained, "A restart loses or invents a change.", table, later)


def _gist(table, hand, tournament):
    played = (hand.deal, hand.facts, hand.decisions) if hand else (None, (), ())
    return table, *played, None if table.phase == "closed" else tournament
