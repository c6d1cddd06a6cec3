"""Taking a seat and bringing chips to it."""

from contextlib import suppress

import discord

from bot.club.club import StoreError
from bot.engine.live_table import LiveTable
from bot.table import commands as c
from cogs.common.submit import submit
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import Message, lines, rows
from cogs.core.text import plain
from cogs.live.families.wording import pieces_word
from cogs.live.messages import private


async def request(
    ctx: Context, table: LiveTable, interaction: discord.Interaction, command: c.Command
) -> Answer:
    """A command about one's seat or one's chips. The answer says what to do next."""
    user = interaction.user.id
    answer = await submit(ctx, table, interaction, command)
    intent = table.view(user).intent
    match command:
        case c.Join() | c.Substitute():
            return await _seated(ctx, table, user, answer)
        case c.Ready():
            return Message(lines(plain(answer), await _nudge(ctx, table, user)))
        case c.TopUp() | c.Rebuy():
            return _with_next_step(table, user, answer, await _nudge(ctx, table, user))
        case c.ComeBack() if intent and intent.excess:
            return _with_next_step(table, user, "")
    return _with_next_step(table, user, answer) if intent else answer


async def _seated(ctx: Context, table: LiveTable, user: int, answer: str) -> Message:
    # Joining is the consent to DMs, and the time to try closed ones again.
    preference = await ctx.club.dm_preferences.update(user, closed=False)
    pieces = pieces_word(table.view().in_force[0])
    here = f"under **My {pieces}**"
    if not preference.wanted:
        how = f"Your DMs from me are off, so your {pieces} are shown here, {here}."
    elif ctx.live.open_dm_soon(user, preference):
        how = f"Your {pieces} come by DM (`/account settings` turns that off), and {here}."
    else:
        how = f"Discord won't let me open a DM just now, so your {pieces} are shown here, {here}."
    if not table.seats(user):
        return Message(lines(plain(answer), how))
    return _with_next_step(table, user, answer, lines(how, await _nudge(ctx, table, user)))


async def _nudge(ctx: Context, table: LiveTable, user: int) -> str:
    """The chips have moved by now, so a fault here must not be taken for theirs."""
    view = table.view()
    if not view.practice and (view.match is None or view.match.rules["wager"]):
        with suppress(StoreError):
            if nudge := await ctx.club.self_limits.nudge(table.server, user, ctx.clock.now()):
                return plain(str(nudge))
    return ""


def _with_next_step(table: LiveTable, user: int, answer: str, more: str = "") -> Message:
    view = table.view(user)
    return Message(lines(plain(answer), private.seat_line(view), more), rows(private.prompts(view)))
