"""Adds each finished hand to its players' running totals, in the hand's own transaction."""

import logging
from collections.abc import Mapping, Sequence

from bot.club import totals
from bot.club.statistics import Counts, poker_counts
from bot.club.totals import Result
from bot.engine.change import Change
from bot.engine.hand import Hand
from bot.engine.player import Player
from bot.engine.tournament.record import Tournament
from bot.games.dominoes.facts import Scored
from bot.games.dominoes.scoring import side_count
from bot.games.facts import seen_by
from bot.store.database import Sql

log = logging.getLogger(__name__)

_BATCH = 1000


async def note(sql: Sql, change: Change) -> None:
    hand, table = change.finished, change.after
    if table.tournament and table.tournament.over and change.before.wagers and not table.practice:
        await totals.add(sql, table.server, table.game, _places(table.tournament), change.at)
    if hand is None or table.practice or table.tournament:
        return
    owners = change.before.match.players if change.before.match else hand.deal.players
    won = {paid.user: paid.amount for paid in table.payments if paid.reason == "match"}
    await totals.add(sql, table.server, hand.game.key, _results(hand, owners, won), change.at)


def _results(hand: Hand, owners: Sequence[Player], won: Mapping[int, int]) -> list[Result]:
    """A deal counts to whoever played it, and a match to the `owners` of its places."""
    if hand.game.betting:
        counts = poker_counts(seen_by(hand.facts, None), hand.number)
        nets = zip(hand.nets.items(), counts, strict=True)
        return [Result(user, counted, net) for (user, net), counted in nets]
    scored = _scored(hand)
    results = [
        Result(player.id, Counts(deals=1, fish=int((scored.ending, scored.seat) == ("fish", seat))))
        for seat, player in enumerate(hand.deal.players)
    ]
    for place, owner in enumerate(owners if scored.goats else ()):
        goat = place % side_count(len(owners)) in scored.goats
        results.append(Result(owner.id, Counts(matches=1, goats=int(goat)), won.get(owner.id, 0)))
    return results


def _places(tournament: Tournament) -> list[Result]:
    """A tournament counts once, by its prizes. Its hands, whose chips are a score, do not."""
    return [
        Result(
            entrant.player.id,
            Counts(tournaments=1, titles=int(entrant.player.id == tournament.champion)),
            entrant.prize + entrant.bounties - entrant.entries * tournament.terms.buyin,
        )
        for entrant in tournament.entrants
    ]


def _scored(hand: Hand) -> Scored:
    return next(fact for fact in hand.facts if isinstance(fact, Scored))
