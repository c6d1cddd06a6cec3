"""The taps and messages in benchmarks/README.md. A typed command counts as one tap."""

import re

import pytest

from tests.cogs.steps.club import invite, tap
from tests.cogs.steps.goat import one_tap
from tests.room import buttons


class Tally:
    """From now on: the taps of these members, the public messages, and the first member's DMs."""

    def __init__(self, room, *members):
        self._room, self._members = room, members
        self._before = self._totals()

    def counts(self):
        return tuple(now - then for now, then in zip(self._totals(), self._before, strict=True))

    def _totals(self):
        room, users = self._room, {member.id for member in self._members}
        taps = sum(one.user_id in users for one in room.env.backend.interactions.values())
        public = sum(not post.flags.ephemeral for post in room.posts)
        return taps, public, len(room.dms(self._members[0]))


@pytest.fixture
async def four(room):
    return room.ann, room.bob, room.cy, room.member("dee")


async def from_the_welcome(room, four, game):
    await invite(room)
    tally = Tally(room, *four)
    await tap(room, room.ann, "Play with friends", game, message=room.table)
    for friend in four[1:]:
        await room.click(friend, "Join")
    return tally


async def call_down(room, members):
    while room.read().hand != 2:
        if room.read().to_discard:
            for member in members:
                for place in (0, 1, 4):
                    await room.click(member, [*buttons(room.dm(member))][place], room.dm(member))
            continue
        (member,) = (one for one in members if one.name == room.to_act)
        label = next(label for label in buttons(room.table) if re.match("Check|Call", label))
        await room.click(member, label)


async def test_a_practice_hand_takes_two_taps(room):
    await invite(room)
    tally = Tally(room, room.ann)
    await tap(room, room.ann, "Practise alone", "Texas Hold'em", message=room.table)
    assert tally.counts() == (2, 1, 1)


@pytest.mark.parametrize(
    ("game", "taps"), [("Texas Hold'em", 4), ("Irish Poker", 7), ("Domino Poker", 1)]
)
async def test_a_hand_takes_a_tap_a_move_and_sends_one_message_and_one_dm(room, four, game, taps):
    opening = await from_the_welcome(room, four, game)
    await room.click(room.ann, "Start")
    assert opening.counts() == (6, 1, 1)
    hand = Tally(room, room.ann)
    await call_down(room, four)
    assert hand.counts() == (taps, 1, 1)


async def test_a_deal_of_goat_takes_a_tap_a_tile_and_sends_one_message_and_one_dm(room, four):
    opening = await from_the_welcome(room, four, "Goat")
    for member in four:
        await room.click(member, "Ready")
    assert opening.counts() == (9, 1, 1)
    deal = Tally(room, *four)
    while room.read().hand != 2:
        await one_tap(room, four)
    line = re.search("Line: `(.*)`", room.read(room.hand(1)))[1].split()
    assert deal.counts() == (len(line), 1, 1)


async def test_a_tournament_takes_a_command_a_tap_each_and_start(room, four):
    tally = Tally(room, *four)
    await room.do(room.ann, "tournament open")
    for member in four:
        await room.click(member, "Register for 1,000")
    await room.click(room.ann, "Start")
    assert tally.counts() == (6, 2, 1)
