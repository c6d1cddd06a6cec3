"""simcord answers every request for an avatar from its own memory, so none leaves the machine."""

import pytest

from tests.avatars import photograph

FIRST, SECOND = photograph(1), photograph(2)


class Cdn(dict):
    """simcord's files, with avatars by their hashes."""

    def __init__(self, room):
        super().__init__(room.env.backend.cdn._blobs)
        self.room, self.asked, self.avatars = room, [], {}

    def get(self, url):
        if "/avatars/" not in url:
            return super().get(url)
        self.asked.append(url)
        return self.avatars.get(url.rpartition("/")[2].partition(".")[0])

    def give(self, member, key, data):
        self.room.env.backend.users[member.id].avatar = key
        self.avatars[key] = data


@pytest.fixture
def cdn(room):
    room.env.backend.cdn._blobs = Cdn(room)
    return room.env.backend.cdn._blobs


@pytest.fixture
def at_seats(room, drawn_from):
    return lambda message=None: [s.avatar for s in drawn_from(message or room.table).sitters]


async def test_an_avatar_is_fetched_once_small_and_still_for_every_picture(room, cdn, at_seats):
    cdn.give(room.ann, "a_moving", FIRST)
    await room.start(room.ann, room.bob)
    assert at_seats() == at_seats(room.dm(room.bob)) == [FIRST, None]
    (url,) = cdn.asked
    assert url.endswith(f"/avatars/{room.ann.id}/a_moving.webp?size=128")


async def test_an_avatar_for_the_server_comes_before_the_general_one(room, cdn, at_seats):
    cdn.give(room.ann, "general", FIRST)
    membership = room.env.backend.get_member(room.guild.id, room.ann.id)
    membership.avatar, cdn.avatars["here"] = "here", SECOND
    await room.start(room.ann, room.bob)
    assert at_seats() == at_seats(room.dm(room.bob)) == [SECOND, None]
    membership.avatar = None
    await room.play((room.bob, "call"), (room.ann, "check"))
    assert at_seats() == [FIRST, None]


async def test_a_changed_or_removed_avatar_is_picked_up(room, cdn, at_seats):
    cdn.give(room.ann, "first", FIRST)
    cdn.give(room.bob, "bobs", FIRST)
    await room.seat(room.ann, room.bob)
    cdn.give(room.ann, "second", SECOND)
    cdn.give(room.bob, None, None)
    await room.do(room.ann, "bankroll")
    await room.do(room.bob, "bankroll")
    await room.do(room.cy, "table join")
    assert at_seats() == [SECOND, None, None]


async def test_a_failed_fetch_is_tried_again_only_when_asked_minutes_later(room, cdn, at_seats):
    cdn.give(room.ann, "late", None)
    await room.seat(room.ann, room.bob)
    cdn.avatars["late"] = FIRST
    await room.wait(11 * 60)
    assert at_seats() == [None, None] and len(cdn.asked) == 1
    await room.do(room.ann, "bankroll")
    await room.do(room.cy, "table join")
    assert at_seats() == [FIRST, None, None]


async def test_a_file_too_large_for_an_avatar_is_not_kept(room, cdn, at_seats):
    cdn.give(room.ann, "huge", bytes(200_000))
    await room.seat(room.ann, room.bob)
    assert at_seats() == [None, None] and len(cdn.asked) == 1


async def test_the_avatar_unused_for_longest_makes_room(room, cdn, at_seats, monkeypatch):
    monkeypatch.setattr("cogs.core.avatars._ROOM", 200_000)
    large = FIRST.ljust(90_000, b"\0")
    for member in (room.cy, room.ann, room.bob):
        cdn.give(member, f"of{member.id}", large)
        await room.do(member, "bankroll")
    await room.seat(room.ann, room.bob)
    assert at_seats() == [large, large] and len(cdn.asked) == 3
    await room.do(room.cy, "bankroll")
    assert len(cdn.asked) == 4


async def test_a_deletion_drops_an_avatar_until_its_owner_comes_back(room, cdn):
    cdn.give(room.ann, "first", FIRST)
    await room.do(room.ann, "bankroll")
    await room.do(room.ann, "account delete")
    await room.click(room.ann, "Delete my data", room.last_private(room.ann))
    await room.do(room.ann, "account export")
    assert len(cdn.asked) == 1
    await room.do(room.ann, "bankroll")
    assert len(cdn.asked) == 2
