"""Carries the change to a finished hand into the ledger, the night's books and the standings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.club import restrictions, totals
from bot.club.log import require_not_undone
from bot.club.totals import Counts, Result
from bot.journal import standings
from bot.journal.recall import recalled
from bot.store import (
    bankrolls,
    clubs,
    corrections,
    erasures,
    finishes,
    hands,
    ledger,
    log,
    nights,
    seasons,
)
from bot.store.database import Sql
from bot.store.nights import Taking
from bot.table.commands import AnswerDispute, Correct, RaiseDispute
from bot.table.disputes import disputable
from bot.table.events import Corrected, HandEnded
from bot.table.hand import Hand
from bot.table.state import Table
from bot.text.durations import roughly
from bot.text.phrases import Refusal

_BETWEEN_DISPUTES = 30 * 60


class Settled(NamedTuple):
    """A finished hand whose result can still be changed."""

    hand: Hand
    table_id: int
    home: int
    takings: Sequence[Taking]
    nets: Mapping[int, int]
    """As they now stand. In a match, only its last deal has any."""
    paid_at: float


async def look_up(
    sql: Sql, table: Table, command: RaiseDispute | AnswerDispute | Correct, user: int, now: float
) -> Settled | None:
    """The finished hand that a command would change, if it would."""
    if isinstance(command, Correct):
        return await to_correct(sql, table.server, command, user)
    if isinstance(command, RaiseDispute):
        await _require_may_dispute(sql, table.server, user, now)
    elif not (command.agrees and table.dispute):
        return None
    finished = command.hand != table.hand or not table.in_hand
    if finished and command.hand in disputable(table):
        return await settled(sql, table.server, command.hand, to_undo=True)
    return None


async def _require_may_dispute(sql: Sql, server: int, user: int, now: float) -> None:
    wait = await log.last_dispute(sql, server, user) + _BETWEEN_DISPUTES - now
    if 0 < wait <= _BETWEEN_DISPUTES:
        raise Refusal(
            "A member can dispute one hand in 30 minutes. Your next is in {time}.",
            time=roughly(wait),
        )


async def settled(sql: Sql, server: int, number: int, to_undo: bool = False) -> Settled:
    """Refuses one that cannot be changed."""
    row = await hands.get(sql, server, number)
    if row is None:
        raise Refusal("This server has no hand {n:d}.", n=number)
    if row.status == "open":
        raise Refusal("Hand {n:d} is still being played.", n=number)
    earlier = await corrections.of_hands(sql, server, [number])
    if row.status == "void" or any(one.undone for one in earlier):
        raise Refusal("Hand {n:d} counts for nothing already.", n=number)
    hand, home = recalled(row), await nights.home(sql, row.table_id)
    if hand.deal.practice:
        raise Refusal("A practice table's chips are free, so its hands aren't put right.")
    paid_at = await corrections.paid_at(sql, server, number) or row.dealt_at
    if await seasons.ended_after(sql, server, number):
        raise Refusal("Hand {n:d} is from an earlier season, so it is final.", n=number)
    takings = await nights.takings_of_hand(sql, server, home, number)
    nets = {one.user: one.net for one in takings}
    if hand.deal.tournament:
        nets = {u: n + sum(c.chips for c in earlier if c.user == u) for u, n in hand.nets.items()}
    leaving = {one.user for one in await erasures.unfinished(sql) if one.server == server}
    if leaving & {*nets, *(player.id for player in hand.deal.players)}:
        raise Refusal("A player of hand {n:d} is deleting their data. Try again soon.", n=number)
    if to_undo:
        await _require_can_undo(sql, server, hand, nets, bool(earlier))
    return Settled(hand, row.table_id, home, takings, nets, paid_at)


async def to_correct(sql: Sql, server: int, command: Correct, admin: int) -> Settled:
    """The result must be one that the hand could have had."""
    number, giver, taker = command.hand, command.giver, command.taker
    if taker == admin:
        raise Refusal("You would gain by that, so another admin must make the correction.")
    if giver == taker or command.amount < 1:
        raise Refusal("A correction moves at least 1 chip, from one player to another.")
    if command.undoes:
        require_not_undone(command.undoes, await log.after(sql, server, command.undoes))
    found = await settled(sql, server, number)
    hand, setup = found.hand, found.hand.deal.setup
    if not found.nets:
        raise Refusal(
            "A match moves chips only with its last deal, and that isn't hand {n:d}.", n=number
        )
    if not {giver, taker} <= found.nets.keys() or min(giver, taker) < 0:
        raise Refusal("Both must have played in hand {n:d}, and still be members.", n=number)
    staked = setup.stacks[hand.deal.seat_of(giver) or 0] + int(setup.rules.get("wager", 0))
    if command.amount > (most := staked + found.nets[giver]):
        raise Refusal(
            "They had {most} when hand {n:d} ended, so that is the most that it can cost them.",
            most=most,
            n=number,
        )
    return found


async def book(sql: Sql, server: int, event: Corrected) -> list[ledger.Transfer]:
    """Returns the transfers that it takes. Its entry must be the next in the club's log."""
    number = event.hand
    found, entry = (
        await settled(sql, server, number, event.undone),
        await log.next_number(sql, server),
    )
    await corrections.add(sql, server, number, entry, event.chips, event.undone)
    for user, chips in event.chips.items() if found.hand.game.betting else ():
        await corrections.add_to_result(sql, server, number, user, chips)
    if found.hand.deal.tournament:
        return []
    outside = {user: chips - event.stacks.get(user, 0) for user, chips in event.chips.items()}
    await _require_funds(sql, server, outside)
    for user in (user for user, chips in event.chips.items() if chips):
        await nights.correct_sitting(
            sql, found.home, user, event.stacks.get(user, 0), outside[user]
        )
    await nights.drop_takings(sql, server, found.home, number)
    if event.undone:
        await _take_back(sql, server, found)
    else:
        await _amend(sql, server, found, event.chips)
    own = {ledger.bankroll(server, user): chips for user, chips in outside.items()}
    own |= {ledger.seat(server, found.table_id, u): chips for u, chips in event.stacks.items()}
    return [*_transfers(own, ledger.escrow(server, found.table_id), f"{number}:{entry}")]


