"""The house rules' buttons."""

from collections.abc import Callable
from typing import Any

from bot.club.default_rules import HouseRules
from bot.club.log import Entry
from bot.engine import choosing, terms
from bot.games.catalog import GAMES
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, require_admin
from cogs.hosting import as_host, tell_log_channel
from cogs.messages.rules import rules_message
from cogs.messages.settings import GAME_LIST, rule_panel, settings_panel


async def _as_host(click: Click, request: Callable[..., Any], *args: object) -> None:
    await as_host(click.desk, click.session, click.interaction, request, *args)


async def _rules(click: Click) -> Answer:
    return rules_message(*click.session.view().in_force)


async def _panel(click: Click, topic: str = "") -> Answer:
    view = click.session.view()
    return await click.instead(
        rule_panel(view, topic) if topic else settings_panel(view, click.asker)
    )


async def _set_rule(click: Click, typed: str = "") -> Answer:
    name, _, choice = click.press.topic.partition("=")
    await _as_host(click, terms.set_rule, name, typed or choice)
    return await _panel(click)


async def _set_clock(click: Click, typed: str) -> Answer:
    await _as_host(click, terms.set_clock, typed)
    return await _panel(click)


async def _set_listed(click: Click) -> Answer:
    press = click.press
    await _as_host(click, choosing.set_listed, press.topic, bool(press.amount))
    return await _panel(click, GAME_LIST)


async def _set_rotating(click: Click) -> Answer:
    await _as_host(click, choosing.set_rotating, bool(click.press.amount))
    return await _panel(click, GAME_LIST)


async def _save(click: Click) -> Answer:
    require_admin(click.interaction, "save the server's default")
    view = click.session.view()
    entry = Entry("house rules", click.user, click.desk.clock.now(), detail=GAMES[view.game].name)
    rules = HouseRules(view.rules, view.clock)
    entry = await click.desk.club.default_rules.save(view.server, view.game, rules, entry)
    await tell_log_channel(click.desk, click.interaction, entry)
    return f"New {GAMES[view.game].name} tables in this server will start with these house rules."


HANDLERS: Handlers = {
    "rules": _rules,
    "settings": lambda click: _panel(click, click.press.topic),
    "rule": _set_rule,
    "ask-chips": lambda click: click.ask("House rule", "How many chips", "250, 1.5k or 10bb"),
    "typed-chips": lambda click: _set_rule(click, click.typed),
    "clock": lambda click: _set_clock(click, str(click.press.amount)),
    "ask-clock": lambda click: click.ask("Clock", "How long a turn is", "90s, 2m or 1h 30m"),
    "typed-clock": lambda click: _set_clock(click, click.typed),
    "listed": _set_listed,
    "rotating": _set_rotating,
    "save": _save,
}
