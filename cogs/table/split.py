"""Splitting a table into threads, by command or by the buttons that follow it."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.engine.live_table import LiveTable
from bot.games.catalog import GAMES
from bot.table import commands as c
from bot.text.phrases import Refusal, listed
from bot.views.table import TableView
from cogs.common.opening import new_thread, require_allowed
from cogs.common.submit import submit
from cogs.core.button_presses import SplitPress
from cogs.core.message import Answer, ChannelMenu, Message, lines
from cogs.core.permissions import require_table_permissions
from cogs.core.request import MemberRequest
from cogs.core.text import bold
from cogs.core.tokens import FAILURES


async def split(request: MemberRequest, game: str, chosen: int | None = None) -> Answer:
    table, who, ctx = request.table, request.asker, request.ctx
    await table.check(c.CallSplit(game), who)
    request.registry.count_split(table.id, who, game)
    home = _home(request, chosen)
    if home is None and not table.view().playing:
        await submit(request, c.CallSplit(game), table)
        menu = ChannelMenu("A text channel", SplitPress(table.id, game))
        return Message("Threads can't be made here. Which channel should hold them?", menu=menu)
    if table.id in ctx.splitting:
        raise Refusal("The table is already being split.")
    ctx.splitting.add(table.id)
    try:
        if home:
            require_allowed(request, home)
            require_table_permissions(request.interaction, new_thread=True, channel=home)
        if table.view().splitting != game:
            await submit(request, c.CallSplit(game), table)
        if table.view().playing:
            return Message("No new hand will be dealt. When this one ends, tap **Split now**.")
        tables = await _into_threads(request, table, game, home)
    except Refusal:
        # A split that fails must not leave the table waiting for it.
        with suppress(Refusal):
            await table.submit(c.CallOffSplit())
        raise
    finally:
        ctx.splitting.remove(table.id)
    await request.say(f"The table is split into {len(tables)}.")
    links = (f"<#{t.channel}> {listed(bold(seat.player) for seat in t.seats)}" for t in tables)
    await request.post(Message(lines(f"**{GAMES[game].name}** is ready at these tables:", links)))
    return None


async def _put_away(channel: discord.TextChannel | None, thread_id: int) -> None:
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
    request: MemberRequest, table: LiveTable, game: str, home: discord.TextChannel | None
) -> list[TableView]:
    """People can come and go while the threads are made, so the count is taken after each."""
    who, usual = request.asker, await request.club.default_rules.of(table.server, game)
    threads: list[int] = []
    tables: Sequence[LiveTable] = ()
    try:
        while len(threads) < request.registry.count_split(table.id, who, game):
            name = f"{GAMES[game].name}, table {len(threads) + 1}"
            threads.append(await new_thread(home, name))
        tables = await request.registry.split(table.id, who, game, usual, threads)
    finally:
        for unused in threads[len(tables) :]:
            await _put_away(home, unused)
    return [made.view() for made in tables]


def _home(request: MemberRequest, chosen: int | None) -> discord.TextChannel | None:
    """A channel that can hold threads."""
    channel: object = request.interaction.channel
    if chosen and request.interaction.guild:
        channel = request.interaction.guild.get_channel(chosen)
    elif isinstance(channel, discord.Thread):
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None
