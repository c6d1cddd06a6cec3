"""Requests that both a command and a button can make."""

from contextlib import suppress

import discord

from bot.club.club import StoreError
from bot.engine import cash, matchmaking, seating
from bot.engine.session import Session
from cogs.desk import Answer, Desk, player, say
from cogs.messages import private
from cogs.messages.games.faces import pieces_word
from cogs.messages.message import Message, lines, rows
from cogs.messages.text import plain


async def join(
    desk: Desk, session: Session, interaction: discord.Interaction, buyin: str | None = None
) -> Answer:
    user = interaction.user
    funds = await _funds(desk, session, user.id)
    answer = await session.change(matchmaking.join, player(user), buyin, funds)
    return await _seated(desk, session, user.id, answer)


async def substitute(desk: Desk, session: Session, interaction: discord.Interaction) -> Answer:
    await desk.require_welcome(session.server, interaction.user.id)
    answer = await session.change(matchmaking.substitute, player(interaction.user))
    return await _seated(desk, session, interaction.user.id, answer)


async def ready(desk: Desk, session: Session, user: int, terms: int) -> Message:
    await desk.require_welcome(session.server, user)
    answer = await session.change(matchmaking.ready, user, terms)
    return Message(lines(plain(answer), await _nudge(desk, session, user)))


async def come_back(desk: Desk, session: Session, user: int) -> Answer:
    await desk.require_welcome(session.server, user)
    answer = await session.change(seating.come_back, user)
    intent = session.view(user).intent
    return _with_next_step(session, user, "" if intent and intent.excess else answer)


async def take_off(session: Session, user: int) -> Answer:
    await session.review_limits()
    answer = await session.change(seating.take_off, user)
    return _with_next_step(session, user, answer) if session.seats(user) else answer


async def straddle(session: Session, user: int, wanted: bool) -> Answer:
    return _with_next_step(session, user, await session.change(cash.straddle, user, wanted))


async def top_up(desk: Desk, session: Session, user: int, amount: str | None = None) -> Answer:
    answer = await session.change(seating.top_up, user, amount, await _funds(desk, session, user))
    return _with_next_step(session, user, answer, await _nudge(desk, session, user))


async def rebuy(desk: Desk, session: Session, user: int) -> Answer:
    answer = await session.change(seating.rebuy, user, await _funds(desk, session, user))
    return _with_next_step(session, user, answer, await _nudge(desk, session, user))


async def show_cards(desk: Desk, session: Session, interaction: discord.Interaction) -> None:
    view = session.view(interaction.user.id)
    if view.own is None and not private.dealt_in(view):
        session.require_seat(interaction.user.id)
    message = private.panel(view)
    token = await say(interaction, message)
    if interaction.channel_id == session.channel:
        below = await desk.stage.board_message(session.id)
        await desk.stage.panels.opened(session.id, token, message, below)
        session.refresh_hand(interaction.user.id)


async def _seated(desk: Desk, session: Session, user: int, answer: str) -> Message:
    # Joining is the consent to DMs, and the time to try closed ones again.
    mailbox = await desk.club.dm_preferences.update(user, closed=False)
    pieces = pieces_word(session.view().in_force[0])
    here = f"under **My {pieces}**"
    if not mailbox.wanted:
        how = f"Your DMs from me are off, so your {pieces} are shown here, {here}."
    elif desk.stage.dms.open_soon(user, mailbox):
        how = f"Your {pieces} come by DM (`/account settings` turns that off), and {here}."
    else:
        how = f"Discord won't let me open a DM just now, so your {pieces} are shown here, {here}."
    if not session.seats(user):
        return Message(lines(plain(answer), how))
    return _with_next_step(session, user, answer, lines(how, await _nudge(desk, session, user)))


async def _funds(desk: Desk, session: Session, user: int) -> seating.Funds:
    await desk.require_welcome(session.server, user)
    daily = await desk.club.members.daily_pays(session.server, user, desk.clock.now())
    return (await session.funds(user))._replace(daily=daily)


async def _nudge(desk: Desk, session: Session, user: int) -> str:
    """The chips have moved by now, so a fault here must not be taken for theirs."""
    view = session.view()
    if not view.practice and (view.match is None or view.match.rules["wager"]):
        with suppress(StoreError):
            return plain(await desk.club.self_limits.nudge(session.server, user, desk.clock.now()))
    return ""


def _with_next_step(session: Session, user: int, answer: str, more: str = "") -> Message:
    view = session.view(user)
    return Message(lines(plain(answer), private.seat_line(view), more), rows(private.prompts(view)))
