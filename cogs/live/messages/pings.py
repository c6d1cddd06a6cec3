"""Pings: short messages that call someone to the table, and go once they are not needed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.tournament.deadlines import REBUY_WAIT
from bot.views.table import TableView, TournamentView
from cogs.core.button_presses import SitInPress
from cogs.core.message import GREEN, Button, Message, rows
from cogs.live.messages import disputes, places, tournament
from cogs.live.messages.lobby import NO_THREAD
from cogs.live.messages.table import more_time, own_pieces

_MOST_PINGED = 80
"""More would not fit in a message."""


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
    if dispute := view.dispute:
        news, answers = f"do you agree to undo hand {dispute.hand}?", disputes.answer_buttons(view)
        found["dispute", dispute.by] = _to_all([*dispute.asked], news, [*answers])
    if view.lacks_threads and view.host:
        found["no thread"] = _to_all([view.host.id], f"a table has no thread. {NO_THREAD}")
    if view.group.wants_a_table and view.host and not view.number:
        news, offer = "there are enough for another table.", [*places.offer_buttons(view)]
        found["another table", len(view.group.tables)] = _to_all([view.host.id], news, offer)
    return found | dict(_tournament_pings(view, event) if event else ())


def _tournament_pings(view: TableView, event: TournamentView) -> Iterator[tuple[object, Ping]]:
    """Each table calls its own people, and the home those who are out."""
    people = [seat.player.id for seat in view.seats if not seat.player.computer]
    company = sum(not entrant.player.computer for entrant in event.entrants) > 1
    begins = event.started and not (event.hands or view.number)
    if begins and people and (company or event.terms.starts_at):
        yield "start", _to_all(people, "the tournament is under way.")
    for user in (seat.player.id for seat in view.seats if seat.broke and event.started):
        news = f"you're out of chips. You have {REBUY_WAIT} seconds to rebuy."
        key = "rebuy", user, event.entrant(user).rebuys
        yield key, _to_all([user], news, tournament.rebuy_buttons(view.id, event))
    if event.addon_open and people and company:
        button = tournament.addon_button(view.id, event)
        yield "add-on", _to_all(people, "the add-on is open during this break.", [button])
    out = () if view.number else (one.player.id for one in event.entrants if one.out)
    here = {*people, *out}
    asked = [player.id for player in event.asked if player.id in here][:_MOST_PINGED]
    answers = [*tournament.answer_buttons(view.id, event)]
    if asked and company and not any(table.in_hand for table in view.group.tables):
        news = "a deal is on offer." if event.deal else "do you agree to cancel the tournament?"
        yield ("ending", len(event.offers)), _to_all(asked, news, answers)


def _to_all(users: list[int], news: str, buttons: Sequence[Button] = ()) -> Ping:
    text = f"{' '.join(f'<@{user}>' for user in users)}, {news}"
    return Ping(tuple(users), Message(text, rows(buttons)))
