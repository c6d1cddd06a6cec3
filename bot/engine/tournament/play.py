"""The tournament format: the clock's blinds, knockouts and their bounties, and the end."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from bot.engine import cash, hosting, wagers
from bot.engine.hand import Hand
from bot.engine.table import Table
from bot.engine.tournament import entries
from bot.games.poker.facts import Awarded
from bot.games.poker.pots import split
from bot.table.stakes import Stakes
from bot.text.refusal import listed
from bot.tournament.structure import Moment

_HELD = "Everyone is away, so the cards and the blinds wait for someone to tap I'm back."


def moment(table: Table) -> Moment:
    return entries.structure(table).at(table.elapsed)


def stakes(table: Table) -> Stakes:
    """The next hand's."""
    level = moment(table).level
    return replace(
        table.stakes, small_blind=level.small_blind, big_blind=level.big_blind, ante=level.ante
    )


def can_deal(table: Table) -> bool:
    waits = entries.of(table).chop is not None or moment(table).resting or is_held(table)
    return cash.can_deal(table) and not waits


def is_held(table: Table) -> bool:
    """The absent are dealt in, but with nobody there it goes on for one orbit only, and against
    computers not at all."""
    tournament, seats = table.tournament, len(table.seats)
    if not (tournament and tournament.structure and seats > 1) or table.in_hand:
        return False
    return _all_away(table) and (len(table.people) < seats or tournament.unattended >= seats)


def _all_away(table: Table) -> bool:
    return bool(table.people) and all(seat.away for seat in table.people)


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    tournament = entries.of(table)
    tournament = replace(
        tournament, unattended=tournament.unattended + 1 if _all_away(table) else 0
    )
    dealt, hand = cash.deal(replace(table, stakes=stakes(table), tournament=tournament), rng)
    return replace(dealt, stakes=table.stakes), hand


def settle(table: Table, hand: Hand) -> Table:
    tournament = entries.of(table)
    tournament, table = replace(tournament, hands=tournament.hands + 1), cash.settle(table, hand)
    players, bounty = hand.deal.players, tournament.terms.bounty
    for seat, (player, began) in enumerate(zip(players, hand.deal.setup.stacks, strict=True)):
        if table.seat(player.id).stack:
            continue
        tournament = tournament.with_entrant(player.id, out=(tournament.hands, began))
        victors = _victors(hand, seat)
        for victor, chips in split(bounty, victors):
            entrant = tournament.find(players[victor].id)
            assert entrant is not None
            tournament = tournament.with_entrant(
                entrant.player.id, bounties=entrant.bounties + chips
            )
        names = listed(players[victor].name for victor in victors)
        price = f", for a bounty of {bounty:,}" * bool(bounty)
        table = entries.unseat(table, player.id).telling(
            f"{player.name} is knocked out by {names}{price}."
        )
    chop = tournament.chop if table.seats[1:] else None
    return replace(table, tournament=replace(tournament, chop=chop, cancelling=()))


def is_decided(table: Table) -> bool:
    """There is nobody left to play, or only computers."""
    begun = entries.of(table).structure and table.phase != "closed" and not table.in_hand
    return bool(begun and (len(table.seats) < 2 or not table.people))


def tidy(table: Table) -> Table:
    """The last player waits a little for anyone who may yet re-enter."""
    table = entries.when_full(table)
    tournament = entries.of(table)
    people = (entrant for entrant in tournament.entrants if not entrant.player.computer)
    if is_decided(table) and not any(tournament.may_reenter(one, table.elapsed) for one in people):
        return finish(table)
    table = table.retracting(_HELD)
    return table.telling(_HELD) if is_held(table) else table


def finish(
    table: Table, how: str = "The tournament is over.", chopped: Mapping[int, int] | None = None
) -> Table:
    """Pay the places, or a deal's shares, and close. Those still in keep their own bounties."""
    tournament, deal = entries.of(table), chopped or {}
    placed = tuple(
        replace(
            entrant,
            prize=deal.get(entrant.player.id, entrant.prize),
            bounties=entrant.bounties + tournament.terms.bounty * (entrant.out is None),
        )
        for entrant in tournament.placed({seat.player.id: seat.stack for seat in table.seats})
    )
    table = wagers.share_out(table, {one.player.id: one.prize + one.bounties for one in placed})
    tournament = replace(
        tournament, entrants=placed, chop=None, offers=(), cancelling=(), over=True
    )
    return hosting.shut(replace(table, tournament=tournament, seats=()), how)


def _victors(hand: Hand, seat: int) -> list[int]:
    """The winners of the last pot that the seat had chips in."""
    pots = [fact for fact in hand.facts if isinstance(fact, Awarded)]
    last = next((pot for pot in reversed(pots) if seat in pot.contenders), pots[0])
    return [winner for winner, _ in last.shares]
