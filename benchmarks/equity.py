"""All-in chances against a plain count of every board: `python -m benchmarks.equity`."""

from itertools import combinations
from random import Random
from time import process_time

from phevaluator import evaluate_cards, evaluate_omaha_cards

from bot.games.facts import Shown
from bot.games.pieces import CARDS, Pieces
from bot.games.poker.equity import chances
from bot.games.poker.facts import Opened
from bot.games.poker.view import PokerView
from tests.games.dealing import hand, random_deal, setup_for


def counted(view: PokerView) -> list[float]:
    def numbered(cards: Pieces) -> list[int]:
        return [CARDS.index(card) for card in cards]

    holes, board = [numbered(player.shown) for player in view.players], numbered(view.board)
    evaluate = evaluate_omaha_cards if view.game == "omaha" else evaluate_cards
    unseen = set(range(len(CARDS))).difference(board, *holes)
    wins = [0.0] * len(holes)
    for rest in combinations(unseen, 5 - len(board)):
        numbers = [evaluate(*board, *rest, *hole) for hole in holes]
        best = min(numbers)
        for seat, number in enumerate(numbers):
            wins[seat] += (number == best) / numbers.count(best)
    return [won / sum(wins) for won in wins]


def main() -> None:
    deals = [hand([10] * 2, "As Ah", "Ks Kh")] + [
        random_deal(Random(players), setup_for([10] * players, game))
        for game in ("holdem", "omaha")
        for players in (2, 6, 10)
    ]
    for played in deals:
        facts = played.shove().facts
        up = max(at for at, fact in enumerate(facts) if isinstance(fact, Shown))
        flop = next(at for at, fact in enumerate(facts) if isinstance(fact, Opened))
        for view in (played.game.view(facts[: at + 1], None) for at in (up, flop)):
            start = process_time()
            ours = chances(view)
            middle = process_time()
            exact = counted(view)
            error = max(abs((a or 0) - b) for a, b in zip(ours, exact, strict=True))
            print(
                f"{view.game}, {len(ours)} players, {view.street}: {1000 * (middle - start):.0f} ms"
                f" against {1000 * (process_time() - middle):,.0f} ms. The first has"
                f" {exact[0]:.2%}, and the worst error is {100 * error:.2f} points.",
                flush=True,
            )


if __name__ == "__main__":
    main()
