"""Requests about a tournament, which both a command and a button can make."""

import discord

from bot.engine.session import Session
from bot.engine.tournament import cancelling, chop
from bot.engine.tournament.view import TournamentView
from bot.text.refusal import Refusal
from cogs.desk import Answer, Desk, asker, how_to_open
from cogs.hosting import as_host, tell_log_channel
from cogs.messages.message import Press
from cogs.messages.private import once_more
from cogs.messages.tournament import chop_message, status_message


def here(desk: Desk, interaction: discord.Interaction) -> Session:
    if desk.registry.at(interaction.channel_id) is None:
        advice = how_to_open(interaction, "/tournament open")
        raise Refusal(f"There is no tournament in this channel.{advice}")
    session = desk.table_here(interaction)
    _of(session)
    return session


def status(desk: Desk, session: Session, user: int) -> Answer:
    return status_message(session.view(user), _of(session), desk.clock.now())


async def offer(session: Session, user: int) -> Answer:
    return await session.change(chop.offer, user) or chop_message(session.view(), _of(session))


async def ask_to_cancel(desk: Desk, session: Session, interaction: discord.Interaction) -> Answer:
    """One that is under way asks once more."""
    if not _of(session).started:
        return await as_host(desk, session, interaction, cancelling.cancel)
    if not session.check(cancelling.overrules, asker(interaction)):
        session.check(cancelling.cancel, asker(interaction))
    question = "Cancel the tournament? Every buy-in goes back, and nobody wins anything."
    return once_more(question, "Yes, cancel it", Press("cancel", session.id))


async def cancel(desk: Desk, session: Session, interaction: discord.Interaction) -> str:
    who = asker(interaction)
    if not session.check(cancelling.overrules, who):
        return await session.change(cancelling.cancel, who)
    await tell_log_channel(desk, interaction, await session.overrule(cancelling.overrule, who))
    return cancelling.CANCELLED


def _of(session: Session) -> TournamentView:
    if (event := session.view().tournament) is None:
        raise Refusal("This table isn't a tournament.")
    return event
