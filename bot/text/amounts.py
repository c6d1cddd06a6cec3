"""Amounts of chips, read as people type them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from bot.text.phrases import any_of
from bot.text.refusal import Refusal, quoted
from bot.text.typed import tidied

MOST_CHIPS = 10**12

_SYNONYMS = {
    spelling: word
    for word, spellings in {
        "min": ("minimum", "minbet", "minraise"),
        "max": ("maximum",),
        "all": ("allin",),
        "half": ("halfpot", "1/2", "1/2pot", "½", "½pot"),
        "pot": ("fullpot",),
        "off": ("none", "no", "nolimit"),
    }.items()
    for spelling in spellings
}
_UNITS = {
    "k": "k|к|thousand",
    "m": "m|mil|million",
    "bb": "bbs?|big ?blinds?",
}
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
    named = named or {}
    plain = tidied(text)
    word = re.sub("the |[ -]", "", plain)
    word = _SYNONYMS.get(word, word)
    if word in named:
        return named[word]

    match = _AMOUNT.fullmatch(plain)
    unit = _unit(match["unit"]) if match else ""
    number = _number(text, match["number"], unit) if match else None
    if match is None or number is None or (unit == "bb" and big_blind is None):
        forms = ["250", "1.5k", *(["2.5bb"] if big_blind else []), *named]
        raise Refusal(
            "I can't read {typed} as an amount. Try {choices}.",
            typed=quoted(text),
            choices=any_of(forms),
        )
    if match["minus"]:
        raise Refusal("An amount can't be negative, and {typed} is.", typed=quoted(text))
    if unit == "bb" and big_blind is not None:
        chips = Fraction(int(number * big_blind + Fraction(1, 2)))
    else:
        chips = number * _SCALES[unit]
    if chips.denominator != 1:
        raise Refusal("Chips are whole numbers, and {typed} isn't one.", typed=quoted(text))
    if chips > MOST_CHIPS:
        raise Refusal(
            "{typed} is too much: amounts go up to {most_chips}.",
            typed=quoted(text),
            most_chips=MOST_CHIPS,
        )
    return int(chips)


def _unit(spelling: str) -> str:
    return next((unit for unit, ways in _UNITS.items() if re.fullmatch(ways, spelling)), "")


def _number(text: str, digits: str, unit: str) -> Fraction | None:
    if not unit and _SLIPPED.fullmatch(digits):
        raise Refusal(
            "{typed} may have a zero too few or too many. Type only its digits.", typed=quoted(text)
        )
    grouped = _GROUPED.fullmatch(digits)
    decimal = _DECIMAL.fullmatch(digits)
    if grouped and decimal:
        # One mark before three digits: only `1,000` and `1.250k` have a single likely meaning.
        if (grouped[1] == ",") == bool(unit):
            as_decimal = f"{float(digits.replace(',', '.')):g}{unit}"
            as_whole = f"{digits.replace(grouped[1], '')}{unit}"
            raise Refusal(
                "{typed} could mean {as_decimal} or {as_whole}. Type the one you mean.",
                typed=quoted(text),
                as_decimal=as_decimal,
                as_whole=as_whole,
            )
        grouped = None if unit else grouped
    if grouped:
        return Fraction(digits.replace(grouped[1], ""))
    return Fraction(digits.replace(",", ".")) if decimal else None
