"""Adds each finished hand to its players' running totals, in the hand's own transaction."""

import logging
from collections.abc import Mapping, Sequence

from bot.club import tally
from bot.club.counts import Counts, poker_counts
from bot.club.tally import Result
from bot.engine.change import Change
from bot.engine.hand import Deal, Hand
from bot.engine.player import Player
from bot.engine.tournament.record import Tournament
from bot.games.facts import seen_by
from bot.games.goat.facts import Scored
from bot.games.goat.scoring import side_count
from bot.store import codec, tallies
from bot.store.database import Database, Sql

log = logging.getLogger(__name__)

_BATCH = 1000


async def note(sql: Sql, change: Change) -> None:
    hand, table = change.finished, change.after
    if table.tournament and table.tournament.over and change.before.wagers and not table.practice:
        await tally.add(sql, table.server, table.game, _places(table.tournament), change.at)
    if hand is None or table.practice or table.tournament:
        return
    owners = change.before.match.players if change.before.match else hand.deal.players
    won = {paid.user: paid.amount for paid in table.payments if paid.reason == "match"}
    await tally.add(sql, table.server, hand.game.key, _results(hand, owners, won), change.at)


async def catch_up(database: Database) -> None:
    """Count the hands that finished before there were tallies. No table may be running yet."""
    while await tallies.behind(database.reader):
        async with database.transaction() as sql:
            batch = await tallies.untallied(sql, _BATCH)
            for old in batch:
                await _count_old(sql, old)
            await tallies.tallied_to(sql, batch[-1].id if batch else None)
        if batch:
            log.info("Added %d earlier hands to the standings", len(batch))


async def _count_old(sql: Sql, old: tallies.OldHand) -> None:
    try:
        hand = Hand.recalled(codec.load(Deal, old.deal), old.number, codec.load_facts(old.facts))
    except (ValueError, KeyError):
        log.warning("Hand %d cannot be read, so the standings leave it out", old.number)
        return
    owners, won = hand.deal.players, {}
    if not hand.game.betting and _scored(hand).goats:
        owners = codec.load(Deal, await tallies.first_deal(sql, old)).players
        won = await tallies.match_nets(sql, old)
    await tally.add(sql, old.server, hand.game.key, _results(hand, owners, won), old.dealt_at)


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
