"""The form that plans a night, and the host's forms for its other options."""

from collections.abc import Mapping
from typing import Any

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.house_rules import HouseRule, Value, spelled
from bot.games.mixes import MIXES, game_name, most_seats
from bot.history.past_tables import TableSetup
from bot.planning.changes import USUAL_GAME
from bot.planning.night import PlannedGame
from bot.planning.setup import rules_in_force, with_clock, with_rule
from bot.table.formats.state import first_game
from bot.text.durations import duration
from bot.text.phrases import Refusal, phrase, quoted, tr
from bot.tournament.state import MOST_ENTRANTS, MOST_REBUYS, MOST_REENTRIES
from cogs.common.choices import TABLE_GAME_CHOICES
from cogs.common.rule_lines import BOARD_RULES, rules_that_apply
from cogs.core.forms import MOST_FIELDS, Field, Form, OneOf, Option, Tick, Typed

KINDS = {"cash": phrase("Cash game"), "tournament": phrase("Tournament")}
REPEATS = {
    "weekly": phrase("Weekly"),
    "fortnightly": phrase("Fortnightly"),
    "monthly": phrase("Monthly"),
}
NEVER = "never"

_RULE = "rule "
_COUNTS = ("seats", "table_size", "reentries", "rebuys")
_LONGEST_COUNT = 6


def plan_form(zone: str, game: str = USUAL_GAME, kind: str = "cash", repeat: str = "") -> Form:
    games = [Option(one.value, str(game_name(one.value))) for one in TABLE_GAME_CHOICES]
    kinds = [Option(key, str(name)) for key, name in KINDS.items()]
    repeats = [
        Option(key, str(name)) for key, name in ({NEVER: phrase("Just once")} | REPEATS).items()
    ]
    note = tr("The club's time zone is {zone}.", zone=zone)
    fields: list[Field] = [
        Typed("when", tr("When"), tr("fri 8pm, tomorrow 20:30 or Jan 9 8pm"), note=note),
        OneOf("game", tr("Game"), games, game),
        OneOf("kind", tr("Kind"), kinds, kind),
        OneOf("repeat", tr("Repeat"), repeats, repeat or NEVER),
        Typed("name", tr("Name"), tr("Friday night poker"), required=False),
    ]
    return Form(tr("Plan a night"), fields)


def option_forms(game: PlannedGame, setup: TableSetup) -> dict[str, Form]:
    """By a key for its button. Each is filled in with what holds today."""
    clock = Typed(
        "clock",
        tr("Clock"),
        tr("45s or 2m"),
        str(duration(setup.rules.clock)),
        tr("For each turn."),
    )
    most = most_seats(game.key, {})
    if game.kind == "tournament":
        forms = _tournament_forms(game, setup, clock, most)
    else:
        seats = _optional(
            "seats", tr("Seats at a table"), game.seats, _two_to(most), _usually(most)
        )
        forms = {"table": Form(tr("Table"), [seats, clock])}
    values = rules_in_force(setup)
    rules = rules_that_apply(first_game(game.key)[0], values, game.kind == "tournament")
    rules = [rule for rule in rules if rule.name != "limit" or game.key not in MIXES]
    usual = [_rule_field(rule, values[rule.name]) for rule in rules if not rule.favourite]
    boards = [rule for rule in rules if rule.name in BOARD_RULES]
    extras = [rule for rule in rules if rule.favourite and rule not in boards]
    forms["rules"] = Form(tr("House rules"), usual[:MOST_FIELDS])
    forms["more-rules"] = Form(tr("More rules"), usual[MOST_FIELDS:])
    forms["favourites"] = Form(
        tr("Favourites"), [_rule_field(one, values[one.name]) for one in extras]
    )
    forms["boards"] = Form(tr("Boards"), [_rule_field(one, values[one.name]) for one in boards])
    return {key: form for key, form in forms.items() if form.fields}


def chosen(
    page: str, given: Mapping[str, str], game: PlannedGame, setup: TableSetup
) -> PlannedGame:
    """The game with what was filled in."""
    form = option_forms(game, setup).get(page)
    labels = {field.name: field.label for field in form.fields} if form else {}
    if not given.keys() <= labels.keys():
        raise Refusal("The game was changed while this form was open. Fill it in again.")
    for name, typed in given.items():
        try:
            game = _with(game, setup, name, typed.strip())
        except Refusal as refusal:
            raise Refusal("{field}: {cause}", field=labels[name], cause=refusal.phrase) from None
    return game


