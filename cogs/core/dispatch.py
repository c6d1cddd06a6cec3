"""The one way in for every command and click: acknowledge, admit, do, and answer privately."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.club.club import StoreError
from bot.engine.live_table import LiveTable
from bot.runtime.tracebacks import safe_traceback
from bot.table.commands import AdvisedRefusal
from bot.text.refusal import Refusal
from cogs.core.caller import SETTINGS_KEY, SUSPENDED_KEY, asker, club_settings, has_role
from cogs.core.context import BaseCog, Context, NoTable
from cogs.core.message import Message
from cogs.core.text import sentence
from cogs.core.tokens import FAILURES, Token, acknowledge, describe, is_command, reply

log = logging.getLogger(__name__)

Answer = Message | str | None
"""A string is plain text. None means that there is nothing more to say."""

NO_ADMISSION = "no admission"
"""In a command's `extras`: using it makes nobody a member."""

_TOO_MANY = "That's too many at once. Wait ten seconds, and try again."
_EXPIRED = {10015, 10062, 50027}

P = ParamSpec("P")
CogT = TypeVar("CogT", bound="BaseCog")


async def serve(
    ctx: Context,
    interaction: discord.Interaction,
    work: Callable[[], Awaitable[Answer]],
    defer: bool = True,
    urgent: bool = False,
    admits: bool = True,
) -> None:
    """Without `defer`, the work must be instant and answer for itself, as a modal does.

    Moves are `urgent`, and never turned away, even in a flood. A request about one's own
    data `admits` nobody to the club, or it would put a deleted name back.
    """
    user = interaction.user.id
    try:
        with ctx.rate_limit.entering(user) as within_share:
            if not (within_share or urgent):
                await say(interaction, _TOO_MANY)
                return
            if defer:
                await _receive(ctx, interaction)
            admitted = _admitted(ctx, work, interaction, defer and admits)
            if answer := await _attempt(ctx, interaction, admitted):
                await say(interaction, answer)
        # Only now: a follow-up to an unanswered command would take its answer's place.
        if interaction.command and (table := _meet(ctx, interaction)):
            table.refresh_hand(user)
    except Exception as error:
        await _apologise(interaction, error)


def served(
    command: Callable[Concatenate[CogT, discord.Interaction, P], Awaitable[Answer]],
) -> Callable[Concatenate[CogT, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command of a method that returns its private answer."""

    @wraps(command)
    async def run(cog: CogT, asked: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        await serve(cog.ctx, asked, lambda: command(cog, asked, *args, **kw), urgent=cog.urgent)

    return run


async def say(interaction: discord.Interaction, answer: Message | str) -> Token:
    """Answer privately."""
    return await reply(interaction, as_message(answer))


def as_message(answer: Message | str) -> Message:
    return answer if isinstance(answer, Message) else Message(sentence(answer))


async def _receive(ctx: Context, interaction: discord.Interaction) -> None:
    """Even if Discord will not take the acknowledgement, what was asked is still done."""
    if await acknowledge(interaction) and not is_command(interaction):
        _meet(ctx, interaction)


def _meet(ctx: Context, interaction: discord.Interaction) -> LiveTable | None:
    if table := ctx.registry.at(interaction.channel_id):
        ctx.live.meet(table.id, interaction)
    return table


async def _admitted(
    ctx: Context,
    work: Callable[[], Awaitable[Answer]],
    interaction: discord.Interaction,
    admit: bool,
) -> Answer:
    try:
        await _admit(ctx, interaction, admit)
    except StoreError:
        for table in ctx.registry.open_in(interaction.guild_id):
            if table.seats(interaction.user.id):
                table.write_failed()
        raise
    return await work()


async def _admit(ctx: Context, interaction: discord.Interaction, admit: bool) -> None:
    if (club := interaction.guild_id) is not None:
        interaction.extras[SETTINGS_KEY] = await ctx.club.settings.of(club)
        if admit and not (interaction.command and interaction.command.extras.get(NO_ADMISSION)):
            await ctx.admit(club, interaction.user)
        if table := ctx.registry.at(interaction.channel_id):
            table.meet(interaction.user.id)
        # Only these two could lend a suspended member any power.
        if has_role(interaction, club_settings(interaction).manager_role) or (
            table and not table.hosted
        ):
            own = await ctx.club.self_limits.of_member(club, interaction.user.id)
            interaction.extras[SUSPENDED_KEY] = own.suspended(ctx.clock.now())


async def _attempt(
    ctx: Context, interaction: discord.Interaction, work: Awaitable[Answer]
) -> Answer:
    try:
        return await work
    except Refusal as refusal:
        return str(refusal) + await _advice(ctx, interaction, refusal)
    except StoreError as error:
        log.error("%s", error)
        return f"{error} Nothing was changed. Try again, and tell the bot's owner if it goes on."
    except FAILURES:
        raise
    except Exception as error:
        log.error("Interaction %d failed: %s", interaction.id, safe_traceback(error))
        return "Something went wrong on my side, and no chips were lost. Please try again."


async def _advice(ctx: Context, interaction: discord.Interaction, refusal: Refusal) -> str:
    """A command is named only if it would work for this member now."""
    with suppress(Refusal, StoreError):
        if isinstance(refusal, AdvisedRefusal):
            await ctx.registry.numbered(refusal.table).check(refusal.command, asker(interaction))
            return f" {refusal.advice}"
        if isinstance(refusal, NoTable):
            await ctx.require_could_open(interaction)
            return f" {refusal.command} makes one."
    return ""


async def _apologise(interaction: discord.Interaction, error: Exception) -> None:
    """Or a command would be left “thinking” for a quarter of an hour."""
    if isinstance(error, FAILURES):
        log.warning("An interaction could not be answered: %s", describe(error))
    else:
        log.error("Interaction %d could not be answered: %s", interaction.id, safe_traceback(error))
    if getattr(error, "code", 0) not in _EXPIRED:
        with suppress(*FAILURES):
            await say(interaction, "My answer didn't get through. What you asked may be done.")
