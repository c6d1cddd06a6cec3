"""Writes one change to a group of tables: its hands, its chips, its tables and the club's books."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence

from bot.club.adjustments import collect_forfeit
from bot.frozen import replace
from bot.journal import corrections, limits, night_books, premoves, standings
from bot.journal.change import Change, State
from bot.store import codec, hands, ledger, tables
from bot.store.database import Sql
from bot.store.encryption import Key
from bot.table.events import Corrected, HandVoided
from bot.table.hand import Broken, Hand
from bot.table.state import Table
from bot.table.step import Payment, Step
from bot.text.phrases import Refusal


async def write(sql: Sql, key: Key, change: Change, now: float, in_any_case: bool) -> list[State]:
    """Returns each table as it now stands, in the order of `change.each`. The one that was given
    the command is saved `in_any_case`, if that is asked, and otherwise only if it has changed."""
    changes = [await _with_rows_added(sql, key, one, now) for one in change.each]
    steps, tournament = [one.step for one in changes], change.tournament
    if tournament and tournament != change.before.tournament:
        server = change.step.table.server
        await tables.save_tournament(sql, server, tournament.id, codec.dump(tournament))
    for one in changes:
        await _write_hands(sql, key, one)
        for event in (event for event in one.step.events if isinstance(event, Corrected)):
            await post(sql, await corrections.book(sql, one.step.table.server, event), now)
        if one.step.events and not one.step.table.practice:
            await standings.follow(sql, one.step, now)
            await night_books.follow(sql, one.step, [step.table for step in steps], now)
            await limits.follow(sql, one.step, now)
    due = [
        place
        for place, one in enumerate(changes)
        if (in_any_case and not place) or one.step.payments or one.step.table != one.before.table
    ]
    for table in (steps[place].table for place in due):
        if await tables.version(sql, table.id) != table.version:
            raise Broken("the stored table has moved on from the one in memory")
    await _pay(sql, [steps[place] for place in due], now)
    states = [one.after for one in changes]
    for place in due:
        states[place] = await _write_table(sql, key, changes[place].before, states[place])
    return states


async def post(sql: Sql, transfers: Sequence[ledger.Transfer], now: float) -> None:
    await ledger.post_all(sql, transfers, now)
    for key, _, to, amount, _ in transfers:
        if to.kind == "bankroll":
            await collect_forfeit(sql, to.server, to.user, amount, key, now)


async def _with_rows_added(sql: Sql, key: Key, change: Change, now: float) -> Change:
    """Gives a new table its id, and a new deal its number."""
    table, hand = change.step.table, change.step.hand
    if table.id and (hand is None or hand.number):
        return change
    if not table.id:
        row = table.server, table.channel, table.practice, now, table.split_from
        table = replace(table, id=await tables.add(sql, *row))
    if hand and not hand.number:
        number = await hands.add(sql, key, table.server, table.id, hand.deal, now)
        table = replace(table, hand=number, previous_hand=table.hand or table.previous_hand)
        hand = replace(hand, number=number)
    return replace(change, step=replace(change.step, table=table, hand=hand))


async def _write_hands(sql: Sql, key: Key, change: Change) -> None:
    step, old, server = change.step, change.before.hand, change.step.table.server
    for voided in (event for event in step.events if isinstance(event, HandVoided)):
        await hands.void(sql, server, voided.hand)
    if step.hand and step.hand is not old:
        await _write_hand(sql, key, server, old, step.hand)
    if step.amended:
        await hands.set_facts(sql, server, step.amended.number, step.amended.facts)


async def _write_hand(sql: Sql, key: Key, server: int, old: Hand | None, hand: Hand) -> None:
    old = old if old and old.number == hand.number else None
    if old and old.finished:
        await hands.set_facts(sql, server, hand.number, hand.facts)
    elif old and old.deal.setup is not hand.deal.setup:
        await hands.replace_deal(sql, key, server, hand.number, hand.deal)
    elif hand.finished:
        await hands.finish(sql, server, hand.number, hand.deal, hand.facts, hand.nets)
    else:
        known = len(old.moves) if old else 0
        await hands.add_moves(sql, server, hand.number, hand.deal, known, hand.moves[known:])


def _in_order(steps: Sequence[Step]) -> Iterator[ledger.Transfer]:
    """Each table's payments keep their order, and a stack that moves is taken up by its new table
    only once its old one has put it down."""
    queues = [(step.table, deque(enumerate(step.payments))) for step in steps if step.payments]
    moving: set[int] = set()

    def waits(payment: Payment) -> bool:
        return payment.reason == "move" and payment.amount > 0 and payment.user not in moving

    while queues := [(table, queue) for table, queue in queues if queue]:
        ready = next(((table, queue) for table, queue in queues if not waits(queue[0][1])), None)
        if ready is None:
            raise Broken("a stack has come to a table without leaving another")
        place, payment = ready[1].popleft()
        moving ^= {payment.user} if payment.reason == "move" else set()
        yield _transfer(ready[0], place, payment)


async def _pay(sql: Sql, steps: Sequence[Step], now: float) -> None:
    try:
        await post(sql, [*_in_order(steps)], now)
    except ledger.Overdrawn as short:
        if short.transfer.source.kind != "bankroll":
            raise Broken(str(short)) from short
        raise Refusal(
            "That takes {n}, and your bankroll is {has}.",
            n=short.transfer.amount,
            has=short.balance,
        ) from None


async def _write_table(sql: Sql, key: Key, before: State, after: State) -> State:
    table, chips = replace(after.table, version=after.table.version + 1), after.chips
    booked: Counter[int] = Counter()
    for account, balance in await ledger.accounts_at(sql, table.server, table.id):
        booked[account.user] += balance
    if booked != (Counter() if table.practice else chips):
        raise Broken(f"the table holds {chips} and the ledger {booked}")
    text, closed = codec.dump(premoves.encrypted(table, key)), table.phase == "closed"
    await tables.save(sql, table.id, table.version, text, closed, table.channel)
    if chips != before.chips:
        await tables.save_seats(sql, table.id, chips)
    return after._replace(table=table)


def _transfer(table: Table, place: int, payment: Payment) -> ledger.Transfer:
    server, user, reason = table.server, payment.user, payment.reason
    key = f"table:{table.id}:{table.version + 1}:{place}"
    staked = reason in ("wager", "match", "entry", "prize")
    own = (ledger.escrow if staked else ledger.seat)(server, table.id, user)
    other = ledger.escrow(server, table.home) if reason == "move" else ledger.bankroll(server, user)
    if reason in ("hand", "match", "prize"):
        # A hand is paid once, and so is a tournament.
        once = table.id if reason == "prize" else table.hand
        other, key = ledger.escrow(server, table.id), f"{reason}:{server}:{once}:{user}"
    source, target = (other, own) if payment.amount > 0 else (own, other)
    return ledger.Transfer(key, source, target, abs(payment.amount), reason)
