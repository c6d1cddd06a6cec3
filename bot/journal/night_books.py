"""Writes up the night's books from a table's events."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.club.nights import TOURNAMENT
from bot.games.poker.facts import Awarded
from bot.store import nights
from bot.store.database import Sql
from bot.store.nights import SittingChange, Taking
from bot.table import events as e
from bot.table.state import Table
from bot.table.step import Step


async def follow(sql: Sql, step: Step, group: Sequence[Table], now: float) -> None:
    """A sitting lasts while its member has a seat, or a wager or a buy-in in play, at any table of
    the group. All of those share their home's books, so a move does not show in them."""
    table = step.table
    movements = [movement for event in step.events for movement in _movements(step, event)]
    if arrivals := [one.user for one in movements if one.arrives]:
        await nights.begin(sql, table.server, table.home, arrivals, now)
    if movements:
        await nights.advance(sql, table.home, movements)
    staying = {seat.player.id for other in group for seat in other.seats}
    staying.update(user for other in group if other.wagered for user in other.wagers)
    if gone := {one.user for one in movements if one.may_end} - staying:
        await nights.end(sql, table.home, gone, now)
    if takings := [taking for event in step.events for taking in _takings(step, event)]:
        await nights.add_takings(sql, table.server, table.home, takings)


def _movements(step: Step, event: e.Event) -> Iterator[SittingChange]:
    match event:
        case e.Seated(user, chips) | e.ToppedUp(user, chips):
            arrives = isinstance(event, e.Seated)
            yield SittingChange(user, buy_in=chips, stack=chips, arrives=arrives)
        case e.TookOff(user, chips):
            yield SittingChange(user, buy_out=chips, stack=-chips)
        case e.Left(user, _, chips, unplayed):
            yield SittingChange(user, unplayed, chips, unplayed - chips, may_end=True)
        case e.Escrowed(staked):
            for user, chips in staked.items():
                yield SittingChange(user, chips, 0, chips, arrives=chips >= 0, may_end=chips <= 0)
        case e.MatchEnded(shares) | e.TournamentEnded(shares):
            for one in shares:
                yield SittingChange(one.user, 0, one.took, one.net - one.took, may_end=True)
        case e.HandEnded() if step.hand and not step.hand.deal.tournament:
            nets = step.hand.nets.items()
            yield from (SittingChange(user, stack=net) for user, net in nets if net)


def _takings(step: Step, event: e.Event) -> Iterator[Taking]:
    hand, number = step.hand, step.table.hand or step.table.previous_hand or 0
    match event:
        case e.TournamentEnded(shares) | e.MatchEnded(shares):
            game = event.game if isinstance(event, e.MatchEnded) else TOURNAMENT
            yield from (Taking(number, one.user, game, 0, one.net, one.took) for one in shares)
        case e.HandEnded() if hand and hand.game.betting and not hand.deal.tournament:
            took: Counter[int] = Counter()
            for pot in (fact for fact in hand.facts if isinstance(fact, Awarded)):
                took.update(dict(pot.shares))
            for seat, (user, net) in enumerate(hand.nets.items()):
                stack = hand.deal.setup.stacks[seat] + net
                yield Taking(number, user, hand.game.key, stack, net, took[seat])
