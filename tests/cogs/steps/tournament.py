"""Steps that the tests of tournaments share."""

from tests.cogs.steps.poker import DRY


async def begin_tournament(room, *members, holes=(), **options):
    """The last has the button."""
    assert "is open" in await room.do(members[0], "tournament open", seats=len(members), **options)
    room.rng.coming.append({len(members) - 1: "As"})
    room.stack(*holes, board=DRY)
    for member in members:
        assert "You're in" in await room.do(member, "tournament register")


async def cancel(room, member):
    await room.do(member, "tournament cancel")
    await room.click(member, "Yes, cancel it", room.private(member)[-1])
    return room.private(member)[-1].content
