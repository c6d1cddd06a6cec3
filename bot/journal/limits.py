"""What the club's books allow at a table: funds, loss limits, suspensions, and coming back."""

from bot.club import restrictions, self_limits, settings
from bot.journal.change import State
from bot.store import departures, ledger
from bot.store.database import Sql
from bot.table.buy_ins import top_up_is_due
from bot.table.commands import AfterHand, FillTopUpOrders, Funds, HoldToLimits
from bot.table.events import Left, Seated
from bot.table.state import Table
from bot.table.step import Step
from bot.text.amounts import MOST_CHIPS

_RETURN_WITHIN = 3600


async def funds(sql: Sql, table: Table, user: int, now: float) -> Funds:
    """Refuses a member who is suspended, or on a break."""
    (await restrictions.of_member(sql, table.server, user)).require_welcome(now)
    allowed = await restrictions.allowance(sql, table.server, user, now)
    room = allowed.room if allowed else MOST_CHIPS
    bankroll = await ledger.balance(sql, ledger.bankroll(table.server, user))
    left_with = await departures.largest(sql, _seat_at(table, user), now - _RETURN_WITHIN)
    if left_with:
        # Chips that could be fetched from another table excuse nobody.
        elsewhere = await departures.within_reach(sql, table.server, user)
        reach = allowed.left if allowed else MOST_CHIPS
        left_with = min(left_with, min(bankroll, reach) + elsewhere)
    return Funds(bankroll, room, left_with)


async def check_payments(sql: Sql, step: Step, now: float) -> None:
    """Another table may have taken a member's funds since this one looked them up."""
    for user, chips, reason in step.payments:
        if chips > 0 and reason in ("buy-in", "top-up", "wager", "entry"):
            await restrictions.require_room(sql, step.table.server, user, chips, now)


async def follow(sql: Sql, step: Step, now: float) -> None:
    """Note the stacks that members leave with, and where they bring them."""
    for event in step.events:
        if isinstance(event, Seated) and event.chips:
            await departures.brought(sql, _seat_at(step.table, event.user), event.chips)
        elif isinstance(event, Left) and event.net is not None:
            seat = _seat_at(step.table, event.user)
            await departures.add(sql, seat, event.chips, now, now - _RETURN_WITHIN)


async def review(sql: Sql, state: State, now: float) -> HoldToLimits:
    """The ledger must hold all of the table's payments already."""
    table, tournament = state.table, state.tournament
    entered = tournament.escrow if tournament and not table.number else ()
    users = sorted({*(seat.player.id for seat in table.seats), *table.wagers, *entered})
    if table.practice or table.phase == "closed":
        return HoldToLimits({}, table.forfeited)
    capped = (await settings.read(sql, table.server)).loss_cap is not None
    held, room = await restrictions.of_each(sql, table.server, users), {}
    for user in (user for user in users if capped or held[user].limit_at(now) is not None):
        if allowed := await restrictions.allowance(sql, table.server, user, now):
            room[user] = allowed.left
    return HoldToLimits(room, tuple(user for user in users if held[user].forfeit))


async def after_hand(sql: Sql, state: State, now: float) -> AfterHand | None:
    """A top-up turns itself off when losses call for a second thought."""
    table = state.table
    if state.tournament or not table.betting:
        return None
    free = [seat for seat in table.people if not seat.in_hand]
    due = [seat.player.id for seat in free if top_up_is_due(table, seat)]
    if table.practice:
        return AfterHand((), dict.fromkeys(due, Funds())) if due else None
    held = await restrictions.of_each(sql, table.server, [seat.player.id for seat in free])
    barred = tuple(user for user, own in held.items() if own.barred(now))
    top_ups: dict[int, Funds | None] = {}
    for user in (user for user in due if user not in barred):
        stop = held[user].forfeit or await self_limits.concern(sql, table.server, user, now)
        top_ups[user] = None if stop else await funds(sql, table, user, now)
    return AfterHand(barred, top_ups) if barred or top_ups else None


async def top_up_orders(sql: Sql, table: Table, now: float) -> FillTopUpOrders | None:
    """Those whose hand has ended, or is void."""
    found: dict[int, Funds] = {}
    for user in (seat.player.id for seat in table.seats if seat.top_up_to and not seat.in_hand):
        own = await restrictions.of_member(sql, table.server, user)
        stopped = own.barred(now) or own.forfeit
        found[user] = Funds() if stopped else await funds(sql, table, user, now)
    return FillTopUpOrders(found) if found else None


def _seat_at(table: Table, user: int) -> departures.SeatAt:
    stakes = table.stakes
    return departures.SeatAt(table.server, user, stakes.small_blind, stakes.big_blind, table.home)
