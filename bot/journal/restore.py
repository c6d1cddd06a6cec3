"""Brings tables and hands back from the database."""

import logging
from typing import NamedTuple

from bot.games.contract import Finished
from bot.games.facts import Ended
from bot.journal.change import Change, State
from bot.journal.commit import Journal
from bot.runtime.tracebacks import safe_traceback
from bot.store import codec, hands, tables
from bot.store.database import Database, Sql, StoreError
from bot.store.encryption import OtherKey
from bot.table.commands import Due
from bot.table.deal import void
from bot.table.events import NoticeKind
from bot.table.formats.format import tidy
from bot.table.hand import Broken, Hand
from bot.table.state import Table, TournamentTable
from bot.table.step import Request, Step
from bot.tournament.state import Tournament

log = logging.getLogger(__name__)


class Unreadable(NamedTuple):
    """A table that is left as it is stored, with its chips, for a release that can read it."""

    id: int
    server: int
    channel: int


async def open_tables(journal: Journal) -> list[State | Unreadable]:
    found: list[State | Unreadable] = []
    for table_id, server, channel, text in await tables.in_use(journal.database.reader):
        try:
            state = await read_table(journal.database.reader, text)
        except ValueError:
            log.error("Table %d cannot be read, so it is frozen with its chips", table_id)
            found.append(Unreadable(table_id, server, channel))
        else:
            found.append(await _with_hand(journal, state))
    return found


async def read_table(sql: Sql, text: str) -> State:
    """Without its hand. Raises ValueError if it cannot be read."""
    table = codec.load(Table, text)
    if not isinstance(table.format, TournamentTable):
        return State(table)
    stored = await tables.tournament(sql, table.format.tournament)
    return State(table, None, codec.load(Tournament, stored))


async def finished_hand(sql: Sql, table: Table, number: int) -> Hand | None:
    row = await hands.get(sql, table.server, number)
    return recalled(row) if row and (row.status, row.table_id) == ("finished", table.id) else None


def recalled(row: hands.HandRow) -> Hand:
    """A finished hand, which needs no rules."""
    deal, facts = codec.load_deal(row.deal, row.players), codec.load_facts(row.facts)
    ended = next(fact for fact in facts if isinstance(fact, Ended))
    return Hand(deal, facts, Finished(ended.stacks), row.number)


async def _with_hand(journal: Journal, state: State) -> State:
    table = state.table
    try:
        return state._replace(hand=await _hand_at(journal.database, table))
    except StoreError:
        raise
    except OtherKey:
        why: NoticeKind = "no key"
        log.warning("Table %d's hand is void, since the key that it needs is gone", table.id)
    except hands.Withdrawn:
        why = "from a backup"
        log.warning("Table %d's hand is void, since it comes from a backup", table.id)
    except Exception as error:
        why = "not restored"
        log.warning("Table %d's hand cannot be restored: %s", table.id, safe_traceback(error))
    if not table.in_hand:
        return state
    step = tidy(void(Step(Request(), table, None).notice(why)))
    return (await journal.commit(Change(state, Due(0, "tick"), step, state.tournament))).state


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