async def _require_can_undo(
    sql: Sql, server: int, hand: Hand, nets: Mapping[int, int], corrected: bool
) -> None:
    if corrected:
        raise Refusal(
            "An admin has corrected hand {n:d}, so only an admin can change it.", n=hand.number
        )
    users = {*nets, *(player.id for player in hand.deal.players)}
    if min(users) < 0:
        raise Refusal(
            "A player of hand {n:d} has deleted their data, so it is final.", n=hand.number
        )
    held = await restrictions.of_each(sql, server, [user for user in nets if nets[user] > 0])
    if any(own.forfeit for own in held.values()):
        raise Refusal("The chips won in hand {n:d} are forfeit, so it is final.", n=hand.number)


async def _require_funds(sql: Sql, server: int, gains: Mapping[int, int]) -> None:
    for user, held in (await bankrolls.balances(sql, server, gains)).items():
        if held < -gains[user]:
            name, _ = await clubs.member(sql, server, user) or ("", "")
            raise Refusal(
                "That takes {n} from {name}'s bankroll, which is only {held}. Chips that are in a"
                " pot or at another table can't be taken.",
                n=-gains[user],
                name=name,
                held=held,
            )


async def _take_back(sql: Sql, server: int, found: Settled) -> None:
    hand = found.hand
    results = [*standings.results(HandEnded(), hand)]
    for one in await finishes.remove_match(sql, server, hand.number):
        results.append(Result(one.user, Counts(matches=1, goats=int(one.place > 1)), one.net))
    for user, counts, net in results:
        change = Result(user, -counts, None if net is None else -net)
        await totals.correct(sql, server, hand.game.key, change, -1, hand.number, found.paid_at)


async def _amend(sql: Sql, server: int, found: Settled, chips: Mapping[int, int]) -> None:
    """What the giver took from the pot goes with the chips."""
    hand, number = found.hand, found.hand.number
    of_the_pot = next(
        min(one.took, -chips[one.user]) for one in found.takings if chips.get(one.user, 0) < 0
    )
    takings = []
    for one in found.takings:
        gain = chips.get(one.user, 0)
        took = one.took + (of_the_pot if gain > 0 else -of_the_pot if gain else 0)
        stack = one.stack + gain if hand.game.betting else 0
        takings.append(one._replace(stack=stack, net=one.net + gain, took=took))
    await nights.add_takings(sql, server, found.home, takings)
    for one in (one for one in takings if one.user in chips):
        gain, counts = chips[one.user], Counts()
        if hand.game.betting:
            pot = (one.took, number) if one.took else (0, 0)
            counts = Counts(big_blinds=gain / hand.deal.setup.min_bet, biggest_pot=pot)
        await finishes.add_chips(sql, server, number, one.user, gain)
        change = Result(one.user, counts, gain)
        await totals.correct(sql, server, hand.game.key, change, 0, number, found.paid_at)


def _transfers(
    gains: Mapping[ledger.Account, int], escrow: ledger.Account, label: str
) -> Iterator[ledger.Transfer]:
    """Each key begins as those of the hand do, so that it counts toward that day's losses."""
    for own, chips in sorted(gains.items(), key=lambda item: item[1]):
        key = f"hand:{own.server}:{label}:{own.kind}:{own.user}"
        source, target = (escrow, own) if chips > 0 else (own, escrow)
        if chips:
            yield ledger.Transfer(key, source, target, abs(chips), "correction")
