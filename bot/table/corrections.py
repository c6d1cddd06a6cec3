"""Changing what a finished hand won and lost, at the table where it was played."""

from collections.abc import Mapping, Sequence

from bot.frozen import replace
from bot.games.poker.view import PokerView
from bot.table.commands import Correct
from bot.table.events import Corrected
from bot.table.hand import Hand
from bot.table.step import Step
from bot.text.phrases import Refusal


def correct(step: Step, command: Correct) -> Step:
    if step.table.dispute:
        raise Refusal("The players are deciding a dispute. Try again in two minutes.")
    assert step.request.past is not None
    return move_chips(step, step.request.past, command.chips).notice("corrected", 0, command.hand)


def move_chips(step: Step, past: Hand, chips: Mapping[int, int], undone: bool = False) -> Step:
    """Stacks gain and give what they can, and the rest is left to bankrolls."""
    table, hand = step.table, step.hand
    stacks = {
        seat.player.id: max(chips[seat.player.id], -seat.stack)
        for seat in table.seats
        if chips.get(seat.player.id) and (seat.bought or table.in_tournament) and table.betting
    }
    if hand and table.in_hand and any(hand.deal.seat_of(user) is not None for user in stacks):
        if restacked := _with_stacks(hand, stacks):
            step = replace(step, hand=restacked)
        else:
            stacks = {
                user: gain for user, gain in stacks.items() if hand.deal.seat_of(user) is None
            }
    if past.deal.tournament:
        _require_whole(step, past, chips, stacks)
    for seat in (seat for seat in table.seats if chips.get(seat.player.id)):
        user = seat.player.id
        stack = stacks.get(user, 0)
        taken = chips[user] - stack if past.game.betting else 0
        step = step.change_seat(
            user, stack=seat.stack + stack, taken=seat.taken + taken, premove=None
        )
    return step.emit(Corrected(past.number, chips, stacks, undone))


def _require_whole(
    step: Step, past: Hand, chips: Mapping[int, int], stacks: Mapping[int, int]
) -> None:
    """A tournament's chips can be nowhere but in its stacks, and a knockout is final."""
    for user, gain in ((user, gain) for user, gain in chips.items() if gain):
        seat = step.table.find(user)
        busted = not past.deal.setup.stacks[past.deal.seat_of(user) or 0] + past.nets[user]
        if seat is None or busted or not seat.stack or seat.stack + gain <= 0:
            raise Refusal(
                "Hand {n:d} can be changed only while its players are at this table, and all have"
                " chips before and after.",
                n=past.number,
            )
        if stacks.get(user) != gain:
            raise Refusal(
                "The chips of hand {n:d} have been bet again since, so they can't be moved now.",
                n=past.number,
            )


def _with_stacks(hand: Hand, gains: Mapping[int, int]) -> Hand | None:
    """The open hand, had it been dealt with these stacks. None if it would have gone otherwise."""
    setup = hand.deal.setup
    seats = zip(hand.deal.players, setup.stacks, strict=True)
    stacks = tuple(stack + gains.get(player.id, 0) for player, stack in seats)
    if min(stacks) <= 0 or _changes_a_bet(hand, stacks):
        return None
    deal = replace(hand.deal, setup=replace(setup, stacks=stacks))
    try:
        again = Hand.begin(deal, hand.number, hand.moves)
    except Refusal:
        return None
    turns, due = ([one.ticket(turn) for turn in one.decisions] for one in (hand, again))
    return again if again.facts[1:] == hand.facts[1:] and turns == due else None


def _changes_a_bet(hand: Hand, stacks: Sequence[int]) -> bool:
    """Whether someone who is still in could match more, or less, of what has been bet already."""
    view = hand.view(None)
    assert isinstance(view, PokerView)
    seats = zip(view.players, hand.deal.setup.stacks, stacks, strict=True)
    return any(
        view.price - own.bet > own.stack + min(0, new - old)
        for own, old, new in seats
        if new != old and not own.folded
    )
