import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.table.stakes import Stakes
from bot.text.phrases import Refusal
from bot.tournament.options import Options, read_terms
from bot.tournament.structure import Extras

STAKES = Stakes("usual", 5, 10, 0, 400, 2000)
TWENTY = (
    20,
    14,
    10,
    8,
    6,
    5,
    4.5,
    4,
    3.5,
    3,
    2.75,
    2.75,
    2.5,
    2.5,
    2.25,
    2.25,
    1.75,
    1.75,
    1.75,
    1.75,
)
FORTY = (3.75,) * 20 + (1.25,) * 20


def terms(starts_at=None, game="holdem", **options):
    return read_terms(Options(**options), game, STAKES, starts_at)


def refusal(**options):
    with pytest.raises(Refusal) as raised:
        terms(**options)
    return str(raised.value)


def test_with_no_options_it_is_an_hour_at_one_table_for_the_usual_buy_in():
    usual = terms()
    assert (usual.buyin, usual.seconds, usual.seats, usual.chairs) == (1000, 3600, 10, 10)
    assert (usual.extras, usual.prizes, usual.bounty) == (Extras(table_size=9), (), 0)


def test_every_option_reaches_the_terms():
    read = terms(
        **{"name": "  Friday \n Main ", "length": "2h", "buyin": "1.2k", "seats": 25},
        **{"table_size": 6, "reentries": 1, "rebuys": 2, "addon": True, "bounty": True},
        **{"stack": "10k", "level": "10", "prizes": "70 30"},
    )
    assert (read.name, read.seconds, read.buyin, read.bounty) == ("Friday Main", 7200, 1200, 300)
    assert (read.seats, read.chairs, read.reentries, read.prizes) == (25, 6, 1, (7000, 3000))
    assert read.extras == Extras(2, True, 10_000, 600, 6)


@pytest.mark.parametrize(
    ("options", "seats", "chairs"),
    [
        ({"starts_at": 1e9}, 200, 10),
        ({"starts_at": 1e9, "table_size": 2}, 80, 2),
        ({"table_size": 6}, 6, 6),
        ({"seats": 4}, 4, 4),
        ({"seats": 17}, 17, 10),
    ],
)
def test_a_starting_time_opens_the_field_to_its_limit(options, seats, chairs):
    assert (terms(**options).seats, terms(**options).chairs) == (seats, chairs)


@pytest.mark.parametrize("typed", ["0", "free", "Freeroll", "none"])
def test_a_buy_in_of_nothing_is_a_freeroll(typed):
    assert terms(buyin=typed).buyin == 0


@pytest.mark.parametrize(
    ("typed", "percentages"),
    [
        *(
            (typed, (50, 30, 20))
            for typed in (
                *("50 30 20", "50/30/20", "50, 30, 20", "50,30,20", "50-30-20", "50 - 30 - 20"),
                *(
                    "50–30–20",
                    "50:30:20",
                    "50+30+20",
                    "50% 30% 20%",
                    "50%,30%,20%",
                    "50 % / 30 % / 20 %",
                ),
                *("50, 30 and 20.", "1st 50%, 2nd 30%, 3rd 20%", "1st: 50 2nd: 30 3rd: 20"),
                *('"50 30 20"', "５０ ３０ ２０", "50 30 20 0", "50,30 20", "50 30 20 percent"),
            )
        ),
        *(
            (typed, (62.5, 37.5))
            for typed in ("62,5 37,5", "62.5,37.5", "62,5, 37,5", "62,5%/37,5%", "62½ 37½")
        ),
        ("33,34 33,33 33,33", (33.34, 33.33, 33.33)),
        ("60,25,10,5%", (60, 25, 10, 5)),
        ("99.5 .5", (99.5, 0.5)),
        ("100", (100,)),
        ("Winner takes all", (100,)),
        (" ".join(map(str, TWENTY)), TWENTY),
        ("; ".join(map(str, TWENTY)).replace(".", ","), TWENTY),
        (", ".join(f"{share}%" for share in FORTY), FORTY),
    ],
)
def test_prizes_are_read_as_people_type_them(typed, percentages):
    assert terms(seats=200, prizes=typed).prizes == tuple(round(100 * n) for n in percentages)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"prizes": "50 30 10"}, "add up to 90%, and not to 100%"),
        ({"prizes": "33,3 33,3 33,3"}, "add up to 99.9%"),
        ({"prizes": "20 30 50"}, "from first place down"),
        ({"prizes": "50 30 20", "seats": 2}, "3 prizes, for 2 players"),
        ({"prizes": "top three"}, "can't read"),
        ({"prizes": "70 -30"}, "can't read"),
        ({"prizes": "%"}, "can't read"),
        ({"prizes": "100", "buyin": "0"}, "A freeroll has no prize pool"),
        ({"bounty": True, "buyin": "0"}, "too small for one"),
        ({"seats": 201}, "seats 2 to 200, not 201"),
        ({"seats": 1}, "seats 2 to 200, not 1"),
        ({"seats": 81, "table_size": 2}, "tables of 2 seats 2 to 80"),
        ({"table_size": 11}, "seats 2 to 10, not 11"),
        ({"table_size": 0}, "seats 2 to 10, not 0"),
        ({"rebuys": 11}, "up to 10 rebuys"),
        ({"reentries": -1}, "up to 3 re-entries"),
        ({"name": "x" * 61}, "up to 60 characters"),
        ({"stack": "999"}, "1,000 to 10,000,000"),
        ({"level": "30s"}, "from 1 minute to 1 hour"),
        ({"level": "20m"}, "a tournament of 1 hour would have fewer than 4 levels"),
        ({"level": "1m", "length": "2h"}, "more than 60 levels"),
        ({"stack": "1000", "length": "8h"}, "1,000 is too small to last 8 hours"),
    ],
)
def test_an_option_that_cannot_be_used_is_refused_with_the_cause(options, cause):
    assert cause in refusal(**options)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text("0123456789 ,.%/-½²٣", min_size=1) | st.text(min_size=1))
def test_any_text_is_refused_or_gives_prizes_that_come_to_the_whole(typed):
    try:
        prizes = terms(prizes=typed).prizes
    except Refusal as refused:
        assert "prizes" in str(refused)
    else:
        assert sum(prizes) == 10_000
