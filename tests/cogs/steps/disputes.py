"""Steps that the tests of disputes share."""

from tests.cogs.steps.club import confirm
from tests.room import buttons, said


async def dispute(room, member, which="The last hand"):
    asked = await room.do(member, "table dispute")
    question = room.last_private(member)
    if labels := [label for label in buttons(question) if label.startswith(which)]:
        await room.click(member, labels[0], question)
        return room.answer(member)
    return asked


async def agree(room, member):
    asking = next(post for post in reversed(room.posts) if "Undo the hand" in buttons(post))
    answer = said(await room.click(member, "Undo the hand", asking))
    return await confirm(room, member) if "Undo hand" in answer else answer
