"""The house rules' page: what is in force, what is about to change, and the host's forms."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.house_rules import Rules, in_force
from bot.games.mixes import POKER_GAMES, game_name
from bot.table.player import Asker
from bot.text.durations import duration
from bot.text.phrases import listed, tr
from bot.views.table import ChoiceView, TableView
from cogs.common.rule_lines import rule_line, rule_lines, rules_that_apply
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, Button, Message, in_rows, lines, rows, toggle
from cogs.core.text import dotted, sentence
from cogs.live.messages.dealers_choice import game_rows
from cogs.table.forms import GROUP_TITLES, rule_groups


def settings_panel(view: TableView, asker: Asker, news: str = "") -> Message:
    hosts, (game, rules, clock) = asker.may_host(view.host), _being_played(view)
    text = lines(
        dotted(tr("**House rules**"), str(GAMES[game].name)),
        rule_lines(game, rules, clock, bool(view.tournament)),
        _changes(view),
        _host_lines(view) if hosts else tr("The host can change these."),
        f"**{sentence(news)}**" if news else "",
    )
    forms = [
        Button(f"{GROUP_TITLES[group]}…", presses.RulesFormPress(view.id, group), BLUE)
        for group in rule_groups(view)
    ]
    if view.choice and not view.choice.choice.mix:
        forms.append(Button(tr("Games…"), presses.SettingsPress(view.id, games=True), BLUE))
    save = Button(tr("Save as the server's default"), presses.SaveRulesPress(view.id))
    saves = asker.admin and not view.tournament
    back = Button(tr("Back"), presses.MenuPress(view.id))
    return Message(text, rows(*in_rows(forms if hosts else ()), (back, save if saves else None)))


def games_panel(view: TableView, choosing: ChoiceView) -> Message:
    choice = choosing.choice

    def button(key: str) -> Button:
        on = key in choice.games
        return toggle(str(GAMES[key].name), presses.ListGamePress(view.id, key, not on), on)

    names = [str(GAMES[key].name) for key in choice.games]
    how = tr(
        "Each time round the table, the player on the button picks {games}.",
        games=listed(names, "or"),
    )
    if choice.rotating:
        how = tr(
            "The game changes each time round the table, in this order: {games}.",
            games=listed(names),
        )
    other = tr("Let the button pick") if choice.rotating else tr("Rotate in this order")
    mode = Button(other, presses.RotatePress(view.id, not choice.rotating))
    tap = tr("Tap a ticked game to take it off the list. Tap another to add it at the end.")
    back = Button(tr("Back"), presses.SettingsPress(view.id))
    text = lines(f"**{game_name(choice.key)}**", how, tap)
    return Message(text, rows(*game_rows(POKER_GAMES, button), (back, mode)))


def _being_played(view: TableView) -> tuple[str, Rules, int]:
    """A match keeps its terms to its end, and so does a hand."""
    if view.hand and view.playing and not (view.match and view.match.running):
        game = view.hand.play.game
        return game, in_force(GAMES[game].house_rules, view.hand.play.rules), view.hand.clock
    return view.in_force


def _changes(view: TableView) -> Iterator[str]:
    game, rules, clock = _being_played(view)
    changed = [
        rule_line(rule, view.rules)
        for rule in rules_that_apply(view.game, view.rules, bool(view.tournament))
        if view.rules[rule.name] != rules.get(rule.name, rule.default)
    ]
    if view.game != game:
        changed.insert(0, "- " + tr("**Game: {game}.**", game=GAMES[view.game].name))
    if view.clock != clock:
        changed.append("- " + tr("**Clock: {duration}.**", duration=duration(view.clock)))
    if changed:
        yield (
            tr("**Changing when this match ends**")
            if _by_the_match(view)
            else tr("**Changing when this hand ends**")
        )
        yield from changed


def _host_lines(view: TableView) -> Iterator[str]:
    if extras := [str(rule.title) for rule in rule_groups(view).get("favourites", ())]:
        yield "-# " + tr("**Favourites…** has {rules:lower}.", rules=listed(extras))
    elif view.choice:
        yield "-# " + tr(
            "Your favourites, such as bomb pots, come back with the next game that has a flop."
        )
    if _by_the_match(view):
        yield "-# " + tr("A change holds from the next match.")
    else:
        yield "-# " + tr("A change holds from the next hand.")


def _by_the_match(view: TableView) -> bool:
    match = view.match
    return bool(match and (match.running or not view.playing))
