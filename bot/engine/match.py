"""The match format: the same players and terms, deal after deal, until there is a goat."""

from dataclasses import replace
from random import Random

from bot.engine import seating, wagers
from bot.engine.hand import Hand
from bot.engine.shuffling import deal_out
from bot.engine.table import Table
from bot.games.contract import Setup
from bot.games.dominoes.facts import Scored
from bot.games.dominoes.scoring import side_count
from bot.text.refusal import listed


def can_deal(table: Table) -> bool:
    """A match with a wager is played to its end, even at a closing table that all have left."""
    if table.match is None or table.phase not in ("running", "closing"):
        return False
    if table.wagered and table.phase == "closing":
        return True
    present = (table.at_place(place) for place in range(len(table.match.players)))
    return any(player and not player.computer for player in present)


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    match = table.match
    assert match is not None
    players = {place: table.at_place(place) or owner for place, owner in enumerate(match.players)}
    setup = Setup(match.game, (0,) * len(players), match.rules, sheet=match.sheet)
    return deal_out(table, setup, players, len(players) - 1, match.clock, rng)


def settle(table: Table, hand: Hand) -> Table:
    match = table.match
    assert match is not None
    scored = next(fact for fact in hand.facts if isinstance(fact, Scored))
    if not scored.goats:
        return replace(table, match=replace(match, sheet=scored.sheet, abandoning=()))

    players, sides = match.players, side_count(len(match.players))
    winners = [place for place in range(len(players)) if place % sides not in scored.goats]
    if not match.wager:
        return end(table)
    if not winners:
        return end(table).telling("Every side is the goat, so the wagers go back.")
    paid, shares = wagers.pay_out(table, [player.id for player in players], winners)
    takings = listed(
        f"{players[place].name}'s {chips:,} is forfeit"
        if players[place].id in table.forfeited
        else f"{players[place].name} takes {chips:,}"
        for place, chips in shares.items()
    )
    return end(replace(paid, match=match)).telling(f"Of the wagers, {takings}.")


def end(table: Table) -> Table:
    """Give back what is still held. If substitutes have crowded the table, some must get up."""
    assert table.match is not None
    owners = {player.id for player in table.match.players}
    table = wagers.call_off(table)
    staying = sorted(
        table.seats,
        key=lambda seat: (bool(seat.away or seat.leaving), seat.player.id not in owners),
    )
    for seat in staying[table.capacity :]:
        table = seating.cash_out(table, seat.player.id, "gives up the seat")
    return table