def _with(game: PlannedGame, setup: TableSetup, name: str, typed: str) -> PlannedGame:
    if name == "clock":
        return with_clock(game, setup, typed)
    if name.startswith(_RULE):
        name = name.removeprefix(_RULE)
        rule = next(one for one in GAMES[first_game(game.key)[0]].house_rules if one.name == name)
        return with_rule(game, setup, name, typed or spelled(rule.default))
    value: Any = typed or None
    if name in _COUNTS and typed:
        if not (typed.isascii() and typed.isdecimal() and len(typed) <= _LONGEST_COUNT):
            raise Refusal("I can't read {typed} as a whole number.", typed=quoted(typed))
        value = int(typed)
    if name in ("reentries", "rebuys"):
        value = value or 0
    if name in ("addon", "bounty"):
        value = typed == "on"
    if game.kind == "cash":
        return replace(game, seats=value)
    return replace(game, options=replace(game.options, **{name: value}))


def _tournament_forms(
    game: PlannedGame, setup: TableSetup, clock: Field, most: int
) -> dict[str, Form]:
    given, stakes = game.options, setup.stakes
    buyins = tr("{buyins}, or 0 for a freeroll", buyins=stakes.buyins)
    reentries = tr("Up to {most} each, early on", most=MOST_REENTRIES)
    rebuys = tr("Up to {most} each, early on", most=MOST_REBUYS)
    none, any_number = tr("Left empty, it is none."), tr("Left empty, it is any number.")
    addon = tr("One each, for a buy-in, as late registration ends.")
    entry: list[Field] = [
        _optional("buyin", tr("Buy-in"), given.buyin, buyins, _usually(stakes.usual_buyin)),
        _optional("seats", tr("Most players"), given.seats, _two_to(MOST_ENTRANTS), any_number),
        _optional("reentries", tr("Re-entries"), given.reentries, reentries, none),
        _optional("rebuys", tr("Rebuys"), given.rebuys, rebuys, none),
        Tick("addon", tr("Add-on"), given.addon, addon),
    ]
    an_hour, up_to_nine = tr("Left empty, it is an hour."), tr("Left empty, it is up to 9.")
    by_length = tr("Left empty, it is set by the length.")
    pace: list[Field] = [
        _optional("length", tr("Length"), given.length, tr("45m or 2h"), an_hour),
        _optional("stack", tr("Starting stack"), given.stack, tr("10000 or 10k"), by_length),
        _optional("level", tr("Length of a level"), given.level, "10m", by_length),
        _optional(
            "table_size", tr("Seats at a table"), given.table_size, _two_to(most), up_to_nine
        ),
        clock,
    ]
    bounty = tr("A quarter of each buy-in goes to whoever knocks that player out.")
    by_field = tr("Left empty, it is set by the field.")
    prizes: list[Field] = [
        _optional("prizes", tr("Prizes in percent"), given.prizes, "50 30 20", by_field),
        Tick("bounty", tr("Bounties"), given.bounty, bounty),
    ]
    return {
        "entry": Form(tr("Entry"), entry),
        "pace": Form(tr("Pace"), pace),
        "prizes": Form(tr("Prizes"), prizes),
    }


def _optional(name: str, label: str, value: object, example: str, note: str) -> Typed:
    return Typed(name, label, example, str(value or ""), note, False)


def _two_to(most: int) -> str:
    return tr("2 to {most}", most=most)


def _usually(usual: int) -> str:
    return tr("Left empty, it is {number}.", number=usual)


def _rule_field(rule: HouseRule, value: Value) -> Field:
    name, title = _RULE + rule.name, str(rule.title)
    if rule.chips:
        typed = "" if value == rule.default else spelled(value)
        example = tr("Type an amount, or leave it empty ({usual})", usual=rule.label(rule.default))
        return Typed(name, title, example, typed, str(rule.chips), required=False)
    options = [
        Option(spelled(one), str(rule.label(one)).capitalize(), str(meaning))
        for one, meaning in rule.choices.items()
    ]
    return OneOf(name, title, options, spelled(value))
