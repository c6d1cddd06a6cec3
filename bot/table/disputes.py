"""Undoing a hand by the consent of everyone who would lose by that.

The table stands still meanwhile, so that nobody is held to a yes that they gave to other cards.
"""

from collections.abc import Mapping

from bot.frozen import replace
from bot.games.dominoes.facts import Scored
from bot.games.poker.view import PokerView
from bot.table import corrections, deal
from bot.table.commands import AnswerDispute
from bot.table.hand import Hand
from bot.table.state import Dispute, Table
from bot.table.step import Step
from bot.text.phrases import Refusal


def disputable(table: Table) -> tuple[int, ...]:
    """The numbers of the open hand and the last one, which may be void."""
    hands = (table.hand, table.previous_hand if table.in_hand else None)
    return tuple(filter(None, hands))


def require_none(table: Table) -> None:
    if table.dispute:
        raise Refusal(
            "Hand {n:d} is disputed, so play waits for up to two minutes.", n=table.dispute.hand
        )


def raise_(step: Step, number: int) -> Step:
    table, user = step.table, step.user
    require_none(table)
    if table.practice:
        raise Refusal("A practice table's chips are free, so its hands aren't disputed.")
    hand = step.hand if table.in_hand and number == table.hand else step.request.past
    if hand is None or number not in disputable(table):
        raise Refusal(
            "Only the hand being played or the last one can be disputed. An admin can correct an"
            " older one."
        )
    if hand.deal.seat_of(user) is None:
        raise Refusal("Only someone who was dealt into hand {n:d} can dispute it.", n=number)
    asked = _at_stake(step, hand)
    dispute = Dispute(number, user, {one: chips for one, chips in asked.items() if one != user})
    if hand.finished:
        # Whatever stands in the way is told now, before anyone is kept waiting.
        _undo(step, number)
    if not dispute.asked:
        return _undo(step, number)
    return step.change(dispute=dispute).notice("disputes", user, number)


def answer(step: Step, command: AnswerDispute) -> Step:
    dispute, user = step.table.dispute, step.user
    if dispute is None or (dispute.hand, dispute.by) != (command.hand, command.by):
        raise Refusal("That dispute is over.")
    if not command.agrees and user in (dispute.by, *dispute.asked):
        return step.change(dispute=None).notice("dispute refused", user).answer("Play goes on.")
    if user not in dispute.asked:
        raise Refusal("Only those who would lose by undoing the hand have a say.")
    dispute = replace(dispute, agreed=tuple(dict.fromkeys((*dispute.agreed, user))))
    if dispute.awaited:
        return step.change(dispute=dispute).answer("You agree. Others have yet to answer.")
    return _undo(step, dispute.hand)


def lapse(step: Step) -> Step:
    return step.change(dispute=None).notice("dispute lapsed")


def _at_stake(step: Step, hand: Hand) -> Mapping[int, int]:
    """Everyone who would lose by it, and the chips that each would give back. In a tournament or a
    match that is everyone, since one player's gain moves the others' places."""
    dealt_in, nets = [player.id for player in hand.deal.players], step.request.nets
    won = {user: chips for user, chips in nets.items() if chips > 0}
    if not hand.game.betting:
        owners = step.table.match.players if step.table.match else ()
        return dict.fromkeys(nets or (one.id for one in owners), 0) | won
    if hand.deal.tournament:
        return dict.fromkeys(dealt_in, 0) | won
    if hand.finished and not won:
        raise Refusal("Nobody won or lost any chips in hand {n:d}.", n=hand.number)
    if hand.finished:
        return won
    view = hand.view(None)
    assert isinstance(view, PokerView)
    return {user: 0 for user, own in zip(dealt_in, view.players, strict=True) if not own.folded}


def _undo(step: Step, number: int) -> Step:
    step, past = step.change(dispute=None), step.request.past
    if past is None:
        return deal.void(step.notice("dispute agreed", 0, number))
    back = {player.id: 0 for player in past.deal.players}
    back |= {user: -chips for user, chips in step.request.nets.items()}
    if not past.game.betting:
        step = _take_back_deal(step, past)
    return corrections.move_chips(step, past, back, undone=True).notice("undone", 0, number)


def _take_back_deal(step: Step, past: Hand) -> Step:
    """The score sheet goes back, and with it the next deal, whose leader it named. A deal that
    ended its match takes the match's result with it."""
    match, scored = step.table.match, next(one for one in past.facts if isinstance(one, Scored))
    if scored.goats:
        return step
    if match is None or match.sheet != scored.sheet:
        raise Refusal("The match of hand {n:d} was not played to its end.", n=past.number)
    return deal.void(step.change_format(match=replace(match, sheet=past.deal.setup.sheet)))
