"""Amounts of chips, read as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from bot.games.refusal import Refusal, listed, quoted

MOST_CHIPS = 10**12

_SYNONYMS = {
    "minimum": "min",
    "maximum": "max",
    "allin": "all",
    "halfpot": "half",
    "1/2": "half",
    "1/2pot": "half",
}
_SCALES = {"": 1, "k": 1_000, "m": 1_000_000}
_AMOUNT = re.compile(r"(?P<minus>[-−–])?(?P<number>[\d.,' ]*\d) ?(?P<unit>k|m|bb|)", re.ASCII)
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*")
_DECIMAL = re.compile(r"\d*[.,]?\d+")


def read_amount(
    text: str, *, big_blind: int | None = None, named: Mapping[str, int] | None = None
) -> int:
    """A whole number of chips, zero included. `named` gives words such as `pot` their values."""
    named = named or {}
    # Folding a superscript into a digit would turn 10² into 102.
    plain = re.sub("[²³¹⁰-₉]", "?", text[:64])
    plain = unicodedata.normalize("NFKC", plain).lower().replace("⁄", "/").replace("’", "'")
    plain = " ".join(re.sub(r"[$€£]|chips?", "", plain).split())
    word = re.sub("[ -]", "", plain)
    word = _SYNONYMS.get(word, word)
    if word in named:
        return named[word]

    match = _AMOUNT.fullmatch(plain) if len(text) <= 64 else None
    number = _number(text, match["number"], match["unit"]) if match else None
    if match is None or number is None or (match["unit"] == "bb" and big_blind is None):
        forms = ["250", "1.5k", *(["2.5bb"] if big_blind else []), *named]
        raise Refusal(f"I can't read {quoted(text)} as an amount. Try {listed(forms, 'or')}.")
    if match["minus"]:
        raise Refusal(f"An amount can't be negative, and {quoted(text)} is.")
    if match["unit"] == "bb" and big_blind is not None:
        chips = Fraction(int(number * big_blind + Fraction(1, 2)))
    else:
        chips = number * _SCALES[match["unit"]]
    if chips.denominator != 1:
        raise Refusal(f"Chips are whole numbers, and {quoted(text)} isn't one.")
    if chips > MOST_CHIPS:
        raise Refusal(f"{quoted(text)} is too much: amounts go up to {MOST_CHIPS:,}.")
    return int(chips)


def _number(text: str, digits: str, unit: str) -> Fraction | None:
    grouped = _GROUPED.fullmatch(digits)
    decimal = _DECIMAL.fullmatch(digits)
    if grouped and decimal:
        # One mark before three digits: only `1,000` and `1.250k` have a single likely meaning.
        if (grouped[1] == ",") == bool(unit):
            as_decimal = f"{float(digits.replace(',', '.')):g}{unit}"
            as_whole = f"{digits.replace(grouped[1], '')}{unit}"
            raise Refusal(
                f"{quoted(text)} could mean {as_decimal} or {as_whole}. Type the one you mean."
            )
        grouped = None if unit else grouped
    if grouped:
        return Fraction(digits.replace(grouped[1], ""))
    return Fraction(digits.replace(",", ".")) if decimal else None
