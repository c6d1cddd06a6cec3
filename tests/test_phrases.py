"""Below the cogs, every sentence is a phrase that could be put into another language."""

import ast
import re
from datetime import date
from string import Formatter

import pytest

from bot.table.stakes import FIRST_STAKES
from bot.text.language import speaking
from bot.text.phrases import Refusal, all_of, phrase, plural, tr
from tests.catalogues import KEYWORDS, ROOT, SOURCE


def calls():
    for path in SOURCE:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if name in KEYWORDS and name != "__init__":
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", name, node


CALLS = list(calls())
FILLED_LATER = {
    "cogs/live/families/poker_moves.py": {"names", "chips", "drawn"},
    "cogs/live/messages/events.py": {"name"},
    "renderers/poker/from_seat/middle.py": {"chips"},
}
"""The places of patterns that already have a count, or some of their values."""


def test_no_sentence_is_finished_before_it_becomes_a_phrase():
    """A member's `{` would be read as a place, and Babel would never see the sentence."""
    finished = ast.JoinedStr | ast.BinOp
    assert CALLS and [at for at, _, call in CALLS if isinstance(call.args[0], finished)] == []


def test_every_place_in_a_sentence_is_given_its_value():
    """A phrase with no values at all is a pattern, which gets them later."""
    lacking = []
    for at, name, call in CALLS:
        given = {keyword.arg for keyword in call.keywords} | {"count" if call.args[1:] else ""}
        given |= FILLED_LATER.get(at.partition(":")[0], set())
        if None in given or (name == "phrase" and not call.keywords):
            continue
        for text in call.args[: len(KEYWORDS[name])]:
            if isinstance(text, ast.Constant) and isinstance(text.value, str):
                places = (place for _, place, _, _ in Formatter().parse(text.value) if place)
                lacking += [(at, p) for p in places if re.split(r"[.\[]", p)[0] not in given]
    assert lacking == []


def test_a_language_reaches_every_part_of_a_phrase_but_not_a_members_text():
    left = plural("{count} hand", "{count} hands", 1202)
    both = phrase("{who}: {left}", who=all_of(["ann", "{bob}", "Join"]), left=left)
    with speaking("ru"):
        assert f"{left}" == "1\N{NO-BREAK SPACE}202 раздачи"
        assert str(both.values["who"]) == "ann, {bob} и Join"
    with speaking("es"):
        assert tr("{day:EEEE d MMMM}", day=date(2027, 1, 8)) == "viernes 8 enero"
    assert str(both) == "ann, {bob} and Join: 1,202 hands"


def test_a_refusal_carries_a_phrase():
    with pytest.raises(Refusal) as refused:
        FIRST_STAKES.read_buyin("5")
    with speaking("ru"):
        assert "400" in str(refused.value) and "Бай-ин" in str(refused.value)
