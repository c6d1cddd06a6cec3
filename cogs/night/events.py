"""A night's Discord event. It is an extra, so no failure here holds anything else up."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple

import discord

from bot.club.members import Name
from bot.frozen import replace
from bot.history.past_tables import TableSetup
from bot.planning.night import Plan, Posts
from bot.text.phrases import tr
from cogs.core.context import Context
from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES, describe, monotonic
from cogs.night import wording

log = logging.getLogger(__name__)

_EXTERNAL, _SERVER_ONLY = 3, 2
_PAGE, _MOST_PAGES = 100, 10
_FRESH_FOR = 30
"""Seconds for which the list of interested members is not asked for again."""


class _Interest(NamedTuple):
    event: int
    at: float
    users: dict[int, Name]


class Events:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._http = ctx, ctx.client.http
        self._interest: dict[int, _Interest] = {}
        """By plan."""

    async def update(self, plan: Plan, posts: Posts, setup: TableSetup | None) -> Posts:
        """Once a night has opened, Discord starts and ends its event by itself."""
        if plan.night.stage in ("missed", "failed", "cancelled") or not self._is_public(plan):
            await self.remove(plan)
            return replace(posts, event=0, event_digest="")
        if plan.night.stage != "planned" or not (posts.card and self._may_create(plan.server)):
            return posts
        fields = _fields(plan, posts.card, setup)
        digest = sha256(repr(fields).encode()).hexdigest()[:16]
        if digest == posts.event_digest:
            return posts
        try:
            event = await self._put(plan, posts.event, fields)
        except FAILURES as error:
            log.warning("Server %d's event was not saved: %s", plan.server, describe(error))
            if not 400 <= getattr(error, "status", 500) < 429:
                return posts
            # It has been deleted, or the server has too many. Only a change tries again.
            event = 0 if isinstance(error, discord.NotFound) else posts.event
        return replace(posts, event=event, event_digest=digest)

    async def remove(self, plan: Plan) -> None:
        self.forget(plan)
        if event := plan.night.posts.event:
            with suppress(*FAILURES):
                await shielded(self._http.delete_scheduled_event(plan.server, event))

    def forget(self, plan: Plan) -> None:
        self._interest.pop(plan.id, None)

    async def interested(self, plan: Plan, fresh: bool = False) -> dict[int, Name]:
        """They are not stored, since they may never have used the bot."""
        if not (event := plan.night.posts.event):
            return {}
        known = self._interest.get(plan.id)
        if known is None or known.event != event:
            known, fresh = _Interest(event, 0, {}), True
        if fresh or monotonic() > known.at + _FRESH_FOR:
            with suppress(*FAILURES):
                known = known._replace(users=await self._ask(plan.server, event))
            self._interest[plan.id] = known._replace(at=monotonic())
        return known.users

    async def _ask(self, server: int, event: int) -> dict[int, Name]:
        users: dict[int, Name] = {}
        for _ in range(_MOST_PAGES):
            after = max(users, default=None)
            asking = self._http.get_scheduled_event_users(server, event, _PAGE, True, after=after)
            page: Any = await shielded(asking)
            users |= {int(one["user"]["id"]): _name(one) for one in page}
            if len(page) < _PAGE or max(users) == after:
                break
        return users

    async def _put(self, plan: Plan, event: int, fields: dict[str, Any]) -> int:
        if event := event or await self._made_before(plan.server, fields):
            await shielded(self._http.edit_scheduled_event(plan.server, event, **fields))
            return event
        kind: dict[str, Any] = {"entity_type": _EXTERNAL, "privacy_level": _SERVER_ONLY}
        made = await shielded(
            self._http.create_guild_scheduled_event(plan.server, **fields, **kind)
        )
        return int(made["id"])

    async def _made_before(self, server: int, fields: dict[str, Any]) -> int:
        """One that a crash kept from being saved. Its location is the address of the card."""
        own = self._ctx.client.user
        there: Any = await shielded(self._http.get_scheduled_events(server, False))
        for event in there:
            ours = own and str(event.get("creator_id")) == str(own.id)
            if ours and event.get("entity_metadata") == fields["entity_metadata"]:
                return int(event["id"])
        return 0

    def _is_public(self, plan: Plan) -> bool:
        """The whole server sees an event, whichever channel its night is in."""
        channel = self._ctx.client.get_channel(plan.channel)
        if not isinstance(channel, discord.TextChannel):
            return False
        return channel.permissions_for(channel.guild.default_role).view_channel

    def _may_create(self, server: int) -> bool:
        guild = self._ctx.client.get_guild(server)
        return bool(guild and guild.me and guild.me.guild_permissions.create_events)


def _fields(plan: Plan, card: int, setup: TableSetup | None) -> dict[str, Any]:
    how = tr(
        "Answer In, Maybe or Out on its card in {channel}. Interested counts as Maybe.",
        channel=f"<#{plan.channel}>",
    )
    return {
        "name": wording.bare_title(plan),
        "description": f"{wording.game_line(setup)}\n{how}" if setup else how,
        "scheduled_start_time": datetime.fromtimestamp(plan.night.at, UTC).isoformat(),
        "scheduled_end_time": datetime.fromtimestamp(wording.ends_at(plan, setup), UTC).isoformat(),
        "entity_metadata": {"location": wording.link(plan, card)},
    }


def _name(entry: Any) -> Name:
    user, nickname = entry["user"], (entry.get("member") or {}).get("nick")
    return Name(nickname or user.get("global_name") or user["username"], user["username"])
