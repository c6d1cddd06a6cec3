"""Whom the visitor can be, where each of them can look, and what is waiting for them there."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import simcord

from bot.demo.member import play_from_panel
from bot.demo.server import Server

_DMS = "DMs"


class Place(NamedTuple):
    member: simcord.MemberActor
    channel: simcord.ChannelHandle

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        """Outside a server, a member is only a user."""
        return self.member if self.channel.guild else self.member.user


class Places:
    def __init__(
        self,
        server: Server,
        members: Sequence[simcord.MemberActor],
        channels: Sequence[simcord.ChannelHandle],
        seated_in: simcord.ChannelHandle | None = None,
    ) -> None:
        """The page opens as the first member, in the first channel, or in the thread under it that
        they are `seated_in`. It then follows them from table to table."""
        self.members, self.first = members, Place(members[0], seated_in or channels[0])
        self._follows = seated_in is not None
        self._server, self._channels = server, channels
        self._read: dict[tuple[int, int], int] = {}
        """The newest message that a member has been shown in a channel."""

    def find(self, member: object, channel: object) -> Place | None:
        """By the ids that the page gives. Nobody has a way into another's DMs."""
        own = (place for one in self.members if str(one.id) == member for place in self._of(one))
        return next((place for place in own if str(place.channel.id) == channel), None)

    async def follow_a_move(self) -> tuple[Place, Place] | None:
        """From where to where, if the first member has been moved. They get a panel there."""
        old = member, channel = self.first
        thread = self._server.thread_seating(member, self._channels[0]) if self._follows else None
        if thread is None or thread.id == channel.id or not self._newest(member.id, thread.id):
            return None
        await play_from_panel(member, thread, self._server.language)
        self.first = Place(member, thread)
        return old, self.first

    def mark_read(self, member: int, channel: int) -> None:
        self._read[member, channel] = self._newest(member, channel)

    def for_the_header(self) -> list[dict[str, Any]]:
        return [
            {
                "id": str(member.id),
                "name": self._server.name_of(member),
                "admin": self._server.is_admin(member),
                "places": [self._described(place) for place in self._of(member)],
            }
            for member in self.members
        ]

    def _of(self, member: simcord.MemberActor) -> list[Place]:
        in_server = (one for channel in self._channels for one in (channel, *channel.threads))
        return [Place(member, channel) for channel in (*in_server, member.user.dm_channel)]

    def _described(self, place: Place) -> dict[str, Any]:
        member, channel = place.member.id, place.channel
        return {
            "id": str(channel.id),
            "name": _name(channel),
            "dm": channel.guild is None,
            "turn": self._has_turn(place),
            "unread": self._newest(member, channel.id) > self._read.get((member, channel.id), 0),
        }

    def _has_turn(self, place: Place) -> bool:
        table = self._server.table(place.channel)
        if table is None:
            return False
        hand, choice = table.hand, table.choice
        awaited = [hand.players[turn.seat] for turn in hand.turns] if hand else []
        if choice and choice.chooser and choice.deadline:
            awaited.append(choice.chooser)
        return any(player.id == place.member.id for player in awaited)

    def _newest(self, member: int, channel: int) -> int:
        messages = reversed(self._server.env.backend.messages.get(channel, {}).values())
        return next((message.id for message in messages if message.visible_to(member)), 0)


def _name(channel: simcord.ChannelHandle) -> str:
    """A table's thread goes by the end of its name, such as `table 2`, so that a phone has room."""
    if channel.guild is None:
        return _DMS
    _, comma, table = (channel.name or "").rpartition(", ")
    return table.capitalize() if comma else f"#{channel.name}"
