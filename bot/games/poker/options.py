"""What the player to act may do. This is the one source of legality for bets."""

from bot.games.contract import Decision, Move, Option
from bot.games.poker.state import PokerState
from bot.text.phrases import Phrase, phrase

_FIXED_LIMIT_CAP = 5


def betting_decision(state: PokerState, seat: int) -> Decision:
    owed = state.betting.owed(seat)
    options = [
        Option("fold", offered=owed > 0),
        Option("call", owed, owed) if owed else Option("check"),
    ]
    barred = _why_no_raise(state, seat)
    if not barred:
        options.append(raise_option(state, seat))
        if not options[-1].offered:
            barred = phrase("Nobody has the chips to call a raise.")
    on_timeout = Move(seat, "fold" if owed else "check")
    return Decision(seat, state.decisions, tuple(options), on_timeout, barred)


def raise_option(state: PokerState, seat: int) -> Option:
    betting, rules = state.betting, state.setup.rules
    all_in = betting.bets[seat] + betting.stacks[seat]
    least = betting.price + betting.increment
    if rules.get("limit") == "fixed-limit":
        least = most = betting.price + state.bet_size
    elif rules.get("limit") == "pot-limit":
        call = betting.price - betting.bets[seat] if rules["pot_limit"] == "standard" else 0
        most = max(least, betting.price + betting.pot + betting.shortfall + call)
    elif state.setup.max_bet:
        most = betting.price + state.setup.max_bet
    else:
        most = all_in
    least, most = min(least, all_in), min(most, all_in)
    others = (other for other in betting.live if other != seat)
    deepest = max((betting.bets[other] + betting.stacks[other] for other in others), default=0)
    covering = deepest if betting.price < deepest < least else 0
    verb = "raise" if betting.price else "bet"
    return Option(verb, least, most, offered=deepest > betting.price, covering=covering)


def _why_no_raise(state: PokerState, seat: int) -> Phrase | None:
    betting = state.betting
    fixed = state.setup.rules.get("limit") == "fixed-limit"
    if betting.bets[seat] + betting.stacks[seat] <= betting.price:
        return phrase("You don't have the chips to raise.")
    if fixed and betting.full_bets >= _FIXED_LIMIT_CAP and not betting.heads_up:
        return phrase("The betting is capped at a bet and four raises.")
    acted_at = betting.acted_at[seat]
    # TDA rule 47: a full raise reopens the betting, or half a bet in fixed limit.
    reopening = (state.bet_size + 1) // 2 if fixed else betting.increment
    if acted_at is not None and betting.price - acted_at < reopening:
        return phrase("The all-in was less than a full raise, so it does not reopen the betting.")
    return None
