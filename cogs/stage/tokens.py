"""Editing through an interaction's token, which does not count against the bot's rate limit."""

from dataclasses import dataclass
from functools import partial

import aiohttp
import discord

from cogs import delivery
from cogs.messages.message import Message

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a request to Discord can end in, timeouts included."""

_LIFE = 14 * 60


@dataclass(frozen=True, slots=True)
class Token:
    """The right to edit one message, for 15 minutes from a click or a command."""

    interaction: discord.Interaction
    message: int
    followup: bool = False
    """The message was sent as a follow-up. Otherwise it is the one clicked, or the answer."""

    @property
    def fresh(self) -> bool:
        return (discord.utils.utcnow() - self.interaction.created_at).total_seconds() < _LIFE

    async def edit(self, message: Message, shown: Message | None) -> None:
        if self.followup:
            followup = partial(self.interaction.followup.edit_message, self.message)
            await delivery.edit(followup, message, shown)
        else:
            await delivery.edit(self.interaction.edit_original_response, message, shown)

    async def delete(self) -> None:
        if self.followup:
            await self.interaction.followup.delete_message(self.message)
        else:
            await self.interaction.delete_original_response()


async def edited(token: Token | None, target: int, message: Message, shown: Message | None) -> bool:
    """Whether the token was good for the edit. If not, it has to go through the channel."""
    if token is None or token.message != target or not token.fresh:
        return False
    try:
        await token.edit(message, shown)
    except FAILURES:
        return False
    return True


async def follow_up(interaction: discord.Interaction, message: Message) -> Token:
    """A new private message. Never the original response: after a click, that is the public one."""
    sent = await delivery.send(interaction.followup.send, message, ephemeral=True, wait=True)
    assert sent is not None
    return Token(interaction, sent.id, followup=True)
