"""A hand's share of the pot in any variant, from deals of the cards that its player cannot see."""

from collections.abc import Sequence
from itertools import combinations, islice
from random import Random

from bot.games.catalog import variant_of
from bot.games.pieces import Pieces
from bot.games.poker.shares import shares
from bot.games.poker.view import PokerView
from bot.players.poker.drawing import Drawing


class Sampler:
    def __init__(self, view: PokerView, seat: int, rng: Random) -> None:
        self._view, self._rng, self._variant = view, rng, variant_of(view.game)
        self._hole = view.players[seat].pieces
        seen = set(view.thrown).union(*view.boards, *(one.pieces for one in view.players))
        self._unseen = [card for card in self._variant.pieces if card not in seen]
        self._yet_to_draw = view.players[seat].drew is None

    def share(self, rivals: Sequence[int], trials: int) -> float:
        """What the hand should win on average, if it and these all stay to the end."""
        if self._variant.draws:
            return self._draw(rivals).best(self._hole, self._draws_left, trials)[1]
        return self._share_with(self._hole, rivals, trials)

    def best_throw(
        self, throws: Sequence[Pieces], rivals: Sequence[int], trials: int
    ) -> tuple[Pieces, float]:
        """With the share that it leaves."""
        if self._variant.draws:
            return self._draw(rivals).best(self._hole, self._draws_left, trials)
        kept = {thrown: tuple(c for c in self._hole if c not in thrown) for thrown in throws}
        found = {thrown: self._share_with(kept[thrown], rivals, trials) for thrown in throws}
        return max(found.items(), key=lambda item: item[1])

    @property
    def _draws_left(self) -> int:
        streets = self._view.streets[self._view.street_number + (not self._yet_to_draw) :]
        return sum(street.draw for street in streets)

    def _draw(self, rivals: Sequence[int]) -> Drawing:
        drew = [self._view.players[seat].drew for seat in rivals]
        return Drawing.against(
            self._view.game, self._view.street_number, drew, self._unseen, self._rng
        )

    def _share_with(self, hole: Pieces, rivals: Sequence[int], trials: int) -> float:
        view, variant = self._view, self._variant
        # When stud's pack runs short, one card on the board stands for everyone's last.
        size = variant.kept - (0 if variant.board_size else len(view.board))
        hands = [hole, *(view.players[seat].pieces for seat in rivals)]
        missing = [max(0, size - len(hole))]
        missing += [max(size, view.players[s].held) - len(view.players[s].pieces) for s in rivals]
        to_come = [max(0, variant.board_size - len(board)) for board in view.boards]
        total = 0.0
        for _ in range(trials):
            deck = iter(self._rng.sample(self._unseen, sum(missing) + sum(to_come)))
            boards = [(*b, *islice(deck, n)) for b, n in zip(view.boards, to_come, strict=True)]
            holes = [(*h, *islice(deck, n)) for h, n in zip(hands, missing, strict=True)]
            holes = [self._after_discards(one, boards[0], size) for one in holes]
            total += shares(variant, view.rules, holes, boards)[0]
        return total / trials

    def _after_discards(self, hole: Pieces, board: Pieces, size: int) -> Pieces:
        """The best on the flop stand in for those that will be kept."""
        if len(hole) == size:
            return hole
        score, flop, rules = self._variant.ranking.score, board[:3], self._view.rules
        return max(combinations(hole, size), key=lambda kept: score(kept, flop, rules))
