"""The house rules' panel."""

from functools import partial

from bot.games.catalog import GAMES
from bot.games.house_rules import HouseRule, rule_named, spelled
from bot.table.player import Asker
from bot.table.state import POKER_GAMES
from bot.text.durations import duration
from bot.text.phrases import listed
from bot.views.table import ChoiceView, TableView
from cogs.common.rule_lines import AT_TIMEOUT, rule_line, rule_lines, rules_that_apply
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, Button, Message, in_rows, lines, rows, toggle
from cogs.live.messages.dealers_choice import NAME

CLOCK, FAVOURITES, GAME_LIST = "clock", "favourites", "games"

_CLOCKS = (20, 30, 45, 60, 120, 300, 3600, 12 * 3600)
_SLOW = "From 10 minutes up it is a slow game, and each turn comes by DM."


def settings_panel(view: TableView, asker: Asker) -> Message:
    hosts, page = asker.may_host(view.host), partial(presses.SettingsPress, view.id)
    text = lines(
        f"**House rules** · {GAMES[view.game].name}",
        rule_lines(view.game, view.rules, view.clock, bool(view.tournament)),
        _favourites_line(view) if hosts else "",
        f"Tap a rule to change it from the next {'match' if view.match else 'hand'}."
        if hosts
        else "The host can change these.",
    )
    open_rules = _open_to_change(view)
    topics = {rule.name: rule.title for rule in open_rules if not rule.favourite} | {CLOCK: "Clock"}
    if any(rule.favourite for rule in open_rules):
        topics[FAVOURITES] = "Favourites…"
    if view.choice:
        topics[GAME_LIST] = "Games…"
    buttons = [Button(str(title), page(name)) for name, title in topics.items()]
    save = Button("Save as the server's default", presses.SaveRulesPress(view.id), BLUE)
    saves = asker.admin and not view.tournament
    return Message(text, rows(*in_rows(buttons if hosts else ()), [save if saves else None]))


def rule_panel(view: TableView, name: str) -> Message:
    page = partial(presses.SettingsPress, view.id)
    back = Button("Back", page())
    if name == GAME_LIST and view.choice:
        return _list_panel(view, view.choice, back)
    if name == FAVOURITES:
        extras = [rule for rule in _open_to_change(view) if rule.favourite]
        buttons = [Button(str(rule.title), page(rule.name)) for rule in extras]
        text = lines("**House favourites**", (rule_line(rule, view.rules) for rule in extras))
        return Message(text, rows(*in_rows([*buttons, back])))
    if name == CLOCK:
        set_clock = partial(presses.SetRulePress, view.id, CLOCK)
        clocks = [toggle(str(duration(t)), set_clock(str(t)), t == view.clock) for t in _CLOCKS]
        other = Button("Other…", presses.TypeRulePress(view.id, CLOCK))
        text = f"**Clock:** how long a turn is, from 10 seconds to 24 hours. {AT_TIMEOUT} {_SLOW}"
        return Message(text, rows(*in_rows(clocks), (other, back)))
    rule = rule_named(GAMES[view.game].house_rules, name)
    choices = [
        toggle(word.capitalize(), presses.SetRulePress(view.id, name, word), chosen)
        for word, chosen in ((spelled(value), value == view.rules[name]) for value in rule.choices)
    ]
    meanings = (f"- **{spelled(value)}:** {meaning}" for value, meaning in rule.choices.items())
    amount = Button("An amount…", presses.TypeRulePress(view.id, name)) if rule.chips else None
    text = lines(f"**{rule.title}**", meanings, f"- **an amount:** {rule.chips}" if amount else "")
    return Message(text, rows((*choices, amount), [back]))


def _list_panel(view: TableView, choosing: ChoiceView, back: Button) -> Message:
    choice = choosing.choice
    games = [
        toggle(str(GAMES[key].name), presses.ListGamePress(view.id, key, not on), on)
        for key, on in ((key, key in choice.games) for key in POKER_GAMES)
    ]
    names = [str(GAMES[key].name) for key in choice.games]
    picked = f"is the button's pick of {listed(names, 'or')}"
    how = f"rotates through {listed(names)}" if choice.rotating else picked
    other = "Let the button pick" if choice.rotating else "Rotate in this order"
    mode = Button(other, presses.RotatePress(view.id, not choice.rotating))
    text = lines(
        f"**{NAME}**", f"Each orbit's game {how}.", "Tap a game to take it off, or to put it last."
    )
    return Message(text, rows(*in_rows(games), (mode, back)))


def _favourites_line(view: TableView) -> str:
    if extras := [str(rule.title).lower() for rule in _open_to_change(view) if rule.favourite]:
        return f"**Favourites…** has {listed(extras)}."
    if view.choice:
        game = GAMES[view.game].name
        return f"{game} has no **Favourites…**. They are kept, and return with a card game."
    return ""


def _open_to_change(view: TableView) -> list[HouseRule]:
    return rules_that_apply(view.game, view.rules, bool(view.tournament))
