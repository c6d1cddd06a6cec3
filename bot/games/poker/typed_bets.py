"""From what a player asks for to a move, or to the reason why not."""

from bot.games.contract import Decision, Move, Option
from bot.games.options import STAYS, Span, chips_span, refusal, verb_name, with_advice
from bot.games.poker.view import PokerView
from bot.text.amounts import read_amount
from bot.text.phrases import Phrase, Refusal, phrase


class IllegalWager(Refusal):
    """It can be worded again, for a record whose amounts are not whole chips."""

    def __init__(self, decision: Decision, move: Move) -> None:
        self._decision, self._move = decision, move
        super().__init__(self.worded(chips_span).phrase)

    def worded(self, span: Span) -> Refusal:
        return refusal(self._decision, _cause(self._decision, self._move, span), span)


def check_wager(decision: Decision, move: Move) -> None:
    """Refuse a move that is not among the decision's options."""
    option = decision.option(move.verb)
    if option is None or not option.allows(move.amount):
        raise IllegalWager(decision, move)


def pot_raise(view: PokerView, seat: int, option: Option, share: float) -> int:
    """A bet or raise of this share of the pot, the call included, kept within the legal range."""
    call = view.price - view.players[seat].bet
    if share == 1 and view.rules.get("limit") == "pot-limit":
        return option.most
    return max(option.least, min(view.price + int((view.pot + call) * share), option.most))


def typed_wager(verb: str, amount: str, decision: Decision, view: object) -> Move:
    """The move meant by fold, check, call, bet, raise or allin. Bet and raise stand in for each
    other, and so does a call for a check when there is nothing to pay, or for a bring-in."""
    seat, call = decision.seat, decision.option(*STAYS)
    with with_advice(decision):
        if not isinstance(view, PokerView):
            raise Refusal("There is no betting in this game: use /tile, or a tile's button.")
        if decision.option("twice"):
            raise Refusal("The betting is over.")
        if call is None:
            raise Refusal("There is no betting until the discards are made.")
    if verb in ("fold", "check"):
        return Move(seat, verb)
    if verb == "call":
        return Move(seat, call.verb, call.least)

    player, option = view.players[seat], decision.option("bet", "raise")
    if option is None or not option.offered:
        # All-in is a call when a call is all that anyone could be made to pay.
        if verb == "allin" and (option is not None or call.least == player.stack):
            return Move(seat, call.verb, call.least)
        raise refusal(decision, decision.barred)
    all_in = player.bet + player.stack
    half, pot = (pot_raise(view, seat, option, share) for share in (0.5, 1))
    named = {"min": option.least, "half": half, "pot": pot, "max": option.most, "all": all_in}
    with with_advice(decision):
        to = all_in if verb == "allin" else read_amount(amount, big_blind=view.min_bet, named=named)
        if to > all_in:
            raise Refusal("You have only {all_in} to put in.", all_in=all_in)
    return Move(seat, option.verb, to)


def takes_whole_stack(move: Move, view: object) -> bool:
    """A call's amount is what it adds, and a bet's or a raise's is what it comes to."""
    if not isinstance(view, PokerView) or move.seat is None:
        return False
    player = view.players[move.seat]
    if move.verb == "call":
        return move.amount == player.stack
    return move.verb in ("bet", "raise") and move.amount == player.bet + player.stack


def _cause(decision: Decision, move: Move, span: Span) -> Phrase:
    option = decision.option(move.verb)
    if option is None:
        if move.verb in ("fold", "check", "call") and decision.option("bring in"):
            return phrase("Your up card means that you must start the betting.")
        if move.verb == "check":
            return phrase("You can't check: there is a bet to you.")
        if move.verb in ("bet", "raise") and decision.barred:
            return decision.barred
        return phrase("You can't {verb} now.", verb=verb_name(move.verb))
    bound = max(option.least, min(move.amount, option.most))
    values = {"amount": span(move.amount, move.amount), "bound": span(bound, bound)}
    if option.verb == "raise":
        if move.amount < bound:
            return phrase("{amount} is too little: the least raise is to {bound}.", **values)
        return phrase("{amount} is too much: the largest raise is to {bound}.", **values)
    values["move"] = verb_name(option.verb)
    if move.amount < bound:
        return phrase("{amount} is too little: the least {move} is {bound}.", **values)
    return phrase("{amount} is too much: the largest {move} is {bound}.", **values)
