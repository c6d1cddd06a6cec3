"""What a table is opened with, and what one that has closed was last set to."""

from dataclasses import dataclass

from bot.club.default_rules import HouseRules
from bot.frozen import replace
from bot.games.mixes import game_name, least_seats, most_seats
from bot.journal.restore import read_table
from bot.store import tables
from bot.store.database import Sql
from bot.table.formats.state import DealersChoice
from bot.table.stakes import Stakes
from bot.text.phrases import Refusal
from bot.tournament.state import Terms


@dataclass(frozen=True, slots=True)
class TableSetup:
    game: str
    rules: HouseRules
    stakes: Stakes
    seats: int | None = None
    practice: bool = False
    choice: DealersChoice | None = None
    terms: Terms | None = None
    """They make it a tournament."""
    threads_in: int = 0
    """The text channel in which further tables can be given threads, if there is one."""
    planned: bool = False
    """It starts by itself, and opens more tables by itself."""
    name: str = ""
    """A cash night's. A tournament's is in its terms."""

    def __post_init__(self) -> None:
        least, most = least_seats(self.game), most_seats(self.game, {})
        if self.seats is not None and not least <= self.seats <= most:
            figures = {"game": game_name(self.game), "most": most, "seats": self.seats}
            if least == most:
                raise Refusal("{game} seats exactly {most}, not {seats}.", **figures)
            raise Refusal("{game} seats 2 to {most}, not {seats}.", **figures)


async def setup_of(sql: Sql, server: int, channel: int, table_id: int) -> TableSetup:
    state = await tables.state(sql, server, channel, table_id)
    try:
        table, _, tournament = await read_table(sql, state)
    except ValueError:
        raise Refusal("I no longer have that table's settings.") from None
    rules = HouseRules(table.rules, table.clock)
    game, choice = table.mix or table.game, table.choice.afresh() if table.choice else None
    seats = table.size if table.size <= most_seats(game, {}) else None
    terms = tournament.terms if tournament else None
    if tournament and terms and (terms.starts_at or tournament.postponed):
        # This time it starts when it is full, so it is for as many as came.
        terms = replace(terms, starts_at=None, seats=max(terms.chairs, len(tournament.entrants)))
    return TableSetup(game, rules, table.stakes, seats, table.practice, choice, terms)
