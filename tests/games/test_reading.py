"""Amounts, cards, tiles and lengths of time, as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.pieces import read_cards, written
from bot.games.tiles import TILES, read_tiles
from bot.text.amounts import MOST_CHIPS, read_amount
from bot.text.durations import read_duration
from bot.text.phrases import Refusal

NAMED = {"min": 20, "half": 25, "pot": 35, "all": 990}

seeded = settings(derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("typed", "chips"),
    {
        **dict.fromkeys(("1000", "1,000", "1 000", "1\u202f000", "1'000", "1k", "１０００"), 1000),
        **dict.fromkeys(("1.5K", "1,5k", " 1.5 k ", "1.500k", "1500 chips"), 1500),
        **dict.fromkeys(("$50", "50$", "50.00", "5 BB"), 50),
        **dict.fromkeys(("2.5bb", "2,5bb", "half", "½ pot", "Half pot"), 25),
        **dict.fromkeys(("1.000.000", "1,000,000", "1m"), 1_000_000),
        **dict.fromkeys(("all", "All-in", "ALL IN"), 990),
        **dict.fromkeys(("100.", "“100”", "\u200e100\u200b", "to 100", "١٠٠", "100₽"), 100),
        **dict.fromkeys(("2к", "2 thousand", "2k chips", "200 big blinds"), 2000),
        **dict.fromkeys(("Pot.", "the pot", "3½bb"), 35),
        **dict.fromkeys(("All in!", "all\u2011in"), 990),
        "min": 20,
        "pot": 35,
        ".5k": 500,
        "2.25bb": 23,
    }.items(),
)
def test_an_amount_is_read_as_it_was_meant(typed, chips):
    assert read_amount(typed, big_blind=10, named=NAMED) == chips


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1.000", "could mean 1 or 1000"),
        ("1,500k", "could mean 1.5k or 1500k"),
        ("-5", "negative"),
        ("10.5", "whole numbers"),
        ("1,5", "whole numbers"),
        ("lots", "can't read “lots”"),
        ("", "can't read"),
        ("1e3", "can't read"),
        ("10 20", "can't read"),
        *((typed, "can't read") for typed in ("10²", "1$0", "+100", "100,", f"1{' ' * 300}k")),
        *((typed, "a zero too few") for typed in ("1,00", "10,00", "1,0000", "1.0000")),
        ("1000000000001", "too much"),
        ("9" * 5000, "can't read"),
    ],
)
def test_an_amount_that_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_amount(typed, big_blind=10, named=NAMED)


@seeded
@given(st.integers(0, MOST_CHIPS))
def test_every_amount_that_the_bot_writes_reads_back(chips):
    assert read_amount(f"{chips:,}") == chips


@seeded
@given(st.text("0123456789.,' -kmb$", max_size=12) | st.text(max_size=12))
def test_any_text_is_an_amount_in_range_or_a_refusal(typed):
    try:
        assert 0 <= read_amount(typed, big_blind=10) <= MOST_CHIPS
    except Refusal as refusal:
        assert "“" in str(refusal)


@pytest.mark.parametrize(
    "typed",
    ["As Kd", "asKD", "A♠ K♦️", "as, kd", "A s + K d", "As. Kd.", "[As-Kd]", "Ace of spades and Kd"],
)
def test_cards_are_read_however_they_are_typed(typed):
    assert read_cards(typed) == ("As", "Kd")


def test_ten_is_read_either_way_and_written_as_10():
    assert written(read_cards("10h, Ts")) == "10♥ 10♠"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("A❤️ Ah", "A♥ twice"), ("10h Th", "10♥ twice"), ("Ax", "can't read"), ("7d 2", "its suit")],
)
def test_bad_cards_are_refused_with_their_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_cards(typed)


@pytest.mark.parametrize(
    "typed", ["6-4", "4:6", "6|4", "64", "6 4", "[6/4]", " 4 – 6 ", "(6, 4)", "６－４", "6×4."]
)
def test_a_tile_is_read_however_it_is_typed(typed):
    assert read_tiles(typed) == ("6-4",)


@pytest.mark.parametrize(
    "typed",
    [
        "4-4,1-1",
        "4-4, 1-1",
        "44 11",
        "4 4 1 1",
        "[4|4] [1|1]",
        "4:4 AND 1:1",
        "44+11",
        "Double 4, 1-1",
    ],
)
def test_two_tiles_are_read_however_they_are_joined(typed):
    assert read_tiles(typed) == ("4-4", "1-1")


def test_every_tile_that_the_bot_writes_reads_back():
    assert read_tiles(" ".join(TILES)) == TILES


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "can't read") for typed in ("", "6", "10-1", "645", "6-4 5", "six four", "?-?")),
        ("6-4 4-6", "6-4 twice"),
    ],
)
def test_bad_tiles_are_refused_with_their_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_tiles(typed)


def test_a_long_row_of_numbers_is_refused_without_trying_every_way_to_split_it():
    with pytest.raises(Refusal):
        read_tiles("1 " * 90 + "7")


@pytest.mark.parametrize(
    ("typed", "seconds"),
    {
        **dict.fromkeys(("90", "1:30", "1h30", "1 hr. 30 min.", "1,5H", "1½h", "1:30:00"), 5400),
        **dict.fromkeys(("half an hour", ".5h", "for 30 mins", "３０m"), 1800),
        **dict.fromkeys(("a week", "1 wk", "7 Days."), 7 * 86400),
        "1.25h": 4500,
        "2m30": 150,
        "1 mo": 30 * 86400,
    }.items(),
)
def test_a_length_of_time_is_read_as_it_was_meant(typed, seconds):
    assert read_duration(typed, bare="minutes") == seconds


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1.30h", "could mean 1h 30m"),
        *((typed, "can't read") for typed in ("", "1m 30m", "1-2h", "-5m", f"1h{' ' * 300}30m")),
    ],
)
def test_a_length_of_time_that_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_duration(typed)


def test_where_days_are_usual_a_few_m_may_be_months():
    assert read_duration("30m", bare="days") == 1800
    with pytest.raises(Refusal, match="3 min or 3 mo"):
        read_duration("3M", bare="days")


@seeded
@given(st.text("0123456789.,:-' hmsdak½♠", max_size=10) | st.text(max_size=10))
def test_no_text_breaks_a_reader(typed):
    for read in (read_cards, read_tiles, read_duration):
        try:
            read(typed)
        except Refusal as refusal:
            assert "“" in str(refusal) or "twice" in str(refusal)
