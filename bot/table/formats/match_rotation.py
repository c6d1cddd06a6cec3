"""Winners stay on: after a match, its goats give their seats to those who are waiting."""

from collections.abc import Collection

from bot.table import hosting, seats, waitlist
from bot.table.formats.state import Match, MatchTable
from bot.table.hand import Hand
from bot.table.seat_state import Seat
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, all_of, phrase, sentences


def is_on(table: Table) -> bool:
    return _state(table).winners_stay


def getting_up(table: Table) -> list[Seat]:
    """The last match's goats, but only as many as have no seat to come to. Anyone who is away goes
    first, and then whoever has sat the longest."""
    state = _state(table)
    if table.in_hand or table.splitting or table.phase in ("closing", "closed"):
        return []
    goats = [table.seat(user) for user in state.arrivals if user in state.goats]
    wanted = max(0, len(table.waiting) - table.free_seats)
    return sorted(goats, key=lambda seat: not seat.away)[:wanted]


def choose(step: Step, wanted: bool) -> Step:
    """It holds until the host turns it off, and applies at once to a match that has just ended."""
    hosting.require_host(step, phrase("decide whether winners stay on"))
    if wanted != is_on(step.table):
        step = step.change_format(winners_stay=wanted)
        step = step.notice("winners stay" if wanted else "all stay", step.user)
    if not wanted:
        return step.answer("Everyone now keeps their seat after a match.")
    rule = phrase(
        "From now on, the losers of each match give their seats to anyone who is waiting."
    )
    return step.answer(sentences(rule, phrase("You can turn that off in the host's tools.")))


def note_result(step: Step, match: Match, last_deal: Hand, winners: Collection[int]) -> Step:
    """`winners` are places. A substitute wins or loses with the place that they finished in."""
    places = list(enumerate(zip(last_deal.deal.players, match.players, strict=True)))
    goats = {one.id for place, pair in places for one in pair if place not in winners}
    step = step.change_format(goats=tuple(sorted(goats)) if winners else ())
    if not step.table.waiting or len(places) < 4:
        return step
    # With the chairs in the match's order, partners stay opposite whoever else comes and goes.
    chairs: dict[int, int] = {}
    for place, pair in places:
        if seated := [one.id for one in pair if step.table.find(one.id)]:
            chairs[seated[0]] = place
    spare = (chair for chair in range(step.table.size) if chair not in chairs.values())
    for user in (seat.player.id for seat in step.table.seats):
        step = step.change_seat(user, chair=chairs[user] if user in chairs else next(spare))
    return seats.in_order(step)


def keep_track(step: Step) -> Step:
    """Whoever leaves is forgotten, as is a result once the next match has begun."""
    state, here = _state(step.table), [seat.player.id for seat in step.table.people]
    arrivals = tuple(user for user in dict.fromkeys((*state.arrivals, *here)) if user in here)
    goats = tuple(user for user in state.goats if user in here and state.match is None)
    return step.change_format(arrivals=arrivals, goats=goats)


def rotate(step: Step) -> Step:
    """Once for each match, or the goats would make way for each other. A host who loses is still
    the host."""
    if not is_on(step.table):
        return step
    host = step.table.host
    for seat in getting_up(step.table):
        step = seats.cash_out(step.change(host=None), seat.player.id, "lost")
        step = step.change(host=host, waiting=(*step.table.waiting, seat.player))
    return step.change_format(goats=())


def require_challengers(table: Table) -> None:
    """Or the winners could begin a match of their own, and keep the line waiting."""
    names = [player.name for player in waitlist.offered(table)]
    if names and is_on(table) and table.match is None:
        raise Refusal(
            "The next match waits for {who} to sit down. Tap Ready then.", who=all_of(names)
        )


def is_host_in_line(table: Table, user: int) -> bool:
    return is_on(table) and table.hosted_by(user) and waitlist.place(table, user) is not None


def _state(table: Table) -> MatchTable:
    assert isinstance(table.format, MatchTable)
    return table.format
