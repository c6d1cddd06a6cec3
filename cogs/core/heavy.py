"""Requests whose cost grows with a club or its history: one at a time for a member, with a notice
if they take long."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.text.phrases import Refusal, phrase
from cogs.core.message import Message
from cogs.core.request import MemberRequest
from cogs.core.tokens import FAILURES, describe

log = logging.getLogger(__name__)

_WORKING = phrase("I'm working on it. The answer will come here.")
_OUT_OF_TIME = phrase(
    "I'm still working on it, and will finish. Discord won't let me answer after 15 minutes, so"
    " this message won't change again."
)
_NOTICES = ((2, _WORKING), (13 * 60, _OUT_OF_TIME))
"""Each comes so many seconds after the one before."""


class StillWorking(Refusal):
    def __init__(self) -> None:
        super().__init__(
            phrase("I'm still working on your last request. Ask again when it is done.")
        )


@asynccontextmanager
async def heavy(request: MemberRequest) -> AsyncIterator[None]:
    """Do the work inside, and answer afterwards, since the answer takes the notice's place.

    The work itself must keep off the event loop, as `LongReads` does, or go in slices.
    """
    working_for = request.ctx.working_for
    if request.user in working_for:
        raise StillWorking
    working_for.add(request.user)
    sending = asyncio.Lock()
    notices = asyncio.create_task(_give_notices(request, sending))
    try:
        yield
    finally:
        working_for.remove(request.user)
        try:
            # A notice that is on its way would land on top of the answer.
            await sending.acquire()
        finally:
            notices.cancel()


async def _give_notices(request: MemberRequest, sending: asyncio.Lock) -> None:
    for seconds, text in _NOTICES:
        await request.ctx.clock.sleep(seconds)
        # After a failed acknowledgement, a notice could become the message that a click rewrites.
        if not request.interaction.response.is_done():
            return
        async with sending:
            try:
                request.notice = await request.say(Message(str(text)))
            except FAILURES as error:
                log.warning("A notice could not be sent: %s", describe(error))
