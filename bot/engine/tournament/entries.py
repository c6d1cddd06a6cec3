"""Getting into a tournament, starting it, and calling it off."""

from dataclasses import replace

from bot.engine import computers, hosting, seating, wagers
from bot.engine.hosting import Asker
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.engine.tournament.record import FIXED_RULES, LONGEST_CLOCK, Entrant, Terms, Tournament
from bot.text.refusal import Refusal
from bot.tournament.structure import Structure, plan


def of(table: Table) -> Tournament:
    if table.tournament is None:
        raise Refusal("This table isn't a tournament.")
    return table.tournament


def arrange(table: Table, terms: Terms) -> Table:
    """Make a tournament of a table that is about to open."""
    rules = {name: value for name, value in table.rules.items() if name not in FIXED_RULES}
    clock, tournament = min(table.clock, LONGEST_CLOCK), Tournament(terms)
    table = replace(table, rules=rules | {"entry": "free"}, clock=clock, tournament=tournament)
    structure(table)  # A length that cannot be planned is refused now.
    return table


def structure(table: Table, players: int = 0) -> Structure:
    """Before the start, what it would be for so many, or for a full table."""
    tournament, limit = of(table), str(table.in_force["limit"])
    terms = tournament.terms
    return tournament.structure or plan(
        terms.seconds, players or table.size, table.game, limit, terms.reentries
    )


def register(table: Table, player: Player, buyin: str | None, funds: seating.Funds) -> Answered:
    """Also a late entry, a re-entry, and a way back for someone who was away."""
    tournament, seat = of(table), table.find(player.id)
    terms, entrant = tournament.terms, tournament.find(player.id)
    if seat and seat.away:
        return seating.come_back(table, player.id)
    if seat:
        raise Refusal("You're already in this tournament, and its stacks can't be topped up.")
    table.require_not_kicked(player.id)
    if entrant and entrant.entries > terms.reentries:
        used = "and have used your re-entries" if terms.reentries else "which has no re-entry"
        raise Refusal(f"You're out of this tournament, {used}.")
    if not tournament.open_at(table.elapsed):
        raise Refusal("Late registration has closed. /tournament status shows how it stands.")
    if funds.bankroll < terms.buyin and not table.practice:
        raise Refusal(f"The buy-in is {terms.buyin:,}, and your bankroll is {funds.bankroll:,}.")
    if not tournament.structure and computers.would_give_way(table):
        table, _ = unregister(table, computers.last(table).id)
        tournament = of(table)
    stack = structure(table).stack
    seated = seating.sit_down(table, player, stack).with_seat(player.id, bought=0)
    tournament, player = of(seated), seated.seat(player.id).player
    if entrant:
        tournament = tournament.with_entrant(player.id, entries=entrant.entries + 1, out=None)
    else:
        tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(player)))
    table = replace(seated, tournament=replace(tournament, chop=None), news=table.news)
    table = wagers.put_up(table, player.id, terms.buyin)
    table = table.telling(f"{player.marked} {'re-enters' if entrant else 'registers'}.")
    if tournament.chop is not None:
        table = table.telling("That changes the prizes, so the deal is off.")
    when = "next hand" if tournament.structure else "start"
    return table, f"You're in, for {terms.buyin:,}, and play from the {when}."


def unregister(table: Table, user: int) -> Answered:
    tournament = of(table)
    entrant = tournament.find(user)
    if entrant is None:
        raise Refusal("You're not in this tournament.")
    if tournament.structure:
        seat = table.find(user)
        advice = " /table sitout folds your hands for you." if seat and not seat.away else ""
        raise Refusal(f"It has started, so buy-ins stay in.{advice}")
    table = refund(table, user).telling(f"{entrant.player.marked} unregisters.")
    if user in table.forfeited:
        return table, "You're out, and your buy-in is forfeit."
    return table, "You're out, with your buy-in back."


def refund(table: Table, user: int) -> Table:
    """Before the first hand."""
    others = tuple(other for other in of(table).entrants if other.player.id != user)
    table = wagers.give_back(unseat(table, user), user)
    return replace(table, tournament=replace(of(table), entrants=others))


def unseat(table: Table, user: int) -> Table:
    """A tournament's host stays its host."""
    return replace(table, seats=tuple(seat for seat in table.seats if seat.player.id != user))


def start(table: Table, asker: Asker) -> Answered:
    if table.phase == "paused":
        return hosting.resume(table, asker)
    hosting.require_host_or_stand_in(table, asker, "start the tournament")
    if of(table).structure:
        raise Refusal("The tournament has already started.")
    if not _can_start(table):
        more = "add a computer" if table.practice else "ask a friend to tap Register"
        raise Refusal(f"A tournament needs two players, one of them a person. First {more}.")
    return _begin(table), "Shuffle up and deal."


def when_full(table: Table) -> Table:
    timed = of(table).terms.starts_at or of(table).postponed
    waits = table.phase != "waiting" or timed or table.free_seats
    return _begin(table) if not waits and _can_start(table) else table


def on_time(table: Table) -> Table:
    return _begin(table) if _can_start(table) else call_off(table, "Too few had registered.")


def postpone(table: Table) -> Table:
    """Nobody is blinded off in a tournament that began hours late, without them."""
    tournament = of(table)
    terms = replace(tournament.terms, starts_at=None)
    table = replace(table, tournament=replace(tournament, terms=terms, postponed=True))
    return table.telling("I was away at the starting time. The host can start when you're ready.")


def call_off(table: Table, why: str) -> Table:
    table = seating.void(replace(table, seats=()), f"The tournament is off. {why}")
    tournament = Tournament(of(table).terms)
    return hosting.shut(replace(table, tournament=tournament), "Every buy-in goes back.", keep=1)


def _can_start(table: Table) -> bool:
    return len(table.seats) > 1 and bool(table.people)


def _begin(table: Table) -> Table:
    planned = structure(table, len(table.seats))
    seats = tuple(replace(seat, stack=planned.stack) for seat in table.seats)
    tournament = replace(of(table), structure=planned)
    return replace(table, tournament=tournament, seats=seats, phase="running")
