"""Commits a table's every change with its moves and its chips, and brings it back."""

import logging
from collections import Counter
from dataclasses import replace

from bot.club import log as club_log
from bot.club.adjustments import collect_forfeit
from bot.club.log import Entry
from bot.engine import formats, funds, intermission, limits, seating, sittings, tallying
from bot.engine.change import Change
from bot.engine.hand import Broken, Deal, Hand
from bot.engine.table import Payment, Table
from bot.runtime.clock import Clock
from bot.runtime.tracebacks import safe_traceback
from bot.store import codec, hands, ledger, tables
from bot.store.database import Database, Sql, StoreError
from bot.text.refusal import Refusal

log = logging.getLogger(__name__)

Standing = tuple[Table, Hand | None]


class Journal:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def open(self, table: Table) -> Table:
        async with self._database.transaction() as sql:
            now = self._clock.now()
            table_id = await tables.add(sql, table.server, table.channel, table.practice, now)
            table = formats.tidy(replace(table, id=table_id))
            await _note(sql, Change(replace(table, seats=(), payments=()), table, None, now))
            return await self._reviewed(sql, await self._save(sql, table), now)

    async def funds(self, table: Table, user: int) -> seating.Funds:
        return await funds.of(self._database.reader, table, user, self._clock.now())

    async def commit(
        self,
        before: Standing,
        after: Standing,
        amended: Hand | None = None,
        logged: Entry | None = None,
        trial: bool = False,
    ) -> Standing:
        """One transaction. `amended` is an earlier hand that has gained a fact. A `trial` saves
        the table even if it is unchanged, to learn whether a move would find room."""
        (old_table, old), (table, hand) = before, after
        table = formats.tidy(table)
        if table.hand is None and old_table.in_hand:
            hand = None
        async with self._database.transaction() as sql:
            now = self._clock.now()
            if hand and not hand.number:
                held = await limits.review(sql, old_table, now)
                if held != old_table:
                    # The deal was made for a table that has since changed, and is made again.
                    table, hand = formats.tidy(held), old
            await funds.check(sql, old_table, table, now)
            moved = hand is not None and hand is not old and not hand.finished
            if old_table.in_hand and old_table.hand and hand is None:
                await hands.void(sql, table.server, old_table.hand)
            if hand and not hand.number:
                number = await hands.add(sql, table.server, table.id, codec.dump(hand.deal), now)
                table = replace(
                    table, hand=number, previous_hand=old_table.hand or old_table.previous_hand
                )
                old, hand = None, replace(hand, number=number)
            if hand and hand is not old:
                await _record(sql, table.server, old, hand)
            if amended:
                await hands.set_facts(sql, table.server, amended.number, amended.facts)
            if logged:
                await club_log.add(sql, table.server, logged)
            if table != old_table or trial:
                finished = hand if hand and hand.finished and not (old and old.finished) else None
                await _note(sql, Change(old_table, table, finished, now))
                table = await self._save(sql, table)
                if finished:
                    rested = await intermission.after_hand(sql, table, now)
                    table = await self._follow(sql, table, rested, now)
            if not moved:
                table = await self._reviewed(sql, table, now)
        return table, hand

    async def recall(self, server: int, number: int, table_id: int) -> Hand | None:
        """A hand that finished at this table."""
        row = await hands.get(self._database.reader, server, number)
        if row is None or row.status != "finished" or row.table_id != table_id:
            return None
        return recalled(row)

    async def restore(self) -> list[Standing]:
        """Every table as it was left. One that cannot be read is paid out from the ledger."""
        found = []
        for table_id, server, state in await tables.in_use(self._database.reader):
            try:
                table = codec.load(Table, state)
            except ValueError:
                log.error("Table %d cannot be read, so everyone at it is paid out", table_id)
                await self._wind_up(server, table_id)
            else:
                found.append(await self._with_hand(table))
        return found

    async def retire(self, table_id: int) -> None:
        async with self._database.transaction() as sql:
            await tables.retire(sql, table_id)

    async def _reviewed(self, sql: Sql, table: Table, now: float) -> Table:
        return await self._follow(sql, table, await limits.review(sql, table, now), now)

    async def _follow(self, sql: Sql, before: Table, table: Table, now: float) -> Table:
        """Save a second change in the same transaction."""
        if table == before:
            return before
        table = formats.tidy(table)
        await _note(sql, Change(before, table, None, now))
        return await self._save(sql, table)

    async def _wind_up(self, server: int, table_id: int) -> None:
        async with self._database.transaction() as sql:
            for account, chips in await ledger.accounts_at(sql, server, table_id):
                key, home = (
                    f"wind-up:{table_id}:{account.kind}:{account.user}",
                    ledger.bankroll(server, account.user),
                )
                out = ledger.Transfer(key, account, home, chips, "cash-out")
                await self._post(sql, out)
            await tables.wind_up(sql, table_id)

    async def _with_hand(self, table: Table) -> Standing:
        try:
            return table, await self._hand_at(table)
        except StoreError:
            raise
        except Exception as error:
            log.warning("Table %d's hand cannot be restored: %s", table.id, safe_traceback(error))
        if not table.in_hand:
            return table, None
        voided = seating.void(table, "The hand in play could not be restored.")
        return await self.commit((table, None), (voided, None))

    async def _hand_at(self, table: Table) -> Hand | None:
        if table.hand is None:
            return None
        if not table.in_hand:
            return await self.recall(table.server, table.hand, table.id)
        row = await hands.get(self._database.reader, table.server, table.hand)
        moves = await hands.moves(self._database.reader, table.server, table.hand)
        assert row is not None
        hand = Hand.begin(codec.load(Deal, row.deal), table.hand, moves)
        if hand.finished:
            raise Broken("an open hand has finished")
        return hand

    async def _save(self, sql: Sql, table: Table) -> Table:
        if await tables.version(sql, table.id) != table.version:
            raise Broken("the stored table has moved on from the one in memory")
        payments = table.payments
        table = replace(table, version=table.version + 1, payments=())
        for place, payment in enumerate(payments):
            try:
                await self._post(sql, _transfer(table, place, payment))
            except ledger.Overdrawn as short:
                if short.transfer.source.kind != "bankroll":
                    raise Broken(str(short)) from short
                raise Refusal(
                    f"That takes {payment.amount:,}, and your bankroll is {short.balance:,}."
                ) from None
        chips = table.chips
        booked: Counter[int] = Counter()
        for account, balance in await ledger.accounts_at(sql, table.server, table.id):
            booked[account.user] += balance
        if dict(booked) != ({} if table.practice else chips):
            raise Broken(f"the table holds {chips} and the ledger {booked}")
        closed = table.phase == "closed"
        await tables.save(sql, table.id, table.version, codec.dump(table), closed, chips)
        return table

    async def _post(self, sql: Sql, transfer: ledger.Transfer) -> None:
        now, to = self._clock.now(), transfer.target
        await ledger.post(sql, transfer, now)
        if to.kind == "bankroll":
            await collect_forfeit(sql, to.server, to.user, transfer.amount, transfer.key, now)


