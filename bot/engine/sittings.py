"""Writes up the night's books from each commit, with nothing that the table has not seen."""

from collections import Counter

from bot.club.nights import TOURNAMENT
from bot.engine.change import Change
from bot.engine.table import Table
from bot.games.dominoes.facts import Scored
from bot.games.poker.facts import Awarded
from bot.store import nights
from bot.store.database import Sql
from bot.store.nights import Step, Taking


async def note(sql: Sql, change: Change) -> None:
    table = change.after
    if table.practice:
        return
    before, after = _in_play(change.before), _in_play(table)
    if arrivals := [user for user in after if user not in before]:
        await nights.begin(sql, table.server, table.id, arrivals, change.at)
    if (before != after or table.payments) and (steps := _steps(change, before, after)):
        await nights.advance(sql, table.id, steps)
    if takings := _prizes(change) if table.tournament else _takings(change):
        await nights.add_takings(sql, table.server, table.id, takings)


def _in_play(table: Table) -> dict[int, int]:
    """Everyone in a sitting, and their chips. A top-up that waits for the hand's end is left out,
    and so is a wager on a match that has not begun."""
    if table.tournament:
        return dict(table.wagers) if table.tournament.structure else {}
    chips = {seat.player.id: seat.stack for seat in table.seats}
    for user, wager in table.wagers.items() if table.wagered else ():
        chips[user] = chips.get(user, 0) + wager
    return chips


def _paid(table: Table, *reasons: str) -> Counter[int]:
    paid: Counter[int] = Counter()
    for payment in table.payments:
        if payment.reason in reasons:
            paid[payment.user] += payment.amount
    return paid


def _shares(change: Change) -> dict[int, int]:
    """Of the wagers, if this commit pays them to a match's winners."""
    won, tournament = _paid(change.after, "match", "prize"), change.after.tournament
    paid_out = bool(won or (tournament and tournament.over))
    return {user: wager + won[user] for user, wager in change.before.wagers.items() if paid_out}


def _steps(change: Change, before: dict[int, int], after: dict[int, int]) -> list[Step]:
    """Whatever was neither won nor paid out was bought, so a wager that goes back is unbought."""
    won, cashed = _paid(change.after, "hand", "match", "prize"), _paid(change.after, "cash-out")
    shares, steps = _shares(change), []
    for user in before | after:
        stack, out = after.get(user, 0), shares.get(user, 0) - cashed[user]
        bought = stack - before.get(user, 0) - won[user] + out
        if bought or out or won[user] or user not in after:
            steps.append(Step(bought, out, stack, None if user in after else change.at, user))
    return steps


def _prizes(change: Change) -> list[Taking]:
    table, won = change.after, _paid(change.after, "prize")
    number = table.hand or table.previous_hand or 0
    return [
        Taking(number, user, TOURNAMENT, 0, won[user], took)
        for user, took in _shares(change).items()
    ]


def _takings(change: Change) -> list[Taking]:
    if (hand := change.finished) is None:
        return []
    game, match = hand.deal.setup.game, change.before.match
    if hand.game.betting:
        took: Counter[int] = Counter()
        for fact in hand.facts:
            if isinstance(fact, Awarded):
                took.update(dict(fact.shares))
        seats = enumerate(zip(hand.nets.items(), hand.deal.setup.stacks, strict=True))
        return [
            Taking(hand.number, user, game, stack + net, net, took[seat])
            for seat, ((user, net), stack) in seats
        ]
    if match is None or not any(isinstance(fact, Scored) and fact.goats for fact in hand.facts):
        return []
    won, shares = _paid(change.after, "match"), _shares(change)
    return [
        Taking(hand.number, owner.id, game, 0, won[owner.id], shares.get(owner.id, 0))
        for owner in match.players
    ]
