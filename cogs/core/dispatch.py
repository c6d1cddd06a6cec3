"""The one way in for every command and click: acknowledge, admit, do, and answer privately."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate

import discord
from discord import app_commands

from bot.club.club import StoreError
from bot.engine.live_table import LiveTable
from bot.runtime.tracebacks import safe_traceback
from bot.text.language import ENGLISH, of_locale, switch_to
from bot.text.phrases import Refusal, phrase, tr
from cogs.core.context import BaseCog
from cogs.core.message import Answer
from cogs.core.next_steps import refusal_answer
from cogs.core.request import MemberRequest
from cogs.core.tokens import FAILURES, acknowledge, describe, drop_response, is_command

log = logging.getLogger(__name__)

_NO_ADMISSION = "no admission"
_TOO_MANY = phrase("That's too many at once. Wait ten seconds, and try again.")
_EXPIRED = {10015, 10062, 50027}

Method = Callable[Concatenate[Any, MemberRequest, ...], Awaitable[Answer]]
SlashCommand = app_commands.Command[Any, ..., None]


def command(description: str, /, **options: str) -> Callable[[Method], SlashCommand]:
    """Make a slash command of a cog's method that returns its private answer. It has the method's
    name, less any underscore at the end, and each keyword describes one of its options."""

    def make(method: Method) -> SlashCommand:
        @app_commands.describe(**options)
        @wraps(method)
        async def run(cog: BaseCog, interaction: discord.Interaction, **given: object) -> None:
            request = MemberRequest(cog.ctx, interaction)
            await serve(request, lambda: method(cog, request, **given), urgent=cog.urgent)

        name = method.__name__.removesuffix("_")
        return app_commands.Command(name=name, description=description, callback=run)

    return make


def admits_nobody(made: SlashCommand) -> SlashCommand:
    made.extras[_NO_ADMISSION] = True
    return made


def command_admits(interaction: discord.Interaction) -> bool:
    return not (interaction.command and interaction.command.extras.get(_NO_ADMISSION))


async def serve(
    request: MemberRequest,
    work: Callable[[], Awaitable[Answer]],
    defer: bool = True,
    urgent: bool = False,
    admits: bool = True,
) -> None:
    """Without `defer`, the work must be instant and answer for itself, as a modal does.

    Moves are `urgent`, and never turned away, even in a flood. A request about one's own
    data `admits` nobody to the club, or it would put a deleted name back.
    """
    interaction = request.interaction
    # Until Discord has its acknowledgement, there is no time to look up a choice of their own.
    switch_to(of_locale(interaction.locale) or ENGLISH)
    try:
        with request.ctx.rate_limit.entering(request.user) as within_share:
            if not (within_share or urgent):
                await request.say(str(_TOO_MANY))
                return
            # Even if Discord will not take the acknowledgement, what was asked is still done.
            if defer and await acknowledge(interaction) and not is_command(interaction):
                _meet(request)
            switch_to(await request.own_language())
            if answer := await _attempt(request, work, defer and admits):
                await request.say(answer)
        # The answer has rewritten the clicked message, and not the notice.
        if request.notice and request.notice.followup:
            with suppress(*FAILURES):
                await request.notice.delete()
        # Only now: a follow-up to an unanswered command would take its answer's place.
        if interaction.command and (table := _meet(request)):
            table.refresh_hand(request.user)
    except Exception as error:
        await _apologise(request, error)
    drop_response(interaction)


def _meet(request: MemberRequest) -> LiveTable | None:
    if table := request.registry.at(request.channel):
        request.ctx.live.meet(table.id, request.interaction)
    return table


async def _admit(request: MemberRequest, admit: bool) -> None:
    club, interaction = request.club, request.interaction
    try:
        request.settings = await club.settings.of(request.server)
        if admit and command_admits(interaction):
            await request.admit(interaction.user)
            await club.languages.note(request.user, of_locale(interaction.locale))
        if table := request.registry.at(request.channel):
            table.meet(request.user)
        # Only these two could lend a suspended member any power.
        if request.has_role(request.settings.manager_role) or (table and not table.hosted):
            own = await club.self_limits.of_member(request.server, request.user)
            request.suspended = own.suspended(request.now)
    except StoreError:
        for table in request.registry.open_in(request.server):
            if table.seats(request.user):
                table.write_failed()
        raise


async def _attempt(
    request: MemberRequest, work: Callable[[], Awaitable[Answer]], admit: bool
) -> Answer:
    try:
        if request.in_server:
            await _admit(request, admit)
        return await work()
    except Refusal as refusal:
        answer = await refusal_answer(request, refusal)
        # A question whose yes is refused must not stay, to be answered again.
        return await request.instead(answer) if request.confirms else answer
    except StoreError as error:
        log.error("%s", error)
        return tr(
            "{cause} Nothing was changed. Try again, and tell the bot's owner if it goes on.",
            cause=str(error),
        )
    except FAILURES:
        raise
    except Exception as error:
        log.error("Interaction %d failed: %s", request.interaction.id, safe_traceback(error))
        return tr("Something went wrong on my side, and no chips were lost. Please try again.")


async def _apologise(request: MemberRequest, error: Exception) -> None:
    """Or a command would be left “thinking” for a quarter of an hour."""
    if isinstance(error, FAILURES):
        log.warning("An interaction could not be answered: %s", describe(error))
    else:
        number = request.interaction.id
        log.error("Interaction %d could not be answered: %s", number, safe_traceback(error))
    if getattr(error, "code", 0) not in _EXPIRED:
        with suppress(*FAILURES):
            await request.say(tr("My answer didn't get through. What you asked may be done."))
