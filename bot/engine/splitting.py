"""Drawing one table's players into several smaller ones."""

from dataclasses import replace
from math import ceil
from random import Random

from bot.club.customs import HouseRules
from bot.engine import seating
from bot.engine.hosting import Asker, require_host
from bot.engine.table import Answered, Payment, Seat, Table
from bot.games.catalog import GAMES
from bot.games.refusal import Refusal


def count_tables(table: Table, asker: Asker, game: str) -> int:
    require_host(table, asker, "split the table")
    if table.tournament:
        raise Refusal("A tournament stays at its one table.")
    seats = _everyone(table)
    count = ceil(len(seats) / GAMES[game].most_seats)
    if count < 2:
        way = "Others can tap Join first." if game == table.game else "Use /table game."
        raise Refusal(f"Everyone here fits at one {GAMES[game].name} table. {way}")
    if sum(not seat.player.computer for seat in seats) < count:
        raise Refusal(f"That makes {count} tables, and each needs a person.")
    if table.match:
        raise Refusal("A match is being played. Finish or abandon it first.")
    return count


def announce(table: Table, game: str) -> Answered:
    return replace(table, splitting=game), ""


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
    host = source.host if source.host in players else players[0]
    table = Table(
        0,
        source.server,
        channel,
        game,
        usual.rules,
        source.stakes,
        source.size,
        source.practice,
        host,
        usual.clock,
    )
    for seat in seats:
        chips = seat.chips if table.betting else 0
        table = seating.sit_down(table, seat.player, chips).with_seat(
            seat.player.id, away=seat.away
        )
        table = table.paying(Payment(seat.player.id, chips, "buy-in"))
    return replace(table, news=())


def _everyone(table: Table) -> list[Seat]:
    """Those on the waiting list get seats too, and buy in once they are there."""
    return [*table.seats, *(Seat(0, player, 0, 0) for player in table.waiting)]
