"""The one way in for every command and click: acknowledge, admit, do, and answer privately."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.club.club import Club, StoreError
from bot.club.members import Name
from bot.club.settings import ClubSettings
from bot.engine.hosting import Asker
from bot.engine.player import Player
from bot.engine.registry import Registry
from bot.engine.session import Session
from bot.history.collusion_scan import Flags
from bot.history.past_hands import History
from bot.runtime.clock import Clock
from bot.runtime.tracebacks import safe_traceback
from bot.text.refusal import Refusal
from cogs.messages.message import Message
from cogs.messages.text import sentence
from cogs.stage.stage import DiscordStage
from cogs.stage.tokens import FAILURES, Token, acknowledge, describe, is_command, reply
from cogs.turnstile import Turnstile

log = logging.getLogger(__name__)

Answer = Message | str | None
"""A string is plain text. None means that there is nothing more to say."""

NO_ADMISSION = "no admission"
"""In a command's `extras`: using it makes nobody a member."""

_TOO_MANY = "That's too many at once. Wait ten seconds, and try again."
_EXPIRED = {10015, 10062, 50027}
_CHARTER, _SUSPENDED, _STANDS_IN = "charter", "suspended", "stands in"

P = ParamSpec("P")
CogT = TypeVar("CogT", bound="DeskCog")


