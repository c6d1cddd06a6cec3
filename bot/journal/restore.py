"""Brings tables and hands back from the database."""

import logging
from collections import defaultdict
from typing import NamedTuple

from bot.journal import premoves
from bot.journal.change import State, apply_among
from bot.journal.commit import Journal
from bot.journal.recall import finished_hand
from bot.runtime.tracebacks import safe_traceback
from bot.store import codec, hands, tables
from bot.store.database import Database, Row, Sql, StoreError
from bot.store.encryption import OtherKey
from bot.table.commands import HandLost
from bot.table.events import NoticeKind
from bot.table.formats.state import TournamentTable
from bot.table.hand import Broken, Hand
from bot.table.state import Table
from bot.tournament.state import Tournament

log = logging.getLogger(__name__)


class Unreadable(NamedTuple):
    """Tables that are left as they are stored, with their chips, for a release that can read them.
    If one table of a group cannot be read, none of it can go on."""

    server: int
    channels: dict[int, int]
    """By each table's id."""


async def open_groups(journal: Journal) -> list[list[State] | Unreadable]:
    """Each group's home comes first, unless it has closed and gone."""
    rows: defaultdict[int, list[Row]] = defaultdict(list)
    for home, *row in await tables.in_use(journal.database.reader):
        rows[home].append(tuple(row))
    found: list[list[State] | Unreadable] = []
    for home, group in rows.items():
        try:
            states = [await read_table(journal.database.reader, text) for *_, text in group]
        except ValueError:
            log.error("Table %d cannot be read, so it is frozen with its chips", home)
            found.append(Unreadable(group[0][1], {row[0]: row[2] for row in group}))
        else:
            key = journal.database.key
            states = [one._replace(table=premoves.decrypted(one.table, key)) for one in states]
            found.append(await _with_hands(journal, states))
    return found


async def read_table(sql: Sql, text: str) -> State:
    """Without its hand, and with its premoves still encrypted. Raises ValueError if it cannot be
    read."""
    table = codec.load(Table, text)
    if not isinstance(table.format, TournamentTable):
        return State(table)
    stored = await tables.tournament(sql, table.format.tournament)
    return State(table, None, codec.load(Tournament, stored))


async def _with_hands(journal: Journal, states: list[State]) -> list[State]:
    known, lost = {state.table.id: state for state in states}, dict[int, NoticeKind]()
    for state in states:
        found = await _hand_or_why_not(journal.database, state.table)
        if not isinstance(found, str):
            known[state.table.id] = state._replace(hand=found)
        elif state.table.in_hand:
            lost[state.table.id] = found
    for table_id, why in lost.items():
        done = await journal.commit(apply_among([*known.values()], table_id, HandLost(why)))
        known.update((state.table.id, state) for state in done.states)
    return [*known.values()]


async def _hand_or_why_not(database: Database, table: Table) -> Hand | NoticeKind | None:
    try:
        return await _hand_at(database, table)
    except StoreError:
        raise
    except OtherKey:
        log.warning("Table %d's hand is void, since the key that it needs is gone", table.id)
        return "no key"
    except hands.Withdrawn:
        log.warning("Table %d's hand is void, since it comes from a backup", table.id)
        return "from a backup"
    except Exception as error:
        log.warning("Table %d's hand cannot be restored: %s", table.id, safe_traceback(error))
        return "not restored"


async def _hand_at(database: Database, table: Table) -> Hand | None:
    if table.hand is None:
        return None
    if not table.in_hand:
        return await finished_hand(database.reader, table, table.hand)
    deal, moves = await hands.read_open(database.reader, database.key, table.server, table.hand)
    hand = Hand.begin(deal, table.hand, moves)
    if hand.finished:
        raise Broken("an open hand has finished")
    return hand
