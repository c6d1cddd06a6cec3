"""Steps that the tests of Goat share."""

import re

from tests.cogs.steps.limits import check_message
from tests.room import buttons

HANDS = (
    "1-1 6-1 5-2 4-3 5-3 4-4 4-0",
    "2-1 3-1 6-2 4-2 3-0 0-0 5-0",
    "5-1 2-2 3-2 3-3 6-4 6-6 1-0",
    "6-0 4-1 2-0 6-3 5-4 5-5 6-5",
)


async def begin_match(room, members, hands=()):
    room.stack(*hands)
    for member in members:
        await room.click(member, next(b for b in buttons(room.table) if b.startswith("Ready")))


def plays(message):
    return [label for label in buttons(message) if re.match(r"\d-\d", label)]


async def one_tap(room, members, where=None):
    """Whoever is to play taps their first play."""
    name = room.to_act
    member = next(member for member in members if member.name == name)
    message = (where or room.dm)(member)
    check_message(room, message)
    await room.click(member, plays(message)[0], message)


async def play_on(room, members, until, where=None):
    for _ in range(600):
        if until(room.read()):
            return
        await one_tap(room, members, where)
    raise AssertionError(f"It never came to that: {room.read()}")


async def vote_to_abandon(room, member):
    menu = (await room.click(member, "More…")).followups[0].message
    await room.click(member, "Abandon the match", menu)


async def two_for_a_wager(room, wager="500"):
    await room.seat(room.ann, room.bob, game="goat")
    await room.set_rules(room.ann, Drawing="On")
    await room.set_chips(room.ann, "Wager", wager)
    await begin_match(room, [room.ann, room.bob])
    return room.ann, room.bob
