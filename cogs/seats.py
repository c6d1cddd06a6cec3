"""Requests that both a command and a button can make."""

import discord

from bot.engine import cash, matchmaking, seating
from bot.engine.session import Session
from bot.games.refusal import Refusal
from cogs.desk import Answer, Desk, player, say
from cogs.messages import private
from cogs.messages.games.faces import pieces_word
from cogs.messages.message import Message, lines, rows
from cogs.messages.text import plain


async def join(
    desk: Desk, session: Session, interaction: discord.Interaction, buyin: str | None = None
) -> Answer:
    funds = await _bankroll(desk, session, interaction.user.id)
    answer = await session.change(matchmaking.join, player(interaction.user), buyin, funds)
    return await _seated(desk, session, interaction.user.id, answer)


async def substitute(desk: Desk, session: Session, interaction: discord.Interaction) -> Answer:
    answer = await session.change(matchmaking.substitute, player(interaction.user))
    return await _seated(desk, session, interaction.user.id, answer)


async def come_back(session: Session, user: int) -> Answer:
    return _with_next_step(session, user, await session.change(seating.come_back, user))


async def straddle(session: Session, user: int, wanted: bool) -> Answer:
    return _with_next_step(session, user, await session.change(cash.straddle, user, wanted))


async def top_up(desk: Desk, session: Session, user: int, amount: str | None = None) -> Answer:
    funds = await _bankroll(desk, session, user)
    return _with_next_step(session, user, await session.change(seating.top_up, user, amount, funds))


async def rebuy(desk: Desk, session: Session, user: int) -> Answer:
    funds = await _bankroll(desk, session, user)
    return _with_next_step(session, user, await session.change(seating.rebuy, user, funds))


async def show_cards(desk: Desk, session: Session, interaction: discord.Interaction) -> None:
    view = session.view(interaction.user.id)
    if view.own is None and not private.dealt_in(view):
        raise Refusal("You have no cards: you're not seated here. Tap Join, or use /table join.")
    message = private.panel(view)
    token = await say(interaction, message)
    if interaction.channel_id == session.channel:
        below = await desk.stage.board_message(session.id)
        await desk.stage.panels.opened(session.id, token, message, below)
        session.refresh_hand(interaction.user.id)


async def _seated(desk: Desk, session: Session, user: int, answer: str) -> Message:
    # Joining is the consent to DMs, and the time to try closed ones again.
    mailbox = await desk.club.mailboxes.update(user, closed=False)
    pieces = pieces_word(session.view().in_force[0])
    how = (
        f"Your {pieces} come by DM (`/account settings` turns that off), and under **My {pieces}**."
        if mailbox.wanted
        else f"Your DMs from me are off, so your {pieces} are shown here, under **My {pieces}**."
    )
    return _with_next_step(session, user, answer, how)


async def _bankroll(desk: Desk, session: Session, user: int) -> int:
    worth = await desk.club.members.worth(session.server, user)
    return worth.bankroll if worth else 0


def _with_next_step(session: Session, user: int, answer: str, more: str = "") -> Message:
    view = session.view(user)
    return Message(lines(plain(answer), private.seat_line(view), more), rows(private.prompts(view)))
