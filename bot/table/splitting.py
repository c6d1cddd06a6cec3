"""Drawing one table's players into several smaller ones."""

from collections.abc import Sequence
from math import ceil
from random import Random

from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, Rules, in_force
from bot.table import hosting, seats
from bot.table.commands import AdvisedRefusal, SetGame
from bot.table.events import Notice, Seated
from bot.table.state import HANDS_FOR_MORE_TIME, Seat, Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences


def count_tables(table: Table, game: str) -> int:
    if table.in_tournament:
        raise Refusal("A tournament stays at its one table.")
    everyone = _everyone(table)
    count = ceil(len(everyone) / min(table.size, GAMES[game].most_seats))
    if count < 2:
        fits = phrase("Everyone here fits at one {game} table.", game=GAMES[game].name)
        if game != table.game:
            raise AdvisedRefusal(fits, table.id, SetGame(game, {}))
        raise Refusal(sentences(fits, phrase("Others can tap Join first.")))
    if sum(not seat.player.computer for seat in everyone) < count:
        raise Refusal("That makes {tables} tables, and each needs a person.", tables=count)
    if table.match:
        raise Refusal("A match is being played. Finish or abandon it first.")
    return count


def call(step: Step, game: str) -> Step:
    hosting.require_host(step, phrase("split the table"))
    count_tables(step.table, game)
    return step.change(splitting=game)


def disband(step: Step, game: str, tables: int) -> Step:
    """Stacks go along to a game that has them, by way of the bankroll."""
    step = hosting.shut(call(step, game), None)
    return step.with_log(()).tell(Notice("split", step.user, tables))


def draw(table: Table, count: int, rng: Random) -> list[list[Seat]]:
    """As even as they can be, with the people spread first."""
    everyone = _everyone(table)
    drawn = sorted(rng.sample(everyone, len(everyone)), key=lambda seat: seat.player.computer)
    return [drawn[first::count] for first in range(count)]


def table_for(source: Table, group: list[Seat], game: str, usual: tuple[Rules, int]) -> Table:
    """With the table's own rules and clock. For another game, the server's `usual` ones fill in
    what it never chose."""
    rules, clock = dict(source.rules), source.clock
    if game != source.game:
        if rules.get("limit") == in_force(GAMES[source.game].house_rules, {}).get("limit"):
            rules.pop("limit", None)
        rules, clock = {**usual[0], **rules}, usual[1] if clock == USUAL_CLOCK else clock
    host = max((seat.player for seat in group), key=lambda one: source.hosted_by(one.id))
    return Table(
        *(0, source.server, 0, game, rules, source.stakes, source.size, source.practice),
        host=host,
        clock=clock,
        opener=source.opener,
        split_from=source.id,
        kicked=source.kicked,
        spent_banks=source.spent_banks,
    )


def seat_group(step: Step, group: Sequence[Seat]) -> Step:
    for seat in group:
        user, chips = seat.player.id, seat.chips if GAMES[step.table.game].betting else 0
        step = seats.sit_down(step, seat.player, chips).emit(Seated(user, chips))
        step = step.change_seat(user, away=seat.away, tops_up=seat.tops_up, bank=seat.bank)
        step = step.pay(user, chips, "buy-in")
        if seat.straddling:
            step = step.notice("straddle misplaced", user)
    return step


def _everyone(table: Table) -> list[Seat]:
    """Those on the waiting list get seats too, and buy in once they are there."""
    waiting = (
        Seat(0, one, 0, 0, bank=table.spent_banks.get(table.mark(one.id), HANDS_FOR_MORE_TIME))
        for one in table.waiting
    )
    return [*table.seats, *waiting]
