"""Taking players off a table and letting them back, and an admin's voiding of a hand."""

from bot.games.dominoes.variants import sides_of
from bot.table import deal, hosting, seats, waitlist
from bot.table.events import Notice
from bot.table.player import Player
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase


def kick(step: Step, member: Player) -> Step:
    """They play out their hand first, so that a kick can never win a pot."""
    hosting.require_host(step, phrase("take a player off the table"))
    table, user, seat = step.table, member.id, step.table.find(member.id)
    name, out = seat.player.marked if seat else member.name, keep_out(step, member)
    if waitlist.place(table, user) is not None:
        out, done = waitlist.drop(out, user), phrase("{name} is off the waiting list.", name=name)
    elif seat is None:
        done = phrase("{name} isn't seated at this table, and now can't join it.", name=name)
    elif (table.is_rated(user) and not seat.away) or _plays_against(table, user, step.user):
        raise Refusal("{name} is in this match, and may play it to its end.", name=name)
    elif seat.in_hand:
        out = out.change_seat(user, leaving=seat.leaving or "kicked")
        done = phrase("{name} plays out this hand, and is then cashed out.", name=name)
    else:
        out, done = seats.cash_out(out, user, "kicked"), phrase("{name} is cashed out.", name=name)
    return out.answer(done)


def _plays_against(table: Table, user: int, rival: int) -> bool:
    """Without its substitute, the rival would have only timeout moves to beat in that place."""
    match = table.match
    if match is None or not table.is_rated(rival):
        return False
    own = [player.id for player in match.players].index(rival)
    others = (side for side in sides_of(match.game, len(match.players)) if own not in side)
    playing = (table.at_place(place) for side in others for place in side)
    return any(player and player.id == user for player in playing)


def keep_out(step: Step, member: Player) -> Step:
    if member.computer or member.id == step.user:
        return step
    kicked = tuple(sorted({*step.table.kicked, step.table.mark(member.id)}))
    return seats.depose(step.change(kicked=kicked), member.id)


def allow(step: Step, member: Player) -> Step:
    hosting.require_host(step, phrase("let a player back"))
    if not step.request.by.admin:
        seats.require_not_kicked(step.table, step.user)
    mark, seat = step.table.mark(member.id), step.table.find(member.id)
    if mark not in step.table.kicked:
        raise Refusal("{name} hasn't been taken off this table.", name=member.name)
    step = step.change(kicked=tuple(other for other in step.table.kicked if other != mark))
    if seat and seat.leaving == "kicked":
        step = step.change_seat(member.id, leaving="")
        return step.answer("{name} keeps their seat.", name=seat.player.name)
    return step.answer("{name} can join this table again.", name=member.name)


def bar(step: Step, user: int, suspended: bool) -> Step:
    """Unseat a member. The hand that they are in is still theirs to play, so that barring someone
    wins nobody a pot. A suspended host's unstarted table would otherwise hold its channel."""
    unstarted = step.table.phase == "waiting" and not step.table.number
    if suspended and unstarted and step.table.hosted_by(user):
        return hosting.shut(step, Notice("host suspended"))
    step, seat = waitlist.drop(step, user), step.table.find(user)
    if seat and seat.in_hand:
        step = step.change_seat(user, leaving="barred")
    elif seat:
        step = seats.cash_out(step, user)
    return seats.depose(step, user)


def void_hand(step: Step) -> Step:
    table = step.table
    if not step.request.by.admin:
        raise Refusal("Only an admin can void a hand.")
    if not table.in_hand:
        raise Refusal("No hand is being played here, and one that is over can't be made void.")
    playing = [seat.player for seat in table.seats if seat.in_hand]
    if step.user in (one.id for one in (*playing, *(table.match.everyone if table.match else ()))):
        raise Refusal("You're dealt into this hand, so another admin must void it.")
    return deal.void(step.notice("stopped", step.user))
