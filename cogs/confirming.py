"""Does an admin's act in one step, or asks first if it holds a surprise."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.club.questions import Question
from bot.club.surprises import Surprising
from cogs.announce import announce
from cogs.desk import Desk, say, server
from cogs.messages.message import Message, Press, lines
from cogs.messages.private import once_more
from cogs.messages.text import sentence
from cogs.stage.tokens import FAILURES


class Outcome(NamedTuple):
    answer: Message
    """For the admin alone."""
    announcement: Message | None = None


Act = Callable[[discord.Interaction, Collection[str]], Awaitable[Outcome]]
"""Takes the command or the click that confirms it, and the surprises agreed to."""


async def attempt(
    desk: Desk, interaction: discord.Interaction, heading: str, yes: str, act: Act
) -> None:
    async def run(asked: discord.Interaction, agreed: Collection[str]) -> Outcome:
        try:
            return await act(asked, agreed)
        except Surprising as stop:
            named = tuple(stop.surprises)
            question = Question(
                server(asked), asked.user.id, desk.clock.now(), lambda click: run(click, named)
            )
            desk.club.questions.keep(asked.id, question)
            text = lines(heading, (f"- {sentence(text)}" for text in stop.surprises.values()))
            return Outcome(once_more(text, yes, Press("admin", amount=asked.id)))

    await tell(desk, interaction, await run(interaction, ()))


async def tell(
    desk: Desk,
    interaction: discord.Interaction,
    outcome: Outcome,
    instead: Callable[[Message], Awaitable[Message | str | None]] | None = None,
) -> None:
    """`instead` rewrites the question, and returns what it could not."""
    # The club must hear of the act even if the admin can no longer be answered.
    with suppress(*FAILURES if outcome.announcement else ()):
        if answer := await instead(outcome.answer) if instead else outcome.answer:
            await say(interaction, answer)
    if outcome.announcement:
        await announce(desk, interaction, outcome.announcement)