@dataclass(frozen=True, slots=True)
class Desk:
    club: Club
    registry: Registry
    history: History
    flags: Flags
    stage: DiscordStage
    clock: Clock
    turnstile: Turnstile
    splitting: set[int] = field(default_factory=set)
    """The tables whose threads are being made."""

    async def serve(
        self,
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
            with self.turnstile.entering(user) as within_share:
                if not (within_share or urgent):
                    await say(interaction, _TOO_MANY)
                    return
                if defer:
                    await self._receive(interaction)
                admitted = self._admitted(work, interaction, defer and admits)
                if answer := await _attempt(interaction, admitted):
                    await say(interaction, answer)
            # Only now: a follow-up to an unanswered command would take its answer's place.
            if interaction.command and (session := self._meet(interaction)):
                session.refresh_hand(user)
        except Exception as error:
            await _apologise(interaction, error)

    async def admit(self, server: int, user: discord.abc.User) -> None:
        name = Name(user.display_name, user.name)
        await self.club.members.admit(server, user.id, self.clock.now(), name)

    async def require_welcome(self, server: int, user: int) -> None:
        """Refuse a member who is suspended, or on a break."""
        (await self.club.self_limits.of_member(server, user)).require_welcome(self.clock.now())

    def table_here(self, interaction: discord.Interaction) -> Session:
        """The channel's table. In a DM, the member's own: if several, the one waiting for them."""
        user = interaction.user.id
        if session := self.registry.at(interaction.channel_id):
            return session
        seated = [s for s in self.registry.open_in(interaction.guild_id) if s.seats(user)]
        if interaction.guild_id is not None:
            elsewhere = " /table list shows where yours is." if seated else ""
            raise Refusal(
                f"There is no table in this channel.{how_to_open(interaction)}{elsewhere}"
            )
        waiting = [s for s in seated if (hand := s.view(user).hand) and hand.own_turn]
        if len(waiting or seated) == 1:
            return (waiting or seated)[0]
        if seated:
            raise Refusal("You're at several tables. Use a hand's buttons, or its table's channel.")
        raise Refusal("You're not seated at any table. Join one in a server first.")

    async def _receive(self, interaction: discord.Interaction) -> None:
        """Even if Discord will not take the acknowledgement, what was asked is still done."""
        if await acknowledge(interaction) and not is_command(interaction):
            self._meet(interaction)

    def _meet(self, interaction: discord.Interaction) -> Session | None:
        if session := self.registry.at(interaction.channel_id):
            self.stage.panels.meet(session.id, interaction)
        return session

    async def _admitted(
        self, work: Callable[[], Awaitable[Answer]], interaction: discord.Interaction, admit: bool
    ) -> Answer:
        try:
            await self._admit(interaction, admit)
        except StoreError:
            for session in self.registry.open_in(interaction.guild_id):
                if session.seats(interaction.user.id):
                    session.write_failed()
            raise
        return await work()

    async def _admit(self, interaction: discord.Interaction, admit: bool) -> None:
        if (club := interaction.guild_id) is not None:
            interaction.extras[_CHARTER] = await self.club.settings.of(club)
            if admit and not (interaction.command and interaction.command.extras.get(NO_ADMISSION)):
                await self.admit(club, interaction.user)
            if session := self.registry.at(interaction.channel_id):
                session.meet(interaction.user.id)
                interaction.extras[_STANDS_IN] = session.stands_in(interaction.user.id)
            # Only these two could lend a suspended member any power.
            if has_role(interaction, charter(interaction).manager_role) or (
                session and not session.hosted
            ):
                own = await self.club.self_limits.of_member(club, interaction.user.id)
                interaction.extras[_SUSPENDED] = own.suspended(self.clock.now())


class DeskCog(commands.Cog):
    urgent = False

    def __init__(self, desk: Desk) -> None:
        self.desk = desk


def served(
    command: Callable[Concatenate[CogT, discord.Interaction, P], Awaitable[Answer]],
) -> Callable[Concatenate[CogT, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command of a method that returns its private answer."""

    @wraps(command)
    async def run(cog: CogT, asked: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        await cog.desk.serve(asked, lambda: command(cog, asked, *args, **kw), urgent=cog.urgent)

    return run


async def say(interaction: discord.Interaction, answer: Message | str) -> Token:
    """Answer privately."""
    message = answer if isinstance(answer, Message) else Message(sentence(answer))
    return await reply(interaction, message)


def player(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name, user.name)


def charter(interaction: discord.Interaction) -> ClubSettings:
    """The club's settings, as they were when the interaction came."""
    found: ClubSettings = interaction.extras.get(_CHARTER, ClubSettings())
    return found


def has_role(interaction: discord.Interaction, role: int | None) -> bool:
    user = interaction.user
    return bool(role and isinstance(user, discord.Member) and user.get_role(role))


def asker(interaction: discord.Interaction) -> Asker:
    granted = interaction.permissions
    admin = interaction.guild_id is not None and (granted.manage_guild or granted.administrator)
    suspended = interaction.extras.get(_SUSPENDED, False)
    manager = has_role(interaction, charter(interaction).manager_role) and not suspended
    stands_in = interaction.extras.get(_STANDS_IN, False)
    return Asker(player(interaction.user), admin or manager, suspended, stands_in)


def may_open(interaction: discord.Interaction) -> bool:
    club = charter(interaction)
    return club.anyone_opens or asker(interaction).admin or has_role(interaction, club.host_role)


def how_to_open(interaction: discord.Interaction, command: str = "/table open") -> str:
    """A sentence to end a refusal with, if that command would work for this member here."""
    allowed, channel = charter(interaction).channels, interaction.channel
    here = {interaction.channel_id, getattr(channel, "parent_id", 0)}
    fits = not allowed or not here.isdisjoint(allowed)
    return f" {command} makes one." if fits and may_open(interaction) else ""


def server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal("Each server is its own club, so use this in a server.")
    return interaction.guild_id


def require_admin(interaction: discord.Interaction, to: str) -> None:
    if not asker(interaction).admin:
        raise Refusal(
            f"Only an admin can {to}. That takes Manage Server, or the club's manager role."
        )


async def _attempt(interaction: discord.Interaction, work: Awaitable[Answer]) -> Answer:
    try:
        return await work
    except Refusal as refusal:
        return str(refusal)
    except StoreError as error:
        log.error("%s", error)
        return f"{error} Nothing was changed. Try again, and tell the bot's owner if it goes on."
    except FAILURES:
        raise
    except Exception as error:
        log.error("Interaction %d failed: %s", interaction.id, safe_traceback(error))
        return "Something went wrong on my side, and no chips were lost. Please try again."


async def _apologise(interaction: discord.Interaction, error: Exception) -> None:
    """Or a command would be left “thinking” for a quarter of an hour."""
    if isinstance(error, FAILURES):
        log.warning("An interaction could not be answered: %s", describe(error))
    else:
        log.error("Interaction %d could not be answered: %s", interaction.id, safe_traceback(error))
    if getattr(error, "code", 0) not in _EXPIRED:
        with suppress(*FAILURES):
            await say(interaction, "My answer didn't get through. What you asked may be done.")
