"""Admins' buttons: the pages of the log and the flags, a yes, and the end of a season."""

from contextlib import suppress

import discord

from bot.club.club import StoreError
from bot.club.seasons import ChipsAtTables, NewSurprises, Proposal
from bot.text.refusal import Refusal
from cogs.club import confirming
from cogs.club.flag_messages import flags_page
from cogs.club.messages import log_page
from cogs.club.season_messages import chips_still_out, crowning, season_question
from cogs.common.announce import announce
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import club_settings, require_admin, server
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import Message
from cogs.core.presses import AdminPagePress, AdminYesPress, EndSeasonPress
from cogs.core.tokens import FAILURES

HANDLERS = Handlers()


async def read_log(ctx: Context, interaction: discord.Interaction, page: int = 0) -> Message:
    require_admin(interaction, "read the club's log")
    entries, older = await ctx.club.log.page(server(interaction), page)
    users = {user for entry in entries for user in (entry.admin, entry.user)}
    return log_page(entries, await ctx.club.members.names(server(interaction), users), page, older)


async def read_flags(ctx: Context, interaction: discord.Interaction, page: int = 0) -> Message:
    require_admin(interaction, "see the club's flags")
    if not club_settings(interaction).collusion_flags:
        raise Refusal(
            "Collusion flags are off in this club, so no hands are searched. To turn them on, use"
            " /club settings with collusion_flags set to True."
        )
    findings = await ctx.flags.find(server(interaction), ctx.clock.now())
    users = {user for flag in findings.flags for user in flag.users}
    return flags_page(findings, await ctx.club.members.names(server(interaction), users), page)


async def end_season(
    ctx: Context, interaction: discord.Interaction, fresh_bankrolls: bool, reason: str
) -> Answer:
    proposal = Proposal(interaction.id, fresh_bankrolls, reason, ctx.clock.now())
    seasons = ctx.club.seasons
    try:
        ending = await seasons.propose(server(interaction), interaction.user.id, proposal)
    except ChipsAtTables as refusal:
        return _still_out(ctx, refusal)
    return season_question(ending, proposal.ticket)


@HANDLERS.of(AdminPagePress)
async def _page(click: Click[AdminPagePress]) -> Answer:
    read = read_log if click.press.of == "log" else read_flags
    return await click.instead(await read(click.ctx, click.interaction, click.press.page))


@HANDLERS.of(AdminYesPress)
async def _go_ahead(click: Click[AdminYesPress]) -> None:
    ctx, interaction, ticket = click.ctx, click.interaction, click.press.question
    require_admin(interaction, "confirm that")
    question = ctx.club.questions.take(ticket, server(interaction), click.user, ctx.clock.now())
    try:
        outcome = await question.go_ahead(interaction)
    except StoreError:
        # The admin is told to try again.
        ctx.club.questions.keep(ticket, question)
        raise
    await confirming.tell(ctx, interaction, outcome, click.instead)


@HANDLERS.of(EndSeasonPress)
async def _decide_season(click: Click[EndSeasonPress]) -> Answer:
    ctx, interaction, press = click.ctx, click.interaction, click.press
    require_admin(interaction, "end a season" if press.ends else "decide when a season ends")
    club, seasons = server(interaction), ctx.club.seasons
    if not press.ends:
        await seasons.withdraw(club, click.user, press.proposal, press.season)
        return await click.instead(f"Season {press.season} goes on.")
    try:
        ending = await seasons.end(
            club, click.user, press.proposal, press.season, ctx.clock.now(), press.digest
        )
    except ChipsAtTables as refusal:
        return _still_out(ctx, refusal)
    except NewSurprises as changed:
        return await click.instead(season_question(changed.ending, press.proposal, str(changed)))
    # The club must hear of it even if the question can no longer be rewritten.
    with suppress(*FAILURES):
        await click.instead(f"Season {ending.season} has ended.")
    await announce(ctx, interaction, crowning(ending, await ctx.named(club, interaction.user)))
    return None


def _still_out(ctx: Context, refusal: ChipsAtTables) -> Message:
    playing_out = [channel for channel in refusal.channels if not _closable(ctx, channel)]
    return chips_still_out(refusal, playing_out)


def _closable(ctx: Context, channel: int) -> bool:
    """`/table close` refuses a tournament that has started, and a table that is closing."""
    table = ctx.registry.at(channel)
    if table is None or (view := table.view()).phase == "closing":
        return False
    return not (view.tournament and view.tournament.started)
