"""Computers at a practice table: seating them, and their giving way to people."""

from dataclasses import replace

from bot.engine import hosting, seating
from bot.engine.hosting import Asker
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.players.characters import CHARACTERS
from bot.players.levels import Level
from bot.text.refusal import Refusal


def add(table: Table, asker: Asker, level: Level = "normal") -> Answered:
    player = newcomer(table, asker, level)
    chips = table.stakes.usual_buyin if table.betting else 0
    seated = replace(seating.sit_down(table, player, chips), news=table.news)
    return seated.telling(introduction(player)), introduction(player)


def newcomer(table: Table, asker: Asker, level: Level) -> Player:
    hosting.require_host(table, asker, "add a computer player")
    if not table.practice:
        raise Refusal(
            "Computers sit only at practice tables. Use /table open, with practice set to True."
        )
    if table.waiting:
        raise Refusal("People are waiting for the seats, so no computer can have one.")
    if not table.free_seats:
        raise Refusal(f"All {table.capacity} seats are taken.")
    entrants = table.tournament.entrants if table.tournament else ()
    taken = {seat.player.id for seat in table.seats} | {one.player.id for one in entrants}
    for number, character in CHARACTERS.items():
        if number not in taken:
            return Player(number, character.name, character.name, level)
    raise Refusal("Every computer has played here, and those that are knocked out stay out.")


def introduction(computer: Player) -> str:
    return f"{computer.name} sits down: {about(computer)}."


def about(computer: Player) -> str:
    article = "an" if computer.level == "easy" else "a"
    return f"{article} {computer.level} computer who {CHARACTERS[computer.id].manner}"


def remove(table: Table, asker: Asker) -> Answered:
    hosting.require_host(table, asker, "remove a computer player")
    computer = last(table)
    if _in_the_match(table, computer):
        raise Refusal(
            "A match needs all its players, so a computer stays until it ends or is abandoned."
            " A person who joins a full table takes one's place."
        )
    return hosting.kick(table, asker, computer)


def last(table: Table, playing: bool = False) -> Player:
    """During a match, one that is `playing` in it or one that is not, if there is a choice."""
    staying = [seat.player for seat in table.seats if seat.player.computer and not seat.leaving]
    if not staying:
        raise Refusal("There is no computer player to remove.")
    return max(staying, key=lambda one: (_in_the_match(table, one) == playing, -one.id))


def _in_the_match(table: Table, computer: Player) -> bool:
    return table.match is not None and computer.id in table.wagers


def tidy(table: Table) -> Table:
    """Between hands, a computer gives way to whoever waits, and buys in again if it is broke."""
    if table.in_hand or table.phase in ("closing", "closed"):
        return table
    while table.waiting and table.practice and (table.free_seats or would_give_way(table)):
        table = _seat(table, table.waiting[0])
    for seat in table.seats if table.betting else ():
        if seat.player.computer and not seat.stack:
            table, _ = seating.top_up(table, seat.player.id, None, seating.Funds(0))
    return table


def would_give_way(table: Table) -> bool:
    """The table is full, and a computer has one of its seats."""
    staying = any(seat.player.computer and not seat.leaving for seat in table.seats)
    return staying and len(table.seats) == table.capacity


def _seat(table: Table, person: Player) -> Table:
    """Practice chips are free, so nobody needs to be asked for a buy-in."""
    chips = table.stakes.usual_buyin if table.betting else 0
    table = replace(table, host=table.host or person)
    if table.free_seats:
        return seating.sit_down(table, person, chips)
    computer = table.seat(last(table, playing=True).id)
    table = seating.cash_out(table, computer.player.id, "gives up the seat")
    table = seating.sit_down(table, person, chips).with_seat(person.id, chair=computer.chair)
    table = replace(table, seats=tuple(sorted(table.seats, key=lambda seat: seat.chair)))
    return _in_its_place(table, computer.player.id, person)


def _in_its_place(table: Table, computer: int, person: Player) -> Table:
    """In a match, they take over its side and its score."""
    match = table.match
    if match is None or computer not in table.wagers:
        return table
    players = tuple(person if player.id == computer else player for player in match.players)
    substitutes = {at: one for at, one in match.substitutes.items() if one.id != person.id}
    wagers = {person.id if user == computer else user: n for user, n in table.wagers.items()}
    match = replace(match, players=players, substitutes=substitutes)
    return replace(table, match=match, wagers=wagers)
