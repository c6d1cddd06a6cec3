"""Telling the club what an admin has done."""

import logging
from collections.abc import Callable

from bot.club.log import Entry
from bot.text.phrases import tr
from cogs.common.log_messages import Names, entry_line
from cogs.core import delivery
from cogs.core.message import Message, lines
from cogs.core.request import MemberRequest
from cogs.core.tokens import FAILURES, describe

log = logging.getLogger(__name__)


async def announce(request: MemberRequest, message: Message) -> None:
    """Here, for all to see, and in the log channel."""
    club = await request.club.settings.of(request.server)
    if club.log_channel != request.channel:
        await to_channel(request, club.log_channel, message)
    await request.post(message)


async def to_log_channel(request: MemberRequest, message: Message) -> bool:
    """Whether there is one, and it took the message."""
    club = await request.club.settings.of(request.server)
    return await to_channel(request, club.log_channel, message)


async def to_channel(request: MemberRequest, channel: int | None, message: Message) -> bool:
    if channel is None:
        return False
    client = request.ctx.client
    try:
        await delivery.send(client, client.get_partial_messageable(channel).send, message)
    except FAILURES as error:
        log.warning("The log channel %d failed: %s", channel, describe(error))
        return False
    return True


async def tell_log_channel(request: MemberRequest, entry: Entry, server: int = 0) -> None:
    """A tap in a DM has no server, so its table's is given."""
    server = server or request.server
    async with request.for_everyone(server):
        message = _in_words(entry, await request.club.members.names(server, entry.users))
    await to_channel(request, (await request.club.settings.of(server)).log_channel, message)


async def announcement(
    request: MemberRequest, entry: Entry, more: Callable[[], object] = str
) -> Message:
    """`more` gives any further line, in the club's language."""
    async with request.for_everyone():
        return _in_words(entry, await request.names(entry.users), str(more()))


def _in_words(entry: Entry, names: Names, more: str = "") -> Message:
    number = tr("Entry {number:d} in the club's log", number=entry.number)
    return Message(lines(entry_line(entry, names), more, f"-# {number}" if entry.number else ""))
