from dataclasses import fields
from itertools import product
from typing import get_args

import pytest

from bot.games.catalog import GAMES
from bot.games.house_rules import spelled
from cogs.core.button_presses import ALL_PRESSES
from cogs.core.click_router import Handlers, Routes
from cogs.core.id_codec import REPEAT, IdReader, Press

RULES = [rule for game in GAMES.values() for rule in game.house_rules]
WORDS = {*GAMES, *(r.name for r in RULES), *(spelled(c) for r in RULES for c in r.choices)}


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
    wide = field.name in ("amount", "price", "partner", "member", "question", "proposal")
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
