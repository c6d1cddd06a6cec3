"""From what a host has chosen to the table or tournament that their night opens."""

from contextlib import suppress
from typing import NamedTuple

from bot.club.club import Club
from bot.club.default_rules import HouseRules
from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.house_rules import Rules, in_force, rule_named, spelled
from bot.games.mixes import TOURNAMENT_GAMES
from bot.history.past_tables import TableSetup
from bot.planning.night import REGISTRATION, Plan, PlannedGame
from bot.table import settings
from bot.table.formats.state import first_game
from bot.table.formats.tournament_table import LONGEST_CLOCK
from bot.table.state import MOST_CHAIRS, Table
from bot.table.step import Request, Step
from bot.text.durations import duration
from bot.text.phrases import Refusal
from bot.tournament import registration
from bot.tournament.options import read_terms


class Fitted(NamedTuple):
    setup: TableSetup
    adjusted: bool


async def exact_setup(club: Club, plan: Plan, opens_at: float) -> TableSetup:
    """Refuses whatever could not be opened as it was chosen."""
    game = plan.night.game
    stakes = await club.stakes.find(plan.server, game.stakes)
    first, _ = first_game(game.key)
    usual = await club.default_rules.of(plan.server, first)
    rules = HouseRules({**usual.rules, **game.rules}, game.clock or usual.clock)
    setup = TableSetup(game.key, rules, stakes, game.seats, threads_in=plan.channel, planned=True)
    for name, value in game.rules.items():
        settings.set_rule(_trial(setup), name, spelled(value))
    if game.kind == "cash":
        return replace(setup, name=plan.name)
    if game.key not in TOURNAMENT_GAMES:
        raise Refusal("A tournament is of one card game. Choose another game, or a cash night.")
    if game.clock and game.clock > LONGEST_CLOCK:
        raise Refusal("A turn in a tournament is at most {most}.", most=duration(LONGEST_CLOCK))
    options = replace(game.options, name=plan.name)
    terms = read_terms(options, game.key, stakes, opens_at + REGISTRATION)
    registration.arrange(_trial(setup).table, terms)
    rules = replace(rules, clock=min(rules.clock, LONGEST_CLOCK))
    return replace(setup, rules=rules, terms=terms)


async def fitted_setup(club: Club, plan: Plan, opens_at: float) -> Fitted:
    """The club may have changed or removed the stakes since, and the night still goes ahead."""
    with suppress(Refusal):
        return Fitted(await exact_setup(club, plan, opens_at), adjusted=False)
    return Fitted(await exact_setup(club, await fitted(club, plan), opens_at), adjusted=True)


async def fitted(club: Club, plan: Plan) -> Plan:
    """Less what no longer fits: stakes that are gone, and then the amounts that went with them."""
    game = plan.night.game
    try:
        await club.stakes.find(plan.server, game.stakes)
    except Refusal:
        game = replace(game, stakes=None)
    with suppress(Refusal):
        await exact_setup(club, with_game(plan, game), plan.night.at)
        return with_game(plan, game)
    known = GAMES[first_game(game.key)[0]].house_rules
    rules = {name: one for name, one in game.rules.items() if not rule_named(known, name).chips}
    return with_game(plan, replace(game, rules=rules, options=replace(game.options, buyin=None)))


def with_game(plan: Plan, game: PlannedGame) -> Plan:
    return replace(plan, night=replace(plan.night, game=game))


def rules_in_force(setup: TableSetup) -> Rules:
    return in_force(GAMES[first_game(setup.game)[0]].house_rules, setup.rules.rules)


def with_rule(game: PlannedGame, setup: TableSetup, name: str, typed: str) -> PlannedGame:
    """Read and checked as at a table. One that is left as it stands goes on following the club."""
    value = settings.set_rule(_trial(setup), name, typed).table.in_force[name]
    if value == rules_in_force(setup)[name]:
        return game
    return replace(game, rules={**game.rules, name: value})


def with_clock(game: PlannedGame, setup: TableSetup, typed: str) -> PlannedGame:
    clock = settings.set_clock(_trial(setup), typed).table.clock
    return game if clock == setup.rules.clock else replace(game, clock=clock)


def _trial(setup: TableSetup) -> Step:
    """At a table that is never opened, and has no host to refuse anyone."""
    game, choice = first_game(setup.game)
    table = Table(0, 0, 0, game, setup.rules.rules, setup.stakes, MOST_CHAIRS, False, host=None)
    return Step(Request(), replace(table, threads_in=setup.threads_in, choice=choice), None)
