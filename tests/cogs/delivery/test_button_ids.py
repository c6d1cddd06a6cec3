"""Buttons whose ids the bot cannot read."""

from types import SimpleNamespace

import pytest

from tests.room import buttons, said

STALE = "That button is no longer in use."


@pytest.mark.parametrize(
    "custom_id",
    ["hg:join:1:0:0:0:0:", "", "sit-in:0:1", "sit-in:0:1:join:1", "sit-in:0:x:join", "host:1:fly"],
)
async def test_an_id_that_cannot_be_read_gets_the_stale_answer(room, custom_id):
    await room.seat(room.ann)
    assert STALE in said(await room.press(room.bob, SimpleNamespace(custom_id=custom_id)))
    assert list(room.read().stacks) == ["ann"]


async def test_start_up_replaces_buttons_that_can_no_longer_be_read(room):
    await room.start(room.ann, room.bob)
    stored = room.env.backend.get_message(room.channel.id, room.table.id)
    for number, button in enumerate(b for row in stored.components for b in row["components"]):
        button["custom_id"] = f"hg:call:1:1:1:{number}:5:"
    (call,) = (label for label in buttons(room.table) if label.startswith("Call"))
    assert STALE in said(await room.click(room.bob, call))
    assert room.to_act == "bob"

    await room.restart()

    await room.click(room.bob, call)
    assert room.to_act == "ann"
