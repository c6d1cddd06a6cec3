"""A host's requests. When an admin makes one over the host's head, the club's log hears of it."""

from collections.abc import Callable
from typing import Any

import discord

from bot.club.log import Entry
from bot.engine import bombs, choosing, hosting, splitting, terms
from bot.engine.player import Player
from bot.engine.session import Session
from bot.engine.tournament import cancelling, entries
from cogs.common.announce import tell_log_channel
from cogs.core.caller import asker
from cogs.core.context import Context

_LOGGED_AS: dict[Callable[..., Any], str] = {
    hosting.start: "started the game in {table}",
    entries.start: "started the tournament in {table}",
    hosting.pause: "paused the game in {table}",
    hosting.resume: "resumed the game in {table}",
    hosting.close: "closed the table in {table}",
    hosting.close_after: "called the last hands in {table}",
    hosting.kick: "took {member} off the table in {table}",
    hosting.allow: "let {member} back to the table in {table}",
    hosting.hand_over: "made {member} the host in {table}",
    bombs.call: "called a bomb pot in {table}",
    cancelling.cancel: "cancelled the tournament in {table} before its start",
    splitting.announce: "called a split of the table in {table}",
    terms.set_stakes: "changed the stakes in {table}",
    terms.set_game: "changed the game in {table}",
    terms.set_rule: "changed a house rule in {table}",
    terms.set_clock: "changed the clock in {table}",
    choosing.set_listed: "changed the list of games in {table}",
    choosing.set_rotating: "changed how games are chosen in {table}",
}


async def as_host(
    ctx: Context,
    session: Session,
    interaction: discord.Interaction,
    request: Callable[..., Any],
    *args: object,
) -> str:
    who, view, entry = asker(interaction), session.view(), None
    if who.admin and view.host and view.host.id != who.player.id and not view.practice:
        detail = _LOGGED_AS[request].replace("{table}", f"<#{view.channel}>")
        member = next((arg.id for arg in args if isinstance(arg, Player)), 0)
        entry = Entry("table", who.player.id, ctx.clock.now(), user=member, detail=detail)
    if request is hosting.close:
        answer = await session.close(who, entry)
    else:
        answer = await session.change_logged(entry, request, who, *args)
    if entry:
        await tell_log_channel(ctx, interaction, entry)
    return answer
