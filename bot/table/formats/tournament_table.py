"""The format of a table that plays for a tournament. It deals at the blinds that it is given, and
says who has lost their last chip. Entries, the clock and the prizes are the tournament's."""

from bot.games.poker.facts import Awarded
from bot.table import commands as c
from bot.table import seats, settings
from bot.table.events import Busted
from bot.table.formats import blinds, dealers_choice
from bot.table.formats.state import TournamentTable
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Step
from bot.text.durations import duration
from bot.text.phrases import Refusal

LONGEST_CLOCK = 120
FIXED_RULES = (
    *("entry", "return_stack", "straddle", "antes", "ante", "run_twice", "seven_two"),
    *("bomb_pots", "bomb_boards", "bomb_game"),
)
"""House rules that a tournament leaves no choice in."""
FIXED_AT_THE_START = ("limit", "hole_cards", "boards", "split", "trips", "blinds")

_IN_A_HAND = (c.Act, c.SetPremove, c.UseTimeBank, c.Reveal, c.HuntRabbit, c.VoidHand)
_PUTTING_RIGHT = (c.RaiseDispute, c.AnswerDispute, c.Correct)
_AS_ANYWHERE = (*_IN_A_HAND, *_PUTTING_RIGHT, c.ComeBack, c.Pause, c.Resume, c.HandOver, c.Allow)


def handle(step: Step, command: c.Command) -> Step | None:
    match command:
        case c.Leave() | c.SitOut():
            return step.change_seat(step.user, away="clock", premove=None).answer(
                "You're away: your hands are folded and your blinds posted until you tap I'm back."
            )
        case c.Bar(user):
            # As anywhere, the hand that they are in is still theirs to play.
            if (seat := step.table.find(user)) and seat.in_hand and not seat.away:
                step = step.change_seat(user, leaving="barred")
            elif seat:
                step = step.change_seat(user, away="clock", premove=None)
            return seats.depose(step, user)
        case c.SetRule(name, choice):
            started = _state(step.table).blinds is not None
            if name in FIXED_RULES or (started and name in FIXED_AT_THE_START):
                raise Refusal("That rule is fixed in this tournament.")
            return settings.set_rule(step, name, choice)
        case c.SetClock(typed):
            if (step := settings.set_clock(step, typed)).table.clock > LONGEST_CLOCK:
                most = duration(LONGEST_CLOCK)
                raise Refusal("A turn in a tournament is at most {most}.", most=most)
            return step
        case c.CallSplit() | c.AddTable() | c.Merge() | c.ChangeTable() | c.MoveMember():
            raise Refusal("A tournament draws its seats and balances its tables by itself.")
    if isinstance(command, (*_AS_ANYWHERE, c.Internal)):
        return None
    raise Refusal("A tournament's game, blinds and stacks are fixed, so that can't be done here.")


def can_deal(table: Table) -> bool:
    state, dealing = _state(table), table.phase == "running" and len(table.seats) > 1
    watched = bool(table.people) or state.others == "present"
    return dealing and watched and not (state.on_hold or is_deserted(table))


def is_deserted(table: Table) -> bool:
    """The absent are dealt in, but with nobody at any table it goes on for one orbit only,
    and against computers not at all."""
    state, count = table.format, len(table.seats)
    if not (isinstance(state, TournamentTable) and state.blinds and count > 1) or table.in_hand:
        return False
    return _all_away(table) and (len(table.people) < count or state.unattended >= count)


def deal(step: Step) -> Step:
    state = _state(step.table)
    assert state.blinds is not None
    unattended = state.unattended + 1 if _all_away(step.table) else 0
    step = dealers_choice.before_deal(step.change_format(unattended=unattended))
    return blinds.deal(step, state.blinds)


def settle(step: Step, hand: Hand) -> Step:
    players, pots = hand.deal.players, [fact for fact in hand.facts if isinstance(fact, Awarded)]
    for seat, (player, began) in enumerate(zip(players, hand.deal.setup.stacks, strict=True)):
        if not step.table.seat(player.id).chips:
            last = max((pot.pot for pot in pots if seat in pot.contenders), default=0)
            # The high hand makes a knockout, since only it is sure to have beaten them.
            won = (pot for pot in pots if pot.pot == last and pot.half != "low")
            victors = tuple({players[winner].id: 0 for pot in won for winner, _ in pot.shares})
            step = step.emit(Busted(player.id, victors, began))
    return step


def tidy(step: Step) -> Step:
    return step


def _all_away(table: Table) -> bool:
    return _state(table).others != "present" and all(seat.away for seat in table.people)


def _state(table: Table) -> TournamentTable:
    assert isinstance(table.format, TournamentTable)
    return table.format
