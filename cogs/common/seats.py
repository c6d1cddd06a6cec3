"""Taking a seat and bringing chips to it."""

from contextlib import suppress

import discord

from bot.club.club import StoreError
from bot.engine import cash, matchmaking, seating
from bot.engine.session import Session
from cogs.core.caller import player
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import Message, lines, rows
from cogs.core.text import plain
from cogs.live.families.wording import pieces_word
from cogs.live.messages import private


async def join(
    ctx: Context, session: Session, interaction: discord.Interaction, buyin: str | None = None
) -> Answer:
    user = interaction.user
    funds = await _funds(ctx, session, user.id)
    answer = await session.change(matchmaking.join, player(user), buyin, funds)
    return await _seated(ctx, session, user.id, answer)


async def substitute(ctx: Context, session: Session, interaction: discord.Interaction) -> Answer:
    await ctx.require_welcome(session.server, interaction.user.id)
    answer = await session.change(matchmaking.substitute, player(interaction.user))
    return await _seated(ctx, session, interaction.user.id, answer)


async def ready(ctx: Context, session: Session, user: int, terms: int) -> Message:
    await ctx.require_welcome(session.server, user)
    answer = await session.change(matchmaking.ready, user, terms)
    return Message(lines(plain(answer), await _nudge(ctx, session, user)))


async def come_back(ctx: Context, session: Session, user: int) -> Answer:
    await ctx.require_welcome(session.server, user)
    answer = await session.change(seating.come_back, user)
    intent = session.view(user).intent
    return _with_next_step(session, user, "" if intent and intent.excess else answer)


async def take_off(session: Session, user: int) -> Answer:
    await session.review_limits()
    answer = await session.change(seating.take_off, user)
    return _with_next_step(session, user, answer) if session.seats(user) else answer


async def straddle(session: Session, user: int, wanted: bool) -> Answer:
    return _with_next_step(session, user, await session.change(cash.straddle, user, wanted))


async def top_up(ctx: Context, session: Session, user: int, amount: str | None = None) -> Answer:
    answer = await session.change(seating.top_up, user, amount, await _funds(ctx, session, user))
    return _with_next_step(session, user, answer, await _nudge(ctx, session, user))


async def rebuy(ctx: Context, session: Session, user: int) -> Answer:
    answer = await session.change(seating.rebuy, user, await _funds(ctx, session, user))
    return _with_next_step(session, user, answer, await _nudge(ctx, session, user))


async def _seated(ctx: Context, session: Session, user: int, answer: str) -> Message:
    # Joining is the consent to DMs, and the time to try closed ones again.
    preference = await ctx.club.dm_preferences.update(user, closed=False)
    pieces = pieces_word(session.view().in_force[0])
    here = f"under **My {pieces}**"
    if not preference.wanted:
        how = f"Your DMs from me are off, so your {pieces} are shown here, {here}."
    elif ctx.live.open_dm_soon(user, preference):
        how = f"Your {pieces} come by DM (`/account settings` turns that off), and {here}."
    else:
        how = f"Discord won't let me open a DM just now, so your {pieces} are shown here, {here}."
    if not session.seats(user):
        return Message(lines(plain(answer), how))
    return _with_next_step(session, user, answer, lines(how, await _nudge(ctx, session, user)))


async def _funds(ctx: Context, session: Session, user: int) -> seating.Funds:
    await ctx.require_welcome(session.server, user)
    daily = await ctx.club.members.daily_pays(session.server, user, ctx.clock.now())
    return (await session.funds(user))._replace(daily=daily)


async def _nudge(ctx: Context, session: Session, user: int) -> str:
    """The chips have moved by now, so a fault here must not be taken for theirs."""
    view = session.view()
    if not view.practice and (view.match is None or view.match.rules["wager"]):
        with suppress(StoreError):
            if nudge := await ctx.club.self_limits.nudge(session.server, user, ctx.clock.now()):
                return plain(str(nudge))
    return ""


def _with_next_step(session: Session, user: int, answer: str, more: str = "") -> Message:
    view = session.view(user)
    return Message(lines(plain(answer), private.seat_line(view), more), rows(private.prompts(view)))
