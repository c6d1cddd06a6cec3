"""Carries a host's options over to another game, or to another kind of night."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.club.club import Club
from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.house_rules import Value, rule_named
from bot.planning.night import Plan, PlannedGame
from bot.planning.setup import exact_setup, with_game
from bot.table.formats.state import first_game
from bot.table.formats.tournament_table import FIXED_RULES
from bot.text.phrases import Phrase, Refusal, phrase


async def carried_over(club: Club, plan: Plan, old: PlannedGame) -> tuple[Plan, list[Phrase]]:
    """The plan with each of the old game's options that it could open with, and the titles of the
    rest."""
    new, dropped = plan.night.game, []
    if (new.key, new.kind) == (old.key, old.kind):
        return plan, []
    game = PlannedGame(new.key, new.kind, new.stakes, options=replace(new.options, table_size=None))
    for title, choose in _choices(old):
        try:
            await exact_setup(club, with_game(plan, choose(game)), plan.night.at)
        except Refusal:
            dropped.append(title)
        else:
            game = choose(game)
    return with_game(plan, game), dropped


def _choices(old: PlannedGame) -> Iterator[tuple[Phrase, Callable[[PlannedGame], PlannedGame]]]:
    if seats := old.seats or old.options.table_size:
        yield phrase("Seats at a table"), partial(_with_seats, seats)
    if old.clock:
        yield phrase("Clock"), partial(replace, clock=old.clock)
    known = GAMES[first_game(old.key)[0]].house_rules
    for name, value in old.rules.items():
        yield rule_named(known, name).title, partial(_with_rule, name, value)


def _with_seats(seats: int, game: PlannedGame) -> PlannedGame:
    if game.kind == "cash":
        return replace(game, seats=seats)
    return replace(game, options=replace(game.options, table_size=seats))


def _with_rule(name: str, value: Value, game: PlannedGame) -> PlannedGame:
    if game.kind == "tournament" and name in FIXED_RULES:
        raise Refusal("This game has no {rule} rule.", rule=name)
    return replace(game, rules={**game.rules, name: value})
