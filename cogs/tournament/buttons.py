"""A tournament's buttons, and the requests that its commands share with them."""

import discord

from bot.engine.live_table import LiveTable
from bot.table import commands as c
from bot.text.refusal import Refusal
from bot.views.tournament import TournamentView
from cogs.common.submit import submit, submit_click
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import asker
from cogs.core.context import Context, NoTable
from cogs.core.dispatch import Answer
from cogs.core.message import once_more
from cogs.core.presses import ChopPress, TournamentPress
from cogs.tournament.messages import chop_message, status_message

HANDLERS = Handlers()


def tournament_here(ctx: Context, interaction: discord.Interaction) -> LiveTable:
    ctx.registry.require_readable(interaction.channel_id)
    if ctx.registry.at(interaction.channel_id) is None:
        raise NoTable("There is no tournament in this channel.", "/tournament open")
    session = ctx.table_here(interaction)
    _of(session)
    return session


def status(ctx: Context, session: LiveTable, user: int) -> Answer:
    return status_message(session.view(user), _of(session), ctx.clock.now())


async def offer(ctx: Context, session: LiveTable, interaction: discord.Interaction) -> Answer:
    later = await submit(ctx, session, interaction, c.OfferChop())
    return later or chop_message(session.view(), _of(session))


async def ask_to_cancel(
    ctx: Context, session: LiveTable, interaction: discord.Interaction
) -> Answer:
    """One that is under way asks once more."""
    if not _of(session).started:
        return await submit(ctx, session, interaction, c.CancelTournament())
    await session.check(c.CancelTournament(), asker(interaction))
    question = "Cancel the tournament? Every buy-in goes back, and nobody wins anything."
    return once_more(question, "Yes, cancel it", TournamentPress(session.id, "cancel"))


@HANDLERS.of(TournamentPress)
async def _request(click: Click[TournamentPress]) -> Answer:
    match click.press.verb:
        case "standings":
            return status(click.ctx, click.table, click.user)
        case "offer":
            return await offer(click.ctx, click.table, click.interaction)
        case "cancel" if click.press.confirmed:
            return await click.instead(await submit_click(click, c.CancelTournament()))
        case "cancel":
            return await ask_to_cancel(click.ctx, click.table, click.interaction)


@HANDLERS.of(ChopPress)
async def _answer_offer(click: Click[ChopPress]) -> Answer:
    return await submit_click(click, c.AnswerChop(click.press.fingerprint, click.press.accepts))


def _of(session: LiveTable) -> TournamentView:
    if (event := session.view().tournament) is None:
        raise Refusal("This table isn't a tournament.")
    return event
