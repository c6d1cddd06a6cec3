from collections import Counter
from random import Random, SystemRandom

from bot.app import create_bot
from bot.games.pieces import CARDS
from bot.settings import Settings
from bot.table.deal import shuffled

SHUFFLES = 10_000
FREEDOM = 51 * 51
# Chi-squared with this many degrees of freedom is near normal. Four deviations either way leave
# one fair run in 16,000 outside.
FAIR = range(round(FREEDOM - 4 * (2 * FREEDOM) ** 0.5), round(FREEDOM + 4 * (2 * FREEDOM) ** 0.5))


def chi_squared(rng):
    """Over the table of cards by positions, scaled for each deck's being a permutation."""
    counts = Counter(cell for _ in range(SHUFFLES) for cell in enumerate(shuffled(CARDS, rng)))
    expected = SHUFFLES / 52
    cells = (counts[position, card] for position in range(52) for card in CARDS)
    return round(sum((count - expected) ** 2 / expected for count in cells) * 51 / 52)


class SwapsWithAny(Random):
    """The classic mistake: each card is swapped with any position, not only a later one."""

    def shuffle(self, deck):
        for position in range(len(deck)):
            other = self.randrange(len(deck))
            deck[position], deck[other] = deck[other], deck[position]


def test_every_card_is_as_likely_in_every_position():
    assert chi_squared(Random(1)) in FAIR


def test_the_same_measure_catches_a_biased_shuffle():
    assert chi_squared(SwapsWithAny(1)) > FAIR.stop


def test_a_real_bot_shuffles_from_the_operating_systems_random_source():
    assert type(create_bot(Settings()).context.registry._services.rng) is SystemRandom
