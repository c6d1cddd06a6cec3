"""Commits a change in one transaction, with all that the club's books then make of it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club.log import Entry
from bot.club.members import Members
from bot.frozen import replace
from bot.journal import corrections, limits, writing
from bot.journal.change import Change, State, apply_among
from bot.runtime.clock import Clock
from bot.store import ledger, log, tables
from bot.store.database import Database, Sql
from bot.table import commands as c
from bot.table.events import Corrected, HandEnded
from bot.table.formats.format import tidy
from bot.table.formats.state import TournamentTable
from bot.table.state import Table
from bot.table.step import Request, Step
from bot.text.phrases import Refusal
from bot.tournament.cancelling import overrules
from bot.tournament.state import Terms, Tournament


class Committed(NamedTuple):
    states: list[State]
    """The table that was given the command, and then the rest of its group."""
    entry: Entry | None
    """What the club's log was told."""


class Journal:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database, self._clock = database, clock

    async def open(self, table: Table, terms: Terms | None = None) -> State:
        async with self.database.transaction() as sql:
            now = self._clock.now()
            number = await tables.add(sql, table.server, table.channel, table.practice, now)
            table, tournament = replace(table, id=number), None
            if terms:
                table = replace(table, format=TournamentTable(table.id))
                tournament = Tournament(table.id, terms)
            step = tidy(Step(Request(), table, None))
            change = Change(State(table), c.Due(now, "tick"), step, tournament)
            (state,) = await writing.write(sql, self.database.key, change, now, True)
            return state

    async def funds(self, table: Table, user: int) -> c.Funds:
        """Refuses a member who is suspended, or on a break."""
        now = self._clock.now()
        found = await limits.funds(self.database.reader, table, user, now)
        daily = await Members(self.database).daily_pays(table.server, user, now)
        return found._replace(daily=daily)

    async def commit(self, change: Change, trial: bool = False) -> Committed:
        """A `trial` saves the table even if it is unchanged, to learn whether a move would fit."""
        async with self.database.transaction() as sql:
            now, before, request = self._clock.now(), change.before, change.step.request
            if change.step.hand and not change.step.hand.number:
                others = [one.before for one in change.others if one.before.table.id]
                review = await limits.review(sql, before, now)
                held = before.apply(review, Request(rng=request.rng), others=others)
                # If the limits change the table, the deal is made again for those who are left.
                change = change if held.after == before else held
            for one in change.each:
                await limits.check_payments(sql, one.step, now)
            states = await writing.write(sql, self.database.key, change, now, trial)
            ended = any(HandEnded() in one.step.events for one in change.each)
            for one, state in zip(change.each, tuple(states), strict=True):
                if (
                    one is change
                    or one.step.payments
                    or state.table.seats != one.before.table.seats
                ):
                    states = await self._follow_up(sql, states, state.table.id, one, ended, now)
            if entry := _log_entry(change, now):
                entry = await log.add(sql, before.table.server, entry)
            return Committed(states, entry)

    async def _follow_up(
        self, sql: Sql, states: list[State], table_id: int, change: Change, ended: bool, now: float
    ) -> list[State]:
        """What the club's books have to say to one table, now that they hold its payments."""
        known = {state.table.id: state for state in states}

        async def then(command: c.Command | None) -> None:
            if command and known[table_id].table.phase != "closed":
                request = Request(rng=change.step.request.rng)
                more = apply_among([*known.values()], table_id, command, request)
                written = await writing.write(sql, self.database.key, more, now, False)
                known.update((state.table.id, state) for state in written)

        if ended:
            await then(await limits.after_hand(sql, known[table_id], now))
        await then(await limits.top_up_orders(sql, known[table_id].table, now))
        hand = change.step.hand
        if hand is None or hand is change.before.hand or hand.finished:
            await then(await limits.review(sql, known[table_id], now))
        return [*known.values()]

    async def correct(self, server: int, command: c.Correct, admin: int) -> Entry:
        """A hand whose table has closed, so that only bankrolls are left to change."""
        async with self.database.transaction() as sql:
            now, found = (
                self._clock.now(),
                await corrections.to_correct(sql, server, command, admin),
            )
            if found.hand.deal.tournament:
                raise Refusal(
                    "That tournament table has closed, and its chips were only a score, so hand"
                    " {n:d} is final.",
                    n=command.hand,
                )
            event = Corrected(command.hand, command.chips, {})
            await writing.post(sql, await corrections.book(sql, server, event), now)
            return await log.add(sql, server, _correction(command, admin, now))

    async def retire(self, table_id: int) -> None:
        async with self.database.transaction() as sql:
            await tables.retire(sql, table_id)

    async def pay_out(self, server: int, table_ids: Sequence[int]) -> None:
        """Close tables that cannot be read, by what the ledger says that each has at them."""
        async with self.database.transaction() as sql:
            now = self._clock.now()
            for table_id in table_ids:
                for account, chips in await ledger.accounts_at(sql, server, table_id):
                    key = f"wind-up:{table_id}:{account.kind}:{account.user}"
                    home = ledger.bankroll(server, account.user)
                    transfer = ledger.Transfer(key, account, home, chips, "cash-out")
                    await writing.post(sql, [transfer], now)
                await tables.wind_up(sql, table_id)


def _log_entry(change: Change, now: float) -> Entry | None:
    """What the club's log is told when an admin uses their powers at a table."""
    (table, _, tournament), command, by = change.before, change.command, change.step.request.by
    admin, act = by.player.id, "close" if isinstance(command, c.Abandon) else command.act
    if isinstance(command, c.VoidHand):
        return Entry("void", admin, now, command.reason, amount=table.hand or 0)
    if isinstance(command, c.Correct):
        return _correction(command, admin, now)
    if isinstance(command, c.RaiseDispute):
        outcome = "" if change.step.table.dispute else "own loss"
        return Entry("dispute", admin, now, amount=command.hand, detail=outcome)
    if isinstance(command, c.AnswerDispute) and command.agrees and not change.step.table.dispute:
        return Entry("dispute", command.by, now, amount=command.hand, detail="agreed")
    if table.practice or not (by.admin and act):
        return None
    if isinstance(command, c.CancelTournament) and tournament and tournament.structure:
        refunded = sum(tournament.escrow.values())
        return Entry("cancel", admin, now, amount=refunded) if overrules(tournament, by) else None
    if table.host is None or table.hosted_by(admin):
        return None
    act = "start tournament" if act == "start" and tournament else act
    member = command.member.id if hasattr(command, "member") else 0
    return Entry("table", admin, now, user=member, amount=table.channel, detail=act)


def _correction(command: c.Correct, admin: int, now: float) -> Entry:
    if command.undoes:
        return Entry("undo", admin, now, command.reason, amount=command.undoes, detail="correction")
    entry = Entry("correct", admin, now, command.reason, command.giver, command.amount)
    return entry._replace(detail=str(command.hand), other=command.taker)
