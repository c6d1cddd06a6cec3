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
    hosting.start: "start",
    entries.start: "start tournament",
    hosting.pause: "pause",
    hosting.resume: "resume",
    hosting.close: "close",
    hosting.close_after: "last hands",
    hosting.kick: "kick",
    hosting.allow: "allow",
    hosting.hand_over: "hand over",
    bombs.call: "bomb pot",
    cancelling.cancel: "cancel",
    splitting.announce: "split",
    terms.set_stakes: "stakes",
    terms.set_game: "game",
    terms.set_rule: "rule",
    terms.set_clock: "clock",
    choosing.set_listed: "game list",
    choosing.set_rotating: "rotation",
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
        member = next((arg.id for arg in args if isinstance(arg, Player)), 0)
        entry = Entry(
            "table", who.player.id, ctx.clock.now(), "", member, view.channel, _LOGGED_AS[request]
        )
    if request is hosting.close:
        answer = await session.close(who, entry)
    else:
        answer = await session.change_logged(entry, request, who, *args)
    if entry:
        await tell_log_channel(ctx, interaction, entry)
    return answer
