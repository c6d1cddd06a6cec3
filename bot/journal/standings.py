"""Adds a table's events to its players' running totals, and keeps how each contest finished."""

from collections.abc import Iterator

from bot.club import totals
from bot.club.totals import Counts, Result, poker_counts
from bot.games.dominoes.facts import Scored
from bot.games.facts import seen_by
from bot.store import finishes
from bot.store.database import Sql
from bot.table.events import Event, HandEnded, MatchEnded, TournamentEnded
from bot.table.formats.state import first_game
from bot.table.hand import Hand
from bot.table.step import Step


async def follow(sql: Sql, step: Step, now: float) -> None:
    table = step.table
    for event in step.events:
        game = step.hand.game.key if step.hand else table.game
        if isinstance(event, MatchEnded):
            game, last = event.game, table.hand or table.previous_hand or 0
            await finishes.add(sql, table.server, table.home, last, game, event.shares, now)
        elif isinstance(event, TournamentEnded):
            # That of a mixed game counts under its first game, whichever it ended in.
            game = first_game(table.mix)[0] if table.mix else game
            await finishes.add(sql, table.server, table.home, 0, game, event.shares, now)
        if counted := [*results(event, step.hand)]:
            await totals.add(sql, table.server, game, counted, now)


def results(event: Event, hand: Hand | None) -> Iterator[Result]:
    """A deal counts to whoever played it, and a match to the owners of its places. A tournament
    counts once, by its prizes. Its hands, whose chips are a score, do not."""
    match event:
        case MatchEnded(shares):
            for one in shares:
                yield Result(one.user, Counts(matches=1, goats=int(one.singled_out)), one.net)
        case TournamentEnded(shares):
            for one in shares:
                yield Result(one.user, Counts(tournaments=1, titles=int(one.singled_out)), one.net)
        case HandEnded() if hand and hand.game.betting and not hand.deal.tournament:
            counts = poker_counts(seen_by(hand.facts, None), hand.number)
            for (user, net), counted in zip(hand.nets.items(), counts, strict=True):
                yield Result(user, counted, net)
        case HandEnded() if hand and not hand.game.betting:
            scored = next(fact for fact in hand.facts if isinstance(fact, Scored))
            for seat, player in enumerate(hand.deal.players):
                fish = (scored.ending, scored.seat) == ("fish", seat)
                yield Result(player.id, Counts(deals=1, fish=int(fish)))
