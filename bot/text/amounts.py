"""Amounts of chips, read as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from babel.numbers import get_decimal_symbol

from bot.text import language
from bot.text.other_languages import amount_words
from bot.text.phrases import Refusal, any_of, phrase, quoted
from bot.text.tidying import ambiguous, tidied

MOST_CHIPS = 10**12
_MOST_FACTOR = 10**6

_SYNONYMS = {
    "min": "minimum|minbet|minraise",
    "max": "maximum",
    "all": "allin",
    "half": "halfpot|1/2|1/2pot|½|½pot",
    "pot": "fullpot",
    "off": "none|no|nolimit",
}
_NAMES = {
    "min": phrase("min"),
    "max": phrase("max"),
    "all": phrase("all"),
    "half": phrase("half"),
    "pot": phrase("pot"),
    "off": phrase("off"),
}
"""Each translation is a word that `amount_words` knows."""
_UNITS = {"k": "k|к|thousand", "m": "m|mil|million", "bb": "bbs?|big ?blinds?"}
_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}
_MONEY = "[$€£¥₽₹]"
_AMOUNT = re.compile(
    rf"(?:to )?(?P<minus>-)?(?:{_MONEY} ?)?(?P<number>[0-9.,' ]*[0-9]) ?"
    rf"(?P<unit>{'|'.join(_UNITS.values())}|) ?(?:{_MONEY}|chips?)?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*")
_DECIMAL = re.compile(r"\d*[.,]?\d+")
_SLIPPED = re.compile(r"\d+(?:,00?|[.,]0{4,})")
"""More likely thousands with a zero dropped or doubled than a decimal."""


def read_amount(
    text: str, *, big_blind: int | None = None, named: Mapping[str, int] | None = None
) -> int:
    """A whole number of chips, zero included. `named` gives words such as `pot` their values."""
    named, plain, typed = named or {}, amount_words(tidied(text)), quoted(text)
    if language.current() == "es":
        plain = re.sub(r"mil\b", "k", plain)  # In English it is a million.
    word = _usual_spelling(re.sub("the |[ -]", "", plain), _SYNONYMS)
    if word in named:
        return named[word]

    match = _AMOUNT.fullmatch(plain)
    unit = _usual_spelling(match["unit"], _UNITS) if match else ""
    number = _number(typed, match["number"], unit) if match else None
    if match is None or number is None or (unit == "bb" and big_blind is None):
        words = (_NAMES.get(name, name) for name in named)
        forms = any_of(["250", "1.5k", *(["2.5bb"] if big_blind else []), *words])
        raise Refusal("I can't read {typed} as an amount. Try {forms}.", typed=typed, forms=forms)
    if match["minus"]:
        raise Refusal("An amount can't be negative, and {typed} is.", typed=typed)
    if unit == "bb" and big_blind is not None:
        chips = Fraction(int(number * big_blind + Fraction(1, 2)))
    else:
        chips = number * _SCALES[unit]
    if chips.denominator != 1:
        raise Refusal("Chips are whole numbers, and {typed} isn't one.", typed=typed)
    if chips > MOST_CHIPS:
        raise Refusal("{typed} is too much: amounts go up to {most}.", typed=typed, most=MOST_CHIPS)
    return int(chips)


def read_factor(text: str) -> Fraction:
    """What to multiply by: `100`, `0.01`, `0,5`, `1/100` or `x10`."""
    typed, (above, _, below) = quoted(text), tidied(text).strip("x×* ").partition("/")
    parts = [
        _number(typed, digits, "") if re.fullmatch("[0-9., ]+", digits) else None
        for digits in (above.strip(), below.strip() or "1")
    ]
    if not (parts[0] and parts[1] and 1 / _MOST_FACTOR <= parts[0] / parts[1] <= _MOST_FACTOR):
        raise Refusal(
            "I can't multiply by {typed}. Give a number above 0, such as 100 or 0.01.", typed=typed
        )
    return parts[0] / parts[1]


def _usual_spelling(word: str, spellings: Mapping[str, str]) -> str:
    return next((usual for usual, ways in spellings.items() if re.fullmatch(ways, word)), word)


def _number(typed: str, digits: str, unit: str) -> Fraction | None:
    if not unit and _SLIPPED.fullmatch(digits):
        raise Refusal(
            "{typed} may have a zero too few or too many. Type only its digits.", typed=typed
        )
    grouped = _GROUPED.fullmatch(digits)
    decimal = _DECIMAL.fullmatch(digits)
    if grouped and decimal:
        # One mark before three digits: only `1,000` and `1.250k` have a single likely meaning.
        # Where the comma is the decimal mark, it is the other way round.
        if (grouped[1] != get_decimal_symbol(language.current())) == bool(unit):
            one = f"{float(digits.replace(',', '.')):g}{unit}"
            raise ambiguous(typed, one, f"{digits.replace(grouped[1], '')}{unit}")
        grouped = None if unit else grouped
    if grouped:
        return Fraction(digits.replace(grouped[1], ""))
    return Fraction(digits.replace(",", ".")) if decimal else None
