"""Pings: short messages that call someone to the table, and go once they are not needed."""

from typing import NamedTuple

from bot.views.table import TableView
from cogs.core.button_presses import SitInPress
from cogs.core.message import GREEN, Button, Message, rows
from cogs.live.messages.table import more_time, own_pieces


class Ping(NamedTuple):
    users: tuple[int, ...]
    message: Message
    told_by_dm: bool = False
    """If their DMs are open, that is enough."""


def pings_wanted(view: TableView) -> dict[object, Ping]:
    """By a key that stays the same for as long as the ping is wanted."""
    found: dict[object, Ping] = {}
    hand, event = view.hand, view.tournament
    if view.phase == "closed":
        return found
    for turn in hand.turns if hand else ():
        if hand and turn.late:
            user, buttons = hand.players[turn.seat].id, [own_pieces(view), more_time(view, turn)]
            message = Message(f"<@{user}>, it's your turn.", rows(buttons))
            found[hand.number, turn.seat, turn.id] = Ping((user,), message, hand.slow)
    for player, until in view.offers:
        held = (
            f" It is held for you, and goes to the next in line <t:{until:.0f}:R>." if until else ""
        )
        join = Button("Join", SitInPress(view.id, "join"), GREEN)
        message = Message(f"<@{player.id}>, a seat is free.{held}", rows([join]))
        found["seat", player.id] = Ping((player.id,), message)
    for user in view.held_back:
        why = Button("Why not?", SitInPress(view.id, "back"))
        message = Message(f"<@{user}>, you're not being dealt in.", rows([why]))
        found["held back", user] = Ping((user,), message)
    if view.choice and view.choice.deadline and (chooser := view.choice.chooser):
        found["pick", chooser.id] = _to_all([chooser.id], "pick the next game.")
    people = [seat.player.id for seat in view.seats if not seat.player.computer]
    if event and event.started and not event.hands and (people[1:] or event.terms.starts_at):
        found["start"] = _to_all(people, "the tournament is under way.")
    if event and event.shares and people[1:]:
        found["deal", event.fingerprint] = _to_all(people, "a deal is on offer.")
    return found


def _to_all(users: list[int], news: str) -> Ping:
    return Ping(tuple(users), Message(f"{' '.join(f'<@{user}>' for user in users)}, {news}"))
