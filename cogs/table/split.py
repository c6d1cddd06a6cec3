"""Splitting a table into threads, and opening one more for a night."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.engine.live_table import LiveTable
from bot.table import commands as c
from bot.text.phrases import Refusal, tr, tr_plural
from cogs.common.opening import new_thread, require_allowed
from cogs.common.submit import submit
from cogs.core.button_presses import SplitPress
from cogs.core.message import Answer, ChannelMenu, Message
from cogs.core.permissions import require_table_permissions
from cogs.core.request import MemberRequest
from cogs.core.threads import put_away, thread_parent
from cogs.live.messages.places import thread_name


async def split(request: MemberRequest, game: str, chosen: int | None = None) -> Answer:
    table = request.table
    await table.check(c.CallSplit(game), request.asker)
    if (parent := _parent(request, chosen)) is None:
        await submit(request, c.CallSplit(game), table)
        menu = ChannelMenu(tr("A text channel"), SplitPress(table.id, game))
        return Message(tr("Threads can't be made here. Which channel should hold them?"), menu=menu)
    usual, count = await request.club.default_rules.of(table.server, game), table.count_split(game)

    def command(threads: tuple[int, ...]) -> c.Command:
        return c.CallSplit(game, parent.id, threads, usual.rules, usual.clock)

    try:
        await _with_threads(
            request, table, parent, await _names(request, table, count, game), command
        )
    except Refusal:
        # A split that fails must not leave the table waiting for it.
        if not table.home.view().split_ready:
            with suppress(Refusal):
                await table.submit(c.CallOffSplit())
        raise
    if any(t.in_hand for t in table.view().group.tables):
        return tr_plural(
            "Everyone is drawn into {count} table when this hand ends, and I'll ping each to"
            " theirs.",
            "Everyone is drawn into {count} tables when this hand ends, and I'll ping each to"
            " theirs.",
            count,
        )
    return tr_plural(
        "Everyone is drawn into {count} table now, and I'll ping each to theirs.",
        "Everyone is drawn into {count} tables now, and I'll ping each to theirs.",
        count,
    )


async def add_table(request: MemberRequest) -> Answer:
    table = request.table
    await table.check(c.AddTable(), request.asker)
    view = table.home.view()
    if not view.lobby:
        return await split(request, view.game)
    if (parent := _parent(request, view.threads_in)) is None:
        raise Refusal("The channel that holds these tables' threads is gone.")
    await _with_threads(
        request,
        table,
        parent,
        await _names(request, table, 1),
        lambda threads: c.AddTable(parent.id, threads),
    )
    return tr("The new table is open, and I'll ping those who move to it.")


async def _with_threads(
    request: MemberRequest,
    table: LiveTable,
    parent: discord.TextChannel,
    names: Sequence[str],
    command: Callable[[tuple[int, ...]], c.Command],
) -> None:
    """The threads are made first, so that nobody is moved if Discord refuses one."""
    home, busy, threads = table.home, request.ctx.splitting, list[int]()
    if home.id in busy or (home.view().splitting and home.view().split_ready):
        raise Refusal("The table is already being split.")
    require_allowed(request, parent)
    require_table_permissions(request.interaction, new_thread=True, channel=parent)
    busy.add(home.id)
    try:
        for name in names:
            threads.append(await new_thread(parent, name))
        # Discord's notices of the threads have come below the table.
        request.ctx.live.repost(home.id)
        await submit(request, command(tuple(threads)), table)
    except Exception:
        for unused in threads:
            await put_away(parent, unused)
        raise
    finally:
        busy.remove(home.id)


async def _names(request: MemberRequest, table: LiveTable, count: int, game: str = "") -> list[str]:
    view = table.home.view()
    first, other = view.tables_opened + 1, "" if game == view.game else game
    async with request.for_everyone(table.server):
        return [thread_name(view, number, other) for number in range(first, first + count)]


def _parent(request: MemberRequest, chosen: int | None) -> discord.TextChannel | None:
    guild = request.ctx.client.get_guild(request.table.server)
    channel = chosen or request.table.channel
    return thread_parent(guild.get_channel_or_thread(channel) if guild else None)
