"""What the player to act may do. This is the one source of legality for bets."""

from bot.games.contract import Decision, Move, Option
from bot.games.options import STAYS
from bot.games.poker.state import PokerState
from bot.text.phrases import Phrase, phrase

_FIXED_LIMIT_CAP = 5
_FOLD, _NEEDLESS_FOLD, _CHECK = Option("fold"), Option("fold", offered=False), Option("check")


def betting_decision(state: PokerState, seat: int) -> Decision:
    call = _call_option(state, seat)
    options: tuple[Option, ...] = (_FOLD if call.least else _NEEDLESS_FOLD, call)
    on_timeout = Move(seat, "fold" if call.least else "check")
    if call.verb == "bring in":
        options, on_timeout = (call,), Move(seat, call.verb, call.least)
    barred = _why_no_raise(state, seat)
    if not barred:
        options += (raise_option(state, seat),)
        if not options[-1].offered:
            barred = phrase("Nobody has the chips to call a raise.")
    return Decision(seat, state.decisions, options, on_timeout, barred)


def is_legal(state: PokerState, seat: int, move: Move) -> bool:
    """Whether the decision allows it. Only the one option that could is worked out."""
    if move.verb == "fold":
        return not move.amount and bool(state.betting.price or not state.betting.bring_in)
    if move.verb in STAYS:
        option = _call_option(state, seat)
    elif _why_no_raise(state, seat):
        return False
    else:
        option = raise_option(state, seat)
    return option.verb == move.verb and option.allows(move.amount)


def _call_option(state: PokerState, seat: int) -> Option:
    betting = state.betting
    if betting.bring_in and not betting.price:
        forced = min(betting.bring_in, betting.stacks[seat])
        return Option("bring in", forced, forced)
    owed = betting.owed(seat)
    return Option("call", owed, owed) if owed else _CHECK


def raise_option(state: PokerState, seat: int) -> Option:
    betting, rules = state.betting, state.setup.rules
    bets, stacks, price = betting.bets, betting.stacks, betting.price
    # Completing a bring-in is the street's first bet, so it is not added to it.
    base = 0 if betting.bring_in else price
    all_in, least, limit = bets[seat] + stacks[seat], base + betting.increment, rules.get("limit")
    if limit == "fixed-limit":
        least = most = base + betting.bet_size
    elif limit == "pot-limit":
        call = price - bets[seat] if rules["pot_limit"] == "standard" else 0
        most = max(least, price + betting.pot + betting.shortfall + call)
    elif state.setup.max_bet:
        most = price + state.setup.max_bet
    else:
        most = all_in
    least, most = min(least, all_in), min(most, all_in)
    price, deepest = price or betting.bring_in, 0
    for other in betting.live:
        if other != seat and (reach := bets[other] + stacks[other]) > deepest:
            deepest = reach
    covering = deepest if price < deepest < least else 0
    return Option("raise" if base else "bet", least, most, (), deepest > price, covering)


def _why_no_raise(state: PokerState, seat: int) -> Phrase | None:
    betting = state.betting
    fixed = state.setup.rules.get("limit") == "fixed-limit"
    if betting.bets[seat] + betting.stacks[seat] <= (betting.price or betting.bring_in):
        return phrase("You don't have the chips to raise.")
    if betting.bring_in >= betting.bet_size:
        return phrase("The bring-in is a whole bet at these stakes.")
    if fixed and betting.full_bets >= _FIXED_LIMIT_CAP and not betting.heads_up:
        return phrase("The betting is capped at a bet and four raises.")
    acted_at = betting.acted_at[seat]
    # TDA rule 47: a full raise reopens the betting, or half a bet in fixed limit.
    reopening = (betting.bet_size + 1) // 2 if fixed else betting.increment
    if acted_at is not None and betting.price - acted_at < reopening:
        return phrase("The all-in was less than a full raise, so it does not reopen the betting.")
    return None
