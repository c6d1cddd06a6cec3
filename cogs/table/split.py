"""Splitting a table into threads, by command or by the buttons that follow it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.engine.live_table import LiveTable
from bot.games.catalog import GAMES
from bot.table import commands as c
from bot.table.player import Asker
from bot.text.refusal import Refusal, listed
from bot.views.table import TableView
from cogs.common.opening import new_thread, require_allowed
from cogs.common.submit import submit
from cogs.core import delivery
from cogs.core.caller import asker
from cogs.core.context import Context
from cogs.core.dispatch import Answer, say
from cogs.core.message import ChannelMenu, Message, lines
from cogs.core.permissions import require_table_permissions
from cogs.core.presses import SplitPress
from cogs.core.text import bold
from cogs.core.tokens import FAILURES


async def split(
    ctx: Context,
    table: LiveTable,
    interaction: discord.Interaction,
    game: str,
    chosen: int | None = None,
) -> Answer:
    who = asker(interaction)
    await table.check(c.CallSplit(game), who)
    ctx.registry.count_split(table.id, who, game)
    home = _home(interaction, chosen)
    if home is None and not table.view().playing:
        await submit(ctx, table, interaction, c.CallSplit(game))
        menu = ChannelMenu("A text channel", SplitPress(table.id, game))
        return Message("Threads can't be made here. Which channel should hold them?", menu=menu)
    if table.id in ctx.splitting:
        raise Refusal("The table is already being split.")
    ctx.splitting.add(table.id)
    try:
        async with _or_play_on(table):
            if home:
                require_allowed(interaction, home)
                require_table_permissions(interaction, new_thread=True, channel=home)
            if table.view().splitting != game:
                await submit(ctx, table, interaction, c.CallSplit(game))
            if table.view().playing:
                return Message("No new hand will be dealt. When this one ends, tap **Split now**.")
            tables = await _into_threads(ctx, table, who, game, home)
    finally:
        ctx.splitting.remove(table.id)
    await say(interaction, f"The table is split into {len(tables)}.")
    links = (f"<#{t.channel}> {listed(bold(seat.player) for seat in t.seats)}" for t in tables)
    message = Message(lines(f"**{GAMES[game].name}** is ready at these tables:", links))
    await delivery.send(interaction.followup.send, message, ephemeral=False)
    return None


@asynccontextmanager
async def _or_play_on(table: LiveTable) -> AsyncIterator[None]:
    """A split that fails must not leave the table waiting for it."""
    try:
        yield
    except Refusal:
        with suppress(Refusal):
            await table.submit(c.CallOffSplit())
        raise


async def put_away(channel: discord.TextChannel | None, thread_id: int) -> None:
    """A thread that no table came to. Deleting one takes Manage Threads, and archiving does not."""
    thread = channel.get_thread(thread_id) if channel else None
    if thread is None:
        return
    with suppress(*FAILURES):
        if thread.permissions_for(thread.guild.me).manage_threads:
            await thread.delete()
        else:
            await thread.edit(archived=True)


async def _into_threads(
    ctx: Context, table: LiveTable, who: Asker, game: str, home: discord.TextChannel | None
) -> list[TableView]:
    """People can come and go while the threads are made, so the count is taken after each."""
    usual = await ctx.club.default_rules.of(table.server, game)
    threads: list[int] = []
    tables: Sequence[LiveTable] = ()
    try:
        while len(threads) < ctx.registry.count_split(table.id, who, game):
            name = f"{GAMES[game].name}, table {len(threads) + 1}"
            threads.append(await new_thread(home, name))
        tables = await ctx.registry.split(table.id, who, game, usual, threads)
    finally:
        for unused in threads[len(tables) :]:
            await put_away(home, unused)
    return [made.view() for made in tables]


def _home(interaction: discord.Interaction, chosen: int | None) -> discord.TextChannel | None:
    """A channel that can hold threads."""
    channel: object = interaction.channel
    if chosen and interaction.guild:
        channel = interaction.guild.get_channel(chosen)
    elif isinstance(channel, discord.Thread):
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None
