"""Taking a seat, sitting out, and leaving."""

from bot.frozen import replace
from bot.games.poker.button import clockwise
from bot.table import waitlist
from bot.table.commands import AdvisedRefusal, ComeBack, TopUp
from bot.table.events import Leaving, Left
from bot.table.player import Player
from bot.table.seat_state import HANDS_FOR_MORE_TIME, Seat
from bot.table.state import MOST_CHAIRS, Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences


def require_not_kicked(table: Table, user: int) -> None:
    if table.mark(user) in table.kicked:
        raise Refusal("You were taken off this table, and stay out until its host lets you back.")


def sit_down(
    step: Step, player: Player, chips: int, crowding: bool = False, chair: int | None = None
) -> Step:
    """Take the free chair that the big blind will reach first. `crowding` pulls up another."""
    table = step.table
    if table.phase == "closing" and not crowding:
        raise Refusal("This table closes after this hand, so it seats nobody new.")
    free = free_chairs(table, MOST_CHAIRS if crowding else table.size)
    if not (free and (table.free_seats or crowding)):
        raise Refusal("All {seats} seats are taken.", seats=table.capacity)
    chair = free[0] if chair is None else chair
    seat = Seat(chair, player, chips, bought=chips, entry="waiting" if table.positions else "in")
    banks = dict(table.spent_banks)
    seat = replace(seat, bank=banks.pop(table.mark(player.id), seat.bank))
    return add(waitlist.drop(step, player.id).change(spent_banks=banks), seat)


def free_chairs(table: Table, chairs: int = 0) -> tuple[int, ...]:
    """In the order in which the big blind will reach them."""
    free = set(range(chairs or table.size)) - {seat.chair for seat in table.seats}
    return clockwise(free, table.positions.big + 1 if table.positions else 0)


def add(step: Step, seat: Seat) -> Step:
    table = step.table
    seat = replace(seat, arrival=table.version + 1) if table.number else seat
    step = in_order(step.change(seats=(*table.seats, seat)))
    return replace(step, table=step.table.with_names_apart())


def set_thread(step: Step, channel: int) -> Step:
    """Everyone is called to a new thread."""
    arrival = step.table.version + 1
    called = tuple(replace(seat, arrival=arrival) for seat in step.table.seats)
    return step.change(channel=channel, seats=called)


def in_order(step: Step) -> Step:
    return step.change(seats=tuple(sorted(step.table.seats, key=lambda seat: seat.chair)))


def host_if_none(step: Step, user: int) -> Step:
    return step.change(host=step.table.host or step.table.seat(user).player)


def join_again(step: Step) -> Step:
    seat = step.own_seat
    if seat.away or seat.leaving or seat.excess:
        return come_back(step)
    raise AdvisedRefusal(phrase("You're already seated here."), step.table.id, TopUp("min"))


def leave(step: Step) -> Step:
    table, user = step.table, step.user
    if waitlist.place(table, user) is not None:
        return waitlist.drop(step, user).answer("You're off the waiting list.")
    seat = step.own_seat
    if not seat.chips:
        return cash_out(step, user).answer("You leave the table.")
    if seat.in_hand:
        folds = phrase(
            "You leave when this hand ends. Your hand folds when its turn comes, unless you are"
            " all-in."
        )
        home = phrase("Your chips then go back to your bankroll.")
        if user in table.forfeited:
            home = phrase("Your chips are forfeit, so they then go to the house.")
        step = step.change_seat(user, leaving=seat.leaving or "choice")
        return step.answer(sentences(folds, None if table.practice else home))
    step, chips = cash_out(step, user), seat.chips
    if table.practice:
        return step.answer("You leave the table, and {chips} goes back.", chips=chips)
    if user in table.forfeited:
        return step.answer("You leave the table, and {chips} goes to the house.", chips=chips)
    return step.answer("You leave the table, and {chips} goes back to your bankroll.", chips=chips)


def cash_out(step: Step, user: int, how: Leaving = "chose") -> Step:
    step = pay_out(step, user, how)
    return step if step.table.phase == "closed" else depose(step, user)


def pay_out(step: Step, user: int, how: Leaving = "chose") -> Step:
    """A host stays the host."""
    seat, forfeit = step.table.seat(user), user in step.table.forfeited
    net = seat.chips + seat.taken - seat.bought if seat.bought else None
    step = step.tell(Left(user, how, seat.chips, seat.incoming, net, forfeit and seat.chips > 0))
    return unseat(step, user).pay(user, -seat.chips, "cash-out")


def unseat(step: Step, user: int) -> Step:
    table, own = step.table, step.table.find(user)
    if own and own.bank < HANDS_FOR_MORE_TIME and table.phase != "closed":
        step = step.change(spent_banks={**table.spent_banks, table.mark(user): own.bank})
    return step.change(seats=tuple(seat for seat in table.seats if seat is not own))


def depose(step: Step, user: int) -> Step:
    """If they are the host, the next player who is staying takes over."""
    if not step.table.hosted_by(user):
        return step
    others = (s.player for s in step.table.people if not s.leaving and s.player.id != user)
    heir = next(others, None)
    return step.change(host=heir).notice("new host", heir.id) if heir else step.change(host=None)


def sit_out(step: Step) -> Step:
    seat = step.own_seat
    if seat.away:
        raise AdvisedRefusal(phrase("You're already sitting out."), step.table.id, ComeBack())
    step = step.change_seat(step.user, away="choice")
    if seat.in_hand:
        return step.answer("You sit out after this hand. Your seat is kept a while.")
    return step.answer("You sit out now. Your seat is kept a while.")


def come_back(step: Step) -> Step:
    seat = step.own_seat
    if seat.ousted and seat.away == "clock":
        # Or taking them off would have folded their hand.
        step = step.change_seat(step.user, away="", timeouts=0)
        return step.answer("You can finish this hand, and then you leave the table.")
    if seat.ousted or (seat.leaving and step.table.mark(step.user) in step.table.kicked):
        raise Refusal("You've been taken off this table, and leave when this hand ends.")
    if not (seat.away or seat.leaving or seat.at_blind or seat.excess):
        raise Refusal("You're not sitting out.")
    step = step.change_seat(step.user, away="", leaving="", at_blind="", timeouts=0)
    return step.answer("Welcome back.")
