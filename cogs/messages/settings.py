"""The house rules' panel."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.hosting import Asker
from bot.engine.tournament.record import FIXED_RULES
from bot.engine.view import TableView
from bot.games.catalog import GAMES
from bot.games.house_rules import HouseRule, Rules, rule_named, spelled
from bot.text.durations import duration
from bot.text.refusal import listed
from cogs.messages.choice import list_panel
from cogs.messages.message import Button, Message, Press, in_rows, lines, rows

CLOCK, FAVOURITES, GAME_LIST = "clock", "favourites", "games"

_CLOCKS = (20, 30, 45, 60, 120, 300, 3600, 12 * 3600)
_SLOW = "From 10 minutes up it is a slow game, and each turn comes by DM."
_TIMEOUT = "Then your turn is played for you. Twice in a row sits you out."


def rule_lines(game: str, rules: Rules, clock: int, tournament: bool = False) -> Iterator[str]:
    for rule in _that_apply(game, rules, tournament):
        if not rule.favourite or rules[rule.name] != rule.default:
            yield _rule_line(rule, rules)
    yield f"- **Clock: {duration(clock)}.** {_TIMEOUT}"


def settings_panel(view: TableView, asker: Asker) -> Message:
    hosts = asker.may_host(view.host)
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
    buttons = [
        Button(title, Press("settings", view.id, topic=name)) for name, title in topics.items()
    ]
    save = Button("Save as the server's default", Press("save", view.id), ButtonStyle.primary)
    return Message(
        text,
        rows(
            *in_rows(buttons if hosts else ()),
            [save if asker.admin and not view.tournament else None],
        ),
    )


def rule_panel(view: TableView, name: str) -> Message:
    back = Button("Back", Press("settings", view.id))
    if name == GAME_LIST and view.choice:
        return list_panel(view, view.choice)
    if name == FAVOURITES:
        extras = [rule for rule in _open_to_change(view) if rule.favourite]
        buttons = [
            Button(rule.title, Press("settings", view.id, topic=rule.name)) for rule in extras
        ]
        text = lines("**House favourites**", (_rule_line(rule, view.rules) for rule in extras))
        return Message(text, rows(*in_rows([*buttons, back])))
    if name == CLOCK:
        clocks = [
            _choice(duration(time), Press("clock", view.id, amount=time), time == view.clock)
            for time in _CLOCKS
        ]
        other = Button("Other…", Press("ask-clock", view.id))
        text = f"**Clock:** how long a turn is, from 10 seconds to 24 hours. {_TIMEOUT} {_SLOW}"
        return Message(text, rows(*in_rows(clocks), (other, back)))
    rule = rule_named(GAMES[view.game].house_rules, name)
    choices = [
        _choice(word.capitalize(), Press("rule", view.id, topic=f"{name}={word}"), chosen)
        for word, chosen in ((spelled(value), value == view.rules[name]) for value in rule.choices)
    ]
    meanings = (f"- **{spelled(value)}:** {meaning}" for value, meaning in rule.choices.items())
    amount = Button("An amount…", Press("ask-chips", view.id, topic=name)) if rule.chips else None
    text = lines(f"**{rule.title}**", meanings, f"- **an amount:** {rule.chips}" if amount else "")
    return Message(text, rows((*choices, amount), [back]))


def _favourites_line(view: TableView) -> str:
    if extras := [rule.title.lower() for rule in _open_to_change(view) if rule.favourite]:
        return f"**Favourites…** has {listed(extras)}."
    if view.choice:
        game = GAMES[view.game].name
        return f"{game} has no **Favourites…**. They are kept, and return with a card game."
    return ""


def _rule_line(rule: HouseRule, rules: Rules) -> str:
    value = rules[rule.name]
    return f"- **{rule.title}: {spelled(value)}.** {rule.meaning(value)}"


def _open_to_change(view: TableView) -> list[HouseRule]:
    return _that_apply(view.game, view.rules, bool(view.tournament))


def _choice(label: str, press: Press, chosen: bool) -> Button:
    return Button(f"✓ {label}", press, ButtonStyle.success) if chosen else Button(label, press)


def _that_apply(game: str, rules: Rules, tournament: bool) -> list[HouseRule]:
    moot = FIXED_RULES * tournament + ("pot_limit",) * (rules.get("limit") != "pot-limit")
    return [rule for rule in GAMES[game].house_rules if rule.name not in moot]
