"""Finished hands, brought back from the database."""

from bot.games.contract import Finished
from bot.games.facts import Ended
from bot.store import codec, hands
from bot.store.database import Sql
from bot.table.hand import Hand
from bot.table.state import Table


async def finished_hand(sql: Sql, table: Table, number: int) -> Hand | None:
    row = await hands.get(sql, table.server, number)
    return recalled(row) if row and (row.status, row.table_id) == ("finished", table.id) else None


def recalled(row: hands.HandRow) -> Hand:
    """A finished hand, which needs no rules."""
    deal, facts = codec.load_deal(row.deal, row.players), codec.load_facts(row.facts)
    ended = next(fact for fact in facts if isinstance(fact, Ended))
    return Hand(deal, facts, Finished(ended.stacks), row.number)
