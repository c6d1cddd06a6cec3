"""Getting into a tournament, starting it, and calling it off."""

from dataclasses import replace

from bot.players.levels import Level
from bot.table import computers, deal, hosting, moderation, seats
from bot.table.commands import AdvisedRefusal, SitOut
from bot.table.events import Escrowed, Notice, NoticeKind
from bot.table.formats.tournament_table import FIXED_RULES, LONGEST_CLOCK
from bot.table.player import Player
from bot.table.state import Table, TournamentTable
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences
from bot.tournament.state import Entrant, Terms, Tournament, TournamentStep


def arrange(table: Table, terms: Terms) -> Table:
    """Make a tournament's table of one that is about to open."""
    rules = {name: value for name, value in table.rules.items() if name not in FIXED_RULES}
    clock = min(table.clock, LONGEST_CLOCK)
    table = replace(table, rules=rules | {"entry": "free"}, clock=clock, format=TournamentTable())
    table = replace(table, size=terms.chairs)
    Tournament(0, terms).planned_for(table)  # A length that cannot be planned is refused now.
    return table


def join(tournament: Tournament, step: Step) -> TournamentStep:
    """Also a late entry, a re-entry, and a way back for someone who was away."""
    table, terms, bankroll = step.table, tournament.terms, step.request.funds.bankroll
    seat, entrant = table.find(step.user), tournament.find(step.user)
    if seat and seat.away:
        return tournament, seats.come_back(step)
    if seat:
        raise Refusal("You're already in this tournament, and its stacks can't be topped up.")
    seats.require_not_kicked(table, step.user)
    if entrant and not terms.reentries:
        raise Refusal("You're out of this tournament, which has no re-entry.")
    if entrant and entrant.entries > terms.reentries:
        raise Refusal("You're out of this tournament, and have used your re-entries.")
    if bankroll < terms.buyin and tournament.open and not table.practice:
        raise Refusal("The buy-in is {n}, and your bankroll is {has}.", n=terms.buyin, has=bankroll)
    if not tournament.structure and computers.would_give_way(table):
        tournament, step = unregister(tournament, step, computers.last(table).id)
    tournament, step = _enter(tournament, step, step.request.by.player)
    when = phrase("the next hand") if tournament.structure else phrase("the start")
    answer = phrase(
        "You're in, for a buy-in of {buyin}, and play from {when}.", buyin=terms.buyin, when=when
    )
    return tournament, seats.host_if_none(step, step.user).answer(answer)


def add_computer(tournament: Tournament, step: Step, level: Level) -> TournamentStep:
    computer = computers.newcomer(step, level, [one.player.id for one in tournament.entrants])
    tournament, step = _enter(tournament, step, computer)
    return tournament, step.answer(Notice("computer seated", computer.id))


def _enter(tournament: Tournament, step: Step, player: Player) -> TournamentStep:
    if not tournament.open:
        raise Refusal("Late registration has closed.")
    user, buyin, entrant = player.id, tournament.terms.buyin, tournament.find(player.id)
    step = seats.sit_down(step, player, tournament.planned_for(step.table).stack)
    step = step.change_seat(user, bought=0).pay(user, buyin, "entry")
    step = step.notice("re-entered" if entrant else "registered", user)
    if tournament.structure:
        step = step.emit(Escrowed({user: buyin}))
    if tournament.chop is not None:
        tournament, step = replace(tournament, chop=None), step.notice("deal off")
    if entrant:
        return tournament.with_entrant(user, entries=entrant.entries + 1, out=None), step
    return replace(tournament, entrants=(*tournament.entrants, Entrant(player))), step


def unregister(tournament: Tournament, step: Step, user: int) -> TournamentStep:
    if tournament.find(user) is None:
        raise Refusal("You're not in this tournament.")
    if tournament.structure:
        seat = step.table.find(user)
        stays = phrase("The tournament has started, so you can't take your buy-in back.")
        if seat and not seat.away:
            folds = phrase("If you sit out, your hands are folded for you.")
            raise AdvisedRefusal(sentences(stays, folds), step.table.id, SitOut())
        raise Refusal(stays)
    tournament, step = refund(tournament, step.notice("unregistered", user), user)
    if user in step.table.forfeited:
        return tournament, step.answer("You're out, and your buy-in is forfeit.")
    return tournament, step.answer("You're out, with your buy-in back.")


def kick(tournament: Tournament, step: Step, member: Player) -> TournamentStep:
    hosting.require_host(step, phrase("take a player off the table"))
    if tournament.structure:
        raise Refusal("The tournament has started, so nobody can be taken off the table now.")
    if (seat := step.table.find(member.id)) is None:
        return tournament, moderation.kick(step, member)
    tournament, step = unregister(tournament, moderation.keep_out(step, member), member.id)
    return tournament, step.answer("{name} is refunded.", name=seat.player.marked)


def refund(tournament: Tournament, step: Step, user: int) -> TournamentStep:
    """Before the first hand. A tournament's host stays its host."""
    chips, others = tournament.escrow[user], (e for e in tournament.entrants if e.player.id != user)
    step = seats.unseat(step, user).pay(user, -chips, "entry")
    step = step.emit(Escrowed({user: -chips})) if tournament.structure else step
    return replace(tournament, entrants=tuple(others)), step


def start(tournament: Tournament, step: Step) -> TournamentStep:
    if tournament.structure:
        raise Refusal("The tournament has already started.")
    hosting.require_host(step, phrase("start the tournament"), or_stand_in=True)
    if not can_start(step.table):
        few = phrase("A tournament needs at least two players, and they can't all be computers.")
        raise computers.too_few(step.table, few)
    return begin(tournament, step.answer("The tournament has started. Shuffle up and deal!"))


def can_start(table: Table) -> bool:
    return len(table.seats) > 1 and bool(table.people)


def begin(tournament: Tournament, step: Step) -> TournamentStep:
    planned = tournament.planned_for(step.table, len(step.table.seats))
    seated = tuple(replace(seat, stack=planned.stack) for seat in step.table.seats)
    step = step.change(seats=seated, phase="running").emit(Escrowed(tournament.escrow))
    return replace(tournament, structure=planned), step


def call_off(tournament: Tournament, step: Step, why: NoticeKind, user: int = 0) -> TournamentStep:
    step = step.with_log(()).notice("tournament off").notice(why, user)
    step = deal.void(step.change(seats=()))
    for entrant in tournament.entrants:
        tournament, step = refund(tournament, step, entrant.player.id)
    step = hosting.shut(step, Notice("buy-ins back"), keep=len(step.table.log))
    return Tournament(tournament.id, tournament.terms), step
