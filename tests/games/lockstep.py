"""One of our hands, played again in PokerKit and compared at every step."""

import warnings
from collections import Counter, deque

from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Mode,
    OmahaHoldemHand,
    Opening,
    StandardHighHand,
    Street,
)

from bot.games.facts import Ended, Received
from bot.games.options import STAYS
from bot.games.poker.facts import Opened
from tests.games.differences import (
    BEFORE_A_COMPLETION,
    CORRECTIONS,
    Difference,
    Round,
    covering,
    last_with_chips,
    to_match,
)
from tests.games.kit import CAP, Kit

AUTOMATIC = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.CHIPS_PULLING,
)


class Disagreement(AssertionError):
    """One that no listed difference explains."""


class Lockstep:
    """Making one compares the whole hand, or raises `Disagreement`."""

    def __init__(self, hand):
        self.setup = hand.setup
        self.met = Counter()
        self.diverted = set()
        """The differences that would have taken PokerKit, left alone, down another path."""
        self.boards = [f.pieces for f in hand.facts if isinstance(f, Opened) and f.pieces]
        self.holes = [fact for fact in hand.facts if isinstance(fact, Received)]
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "There is no reason for this player to fold")
            self.kit = self._sit_down()
            self.street = self._first_round()
            for _ in self.setup.stacks:
                self._deal_hole()
            self._find_the_opener()
            for decision, move in hand.turns:
                self._turn(decision, move)
            self._run_on()
            self._agree("who acts", None, self.kit.actor_index)
            self._agree("streets left to deal", [], self.boards + self.holes)
            (ended,) = (fact for fact in hand.facts if isinstance(fact, Ended))
            self._agree("the payouts", list(ended.stacks), self._payouts())

    def _agree(self, what, ours, theirs):
        if ours != theirs:
            raise Disagreement(f"{what}: we have {ours} and PokerKit {theirs}")

    def _meet(self, difference, diverts=False):
        self.met[difference] += 1
        if diverts:
            self.diverted.add(difference)

    def _deal_hole(self):
        self._agree("more hole cards", bool(self.holes), True)
        fact = self.holes.pop(0)
        self.kit.deal_hole("".join(fact.pieces), fact.seat)

    def _forced_bets(self):
        setup, count = self.setup, len(self.setup.stacks)
        antes, blinds = [0] * count, [0] * count
        for post in setup.posts:
            row = antes if "ante" in post.kind else blinds
            row[post.seat] = -post.amount if post.kind == "post" else post.amount
            if post.kind == "dead ante":
                left = max(0, setup.stacks[post.seat] - setup.min_bet)
                if left < post.amount:
                    antes[post.seat] = left
                    self._meet(Difference.BIG_BLIND_ANTE, diverts=True)
        return (antes[::-1], blinds[::-1]) if count == 2 else (antes, blinds)

    def _sit_down(self):
        setup, (antes, blinds) = self.setup, self._forced_bets()
        omaha, fixed = setup.game == "omaha", setup.rules["limit"] == "fixed-limit"
        late, cap = (setup.big_bet, CAP) if fixed else (setup.min_bet, None)
        hole = (False,) * (4 if omaha else 2)
        deals = ((hole, 0, setup.min_bet), ((), 3, setup.min_bet), ((), 1, late), ((), 1, late))
        return Kit(
            AUTOMATIC,
            Deck.STANDARD,
            (OmahaHoldemHand if omaha else StandardHighHand,),
            tuple(Street(False, h, b, False, Opening.POSITION, size, cap) for h, b, size in deals),
            BettingStructure(setup.rules["limit"].capitalize()),
            any(post.kind == "ante" for post in setup.posts),
            antes,
            blinds,
            0,
            setup.stacks,
            len(setup.stacks),
            mode=Mode.CASH_GAME,
        )

    def _round(self, **blinds):
        size = self.kit.street.min_completion_betting_or_raising_amount
        return Round(self.setup.rules["limit"], size, sum(self.kit.statuses) == 2, **blinds)

    def _first_round(self):
        setup = self.setup
        posted = sum(self.kit.bets[post.seat] for post in setup.posts if "blind" in post.kind)
        blind = max(post.amount for post in setup.posts if "ante" not in post.kind)
        button_straddled = len(setup.stacks) == 2 and blind > setup.min_bet
        due = setup.min_bet if button_straddled else setup.small_blind + setup.min_bet
        return self._round(blind=blind, missing_blinds=due - posted)

    def _find_the_opener(self):
        """PokerKit finds the big blind by its chips, and loses it if the antes took them all."""
        kit = self.kit
        blinds = [
            post.seat for post in self.setup.posts if post.kind.endswith(("blind", "straddle"))
        ]
        if not any(kit.bets[seat] for seat in blinds):
            order = deque(sorted(kit.actor_indices, key=lambda seat: (seat <= blinds[-1], seat)))
            if order != kit.actor_indices:
                kit.actor_indices = order
                self._meet(Difference.NO_BLIND_POSTED, diverts=True)

    def _run_on(self):
        """Bring PokerKit to its next real decision, or to the end of the hand."""
        kit = self.kit
        while True:
            if (seat := kit.actor_index) is not None:
                if not last_with_chips(kit, seat) or to_match(kit, seat):
                    return
                owes = bool(kit.checking_or_calling_amount)
                self._meet(Difference.FOLDED_BLIND if owes else Difference.NOTHING_TO_DECIDE, owes)
                kit.call(0)
            elif kit.showdown_indices:
                kit.show_or_muck_hole_cards(True)
            elif any(kit.hole_dealing_statuses) and not any(
                kit.standing_pat_or_discarding_statuses
            ):
                self.street = self._round()
                self._deal_hole()
            elif any(kit.board_dealing_counts):
                self._agree("another street", bool(self.boards), True)
                self.street = self._round()
                kit.deal_board("".join(self.boards.pop(0)))
            else:
                return

    def _turn(self, decision, move):
        kit, seat = self.kit, decision.seat
        if seat not in kit.actor_indices and self._passed_over(seat):
            kit.actor_indices.appendleft(seat)
            self._meet(Difference.COVERING_BLIND, diverts=True)
        self._run_on()
        self._agree("who acts", seat, kit.actor_index)
        offer = kit.offer()
        for difference, correct in (
            BEFORE_A_COMPLETION if self.street.bring_in else CORRECTIONS
        ).items():
            before, offer = offer, correct(offer, kit, self.street, seat)
            if before.shown != offer.shown:
                self._meet(difference, _allows(before, move) != _allows(offer, move))
        more = decision.option("bet", "raise")
        raises = (more.least, more.most) if more and more.offered else None
        ours = (decision.option(*STAYS).least, raises)
        self._agree(f"seat {seat}'s call and raises", ours, offer.shown)
        if raises:
            enough = covering(kit, seat)
            self._agree("a covering raise", more.covering, enough if enough < offer.least else 0)
        self._follow(move, offer)

    def _passed_over(self, seat):
        """PokerKit gives no turn to a blind or post that already covers every opponent's stack."""
        kit = self.kit
        return (
            kit.actor_indices
            and kit.statuses[seat]
            and kit.stacks[seat]
            and seat not in self.street.acted_at
            and not kit.get_effective_stack(seat)
            and not last_with_chips(kit, seat)
        )

    def _follow(self, move, offer):
        kit, street, seat = self.kit, self.street, move.seat
        if move.verb == "fold":
            kit.fold()
        elif move.verb in ("check", "call"):
            kit.call(move.amount)
        else:
            if not offer.may_raise:
                self._meet(Difference.UNCALLABLE_RAISE, diverts=True)
            elif move.amount < offer.least:
                self._meet(Difference.COVERING_RAISE, diverts=True)
            if last_with_chips(kit, seat):
                kit.call(offer.call)
                return
            short = max(kit.bets) < street.price
            street.raises.append(move.amount - street.price)
            kit.raise_to(move.amount)
            if short:
                # PokerKit has measured the raise from the short blind.
                kit.completion_betting_or_raising_amount = street.raises[-1]
                self.diverted.add(Difference.SHORT_BIG_BLIND)
        street.acted_at[seat] = street.price

    def _payouts(self):
        """PokerKit's stacks, with its own pots and winners split again if there are odd chips."""
        kit = self.kit
        stacks, odd = list(kit.stacks), []
        for pot in kit.pots if sum(kit.statuses) > 1 else ():
            hands = {seat: kit.get_hand(seat, 0, 0) for seat in pot.player_indices}
            winners = [seat for seat in hands if hands[seat] == max(hands.values())]
            share, left = divmod(pot.amount, len(winners))
            odd += [left] if left else []
            for place, seat in enumerate(winners):
                stacks[seat] += share + (place < left)
        if stacks == self._pushed() or sum(odd) < 2:
            return kit.stacks
        # PokerKit joins pots once the beaten hands are gone, and their odd chips with them.
        self._meet(Difference.ODD_CHIPS if max(odd) > 1 else Difference.POTS_SPLIT_APART, True)
        return stacks

    def _pushed(self):
        kit = self.kit
        while any(kit.hand_killing_statuses):
            kit.kill_hand()
        while kit.can_push_chips():
            kit.push_chips()
        self._agree("the hand is over", True, not kit.status)
        return kit.stacks


def _allows(offer, move):
    if move.verb in ("bet", "raise"):
        return offer.may_raise and offer.least <= move.amount <= offer.most
    return move.verb == "fold" or move.amount == offer.call
