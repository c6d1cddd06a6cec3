"""Pings: short messages that call someone to the table, and go once they are not needed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.text.phrases import tr, tr_plural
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
            message = Message(tr("{player}, it's your turn.", player=f"<@{user}>"), rows(buttons))
            found[hand.number, turn.seat, turn.id] = Ping((user,), message, hand.slow)
    for player, until in view.offers:
        text = tr("{player}, a seat is free.", player=f"<@{player.id}>")
        if until:
            when = f"<t:{until:.0f}:R>"
            text += " " + tr("It is held for you, and goes to the next in line {when}.", when=when)
        join = Button(tr("Join"), SitInPress(view.id, "join"), GREEN)
        found["seat", player.id] = Ping((player.id,), Message(text, rows([join])))
    for user in view.held_back:
        why = Button(tr("Why not?"), SitInPress(view.id, "back"))
        text = tr("{player}, you're not being dealt in.", player=f"<@{user}>")
        found["held back", user] = Ping((user,), Message(text, rows([why])))
    if view.choice and view.choice.deadline and (chooser := view.choice.chooser):
        text = tr("{player}, pick the next game.", player=f"<@{chooser.id}>")
        found["pick", chooser.id] = _to_all([chooser.id], text)
    if dispute := view.dispute:
        asked, answers = [*dispute.asked], [*disputes.answer_buttons(view)]
        text = tr(
            "{players}, do you agree to undo hand {hand:d}?",
            players=_mentions(asked),
            hand=dispute.hand,
        )
        found["dispute", dispute.by] = _to_all(asked, text, answers)
    if view.lacks_threads and view.host:
        text = tr("{host}, a table has no thread.", host=f"<@{view.host.id}>")
        found["no thread"] = _to_all([view.host.id], f"{text} {NO_THREAD}")
    if view.group.wants_a_table and view.host and not view.number:
        text = tr("{host}, there are enough for another table.", host=f"<@{view.host.id}>")
        offer = [*places.offer_buttons(view)]
        found["another table", len(view.group.tables)] = _to_all([view.host.id], text, offer)
    return found | dict(_tournament_pings(view, event) if event else ())


def _tournament_pings(view: TableView, event: TournamentView) -> Iterator[tuple[object, Ping]]:
    """Each table calls its own people, and the home those who are out."""
    people = [seat.player.id for seat in view.seats if not seat.player.computer]
    company = sum(not entrant.player.computer for entrant in event.entrants) > 1
    begins = event.started and not (event.hands or view.number)
    if begins and people and (company or event.terms.starts_at):
        text = tr("{players}, the tournament is under way.", players=_mentions(people))
        yield "start", _to_all(people, text)
    for user in (seat.player.id for seat in view.seats if seat.broke and event.started):
        text = tr_plural(
            "{player}, you're out of chips. You have {count} second to rebuy.",
            "{player}, you're out of chips. You have {count} seconds to rebuy.",
            REBUY_WAIT,
            player=f"<@{user}>",
        )
        key = "rebuy", user, event.entrant(user).rebuys
        yield key, _to_all([user], text, tournament.rebuy_buttons(view.id, event))
    if event.addon_open and people and company:
        button = tournament.addon_button(view.id, event)
        text = tr("{players}, the add-on is open during this break.", players=_mentions(people))
        yield "add-on", _to_all(people, text, [button])
    out = () if view.number else (one.player.id for one in event.entrants if one.out)
    here = {*people, *out}
    asked = [player.id for player in event.asked if player.id in here][:_MOST_PINGED]
    answers = [*tournament.answer_buttons(view.id, event)]
    if asked and company and not any(table.in_hand for table in view.group.tables):
        if event.deal:
            text = tr("{players}, a deal is on offer.", players=_mentions(asked))
        else:
            text = tr("{players}, do you agree to cancel the tournament?", players=_mentions(asked))
        yield ("ending", len(event.offers)), _to_all(asked, text, answers)


def _mentions(users: list[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def _to_all(users: list[int], text: str, buttons: Sequence[Button] = ()) -> Ping:
    return Ping(tuple(users), Message(text, rows(buttons)))
