import pytest

from bot.games.poker import betting, lows, openers, options, showdown
from bot.games.poker import game as poker
from tests.games.differences import Difference, VariantDifference
from tests.games.differential import compare
from tests.games.variant_lockstep import CODES

HANDS = 3_000
RARE = (62_726,)
"""Seeds for the differences that the first few thousand hands do not meet."""


@pytest.fixture(scope="module")
def tally():
    return compare([*range(HANDS), *RARE])


def test_pokerkit_agrees_on_turns_amounts_and_payouts_but_for_the_listed_differences(tally):
    assert tally.unexplained == {}
    assert tally.finished == HANDS + len(RARE)


def test_most_hands_need_no_listed_difference(tally):
    assert tally.identical > HANDS * 2 / 3


def test_every_listed_difference_is_real(tally):
    assert set(tally.hands_with) == set(Difference)


def test_both_games_are_compared_in_every_limit_from_two_players_to_nine(tally):
    assert len(tally.kinds) == 2 * 3 * 8


def _least_raise_doubles_the_bet(real):
    def planted(state, seat):
        option = real(state, seat)
        least = min(max(option.least, 2 * state.betting.price), option.most)
        return option._replace(least=least)

    return planted


def _any_all_in_reopens(real):
    return lambda state, seat: None if "reopen" in str(why := real(state, seat)) else why


def _no_cap(real):
    return lambda state, seat: None if "capped" in str(why := real(state, seat)) else why


def _short_blinds_count_short(real):
    def planted(setup):
        chips, facts = real(setup)
        return chips._replace(shortfall=0), facts

    return planted


def _button_opens(real):
    def planted(chips, increment):
        chips = real(chips, increment)
        return chips._replace(queue=chips.queue[-1:] + chips.queue[:-1])

    return planted


def _one_pot_for_all(real):
    return lambda paid, live, dead: tuple(
        pot._replace(contenders=tuple(live)) for pot in real(paid, live, dead)
    )


def _odd_chips_from_the_right(real):
    def planted(amount, winners):
        seats, chips = zip(*real(amount, winners), strict=True)
        return tuple(zip(seats, reversed(chips), strict=True))

    return planted


@pytest.mark.parametrize(
    ("module", "name", "plant"),
    [
        (options, "raise_option", _least_raise_doubles_the_bet),
        (options, "_why_no_raise", _any_all_in_reopens),
        (options, "_why_no_raise", _no_cap),
        (betting, "post", _short_blinds_count_short),
        (betting, "open_round", _button_opens),
        (betting, "pots", _one_pot_for_all),
        (showdown, "split", _odd_chips_from_the_right),
    ],
)
def test_a_planted_bug_is_caught_even_inside_a_listed_difference(monkeypatch, module, name, plant):
    monkeypatch.setattr(module, name, plant(getattr(module, name)))
    assert any(compare([seed]).unexplained for seed in range(HANDS))


OTHER_HANDS = 300
OTHER_RARE = {"razz": (1014,)}


@pytest.fixture(scope="module")
def others():
    return {game: compare([*range(OTHER_HANDS), *OTHER_RARE.get(game, ())], game) for game in CODES}


def test_pokerkit_agrees_in_the_other_eight_variants(others):
    assert len(others) == 8
    for game, tally in others.items():
        assert tally.unexplained == {}, game
        assert tally.identical > OTHER_HANDS * 2 / 5, game


def test_every_difference_of_the_other_variants_is_real(others):
    met = {difference for tally in others.values() for difference in tally.hands_with}
    assert met >= set(VariantDifference)


def _last_seat_opens(real):
    return lambda rule, showing: max(showing) if rule.endswith("hand") else real(rule, showing)


def _suits_reversed(real):
    return real[::-1]


def _completing_is_a_raise(real):
    return lambda chips, to: chips._replace(bring_in=0)


def _nines_qualify(real):
    return real + 1


@pytest.mark.parametrize(
    ("game", "module", "name", "plant"),
    [
        ("stud", poker, "opener", _last_seat_opens),
        ("razz", openers, "SUITS", _suits_reversed),
        ("stud", betting, "_completed", _completing_is_a_raise),
        ("omaha-hi-lo", lows, "HIGHEST_LOW_CARD", _nines_qualify),
        ("omaha-hi-lo", showdown, "split", _odd_chips_from_the_right),
    ],
)
def test_a_bug_planted_in_another_variant_is_caught(monkeypatch, game, module, name, plant):
    monkeypatch.setattr(module, name, plant(getattr(module, name)))
    assert any(compare([seed], game).unexplained for seed in range(HANDS))
