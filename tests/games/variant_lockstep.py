"""The same comparison for the other variants of PHH, with PokerKit's own streets and hands."""

from dataclasses import replace

from pokerkit import BettingStructure, HandHistory, Mode

from bot.records.poker.setup import PUBLISHED
from tests.games.differences import Difference, VariantDifference, last_with_chips
from tests.games.kit import CAP, VariantKit
from tests.games.lockstep import AUTOMATIC, Lockstep

CODES = {game: code for code, (game, _) in PUBLISHED.items() if game not in ("holdem", "omaha")}


class VariantLockstep(Lockstep):
    def _sit_down(self):
        setup, (antes, blinds) = self.setup, self._forced_bets()
        self.stud = "ante" in setup.rules
        fixed = setup.rules["limit"] == "fixed-limit"
        trimmed = any(post.kind == "ante" for post in setup.posts)
        game = HandHistory.game_types[CODES[setup.game]](
            *(AUTOMATIC, trimmed, antes, setup.small_blind if self.stud else blinds),
            *((setup.min_bet, setup.big_bet) if fixed else (setup.min_bet,)),
        )
        # PokerKit's class for fixed-limit Omaha hi/lo has pot-limit betting, so the limit is given.
        cap = {"max_completion_betting_or_raising_count": CAP if fixed else None}
        return VariantKit(
            *(AUTOMATIC, game.deck, game.hand_types),
            tuple(replace(street, card_burning_status=False, **cap) for street in game.streets),
            *(
                BettingStructure(setup.rules["limit"].capitalize()),
                trimmed,
                antes,
                blinds,
                game.bring_in,
            ),
            *(setup.stacks, len(setup.stacks)),
            mode=Mode.CASH_GAME,
        )

    def _first_round(self):
        return self._round(bring_in=self.kit.bring_in) if self.stud else super()._first_round()

    def _find_the_opener(self):
        if not self.stud:
            super()._find_the_opener()

    def _turn(self, decision, move):
        if move.verb != "discard":
            return super()._turn(decision, move)
        self._run_on()
        self._agree("who draws", move.seat, self.kit.stand_patter_or_discarder_index)
        self.street = self._round()
        self.kit.stand_pat_or_discard("".join(move.pieces))
        return None

    def _follow(self, move, offer):
        kit, street = self.kit, self.street
        if move.verb == "bring in":
            kit.post_bring_in()
            street.blind = street.acted_at[move.seat] = street.bring_in
        elif move.verb == "bet" and street.bring_in and not last_with_chips(kit, move.seat):
            self._complete(move, offer)
        else:
            super()._follow(move, offer)

    def _complete(self, move, offer):
        kit, street = self.kit, self.street
        if not offer.may_raise:
            self._meet(Difference.UNCALLABLE_RAISE, diverts=True)
        elif move.amount < offer.least:
            self._meet(Difference.COVERING_RAISE, diverts=True)
        kit.raise_to(move.amount)
        if 2 * move.amount < street.bet_size:
            street.blind, street.short_completions = move.amount, street.short_completions + 1
        else:
            street.blind, street.bring_in, street.raises, street.acted_at = 0, 0, [move.amount], {}
            street.completed = True
            if street.short_completions:
                # To PokerKit this was a raise, and its size decides who may raise again.
                kit.acted_player_indices = {move.seat}
                kit.consecutive_short_all_in_amounts.clear()
                kit.completion_betting_or_raising_amount = 0
        street.acted_at[move.seat] = street.price

    def _payouts(self):
        """PokerKit's pots and hands, shared out by our rules wherever a listed cause is there."""
        kit = self.kit
        stacks, causes, odd = list(kit.stacks), [], []
        live = [seat for seat in kit.player_indices if kit.statuses[seat]]
        held = sum(len(kit.hole_cards[seat]) for seat in live)
        if self.stud and kit.board_cards and len(kit.deck) - held >= len(live):
            self._meet(VariantDifference.SHARED_LAST_CARD, diverts=True)
        for pot in kit.pots if len(live) > 1 else ():
            halves = []
            for kind in kit.hand_type_indices:
                hands = {seat: kit.get_hand(seat, 0, kind) for seat in pot.player_indices}
                if found := [hand for hand in hands.values() if hand is not None]:
                    halves.append([seat for seat in hands if hands[seat] == max(found)])
                elif any(kit.get_hand(seat, 0, kind) is not None for seat in live):
                    causes.append(VariantDifference.LOW_OF_ANOTHER_POT)
            for half, winners in enumerate(halves):
                amount, extra = divmod(pot.amount, len(halves))
                share, left = divmod(amount + (0 if half else extra), len(winners))
                odd += [count for count in (left, 0 if half else extra) if count]
                for place, seat in enumerate(winners):
                    stacks[seat] += share + (place < left)
        theirs = self._pushed()
        if stacks == theirs or not (causes or sum(odd) > 1):
            return theirs
        by_chips = Difference.ODD_CHIPS if max(odd, default=0) > 1 else Difference.POTS_SPLIT_APART
        if not causes:
            # Odd chips can move no more than themselves.
            gap = max(abs(one - other) for one, other in zip(stacks, theirs, strict=True))
            self._agree("the odd chips' reach", min(gap, sum(odd)), gap)
        self._meet(causes[0] if causes else by_chips, diverts=True)
        return stacks
