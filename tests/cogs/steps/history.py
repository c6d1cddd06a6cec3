"""Steps that the tests of past hands share."""

from tests.room import buttons, said


async def step_through(room, member, number):
    steps = [await room.do(member, "hand", number=number)]
    while "Next" in buttons(message := room.last_private(member)):
        steps.append(said(await room.click(member, "Next", message)))
    return steps
