"""Writes a change in one transaction: its moves, its chips, its table and the club's books."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.club.adjustments import collect_forfeit
from bot.club.log import Entry
from bot.club.members import Members
from bot.journal import limits, night_books, standings
from bot.journal.change import Change, State
from bot.runtime.clock import Clock
from bot.store import codec, hands, ledger, log, tables
from bot.store.database import Database, Sql
from bot.store.encryption import Key
from bot.table import splitting
from bot.table.commands import Abandon, CancelTournament, Due, Funds, VoidHand
from bot.table.events import HandEnded, HandVoided
from bot.table.formats.format import tidy
from bot.table.hand import Broken, Hand
from bot.table.state import Seat, Table, TournamentTable
from bot.table.step import Payment, Request, Step
from bot.text.phrases import Refusal
from bot.tournament.ending import overrules
from bot.tournament.state import Terms, Tournament


class NewTable(NamedTuple):
    table: Table
    terms: Terms | None = None
    group: Sequence[Seat] = ()
    """Those who come to it from a split."""


class Committed(NamedTuple):
    state: State
    entry: Entry | None
    """What the club's log was told."""
    opened: list[State]


class Journal:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database, self._clock = database, clock

    async def open(self, new: NewTable) -> State:
        async with self.database.transaction() as sql:
            return await _open(sql, new, self._clock.now())

    async def funds(self, table: Table, user: int) -> Funds:
        """Refuses a member who is suspended, or on a break."""
        now = self._clock.now()
        found = await limits.funds(self.database.reader, table, user, now)
        daily = await Members(self.database).daily_pays(table.server, user, now)
        return found._replace(daily=daily)

    async def commit(
        self, change: Change, opening: Sequence[NewTable] = (), trial: bool = False
    ) -> Committed:
        """A `trial` saves the table even if it is unchanged, to learn whether a move would fit."""
        async with self.database.transaction() as sql:
            now, before = self._clock.now(), change.before
            if change.step.hand and not change.step.hand.number:
                held = before.apply(await limits.review(sql, before, now))
                # If the limits change the table, the deal is made again for those who are left.
                change = change if held.after == before else held
                change = await _with_hand_added(sql, self.database.key, change, now)
            await limits.check_payments(sql, change.step, now)
            state, hand = await _write(sql, change, now, trial), change.step.hand
            ended = HandEnded() in change.step.events
            if ended and (due := await limits.after_hand(sql, state, now)):
                state = await _write(sql, state.apply(due), now)
            if orders := await limits.top_up_orders(sql, state.table, now):
                state = await _write(sql, state.apply(orders), now)
            if hand is None or hand is before.hand or hand.finished:
                state = await _write(sql, state.apply(await limits.review(sql, state, now)), now)
            if entry := _log_entry(change, now):
                entry = await log.add(sql, state.table.server, entry)
            return Committed(state, entry, [await _open(sql, new, now) for new in opening])

    async def retire(self, table_id: int) -> None:
        async with self.database.transaction() as sql:
            await tables.retire(sql, table_id)

    async def pay_out(self, server: int, table_id: int) -> None:
        """Close a table that cannot be read, by what the ledger says that each has at it."""
        async with self.database.transaction() as sql:
            now = self._clock.now()
            for account, chips in await ledger.accounts_at(sql, server, table_id):
                key = f"wind-up:{table_id}:{account.kind}:{account.user}"
                home = ledger.bankroll(server, account.user)
                await _post(sql, [ledger.Transfer(key, account, home, chips, "cash-out")], now)
            await tables.wind_up(sql, table_id)


def _log_entry(change: Change, now: float) -> Entry | None:
    """What the club's log is told when an admin uses their powers at a table."""
    (table, _, tournament), command, by = change.before, change.command, change.step.request.by
    admin, act = by.player.id, "close" if isinstance(command, Abandon) else command.act
    if isinstance(command, VoidHand):
        return Entry("void", admin, now, command.reason, amount=table.hand or 0)
    if table.practice or not (by.admin and act):
        return None
    if isinstance(command, CancelTournament) and tournament and tournament.structure:
        refunded = sum(tournament.escrow.values())
        return Entry("cancel", admin, now, amount=refunded) if overrules(tournament, by) else None
    if table.host is None or table.hosted_by(admin):
        return None
    act = "start tournament" if act == "start" and tournament else act
    member = command.member.id if hasattr(command, "member") else 0
    return Entry("table", admin, now, user=member, amount=table.channel, detail=act)


