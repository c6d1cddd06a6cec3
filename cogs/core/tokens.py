"""Answering and editing through an interaction's token, outside the bot's rate limit, and how
long a token or a message can be used."""

import asyncio
import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord

from cogs.core import delivery
from cogs.core.message import Message
from cogs.core.shielding import shielded

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a request to Discord can end in, timeouts included."""

_EDITABLE_FOR = 59 * 60
"""Discord caps edits to messages over an hour old. Its refusal is a 429, which discord.py would
wait out five times."""
_LIFE = 14 * 60
_ARRIVED = "arrived"
_LONGEST_ACKNOWLEDGEMENT = 5
"""Discord takes none after 3 seconds, yet discord.py would retry one for 25."""
_ALREADY_ACKNOWLEDGED = 40060


@dataclass(frozen=True, slots=True)
class Token:
    """The right to edit one message, for 15 minutes from a click or a command."""

    interaction: discord.Interaction
    message: int
    followup: bool = False
    """The message was sent as a follow-up. Otherwise it is the one clicked, or the answer."""

    @property
    def fresh(self) -> bool:
        return monotonic() - _arrival(self.interaction) < _LIFE

    async def edit(self, message: Message, shown: Message | None) -> None:
        client = self.interaction.client
        if self.followup:
            followup = partial(self.interaction.followup.edit_message, self.message)
            await delivery.edit(client, followup, message, shown)
        else:
            await delivery.edit(client, self.interaction.edit_original_response, message, shown)

    async def delete(self) -> None:
        if self.followup:
            await shielded(self.interaction.followup.delete_message(self.message))
        else:
            await shielded(self.interaction.delete_original_response())


async def edited(token: Token | None, target: int, message: Message, shown: Message | None) -> bool:
    """Whether the token was good for the edit. If not, it has to go through the channel."""
    if token is None or token.message != target or not token.fresh:
        return False
    try:
        await token.edit(message, shown)
    except FAILURES:
        return False
    return True


async def discard(token: Token | None) -> None:
    """Delete a private message, if that can still be done."""
    if token and token.fresh:
        with suppress(*FAILURES):
            await token.delete()


async def delete(channel: discord.PartialMessageable, message: int) -> None:
    """Unless it is 0. One that stays is only clutter, so a failure is let pass."""
    if message:
        with suppress(*FAILURES):
            await shielded(channel.get_partial_message(message).delete())


async def acknowledge(interaction: discord.Interaction) -> bool:
    """Whether Discord is known to have taken it."""
    _arrival(interaction)
    try:
        async with asyncio.timeout(_LONGEST_ACKNOWLEDGEMENT):
            await shielded(interaction.response.defer(ephemeral=is_command(interaction)))
    except FAILURES as error:
        log.warning("An interaction could not be acknowledged: %s", describe(error))
        return False
    return True


async def reply(interaction: discord.Interaction, message: Message) -> Token:
    """Privately, whether or not the interaction has been acknowledged."""
    _arrival(interaction)
    if not interaction.response.is_done():
        try:
            sent = await delivery.send(
                interaction.client, interaction.response.send_message, message, ephemeral=True
            )
            return Token(interaction, sent.message_id or 0)
        except discord.HTTPException as error:
            # The acknowledgement may have arrived, and only Discord's answer to it been lost.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
    if is_command(interaction):
        original = await delivery.edit(
            interaction.client, interaction.edit_original_response, message, None
        )
        return Token(interaction, original.id)
    return await follow_up(interaction, message)


async def follow_up(interaction: discord.Interaction, message: Message) -> Token:
    """A new private message. Never the original response: after a click, that is the public one."""
    sent = await delivery.send(
        interaction.client, interaction.followup.send, message, ephemeral=True, wait=True
    )
    assert sent is not None
    return Token(interaction, sent.id, followup=True)


def drop_response(interaction: discord.Interaction) -> None:
    """Once its `response` is needed no more. Its token is kept for minutes, and discord.py leaves
    it in a cycle with that response, which only a full collection would free."""
    with suppress(AttributeError):
        delattr(interaction, "_cs_response")


def is_command(interaction: discord.Interaction) -> bool:
    return interaction.type is discord.InteractionType.application_command


def _arrival(interaction: discord.Interaction) -> float:
    """By `monotonic`. It is noted the first time that this is called."""
    arrived: float = interaction.extras.setdefault(_ARRIVED, monotonic())
    return arrived


def describe(error: Exception) -> str:
    """For the log. An error's own text may hold a request's address, and so its token."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    refused = re.findall(r"^In ([\w.]+):", error.text, re.MULTILINE)
    return f"Discord answered {error.status} ({', '.join([f'code {error.code}', *refused])})"


def monotonic() -> float:
    """A clock that nobody can set."""
    return asyncio.get_running_loop().time()


def too_old_to_edit(message: int, posted_at: float | None) -> bool:
    """`posted_at` is by `monotonic`, and is None for a message from before the last restart."""
    if posted_at is None:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(message)
        return age.total_seconds() > _EDITABLE_FOR
    return monotonic() - posted_at > _EDITABLE_FOR
