"""The tests' own reading of messages misses nothing."""

import ast
from pathlib import Path

import pytest

from tests.reading import Reading, pieces_in

COGS = sorted((Path(__file__).parent / "cogs").rglob("*.py"))
INSIDE = ("cogs", "bot.engine", "bot.history", "bot.table", "bot.tournament", "bot.journal")


def bypasses_room(node):
    match node:
        case ast.Attribute(attr="content" | "desk" | "registry") | ast.Name(id="whole_text"):
            return True
        case ast.ImportFrom(module=module, names=names):
            return any(f"{module}.{name.name}".startswith(INSIDE) for name in names)
        case ast.Import(names=names):
            return any(name.name.startswith(INSIDE) for name in names)
    return False


def test_the_bots_tests_read_messages_and_tables_only_through_the_room():
    found = [
        f"{path.name}:{node.lineno}"
        for path in COGS
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if bypasses_room(node)
    ]
    assert COGS and found == []


@pytest.mark.parametrize(
    "part",
    [
        {"controls": [("Only K♦", "id", False)]},
        {"pictures": [("table.png", "Your cards: K♦.", b"")]},
        {"pictures": [("K♦.png", "", b"")]},
        {"files": [("hands.txt", "Dealt K♦")]},
    ],
)
def test_text_outside_the_words_is_never_taken_to_be_absent(part):
    reading = Reading("Nothing to see.", **part)
    assert reading.pieces == {"Kd"} and reading != Reading("Nothing to see.")
    with pytest.raises(AssertionError):
        assert "K♦" in reading or "K♦" not in reading


def test_pieces_are_found_however_they_are_written():
    reading = Reading("`10♥` d dh p1 As??Kd [1|6] '5-5' Assorted 2026-01-02 7-2 bounty 9-7")
    assert reading.pieces == {"Th", "As", "Kd", "6-1", "5-5", "9-7"}
    assert pieces_in("`6\N{NON-BREAKING HYPHEN}4 3-2`") == {"6-4", "3-2"}