async def _open(sql: Sql, new: NewTable, now: float) -> State:
    number = await tables.add(sql, new.table.server, new.table.channel, new.table.practice, now)
    table, tournament = replace(new.table, id=number), None
    if new.terms:
        table = replace(table, format=TournamentTable(table.id))
        tournament = Tournament(table.id, new.terms)
    step = tidy(splitting.seat_group(Step(Request(), table, None), new.group))
    state = await _write(sql, Change(State(table), Due(now, "tick"), step, tournament), now, True)
    return await _write(sql, state.apply(await limits.review(sql, state, now)), now)


async def _with_hand_added(sql: Sql, key: Key, change: Change, now: float) -> Change:
    """Gives a new deal its row, and so its number."""
    table, hand = change.step.table, change.step.hand
    if hand is None or hand.number:
        return change
    number = await hands.add(sql, key, table.server, table.id, hand.deal, now)
    table = replace(table, hand=number, previous_hand=table.hand or table.previous_hand)
    step = replace(change.step, table=table, hand=replace(hand, number=number))
    return replace(change, step=step)


async def _write(sql: Sql, change: Change, now: float, in_any_case: bool = False) -> State:
    before, step, tournament = change.before, change.step, change.tournament
    (table, hand), old, server = (step.table, step.hand), before.hand, step.table.server
    for voided in (event for event in step.events if isinstance(event, HandVoided)):
        await hands.void(sql, server, voided.hand)
    if hand and hand is not old:
        await _write_hand(sql, server, old, hand)
    if step.amended:
        await hands.set_facts(sql, server, step.amended.number, step.amended.facts)
    if tournament and tournament != before.tournament:
        await tables.save_tournament(sql, server, tournament.id, codec.dump(tournament))
    if step.events and not table.practice:
        for follow in (standings.follow, night_books.follow, limits.follow):
            await follow(sql, step, now)
    if in_any_case or step.payments or table != before.table:
        table = await _write_table(sql, before, step, tournament, now)
    return State(table, hand, tournament)


async def _write_hand(sql: Sql, server: int, old: Hand | None, hand: Hand) -> None:
    old = old if old and old.number == hand.number else None
    if old and old.finished:
        await hands.set_facts(sql, server, hand.number, hand.facts)
    elif hand.finished:
        await hands.finish(sql, server, hand.number, hand.deal, hand.facts, hand.nets)
    else:
        known = len(old.moves) if old else 0
        await hands.add_moves(sql, server, hand.number, hand.deal, known, hand.moves[known:])


async def _write_table(
    sql: Sql, before: State, step: Step, tournament: Tournament | None, now: float
) -> Table:
    if await tables.version(sql, step.table.id) != step.table.version:
        raise Broken("the stored table has moved on from the one in memory")
    table = replace(step.table, version=step.table.version + 1)
    try:
        await _post(sql, [_transfer(table, *payment) for payment in enumerate(step.payments)], now)
    except ledger.Overdrawn as short:
        if short.transfer.source.kind != "bankroll":
            raise Broken(str(short)) from short
        raise Refusal(
            "That takes {n}, and your bankroll is {has}.",
            n=short.transfer.amount,
            has=short.balance,
        ) from None
    chips = State(table, None, tournament).chips
    booked: Counter[int] = Counter()
    for account, balance in await ledger.accounts_at(sql, table.server, table.id):
        booked[account.user] += balance
    if booked != (Counter() if table.practice else chips):
        raise Broken(f"the table holds {chips} and the ledger {booked}")
    await tables.save(sql, table.id, table.version, codec.dump(table), table.phase == "closed")
    if chips != before.chips:
        await tables.save_seats(sql, table.id, chips)
    return table


async def _post(sql: Sql, transfers: Sequence[ledger.Transfer], now: float) -> None:
    await ledger.post_all(sql, transfers, now)
    for key, _, to, amount, _ in transfers:
        if to.kind == "bankroll":
            await collect_forfeit(sql, to.server, to.user, amount, key, now)


def _transfer(table: Table, place: int, payment: Payment) -> ledger.Transfer:
    server, user, key = table.server, payment.user, f"table:{table.id}:{table.version}:{place}"
    # A tournament's escrow goes by its id, which is that of its first table.
    holder = table.format.tournament if isinstance(table.format, TournamentTable) else table.id
    staked = payment.reason in ("wager", "match", "entry", "prize")
    own = (ledger.escrow if staked else ledger.seat)(server, holder, user)
    other = ledger.bankroll(server, user)
    if payment.reason in ("hand", "match", "prize"):
        # A hand is paid once, and so is a tournament.
        once = holder if payment.reason == "prize" else table.hand
        other, key = ledger.escrow(server, holder), f"{payment.reason}:{server}:{once}:{user}"
    source, target = (other, own) if payment.amount > 0 else (own, other)
    return ledger.Transfer(key, source, target, abs(payment.amount), payment.reason)
