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
    table = ctx.table_here(interaction)
    _of(table)
    return table


def status(ctx: Context, table: LiveTable, user: int) -> Answer:
    return status_message(table.view(user), _of(table), ctx.clock.now())


async def offer(ctx: Context, table: LiveTable, interaction: discord.Interaction) -> Answer:
    later = await submit(ctx, table, interaction, c.OfferChop())
    return later or chop_message(table.view(), _of(table))


async def ask_to_cancel(ctx: Context, table: LiveTable, interaction: discord.Interaction) -> Answer:
    """One that is under way asks once more."""
    if not _of(table).started:
        return await submit(ctx, table, interaction, c.CancelTournament())
    await table.check(c.CancelTournament(), asker(interaction))
    question = "Cancel the tournament? Every buy-in goes back, and nobody wins anything."
    return once_more(question, "Yes, cancel it", TournamentPress(table.id, "cancel"))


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


def _of(table: LiveTable) -> TournamentView:
    if (event := table.view().tournament) is None:
        raise Refusal("This table isn't a tournament.")
    return event
