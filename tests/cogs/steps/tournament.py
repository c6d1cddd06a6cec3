"""Steps that the tests of tournaments share."""

from tests.cogs.steps.poker import DRY


async def begin_tournament(room, *members, holes=(), **options):
    """The last has the button."""
    assert (await room.do(members[0], "tournament open", seats=len(members), **options)).opened
    room.rng.coming.append({len(members) - 1: "As"})
    room.stack(*holes, board=DRY)
    for member in members:
        assert (await room.do(member, "tournament register")).registered


async def cancel(room, member):
    await room.do(member, "tournament cancel")
    await room.click(member, "Yes, cancel it", room.last_private(member))
    return room.answer(member)
