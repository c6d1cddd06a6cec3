"""A tournament's buttons, and the requests that its commands share with them."""

import discord

from bot.engine.session import Session
from bot.engine.tournament import cancelling, chop
from bot.engine.tournament.view import TournamentView
from bot.text.refusal import Refusal
from cogs.common.announce import tell_log_channel
from cogs.common.hosting import as_host
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import asker, how_to_open
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import once_more
from cogs.core.presses import ChopPress, TournamentPress
from cogs.tournament.messages import chop_message, status_message

HANDLERS = Handlers()


def tournament_here(ctx: Context, interaction: discord.Interaction) -> Session:
    if ctx.registry.at(interaction.channel_id) is None:
        advice = how_to_open(interaction, "/tournament open")
        raise Refusal(f"There is no tournament in this channel.{advice}")
    session = ctx.table_here(interaction)
    _of(session)
    return session


def status(ctx: Context, session: Session, user: int) -> Answer:
    return status_message(session.view(user), _of(session), ctx.clock.now())


async def offer(session: Session, user: int) -> Answer:
    return await session.change(chop.offer, user) or chop_message(session.view(), _of(session))


async def ask_to_cancel(ctx: Context, session: Session, interaction: discord.Interaction) -> Answer:
    """One that is under way asks once more."""
    if not _of(session).started:
        return await as_host(ctx, session, interaction, cancelling.cancel)
    if not session.check(cancelling.overrules, asker(interaction)):
        session.check(cancelling.cancel, asker(interaction))
    question = "Cancel the tournament? Every buy-in goes back, and nobody wins anything."
    return once_more(question, "Yes, cancel it", TournamentPress(session.id, "cancel"))


@HANDLERS.of(TournamentPress)
async def _request(click: Click[TournamentPress]) -> Answer:
    match click.press.verb:
        case "standings":
            return status(click.ctx, click.session, click.user)
        case "offer":
            return await offer(click.session, click.user)
        case "cancel" if click.press.confirmed:
            return await click.instead(await _cancel(click.ctx, click.session, click.interaction))
        case "cancel":
            return await ask_to_cancel(click.ctx, click.session, click.interaction)


@HANDLERS.of(ChopPress)
async def _answer_offer(click: Click[ChopPress]) -> Answer:
    press = click.press
    return await click.session.change(chop.answer, click.user, press.fingerprint, press.accepts)


async def _cancel(ctx: Context, session: Session, interaction: discord.Interaction) -> str:
    who = asker(interaction)
    if not session.check(cancelling.overrules, who):
        return await session.change(cancelling.cancel, who)
    await tell_log_channel(ctx, interaction, await session.overrule(cancelling.overrule, who))
    return cancelling.CANCELLED


def _of(session: Session) -> TournamentView:
    if (event := session.view().tournament) is None:
        raise Refusal("This table isn't a tournament.")
    return event
