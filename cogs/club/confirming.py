"""Does an admin's act in one step, or asks first if it holds a surprise."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.club.confirmations import NeedsConfirmation, Question
from cogs.common.announce import announce
from cogs.core.caller import server
from cogs.core.context import Context
from cogs.core.dispatch import say
from cogs.core.message import Message, lines, once_more
from cogs.core.presses import AdminYesPress
from cogs.core.text import sentence
from cogs.core.tokens import FAILURES


class AdminOutcome(NamedTuple):
    answer: Message
    """For the admin alone."""
    announcement: Message | None = None


Act = Callable[[discord.Interaction, Collection[str]], Awaitable[AdminOutcome]]
"""Takes the command or the click that confirms it, and the surprises agreed to."""


async def attempt(
    ctx: Context, interaction: discord.Interaction, heading: str, yes: str, act: Act
) -> None:
    async def run(asked: discord.Interaction, agreed: Collection[str]) -> AdminOutcome:
        try:
            return await act(asked, agreed)
        except NeedsConfirmation as stop:
            named = tuple(stop.surprises)
            question = Question(
                server(asked), asked.user.id, ctx.clock.now(), lambda click: run(click, named)
            )
            ctx.club.questions.keep(asked.id, question)
            text = lines(heading, (f"- {sentence(str(one))}" for one in stop.surprises.values()))
            return AdminOutcome(once_more(text, yes, AdminYesPress(asked.id)))

    await tell(ctx, interaction, await run(interaction, ()))


async def tell(
    ctx: Context,
    interaction: discord.Interaction,
    outcome: AdminOutcome,
    instead: Callable[[Message], Awaitable[Message | str | None]] | None = None,
) -> None:
    """`instead` rewrites the question, and returns what it could not."""
    # The club must hear of the act even if the admin can no longer be answered.
    with suppress(*FAILURES if outcome.announcement else ()):
        if answer := await instead(outcome.answer) if instead else outcome.answer:
            await say(interaction, answer)
    if outcome.announcement:
        await announce(ctx, interaction, outcome.announcement)
