"""Does an admin's act in one step, or asks first if it holds a surprise."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from discord import User

from bot.club.confirmations import NeedsConfirmation, Question
from bot.club.log import Entry
from bot.text.phrases import Refusal, tr
from cogs.common.announce import announce, announcement
from cogs.core.button_presses import AdminYesPress
from cogs.core.message import Message, lines, once_more
from cogs.core.request import MemberRequest
from cogs.core.text import sentence
from cogs.core.tokens import FAILURES


class AdminOutcome(NamedTuple):
    answer: Message
    """For the admin alone."""
    announcement: Message | None = None


Act = Callable[[MemberRequest, Collection[str]], Awaitable[AdminOutcome]]
"""Takes the command or the click that confirms it, and the surprises agreed to."""


async def attempt(request: MemberRequest, heading: str, yes: str, act: Act) -> None:
    async def run(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
        try:
            return await act(asked, agreed)
        except NeedsConfirmation as stop:
            again, ticket = partial(run, agreed=tuple(stop.surprises)), asked.interaction.id
            asked.club.questions.keep(ticket, Question(asked.server, asked.user, asked.now, again))
            text = lines(heading, (f"- {sentence(str(one))}" for one in stop.surprises.values()))
            return AdminOutcome(once_more(text, yes, AdminYesPress(ticket)))

    await tell(request, await run(request, ()))


async def tell(request: MemberRequest, outcome: AdminOutcome) -> None:
    # The club must hear of the act even if the admin can no longer be answered.
    with suppress(*FAILURES if outcome.announcement else ()):
        if answer := await request.instead(outcome.answer):
            await request.say(answer)
    if outcome.announcement:
        await announce(request, outcome.announcement)


async def announced(
    request: MemberRequest, entry: Entry, more: Callable[[], object] = str
) -> AdminOutcome:
    done = Message(tr("Done. It is announced, and kept in /club log."))
    return AdminOutcome(done, await announcement(request, entry, more))


async def admit(request: MemberRequest, member: User) -> None:
    if member.bot:
        raise Refusal("{name} is a bot, and can't be in the club.", name=member.display_name)
    await request.admit(member)
