"""The buttons and forms that change a table's game, stakes and house rules."""

from collections.abc import Sequence

from bot.club.default_rules import HouseRules
from bot.club.log import Entry
from bot.games.catalog import GAMES
from bot.table import commands as c
from bot.text.phrases import Refusal, tr
from cogs.common.announce import tell_log_channel
from cogs.common.submit import submit
from cogs.core import button_presses as presses
from cogs.core.click_router import Click, Handlers
from cogs.core.message import Answer, Message
from cogs.table import forms
from cogs.table.messages import host_menu
from cogs.table.settings_messages import games_panel, settings_panel

HANDLERS = Handlers()

_ANY_CHANGE = c.ChangeSettings(())


@HANDLERS.of(presses.SettingsPress)
async def _show(click: Click[presses.SettingsPress]) -> Answer:
    return _page(click, games=click.press.games)


@HANDLERS.of(presses.RulesFormPress)
async def _change_rules(click: Click[presses.RulesFormPress]) -> Answer:
    table, view, group = click.table, click.table.view(), click.press.group
    await table.check(_ANY_CHANGE, click.asker)
    if click.opens_form:
        if (rules := forms.rule_groups(view).get(group)) is None:
            raise Refusal("The game has changed, and this table no longer has those rules.")
        await click.open_form(forms.rules_form(view, group, rules))
        return None
    labels, changes = [], list[c.Command]()
    try:
        # Tried one more at a time, so that a refusal can name its field.
        for label, change in forms.rule_changes(view, click.filled_in):
            labels.append(label)
            changes.append(change)
            await table.check(c.ChangeSettings(tuple(changes)), click.asker)
    except Refusal as refusal:
        field = f"{labels[-1]}: " if labels[-1] else ""
        unchanged = tr("Nothing was changed.")
        return _page(click, f"{unchanged} {field}{refusal}")
    await _submit_together(click, changes)
    return _page(click, tr("Saved.") if changes else tr("You left everything as it was."))


@HANDLERS.of(presses.GamePress)
async def _change_game(click: Click[presses.GamePress]) -> Answer:
    view, club = click.table.view(), click.club
    await click.table.check(_ANY_CHANGE, click.asker)
    if click.opens_form:
        await click.open_form(forms.game_form(view, await club.stakes.all(view.server)))
        return None
    changes, given = list[c.Command](), click.filled_in
    if (game := given["game"]) != forms.game_of(view):
        changes.append(c.SetGame(game, (await club.default_rules.of(view.server, game)).rules))
    if name := given.get("stakes", "")[1:]:
        changes.append(c.SetStakes(await club.stakes.find(view.server, name)))
    news = await _submit_together(click, changes) or tr("You left everything as it was.")
    return host_menu(click.table.view(click.user), hosts=True, news=news)


@HANDLERS.of(presses.ListGamePress)
async def _set_listed(click: Click[presses.ListGamePress]) -> Answer:
    await submit(click, c.ListGame(click.press.game, click.press.listed))
    return _page(click, games=True)


@HANDLERS.of(presses.RotatePress)
async def _set_rotating(click: Click[presses.RotatePress]) -> Answer:
    await submit(click, c.SetRotation(click.press.rotating))
    return _page(click, games=True)


@HANDLERS.of(presses.SaveRulesPress)
async def _save(click: Click[presses.SaveRulesPress]) -> Answer:
    click.require_admin(tr("save the server's default"))
    view = click.table.view()
    entry = Entry("house rules", click.user, click.now, detail=view.game)
    rules = HouseRules(view.rules, view.clock)
    entry = await click.club.default_rules.save(view.server, view.game, rules, entry)
    await tell_log_channel(click, entry)
    return tr(
        "New {game} tables in this server will start with these house rules.",
        game=GAMES[view.game].name,
    )


async def _submit_together(click: Click[presses.TablePress], changes: Sequence[c.Command]) -> str:
    """One change goes by itself, so that the club's log can say which it was."""
    if len(changes) > 1:
        await submit(click, c.ChangeSettings(tuple(changes)))
        return tr("Saved. The changes hold from the next hand or match.")
    return await submit(click, changes[0]) if changes else ""


def _page(click: Click[presses.TablePress], news: str = "", games: bool = False) -> Message:
    view = click.table.view()
    if games and view.choice and not view.choice.choice.mix:
        return games_panel(view, view.choice)
    return settings_panel(view, click.asker, news)
