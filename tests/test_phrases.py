"""Below the cogs, every sentence is a phrase that could be put into another language."""

import ast
import re
from datetime import date
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from bot.table.stakes import FIRST_STAKES
from bot.text.language import Language, speaking
from bot.text.phrases import Refusal, all_of, phrase, plural, sentences, tr

ROOT = Path(__file__).parent.parent
REFUSALS = ("Refusal", "WholeStack", "IllegalWager", "Misdeal", "Unsettled", "NoTable")
REFUSALS += ("OfferingRefusal",)
KEYWORDS = dict.fromkeys(("plural", "tr_plural"), (1, 2))
KEYWORDS |= dict.fromkeys(("tr", "phrase", "answer", *REFUSALS), (1,))
SOURCE = [path for top in ("bot", "cogs", "renderers") for path in (ROOT / top).rglob("*.py")]


def calls():
    for path in SOURCE:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if name in KEYWORDS:
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", name, node


CALLS = list(calls())


def test_no_sentence_is_finished_before_it_becomes_a_phrase():
    """A member's `{` would be read as a place, and Babel would never see the sentence."""
    finished = ast.JoinedStr | ast.BinOp
    assert CALLS and [at for at, _, call in CALLS if isinstance(call.args[0], finished)] == []


def test_every_place_in_a_sentence_is_given_its_value():
    """A phrase with no values at all is a pattern, which gets them later."""
    lacking = []
    for at, name, call in CALLS:
        given = {keyword.arg for keyword in call.keywords} | {"count" if call.args[1:] else ""}
        if None in given or (name == "phrase" and not call.keywords):
            continue
        for text in call.args[: len(KEYWORDS[name])]:
            if isinstance(text, ast.Constant) and isinstance(text.value, str):
                places = (place for _, place, _, _ in Formatter().parse(text.value) if place)
                lacking += [(at, p) for p in places if re.split(r"[.\[]", p)[0] not in given]
    assert lacking == []


def test_babel_extracts_the_sentences_and_their_plurals():
    found = {message for _, _, message, *_ in extract_from_dir(ROOT / "bot", keywords=KEYWORDS)}
    assert {"The game isn't paused.", "The game goes on."} <= found
    assert ("{count} hour", "{count} hours") in found


class Shouting(NullTranslations):
    """A language in which every letter of the bot's own is a capital."""

    def gettext(self, message):
        return re.sub(r"\{.*?\}|[a-z]", lambda m: m[0] if m[0][1:] else m[0].upper(), message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def test_a_language_reaches_every_part_of_a_phrase_but_not_a_members_text():
    waiting = phrase("It takes {who} too.", who=all_of(["ann", "{bob}", "cy"]))
    both = sentences(waiting, plural("{count} hand is left.", "{count} hands are left.", 1200))
    with speaking(Language("es", Shouting())):
        assert str(both) == "IT TAKES ann, {bob} y cy TOO. 1.200 HANDS ARE LEFT."
        assert tr("On {day:EEEE d MMMM}.", day=date(2027, 1, 8)) == "ON viernes 8 enero."
    assert str(both) == "It takes ann, {bob} and cy too. 1,200 hands are left."


def test_a_refusal_carries_a_phrase():
    with pytest.raises(Refusal) as refused:
        FIRST_STAKES.read_buyin("5")
    with speaking(Language("en", Shouting())):
        assert str(refused.value).startswith("THE BUY-IN AT THESE STAKES IS 400 TO")
