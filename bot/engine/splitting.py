"""Drawing one table's players into several smaller ones."""

from dataclasses import replace
from math import ceil
from random import Random

from bot.club.default_rules import HouseRules
from bot.engine import seating
from bot.engine.hosting import Asker, require_host
from bot.engine.table import Answered, Payment, Seat, Table
from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, in_force
from bot.text.refusal import Refusal


def count_tables(table: Table, asker: Asker, game: str) -> int:
    require_host(table, asker, "split the table")
    if table.tournament:
        raise Refusal("A tournament stays at its one table.")
    seats = _everyone(table)
    count = ceil(len(seats) / min(table.size, GAMES[game].most_seats))
    if count < 2:
        way = "Others can tap Join first." if game == table.game else "Use /table game."
        raise Refusal(f"Everyone here fits at one {GAMES[game].name} table. {way}")
    if sum(not seat.player.computer for seat in seats) < count:
        raise Refusal(f"That makes {count} tables, and each needs a person.")
    if table.match:
        raise Refusal("A match is being played. Finish or abandon it first.")
    return count


def announce(table: Table, asker: Asker, game: str) -> Answered:
    count_tables(table, asker, game)
    return replace(table, splitting=game), ""


def call_off(table: Table) -> Answered:
    return replace(table, splitting=""), ""


def draw(table: Table, count: int, rng: Random) -> list[list[Seat]]:
    """As even as they can be, with the people spread first."""
    everyone = _everyone(table)
    seats = sorted(rng.sample(everyone, len(everyone)), key=lambda s: s.player.computer)
    return [seats[first::count] for first in range(count)]


def table_for(
    source: Table, seats: list[Seat], channel: int, game: str, usual: HouseRules
) -> Table:
    """Stacks go along to a game that has them, by way of the bankroll."""
    players = [seat.player for seat in seats]
    hosts = (player for player in players if source.host and player.id == source.host.id)
    rules = _house_rules(source, game, usual)
    table = Table(
        0,
        source.server,
        channel,
        game,
        rules.rules,
        source.stakes,
        source.size,
        source.practice,
        next(hosts, players[0]),
        rules.clock,
        opener=source.opener,
        split_from=source.split_from or source.id,
        kicked=source.kicked,
    )
    for seat in seats:
        chips = seat.chips if table.betting else 0
        table = seating.sit_down(table, seat.player, chips).with_seat(
            seat.player.id, away=seat.away, tops_up=seat.tops_up, bank=seat.bank
        )
        table = table.paying(Payment(seat.player.id, chips, "buy-in"))
    return replace(table, news=())


def _house_rules(source: Table, game: str, usual: HouseRules) -> HouseRules:
    """The table's own. For another game, the server's `usual` ones fill in what it never chose."""
    if game == source.game:
        return HouseRules(source.rules, source.clock)
    chosen = dict(source.rules)
    if chosen.get("limit") == in_force(GAMES[source.game].house_rules, {}).get("limit"):
        chosen.pop("limit", None)
    clock = usual.clock if source.clock == USUAL_CLOCK else source.clock
    return HouseRules({**usual.rules, **chosen}, clock)


def _everyone(table: Table) -> list[Seat]:
    """Those on the waiting list get seats too, and buy in once they are there."""
    return [*table.seats, *(Seat(0, player, 0, 0) for player in table.waiting)]
