from dataclasses import fields
from itertools import product
from types import SimpleNamespace
from typing import get_args

import pytest

from bot.games.catalog import GAMES
from bot.games.house_rules import spelled
from cogs.core.buttons import Handlers, Routes
from cogs.core.custom_ids import REPEAT, IdReader, Press
from cogs.core.presses import ALL_PRESSES
from tests.room import buttons, said

RULES = [rule for game in GAMES.values() for rule in game.house_rules]
WORDS = {*GAMES, *(r.name for r in RULES), *(spelled(c) for r in RULES for c in r.choices)}
STALE = "That button is no longer in use."


class Page(Press, action="page"):
    number: int


class OtherPage(Press, action="page"):
    name: str


def handlers(*records):
    async def answer(click):
        return "Done."

    found = Handlers()
    for record in records:
        found.of(record)(answer)
    return found


def values(field):
    """A Discord id or an amount of chips can take 19 digits, and no other number comes near."""
    wide = field.name in ("amount", "price", "partner", "question", "proposal")
    plain = {int: (-1, 2**63 if wide else 2**32), bool: (False, True), str: ("", *WORDS)}
    return get_args(field.type) or plain[field.type]


@pytest.mark.parametrize("record", ALL_PRESSES)
def test_a_press_comes_back_from_an_id_that_discord_takes(record):
    reader, names = IdReader([record]), [field.name for field in fields(record)]
    for chosen in product(*map(values, fields(record))):
        press = record(**dict(zip(names, chosen, strict=True)))
        repeated = f"{press.id}{REPEAT}25"
        assert reader.read(press.id) == reader.read(repeated) == press
        assert len(repeated) <= 100


def test_two_records_with_one_action_are_refused():
    with pytest.raises(TypeError, match="Two kinds of button have the action 'page'"):
        Routes([Page, OtherPage], [handlers(Page, OtherPage)])


def test_two_handlers_for_one_record_are_refused():
    with pytest.raises(TypeError, match="Page has 2 handlers"):
        Routes([Page], [handlers(Page), handlers(Page)])


def test_a_record_with_no_handler_is_refused():
    with pytest.raises(TypeError, match="Page has 0 handlers"):
        Routes([Page], [handlers()])


def test_a_handler_for_an_unlisted_record_is_refused():
    with pytest.raises(TypeError, match="OtherPage has a handler, but is not a kind of button"):
        Routes([Page], [handlers(Page, OtherPage)])


@pytest.mark.parametrize(
    "custom_id",
    ["hg:join:1:0:0:0:0:", "", "sit-in:0:1", "sit-in:0:1:join:1", "sit-in:0:x:join", "host:1:fly"],
)
async def test_an_id_that_cannot_be_read_gets_the_stale_answer(room, custom_id):
    await room.seat(room.ann)
    assert STALE in said(await room.press(room.bob, SimpleNamespace(custom_id=custom_id)))
    assert len(room.view().seats) == 1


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
