"""What a member's deletion means for a live table."""

from bot.frozen import replace
from bot.journal.change import State
from bot.store.erasures import FORMER_MEMBER
from bot.table import waitlist
from bot.table.commands import Close, Command, Leave
from bot.table.player import Player
from bot.text.phrases import Phrase, phrase


def without(state: State, user: int, alias: int) -> State:
    """As the store has just done. The log and the night's name go too."""

    def unnamed(player: Player) -> Player:
        return Player(alias, FORMER_MEMBER, FORMER_MEMBER) if player.id == user else player

    table, hand, tournament = state
    if hand and hand.deal.seat_of(user) is not None:
        players = tuple(map(unnamed, hand.deal.players))
        hand = replace(hand, deal=replace(hand.deal, players=players))
    if tournament and (entrant := tournament.find(user)):
        tournament = tournament.with_entrant(user, player=unnamed(entrant.player))
    host = unnamed(table.host) if table.host else None
    mark = table.mark(user)
    waits = {key: left for key, left in table.waits_left.items() if mark not in key}
    table = replace(table, opener=table.opener.replace(mark, ""), waits_left=waits)
    banks = {key: bank for key, bank in table.spent_banks.items() if key != mark}
    table = replace(table, spent_banks=banks, host=host, log=(), named=(), forfeited=(), name="")
    return State(table, hand, tournament)


def tie(state: State, user: int) -> Phrase | None:
    """Why the table still needs them, if it does."""
    table, hand, tournament = state
    started = tournament and tournament.structure
    if tournament and started and tournament.find(user):
        return phrase("You're in a tournament that is still being played. Wait for it to end.")
    if table.lobby and tournament and tournament.find(user):
        return phrase("You've registered for a tournament. Unregister first.")
    if table.find(user):
        return phrase("You're seated at a table. Leave it first.")
    if waitlist.place(table, user) is not None:
        return phrase("You're on a waiting list. Leave it first.")
    if table.match and any(player.id == user for player in table.match.everyone):
        return phrase("You have a place in a match that is still being played. Wait for it to end.")
    if hand and not hand.finished and hand.deal.seat_of(user) is not None:
        return phrase("You were dealt into a hand that is still being played. Wait for it to end.")
    if table.dispute and user in (table.dispute.by, *table.dispute.asked):
        return phrase("A hand of yours is being disputed. Wait two minutes for that to end.")
    if table.number or not table.hosted_by(user):
        return None
    if started:
        return phrase("You host a tournament. First hand it over, with /table host in its channel.")
    if table.phase == "closing":
        return phrase("You host a table that is about to close. Wait for that.")
    return phrase("You host a table. Close it first.")


def ways_out(state: State, user: int) -> tuple[Command, ...]:
    """What they could do now about their tie."""
    table, _, tournament = state
    if tournament and tournament.structure:
        return ()
    if (
        table.find(user)
        or (tournament and tournament.find(user))
        or waitlist.place(table, user) is not None
    ):
        return (Leave(),)
    return (Close(),) if table.hosted_by(user) else ()