def recalled(row: hands.HandRow) -> Hand:
    return Hand.recalled(codec.load(Deal, row.deal), row.number, codec.load_facts(row.facts))


async def _note(sql: Sql, change: Change) -> None:
    await tallying.note(sql, change)
    await sittings.note(sql, change)
    await funds.note(sql, change)


async def _record(sql: Sql, server: int, old: Hand | None, hand: Hand) -> None:
    if old and old.finished:
        await hands.set_facts(sql, server, hand.number, hand.facts)
    elif hand.finished:
        await hands.finish(sql, server, hand.number, hand.facts, hand.nets)
    else:
        known = len(old.moves) if old else 0
        await hands.add_moves(sql, server, hand.number, known, hand.moves[known:])


def _transfer(table: Table, place: int, payment: Payment) -> ledger.Transfer:
    server, user, key = table.server, payment.user, f"table:{table.id}:{table.version}:{place}"
    staked = payment.reason in ("wager", "match", "entry", "prize")
    own = (ledger.escrow if staked else ledger.seat)(server, table.id, user)
    other = ledger.bankroll(server, user)
    if payment.reason in ("hand", "match", "prize"):
        # A hand is paid once, and so is a table's tournament.
        once = table.id if payment.reason == "prize" else table.hand
        other, key = ledger.escrow(server, table.id), f"{payment.reason}:{server}:{once}:{user}"
    source, target = (other, own) if payment.amount > 0 else (own, other)
    return ledger.Transfer(key, source, target, abs(payment.amount), payment.reason)
