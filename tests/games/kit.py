"""PokerKit's state, made quicker and able to follow our hands past a difference."""

from functools import cache, lru_cache
from itertools import combinations, product

from pokerkit import Card, StandardHighHand, State

from tests.games.differences import Offer

CAP = 4
"""PokerKit's bets and raises to a street, in fixed limit."""


@cache
def _place(ranks, suited):
    """Of five cards, in PokerKit's table of hands."""
    cards = "".join(map("".join, zip(ranks, "sssss" if suited else "cdhsc", strict=True)))
    return StandardHighHand(cards).entry.index


@lru_cache(maxsize=16)
def _strength(hole, board):
    if len(hole) == 2:
        fives = map("".join, combinations(hole + board, 5))
    else:
        fives = ("".join(a + b) for a, b in product(combinations(hole, 2), combinations(board, 3)))
    return max(_place("".join(sorted(five[::2])), five.count(five[1]) == 5) for five in fives)


class Kit(State):
    any_raise = False
    imposed_call = None

    def _verify_completion_betting_or_raising(self):
        if not self.any_raise:
            super()._verify_completion_betting_or_raising()

    def verify_completion_betting_or_raising_to(self, amount=None):
        return amount if self.any_raise else super().verify_completion_betting_or_raising_to(amount)

    @property
    def checking_or_calling_amount(self):
        imposed = self.imposed_call
        return super().checking_or_calling_amount if imposed is None else imposed

    def get_hand(self, player_index, board_index, hand_type_index):
        """PokerKit's own search through its table would be half of the run."""
        if not self.statuses[player_index]:
            return None
        hole, board = self.hole_cards[player_index], self.get_board_cards(board_index)
        return _strength(tuple(map(repr, hole)), tuple(map(repr, board)))

    # Every hand still in is turned up.
    get_up_hand = get_hand

    def _verify_cards_consumption(self, cards):
        """The cards come from our deck, so PokerKit need not keep track of its own."""
        return Card.clean(cards)

    def _consume_cards(self, cards):
        pass

    _produce_cards = _consume_cards

    def offer(self):
        may_raise = self.can_complete_bet_or_raise_to()
        self.any_raise = True
        least = self.min_completion_betting_or_raising_to_amount
        most = self.max_completion_betting_or_raising_to_amount
        self.any_raise = False
        call = self.effective_bring_in_amount if self.bring_in_status else None
        return Offer(call or self.checking_or_calling_amount, may_raise, least, most)

    def call(self, amount):
        self.imposed_call = amount
        self.check_or_call()
        self.imposed_call = None

    def raise_to(self, amount):
        self.any_raise = True
        self.complete_bet_or_raise_to(amount)
        self.any_raise = False
        # PokerKit tests its cap for equality, so a raise past it would lift it.
        self.completion_betting_or_raising_count = min(
            self.completion_betting_or_raising_count, CAP
        )


@lru_cache(maxsize=64)
def value(hand_type, hole, board):
    """Higher wins. None does not qualify."""
    hand = hand_type.from_game_or_none(hole, board)
    return hand and 2 * hand.entry.index * (-1 if hand_type.low else 1)


class VariantKit(Kit):
    """It ranks with the variant's own hand types, and has a pack that can run out."""

    dealt = 0

    def get_hand(self, player_index, board_index, hand_type_index):
        if not self.statuses[player_index]:
            return None
        hole, board = self.hole_cards[player_index], self.get_board_cards(board_index)
        return value(self.hand_types[hand_type_index], tuple(hole), tuple(board))

    get_up_hand = get_hand

    def deal_hole(self, cards, player_index):
        self.dealt += len(cards) // 2
        return super().deal_hole(cards, player_index)

    def get_dealable_cards(self, deal_count=0, warning_status=True):
        """Without the folded hands, which PokerKit would shuffle in."""
        return iter(self.deck_cards if any(self.draw_statuses) else [*self.deck][self.dealt :])
