"""Writes `starting_hand_data.py`: `python -m benchmarks.poker_players_tables`."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from phevaluator import evaluate_cards

from bot.games.poker import tile_ranking

DEALS = 12_000

_PAGE = '''"""Written by `python -m benchmarks.poker_players_tables`."""

# fmt: off
STARTING = (
{starting}
)
"""Two cards' share of the pot against two random hands, in thousandths, by rank from the deuce.
Suited cards have the higher rank's row, and the others the lower's."""

DOMINO_HANDS = {{
{dominoes}
}}
"""How many Domino Poker hands have each score, the lowest first."""
# fmt: on
'''


def starting(row, column, deals, rng):
    hole = (4 * row, 4 * column + (row <= column))
    deck = [card for card in range(52) if card not in hole]
    won = 0
    for _ in range(deals):
        a, b, c, d, *board = rng.sample(deck, 9)
        numbers = [evaluate_cards(*board, *two) for two in (hole, (a, b), (c, d))]
        won += (numbers[0] == min(numbers)) / numbers.count(numbers[0])
    return round(1000 * won / deals)


def domino_hands():
    scores = (tile_ranking.rank(hand, (), {}).score for hand in combinations(tile_ranking.SET, 5))
    return dict(sorted(Counter(scores).items()))


def main():
    rng = Random(0)
    rows = [tuple(starting(row, column, DEALS, rng) for column in range(13)) for row in range(13)]
    counts = [f"{score}: {count}," for score, count in domino_hands().items()]
    page = _PAGE.format(
        starting="\n".join(f"    {row}," for row in rows),
        dominoes="\n".join(
            "    " + " ".join(counts[at : at + 7]) for at in range(0, len(counts), 7)
        ),
    )
    (Path(__file__).parents[1] / "bot/players/poker/starting_hand_data.py").write_text(page)


if __name__ == "__main__":
    main()
