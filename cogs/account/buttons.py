"""The buttons of `/account`, and the requests that it shares. Each acts on whoever presses it."""

import logging

import discord

from bot.club.club import StoreError
from bot.history import data_export
from cogs.account import messages
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import server
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import Button, Message, rows
from cogs.core.presses import BreakPress, DmsPress, OwnDataPress

log = logging.getLogger(__name__)

HANDLERS = Handlers()


async def choose_dms(
    ctx: Context, interaction: discord.Interaction, wanted: bool | None
) -> Message:
    changes = {} if wanted is None else {"wanted": wanted, "closed": False}
    preference = await ctx.club.dm_preferences.update(interaction.user.id, **changes)
    if preference.open:
        text, button = "Your cards come **by DM**.", Button("Turn DMs off", DmsPress(False))
    elif preference.wanted:
        text = "Discord refused my last DM to you. Allow DMs in this server's Privacy Settings."
        button = Button("Try DMs again", DmsPress(True))
    else:
        text, button = "DMs are **off**.", Button("Turn DMs on", DmsPress(True))
    return Message(f"{text} **My cards** always shows them at the table.", rows([button]))


async def export_data(ctx: Context, interaction: discord.Interaction, skip: int = 0) -> Answer:
    servers, skip = await _servers(ctx, interaction), max(0, skip)
    part = await data_export.export(ctx.club.privacy, servers, interaction.user.id, skip)
    return messages.export_message(part, interaction.guild_id is not None, skip)


async def ask_to_delete(ctx: Context, interaction: discord.Interaction) -> Answer:
    user, servers = interaction.user.id, await _servers(ctx, interaction)
    ctx.registry.require_free(interaction.guild_id, user)
    worths = [await ctx.club.members.worth(club, user) for club in servers]
    bankroll = sum(worth.bankroll for worth in worths if worth)
    return messages.warning(interaction.guild_id is not None, len(servers), bankroll)


@HANDLERS.of(DmsPress)
async def _dms(click: Click[DmsPress]) -> Answer:
    return await click.instead(await choose_dms(click.ctx, click.interaction, click.press.wanted))


@HANDLERS.of(BreakPress)
async def _take_break(click: Click[BreakPress]) -> Answer:
    ctx, club, seconds = click.ctx, server(click.interaction), click.press.seconds
    until = await ctx.club.self_limits.take_break(club, click.user, seconds, ctx.clock.now())
    await ctx.registry.bar(club, click.user)
    forfeited = (await ctx.club.self_limits.of_member(club, click.user)).forfeit
    kept = "" if forfeited else ", and your chips will be here"
    text = (
        f"You're on a break until <t:{until:.0f}:f>. Any hand that you are"
        f" in is yours to finish{kept}. Nobody else is told."
    )
    return await click.instead(Message(text))


@HANDLERS.of(OwnDataPress)
async def _own_data(click: Click[OwnDataPress]) -> Answer:
    match click.press.verb:
        case "export":
            return await export_data(click.ctx, click.interaction, click.press.skip)
        case "delete":
            return await click.instead(await _delete(click.ctx, click.interaction))
        case "keep":
            return await click.instead("Nothing is deleted.")


async def _delete(ctx: Context, interaction: discord.Interaction) -> Message:
    user, privacy = interaction.user.id, ctx.club.privacy
    ctx.registry.require_free(interaction.guild_id, user)
    for club in await _servers(ctx, interaction):
        await ctx.registry.erase(privacy, club, user, ctx.clock.now())
    try:
        await privacy.drop_mailbox(user)
        finished = await privacy.finish()
    except StoreError as error:
        log.warning("A deletion will be finished later. %s", error)
        finished = False
    if not finished:
        interaction.client.dispatch("deletion_unfinished")
    return messages.farewell(interaction.guild_id is not None, finished)


async def _servers(ctx: Context, interaction: discord.Interaction) -> list[int]:
    """In a DM, all of theirs, so that someone who has left one can still ask."""
    if interaction.guild_id is not None:
        return [interaction.guild_id]
    return await ctx.club.privacy.servers_of(interaction.user.id)
