"""The welcome, `/help` and `/rules`, and their buttons."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.players.levels import LEVELS
from bot.table import commands as c
from bot.table.formats.state import first_game
from bot.text.language import speaking
from bot.text.phrases import Refusal
from cogs.common.choices import GAME_CHOICES, TABLE_GAME_CHOICES
from cogs.common.opening import open_table, usual_setup
from cogs.common.submit import submit_seat
from cogs.core import delivery
from cogs.core.button_presses import (
    HelpPress,
    MoreGamesPress,
    QuickStartPress,
    RulesPagePress,
    RulesPress,
)
from cogs.core.click_router import Click, Handlers
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.message import Answer, Message
from cogs.core.permissions import missing_for_a_table
from cogs.core.request import MemberRequest, server_language
from cogs.core.tokens import FAILURES, describe
from cogs.help import messages
from cogs.help.rules import terms
from cogs.help.rules.message import dealers_choice_message, rules_message

log = logging.getLogger(__name__)

HANDLERS = Handlers()


class HelpCommands(BaseCog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = next(filter(_suits, (guild.system_channel, *guild.text_channels)), None)
        if channel is None:
            log.info("Server %d has no channel for a table. `homegame doctor` says why", guild.id)
            return
        with speaking(server_language(guild)):
            welcome = messages.welcome()
        try:
            await delivery.send(self.ctx.client, channel.send, welcome)
        except FAILURES as error:
            log.warning("Server %d could not be welcomed: %s", guild.id, describe(error))

    @command("How to play here, and what you can do now")
    async def help(self, request: MemberRequest) -> Answer:
        return _help_for(request)

    @command(
        "The rules of a game, as this table plays it", game="Which game (this table's if left out)"
    )
    @app_commands.choices(game=TABLE_GAME_CHOICES)
    async def rules(self, request: MemberRequest, game: str | None = None) -> Answer:
        return await _rules_for(request, _table_of(request), game)


def _table_of(request: MemberRequest) -> LiveTable | None:
    """The channel's, or in a DM the member's own."""
    if request.in_server:
        return request.registry.at(request.channel)
    return next((one for one in request.registry.open_in(None) if one.seats(request.user)), None)


async def _rules_for(
    request: MemberRequest, table: LiveTable | None, game: str | None, page: int = 0
) -> Message:
    view = table.view() if table else None
    if view and view.choice and (game == view.choice.choice.key or not (game or view.hand)):
        return dealers_choice_message(view.id, view.choice.choice)
    if game and (choice := first_game(game)[1]):
        return dealers_choice_message(0, choice)
    if view and (in_force := terms.of_table(view, game)):
        return rules_message(in_force, page)
    game, server = game or GAME_CHOICES[0].value, request.interaction.guild_id or 0
    if game not in GAMES:
        raise Refusal("I no longer deal that game. /rules lists the others.")
    usual = await request.club.default_rules.of(server, game)
    stakes = await request.club.stakes.find(server)
    return rules_message(terms.of_new_table(game, usual.rules, usual.clock, stakes), page)


def _help_for(request: MemberRequest) -> Message:
    user, in_server, who = request.user, request.in_server, request.asker
    table = _table_of(request)
    view = table.view(user) if table else None
    hosts = bool(view and who.may_host(view.host))
    message = messages.help_message(view, hosts, who.admin, in_server)
    app = request.ctx.client.application
    return messages.with_privacy_policy(message, app.privacy_policy_url if app else None)


@HANDLERS.of(HelpPress)
async def _help(click: Click[HelpPress]) -> Answer:
    if click.press.page == "commands":
        return messages.commands_message(click.asker.admin)
    return _help_for(click)


@HANDLERS.of(RulesPress)
async def _rules(click: Click[RulesPress]) -> Answer:
    return await _rules_for(click, click.table, None)


@HANDLERS.of(RulesPagePress)
async def _turn_page(click: Click[RulesPagePress]) -> Answer:
    press = click.press
    here = click.registry.open_in(click.interaction.guild_id)
    table = next((one for one in here if one.id == press.at_table), None)
    return await click.instead(await _rules_for(click, table, press.game, press.page))


@HANDLERS.of(MoreGamesPress)
async def _more_games(click: Click[MoreGamesPress]) -> Answer:
    return await click.instead(messages.game_picker(click.press.practice, more=True))


@HANDLERS.of(QuickStartPress)
async def _quick_start(click: Click[QuickStartPress]) -> Answer:
    practice, here = click.press.practice, click.registry.at(click.channel)
    if not click.press.game:
        # A friend who taps second wants the table that is already here.
        if here and not practice and not here.view().practice:
            return _help_for(click)
        return await click.instead(messages.game_picker(practice))
    setup, thread = await usual_setup(click, click.press.game), here is not None
    table = await open_table(click, replace(setup, practice=practice), thread)
    await submit_seat(click, c.Join(), table)
    if practice:
        for level in LEVELS:
            await table.submit(c.AddComputer(level), click.asker)
        match = table.view().match
        await table.submit(c.Ready(match.terms) if match else c.Start(), click.asker)
    return await click.instead(messages.seated_message(table.view(), thread))


def _suits(channel: discord.TextChannel | None) -> bool:
    """Not the rules or the announcements, where members may not write."""
    if channel is None or channel.guild.me is None:
        return False
    members = channel.overwrites_for(channel.guild.default_role)
    missing = missing_for_a_table(channel.permissions_for(channel.guild.me))
    return not (missing or channel.is_news() or members.send_messages is False)
