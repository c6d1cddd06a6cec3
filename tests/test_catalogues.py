"""Every phrase has a translation that can be filled in, and that Discord will take."""

import re
from datetime import datetime
from string import Formatter
from zoneinfo import ZoneInfo

import pytest

from bot.games.catalog import GAMES
from bot.games.house_rules import shown
from bot.text.amounts import read_amount
from bot.text.durations import duration, read_duration
from bot.text.language import speaking
from bot.text.phrases import Phrase
from tests.catalogues import TRANSLATED, phrases, read

every_language = pytest.mark.parametrize("code", TRANSLATED)


def forms(text):
    return (text,) if isinstance(text, str) else text


def places(text):
    return {
        place: form == "d" for _, place, form, _ in Formatter().parse(text) if place is not None
    }


def faults(catalogue):
    found, longest = phrases()
    for english in found:
        message = catalogue.get(forms(english)[0])
        if not (message and all(forms(message.string or "")) and not message.fuzzy):
            yield "missing", english
            continue
        if len(forms(message.string)) != (catalogue.num_plurals if message.pluralizable else 1):
            yield "plural", english
        allowed = [places(one) for one in forms(english)]
        for translation in forms(message.string):
            if places(translation) not in allowed:
                yield "places", english
            if translation.count("**") % 2 or translation.count("`") % 2:
                yield "markup", english
            if len(re.sub(r"\{.*?\}", "12345678", translation)) > longest.get(english, 2000):
                yield "too long", english
    yield from (("unused", one.id) for one in catalogue if one.id and one.id not in found)


@every_language
def test_the_catalogue_has_every_phrase_with_its_places_and_within_its_limit(code):
    assert list(faults(read(code))) == [], "Run `python -m tests.catalogues`, and translate."


def test_a_missing_phrase_a_wrong_place_and_a_long_label_are_each_found():
    catalogue = read("ru")
    catalogue.delete("Join")
    catalogue["{name} (computer)"].string = "{имя} (бот)"
    catalogue["Clock"].string = "ч" * 46
    assert set(faults(catalogue)) == {
        ("missing", "Join"),
        ("places", "{name} (computer)"),
        ("too long", "Clock"),
    }


@every_language
def test_every_translation_can_be_filled_in(code):
    day = datetime(2027, 1, 8, tzinfo=ZoneInfo("UTC"))

    def value(form):
        return 21 if form == "d" else "x" if form in ("", "lower") else day

    for english in phrases()[0]:
        parsed = (part for text in forms(english) for part in Formatter().parse(text))
        values = {place: value(form) for _, place, form, _ in parsed if place}
        for count in (1, 2, 5) if forms(english)[1:] else (values.get("count"),):
            one, *many = forms(english)
            with speaking(code):
                assert str(Phrase(one, values | {"count": count}, *many))


@every_language
def test_what_a_form_is_filled_in_with_is_read_back(code):
    with speaking(code):
        for seconds in (10, 21, 45, 60, 120, 300, 3600, 7200, 21 * 3600):
            assert read_duration(str(duration(seconds))) == seconds
        for rule in (rule for game in GAMES.values() for rule in game.house_rules):
            assert [rule.read(str(shown(value))) for value in rule.choices] == list(rule.choices)


@every_language
def test_the_words_that_a_refusal_suggests_for_an_amount_are_read(code):
    named = dict(zip(("min", "half", "pot", "max", "all", "off"), range(6), strict=True))
    with speaking(code):
        assert {word: read_amount(str(Phrase(word)), named=named) for word in named} == named


def test_the_english_is_within_its_limits_too():
    longest = phrases()[1]
    filled = {text: re.sub(r"\{.*?\}", "123", forms(text)[-1]) for text in longest}
    assert [text for text, most in longest.items() if len(filled[text]) > most] == []
