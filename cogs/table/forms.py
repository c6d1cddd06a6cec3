"""The forms of a seat and of the host, each filled in with what holds today."""

from collections.abc import Iterator, Mapping, Sequence

from bot.games.catalog import GAMES
from bot.games.house_rules import HouseRule, spelled
from bot.table import commands as c
from bot.table.formats.tournament_table import FIXED_AT_THE_START
from bot.table.stakes import Stakes
from bot.text.durations import duration
from bot.text.phrases import Phrase, phrase, tr
from bot.views.table import TableView
from cogs.common.choices import TABLE_GAME_CHOICES
from cogs.common.rule_lines import BOARD_RULES, rules_that_apply
from cogs.core.button_presses import RuleGroup
from cogs.core.forms import Field, Form, OneOf, Option, Tick, Typed

CLOCK = "clock"
AT_BLIND: dict[str, c.AtBlind] = {"Play on": "", "Sit out": "sit out", "Leave": "leave"}
GROUP_TITLES: dict[RuleGroup, Phrase] = {
    "general": phrase("General"),
    "betting": phrase("Betting"),
    "play": phrase("Play"),
    "scoring": phrase("Scoring"),
    "favourites": phrase("Favourites"),
    "boards": phrase("Boards"),
}

_AT_BLIND_LABELS: dict[c.AtBlind, Phrase] = {
    "": phrase("Play on"),
    "sit out": phrase("Sit out"),
    "leave": phrase("Leave"),
}
_GROUPS: dict[RuleGroup, tuple[str, ...]] = {
    "betting": ("limit", "pot_limit", "straddle", "antes", "ante", "min_bet", "max_bet", "blinds"),
    "play": ("lead", "lead_double", "draw", "two_doubles", "split", "trips", "set"),
    "boards": BOARD_RULES,
    "scoring": ("bonuses", "full_fish", "rule_13", "block", "count", "capicua"),
}


def top_up_form(view: TableView) -> Form:
    stakes = view.stakes
    note = tr("The buy-in is {buyins}.", buyins=stakes.buyins)
    if view.intent and view.intent.in_hand:
        note += " " + tr("The chips are added when this hand ends, to whatever you have then.")
    example = tr("{chips:d}, 150bb or max", chips=stakes.usual_buyin)
    return Form(tr("Top up"), [Typed("to", tr("Bring my stack up to"), example, note=note)])


def seat_form(view: TableView) -> Form:
    assert view.intent is not None
    chosen = next(key for key, then in AT_BLIND.items() if then == view.intent.at_blind)
    options = [Option(key, str(_AT_BLIND_LABELS[then])) for key, then in AT_BLIND.items()]
    note = tr(
        "Back to {chips} after any hand that leaves you with under three quarters of that.",
        chips=view.stakes.usual_buyin,
    )
    fields: list[Field] = [
        OneOf("at_blind", tr("When the big blind reaches me"), options, chosen),
        Tick("tops_up", tr("Auto top-up"), view.intent.tops_up, note),
    ]
    return Form(tr("My seat"), fields)


def game_of(view: TableView) -> str:
    return view.choice.choice.key if view.choice else view.game


def game_form(view: TableView, offered: Sequence[Stakes]) -> Form:
    games = [Option(game.value, game.name) for game in TABLE_GAME_CHOICES]
    fields = [OneOf("game", tr("Game"), games, game_of(view), tr("Everyone keeps their seat."))]
    if others := [stakes for stakes in offered if stakes != view.stakes]:
        # The club may have changed or removed the table's own, so it is not found by its name.
        options = [Option("=", tr("As now: {blinds}", blinds=view.stakes.blinds))]
        options += [Option(f"+{one.name}", str(one.label)[:100]) for one in others[:24]]
        fields.append(OneOf("stakes", tr("Stakes"), options, "="))
    return Form(tr("Change game"), fields)


def rule_groups(view: TableView) -> dict[RuleGroup, list[HouseRule]]:
    """Those that the host may change, a form to a group. The first also has the clock."""
    groups: dict[RuleGroup, list[HouseRule]] = {"general": []}
    started = view.tournament and view.tournament.started
    for rule in rules_that_apply(view.game, view.rules, bool(view.tournament)):
        by_the_mix = rule.name == "limit" and view.choice and view.choice.choice.mix
        if not (by_the_mix or (started and rule.name in FIXED_AT_THE_START)):
            groups.setdefault(_group(rule), []).append(rule)
    return groups


def rules_form(view: TableView, group: RuleGroup, rules: Sequence[HouseRule]) -> Form:
    fields = [_rule_field(view, rule) for rule in rules]
    if group == "general":
        note = tr("How long a turn is. From 10 minutes up it is a slow game, and turns come by DM.")
        if view.tournament:
            note = tr("How long a turn is.")
        clock = Typed(CLOCK, tr("Clock"), tr("90s, 2m or 1h 30m"), str(duration(view.clock)), note)
        fields.insert(0, clock)
    return Form(tr("House rules: {group:lower}", group=GROUP_TITLES[group]), fields)


def rule_changes(view: TableView, given: Mapping[str, str]) -> Iterator[tuple[str, c.Command]]:
    """Each with its field's label. A field that was left as it stands is no change."""
    rules = {rule.name: rule for rule in GAMES[view.game].house_rules}
    for name, typed in given.items():
        if name == CLOCK:
            if typed != str(duration(view.clock)):
                yield tr("Clock"), c.SetClock(typed)
        elif (rule := rules.get(name)) is None:
            yield "", c.SetRule(name, typed)  # The game has changed, and the table will say so.
        elif (word := typed.strip() or spelled(rule.default)) != spelled(view.rules[name]):
            yield str(rule.title), c.SetRule(name, word)


def _group(rule: HouseRule) -> RuleGroup:
    rest: RuleGroup = "favourites" if rule.favourite else "general"
    return next((group for group, names in _GROUPS.items() if rule.name in names), rest)


def _rule_field(view: TableView, rule: HouseRule) -> Field:
    value, title = view.rules[rule.name], str(rule.title)
    if rule.chips:
        typed = "" if value == rule.default else spelled(value)
        example = tr("Type an amount, or leave it empty ({usual})", usual=rule.label(rule.default))
        return Typed(rule.name, title, example, typed, str(rule.chips), required=False)
    options = [
        Option(spelled(one), str(rule.label(one)).capitalize(), str(meaning))
        for one, meaning in rule.choices.items()
    ]
    return OneOf(rule.name, title, options, spelled(value))
