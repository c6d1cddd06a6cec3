"""The house rules' buttons."""

from bot.club.customs import HouseRules
from bot.engine import hosting
from bot.games.catalog import GAMES
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, require_admin
from cogs.messages.guide import rules_message
from cogs.messages.settings import rule_panel, settings_panel


async def _rules(click: Click) -> Answer:
    view = click.session.view()
    return rules_message(view.game, view.rules, view.clock)


async def _panel(click: Click, topic: str = "") -> Answer:
    view = click.session.view()
    return await click.instead(
        rule_panel(view, topic) if topic else settings_panel(view, click.asker)
    )


async def _set_rule(click: Click) -> Answer:
    name, _, choice = click.press.topic.partition("=")
    await click.session.change(hosting.set_rule, click.asker, name, choice)
    return await _panel(click)


async def _set_clock(click: Click, typed: str) -> Answer:
    await click.session.change(hosting.set_clock, click.asker, typed)
    return await _panel(click)


async def _save(click: Click) -> Answer:
    require_admin(click.interaction, "save the server's default")
    view = click.session.view()
    await click.desk.club.customs.save(view.server, view.game, HouseRules(view.rules, view.clock))
    return f"New {GAMES[view.game].name} tables in this server will start with these house rules."


HANDLERS: Handlers = {
    "rules": _rules,
    "settings": lambda click: _panel(click, click.press.topic),
    "rule": _set_rule,
    "clock": lambda click: _set_clock(click, str(click.press.amount)),
    "ask-clock": lambda click: click.ask("Clock", "How long a turn is", "90s, 2m or 1h 30m"),
    "typed-clock": lambda click: _set_clock(click, click.typed),
    "save": _save,
}
