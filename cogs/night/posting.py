"""Posting in a night's channel once, although a crash or a lost answer may hide an earlier try."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256

import discord

from bot.engine.services import Gone, Unreachable
from cogs.core import delivery
from cogs.core.message import Message
from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES, describe

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_NONCE = 25
_CLOCKS_DIFFER = 30
_MOST_READ = 100


@contextmanager
def unless_refused(server: int) -> Iterator[None]:
    """What Discord has refused outright is let go, since asking again would not help."""
    try:
        yield
    except FAILURES as error:
        if getattr(error, "code", 0) == _UNKNOWN_CHANNEL:
            raise Gone from error
        if not 400 <= getattr(error, "status", 500) < 429:
            raise Unreachable(describe(error)) from error
        log.warning("A post for server %d's night was refused: %s", server, describe(error))


async def post(
    client: discord.Client,
    channel: discord.TextChannel,
    message: Message,
    key: object,
    pings: discord.AllowedMentions,
) -> int:
    nonce = sha256(repr(key).encode()).hexdigest()[:_NONCE]
    sent = await delivery.send(client, channel.send, message, nonce=nonce, allowed_mentions=pings)
    return sent.id


async def posted_since(
    channel: discord.TextChannel, since: float, wanted: Callable[[discord.Message], bool]
) -> list[int]:
    """The bot's own messages of that kind. If it may not read the channel's history it finds none,
    since a post that is made twice does less harm than one that is lost."""
    own = channel.guild.me
    if not channel.permissions_for(own).read_message_history:
        return []

    async def read() -> list[int]:
        after = datetime.fromtimestamp(since - _CLOCKS_DIFFER, UTC)
        history = channel.history(limit=_MOST_READ, after=after)
        return [one.id async for one in history if one.author.id == own.id and wanted(one)]

    return await shielded(read())
