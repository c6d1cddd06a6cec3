import pytest

from bot.text.language import speaking
from renderers.common.text import abbreviated, figure


@pytest.mark.parametrize(("amount", "text"), [(0, "0"), (1000, "1,000"), (9_999_999, "9,999,999")])
def test_seven_digits_are_written_in_full(amount, text):
    assert figure(amount) == text


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (10**7, "10M"),
        (12_399_999, "12.3M"),
        (10**9 - 1, "999M"),
        (1_050_000_000, "1.05B"),
        (10**13, "10T"),
    ],
)
def test_larger_amounts_are_abbreviated_and_never_rounded_up(amount, text):
    assert figure(amount) == text


def test_an_abbreviation_has_the_decimal_mark_of_its_language():
    with speaking("es"):
        assert (figure(1560), abbreviated(1560), abbreviated(2000)) == ("1.560", "1,56K", "2K")
