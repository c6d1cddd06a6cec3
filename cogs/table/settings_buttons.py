"""The house rules' buttons."""

from bot.club.default_rules import HouseRules
from bot.club.log import Entry
from bot.games.catalog import GAMES
from bot.table import commands as c
from cogs.common.announce import tell_log_channel
from cogs.common.submit import submit_click
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import require_admin
from cogs.core.dispatch import Answer
from cogs.core.presses import (
    ListGamePress,
    RotatePress,
    SaveRulesPress,
    SetRulePress,
    SettingsPress,
    TablePress,
    TypeRulePress,
)
from cogs.table.settings_messages import CLOCK, GAME_LIST, rule_panel, settings_panel

HANDLERS = Handlers()


@HANDLERS.of(SettingsPress)
async def _show(click: Click[SettingsPress]) -> Answer:
    return await _panel(click, click.press.page)


@HANDLERS.of(SetRulePress)
async def _choose(click: Click[SetRulePress]) -> Answer:
    return await _set(click, click.press.rule, click.press.choice)


@HANDLERS.of(TypeRulePress)
async def _type(click: Click[TypeRulePress]) -> Answer:
    if not click.opens_form:
        return await _set(click, click.press.rule, click.typed)
    if click.press.rule == CLOCK:
        await click.open_form("Clock", "How long a turn is", "90s, 2m or 1h 30m")
    else:
        await click.open_form("House rule", "How many chips", "250, 1.5k or 10bb")
    return None


@HANDLERS.of(ListGamePress)
async def _set_listed(click: Click[ListGamePress]) -> Answer:
    await submit_click(click, c.ListGame(click.press.game, click.press.listed))
    return await _panel(click, GAME_LIST)


@HANDLERS.of(RotatePress)
async def _set_rotating(click: Click[RotatePress]) -> Answer:
    await submit_click(click, c.SetRotation(click.press.rotating))
    return await _panel(click, GAME_LIST)


@HANDLERS.of(SaveRulesPress)
async def _save(click: Click[SaveRulesPress]) -> Answer:
    require_admin(click.interaction, "save the server's default")
    view = click.table.view()
    entry = Entry("house rules", click.user, click.ctx.clock.now(), detail=view.game)
    rules = HouseRules(view.rules, view.clock)
    entry = await click.ctx.club.default_rules.save(view.server, view.game, rules, entry)
    await tell_log_channel(click.ctx, click.interaction, entry)
    return f"New {GAMES[view.game].name} tables in this server will start with these house rules."


async def _set(click: Click[TablePress], rule: str, value: str) -> Answer:
    await submit_click(click, c.SetClock(value) if rule == CLOCK else c.SetRule(rule, value))
    return await _panel(click)


async def _panel(click: Click[TablePress], page: str = "") -> Answer:
    view = click.table.view()
    return await click.instead(
        rule_panel(view, page) if page else settings_panel(view, click.asker)
    )
