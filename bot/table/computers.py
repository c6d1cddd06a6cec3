"""Computers at a practice table: seating them, and their giving way to people."""

from collections.abc import Collection

from bot.frozen import replace
from bot.players.levels import CHARACTERS, Level
from bot.table import buy_ins, hosting, moderation, seats, waitlist
from bot.table.commands import Funds
from bot.table.events import Notice, Seated
from bot.table.player import Player
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Phrase, Refusal, phrase, sentences


def add(step: Step, level: Level, besides: Collection[int] = ()) -> Step:
    computer = newcomer(step, level, besides)
    step = seats.sit_down(step, computer, _free_chips(step.table))
    return step.announce(Notice("computer seated", computer.id))


def newcomer(step: Step, level: Level, besides: Collection[int] = ()) -> Player:
    table = step.table
    hosting.require_host(step, phrase("add a computer player"))
    if not table.practice:
        raise Refusal("Computers sit only at practice tables, which are opened as such.")
    if table.waiting:
        raise Refusal("People are waiting for the seats, so no computer can have one.")
    for number, character in CHARACTERS.items():
        if number not in besides and table.find(number) is None:
            return Player(number, character.name, character.name, level)
    raise Refusal("Every computer has played here, and those that are knocked out stay out.")


def remove(step: Step) -> Step:
    hosting.require_host(step, phrase("remove a computer player"))
    computer = last(step.table)
    if _in_the_match(step.table, computer):
        raise Refusal(
            "A match needs all its players, so a computer stays until it ends or is abandoned."
            " A person who joins a full table takes one's place."
        )
    return moderation.kick(step, computer)


def last(table: Table, playing: bool = False) -> Player:
    """During a match, one that is `playing` in it or one that is not, if there is a choice."""
    staying = [seat.player for seat in table.seats if seat.player.computer and not seat.leaving]
    if not staying:
        raise Refusal("There is no computer player to remove.")
    return max(staying, key=lambda one: (_in_the_match(table, one) == playing, -one.id))


def would_give_way(table: Table) -> bool:
    """The table is full, and a computer has one of its seats."""
    staying = any(seat.player.computer and not seat.leaving for seat in table.seats)
    return staying and len(table.seats) == table.capacity


def too_few(table: Table, cause: Phrase) -> Refusal:
    """With how to find another player."""
    tap = phrase("Register") if table.in_tournament else phrase("Join")
    friend = phrase("First ask a friend to tap {button}.", button=tap)
    return Refusal(sentences(cause, phrase("First add a computer.") if table.practice else friend))


def wait_for_a_seat(step: Step) -> Step:
    table, step = step.table, waitlist.enlist(step)
    if len(table.seats) - len(table.people) <= len(table.waiting) or not would_give_way(table):
        return step
    later = phrase("A computer gives you its seat when this hand ends.")
    return step.answer(later if table.in_hand else phrase("A computer gives you its seat."))


def tidy(step: Step) -> Step:
    """Between hands, a computer gives way to whoever waits, and buys in again if it is broke."""
    if not step.table.practice or step.table.in_hand or step.table.phase in ("closing", "closed"):
        return step
    reply = step.reply
    while step.table.waiting and (step.table.free_seats or would_give_way(step.table)):
        step = _seat(step, step.table.waiting[0])
    for seat in step.table.seats if step.table.betting else ():
        if seat.player.computer and not seat.stack:
            step = buy_ins.top_up(step, seat.player.id, None, Funds())
    return step.answer(reply)


def _seat(step: Step, person: Player) -> Step:
    """Practice chips are free, so nobody needs to be asked for a buy-in."""
    table, chips = step.table, _free_chips(step.table)
    computer = None if table.free_seats else table.seat(last(table, playing=True).id)
    if computer:
        step = seats.cash_out(step, computer.player.id, "gave way")
    step = seats.host_if_none(seats.sit_down(step, person, chips), person.id)
    step = step.tell(Seated(person.id, chips))
    if computer is None:
        return step
    step, gone = seats.in_order(step.change_seat(person.id, chair=computer.chair)), computer.player
    if table.match is None or not _in_the_match(table, gone):
        return step
    # They take over its side and its score.
    players = tuple(person if one.id == gone.id else one for one in table.match.players)
    substitutes = {at: one for at, one in table.match.substitutes.items() if one.id != person.id}
    wagers = {person.id if user == gone.id else user: n for user, n in table.wagers.items()}
    match = replace(table.match, players=players, substitutes=substitutes)
    return step.change_format(match=match, wagers=wagers)


def _in_the_match(table: Table, computer: Player) -> bool:
    return table.match is not None and computer.id in table.wagers


def _free_chips(table: Table) -> int:
    return table.stakes.usual_buyin if table.betting else 0
