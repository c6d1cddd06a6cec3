"""The scheduler's way to Discord: a night's card, notices, event and thread."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import discord

from bot.club.members import Name
from bot.engine.services import Gone, Unreachable
from bot.frozen import replace
from bot.planning.display import CannotOpen
from bot.planning.night import Answer, Plan, Posts
from bot.planning.setup import fitted_setup
from bot.text.phrases import Refusal
from cogs.common.opening import new_thread
from cogs.core import delivery, tokens
from cogs.core.button_presses import NightAnswerPress
from cogs.core.context import Context
from cogs.core.message import Message
from cogs.core.permissions import missing_for_a_table
from cogs.core.shielding import shielded
from cogs.core.text import unbroken
from cogs.core.tokens import FAILURES, Token
from cogs.night import wording
from cogs.night.card import Details, Replies, card
from cogs.night.events import Events
from cogs.night.notices import notices
from cogs.night.posting import post, posted_since, unless_refused

_UNKNOWN_MEMBER = 10007
_NOBODY = discord.AllowedMentions.none()


class DiscordNightDisplay:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._client, self._events = ctx, ctx.client, Events(ctx)
        self.connected: set[int] = set()
        """The shards that have listed their servers."""
        self.tokens: dict[int, Token] = {}
        """By plan, the latest tap on its card, whose edits Discord does not cap."""
        self._shown: dict[int, tuple[int, Message]] = {}
        """By plan, its card's id and what that shows."""

    def reaches(self, server: int) -> bool:
        guild = self._client.get_guild(server)
        return bool(guild and not guild.unavailable and guild.shard_id in self.connected)

    async def show(self, plan: Plan, answers: Mapping[int, Answer]) -> Posts:
        channel, posts = self._channel(plan), plan.night.posts
        details = await self._details(plan, answers)
        with unless_refused(plan.server):
            posts = replace(posts, card=await self._put(plan, channel, card(plan, details)))
        posts = await self._events.update(plan, posts, details.setup)
        if plan.night.stage != "planned":
            self._forget(plan)
        return posts

    async def tell(self, plan: Plan, users: Sequence[int]) -> None:
        channel, night, owed = self._channel(plan), plan.night, notices(plan, users)
        if not channel.permissions_for(channel.guild.me).send_messages:
            return
        with unless_refused(plan.server):
            done = 0
            if night.notice_tried is not None:
                start = unbroken(owed[0][0].text).partition("\n")[0]
                found = await posted_since(
                    channel, night.notice_tried, lambda one: one.content.startswith(start)
                )
                done = len(found)
            for part, (message, pinged) in list(enumerate(owed))[done:]:
                which = night.revision if night.notice == "moved" else night.reminded
                key = plan.id, night.number, night.at, night.notice, which, part
                pings = delivery.only(pinged)
                await post(self._client, channel, message, key, pings)

    async def interested(self, plan: Plan) -> Mapping[int, Name]:
        return await self._events.interested(plan, fresh=True)

    async def withdraw(self, plan: Plan) -> None:
        await self._events.remove(plan)
        self._forget(plan)

    async def is_member(self, server: int, user: int) -> bool:
        if user < 0:
            return False
        try:
            await shielded(self._client.http.get_member(server, user))
        except FAILURES as error:
            return getattr(error, "code", 0) != _UNKNOWN_MEMBER
        return True

    def require_channel(self, plan: Plan) -> None:
        channel = self._channel(plan)
        if missing_for_a_table(channel.permissions_for(channel.guild.me)):
            raise CannotOpen("permissions")

    async def new_thread(self, plan: Plan) -> int:
        channel = self._channel(plan)
        if not missing_for_a_table(channel.permissions_for(channel.guild.me), new_thread=True):
            with unless_refused(plan.server):
                try:
                    return await shielded(new_thread(channel, wording.bare_title(plan)))
                except Refusal as refusal:
                    raise refusal.__cause__ or refusal from None
        raise CannotOpen("thread")

    async def replies(self, plan: Plan, answers: Mapping[int, Answer]) -> Replies:
        """Whoever is interested in the event is a Maybe, unless they have answered."""
        interested = await self._events.interested(plan)
        names = interested | await self._ctx.club.members.names(plan.server, answers)
        replies: dict[Answer, list[Name]] = {"in": [], "maybe": [], "out": []}
        for user in dict.fromkeys([*answers, *interested]):
            if user in names:
                replies[answers.get(user, "maybe")].append(names[user])
        return replies

    def note_deleted(self, messages: Collection[int]) -> None:
        self._shown = {plan: one for plan, one in self._shown.items() if one[0] not in messages}

    async def _details(self, plan: Plan, answers: Mapping[int, Answer]) -> Details:
        club, setup, adjusted = self._ctx.club, None, False
        with suppress(Refusal):
            setup, adjusted = await fitted_setup(club, plan, plan.night.at)
        host = (await club.members.names(plan.server, [plan.host])).get(plan.host)
        return Details(host, await self.replies(plan, answers), setup, adjusted)

    async def _put(self, plan: Plan, channel: discord.TextChannel, message: Message) -> int:
        """Returns the card's id, or 0 if there is none."""
        old, night = plan.night.posts.card, plan.night
        may_post = channel.permissions_for(channel.guild.me).send_messages
        pings = not old
        if not old and night.card_tried is not None:
            found = await posted_since(channel, night.card_tried, lambda one: _is_card(one, plan))
            old = found[0] if found else 0
            pings = not found
        if old and await self._edit(plan, channel, old, message):
            self._shown[plan.id] = old, message
            return old
        if not may_post or night.stage != "planned":
            return old
        allowed = await self._role_ping(plan, channel) if pings else _NOBODY
        new = await post(self._client, channel, message, (plan.id, night.number, old), allowed)
        self._shown[plan.id] = new, message
        await tokens.delete(self._client.get_partial_messageable(channel.id), old)
        return new

    async def _edit(
        self, plan: Plan, channel: discord.TextChannel, target: int, message: Message
    ) -> bool:
        """False if it is gone, or Discord will take no more edits to it."""
        known, was = self._shown.get(plan.id, (0, None))
        shown = was if known == target else None
        if shown == message or await tokens.edited(
            self.tokens.get(plan.id), target, message, shown
        ):
            return True
        posted = channel.get_partial_message(target)
        return await delivery.try_edit(self._client, posted, message, shown) == "edited"

    async def _role_ping(self, plan: Plan, channel: discord.TextChannel) -> discord.AllowedMentions:
        """A repeat's later cards come long after its host was last checked."""
        if (role := channel.guild.get_role(plan.night.role)) is None:
            return _NOBODY
        try:
            host = await shielded(channel.guild.fetch_member(plan.host))
        except discord.NotFound:
            return _NOBODY
        own = await self._ctx.club.self_limits.of_member(plan.server, plan.host)
        could = role.mentionable or channel.permissions_for(host).mention_everyone
        if not could or own.suspended(self._ctx.clock.now()):
            return _NOBODY
        return discord.AllowedMentions(everyone=False, roles=[role], users=False)

    def _channel(self, plan: Plan) -> discord.TextChannel:
        if not self.reaches(plan.server):
            raise Unreachable("The server is out of reach.")
        channel = self._client.get_channel(plan.channel)
        if not isinstance(channel, discord.TextChannel):
            raise Gone
        return channel

    def _forget(self, plan: Plan) -> None:
        self.tokens.pop(plan.id, None)
        self._shown.pop(plan.id, None)
        self._events.forget(plan)


def _is_card(message: discord.Message, plan: Plan) -> bool:
    sign = NightAnswerPress(plan.id, plan.night.number, "in").id
    buttons = (one for row in message.components for one in getattr(row, "children", ()))
    return any(button.custom_id == sign for button in buttons)
