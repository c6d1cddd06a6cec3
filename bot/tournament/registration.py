"""Getting into a tournament, starting it, and calling it off."""

from bot.frozen import replace
from bot.players.levels import Level
from bot.table import computers, deal, hosting, moderation, seats
from bot.table.commands import AdvisedRefusal, SitOut
from bot.table.events import Escrowed, Notice, NoticeKind
from bot.table.formats.state import TournamentTable
from bot.table.formats.tournament_table import FIXED_RULES, LONGEST_CLOCK
from bot.table.group import Group
from bot.table.player import Player
from bot.table.state import Table
from bot.text.phrases import Refusal, phrase, sentences
from bot.tournament import rebuys, seating
from bot.tournament.state import Entrant, Terms, Tournament, TournamentStep


def arrange(table: Table, terms: Terms) -> Table:
    """Make a tournament's home of a table that is about to open."""
    rules = {name: value for name, value in table.rules.items() if name not in FIXED_RULES}
    clock = min(table.clock, LONGEST_CLOCK)
    table = replace(table, rules=rules | {"entry": "free"}, clock=clock, format=TournamentTable())
    if terms.seats > terms.chairs and not table.threads_in:
        raise Refusal(
            "More than {n} players need threads, and none can be made here.", n=terms.chairs
        )
    Tournament(0, terms).planned_for(table)  # A length that cannot be planned is refused now.
    return replace(table, size=terms.chairs)


def join(tournament: Tournament, group: Group) -> TournamentStep:
    """Also a late entry, a re-entry, and a way back for someone who was away."""
    terms, user, player = tournament.terms, group.user, group.request.by.player
    own, entrant = group.seating(user), tournament.find(user)
    if own and own.own_seat.away:
        return tournament, group.answered_by(seats.come_back(own))
    if entrant and not entrant.out:
        raise Refusal("You're already in this tournament.")
    seats.require_not_kicked(group.home.table, user)
    if entrant and not terms.reentries:
        raise Refusal("You're out of this tournament, which has no re-entry.")
    if entrant and entrant.entries > terms.reentries:
        raise Refusal("You're out of this tournament, and have used your re-entries.")
    if tournament.open:
        rebuys.require_funds(tournament, group)
    if tournament.full and not tournament.structure and _computers(tournament):
        tournament, group = unregister(tournament, group, _computers(tournament)[-1].id)
    tournament, group = _enter(tournament, group, player)
    when = phrase("the next hand") if tournament.structure else phrase("the start")
    answer = phrase(
        "You're in, for a buy-in of {buyin}, and play from {when}.", buyin=terms.buyin, when=when
    )
    if not terms.buyin:
        answer = phrase("You're in, and play from {when}.", when=when)
    group = group.with_step(group.home.change(host=group.home.table.host or player))
    return tournament, group.answer(answer)


def add_computer(tournament: Tournament, group: Group, level: Level) -> TournamentStep:
    entered = [one.player.id for one in tournament.entrants]
    computer = computers.newcomer(group.here, level, entered)
    tournament, group = _enter(tournament, group, computer)
    here = group.here.change(named=(*group.here.table.named, computer))
    return tournament, group.with_step(here.answer(Notice("computer seated", computer.id)))


def remove_computer(tournament: Tournament, group: Group) -> TournamentStep:
    if tournament.structure:
        raise Refusal("The tournament has started, so a computer stays until it is knocked out.")
    hosting.require_host(group.here, phrase("remove a computer player"))
    if not _computers(tournament):
        raise Refusal("There is no computer player to remove.")
    return kick(tournament, group, _computers(tournament)[-1])


def _computers(tournament: Tournament) -> list[Player]:
    found = (entrant.player for entrant in tournament.entrants if entrant.player.computer)
    return sorted(found, key=lambda player: -player.id)


def _enter(tournament: Tournament, group: Group, player: Player) -> TournamentStep:
    """Whoever has entered has a place in the field, so a re-entry always finds a seat."""
    user, entrant = player.id, tournament.find(player.id)
    if not tournament.open:
        raise Refusal("Late registration has closed.")
    if entrant:
        entries = entrant.entries + 1
        tournament = tournament.with_entrant(user, entries=entries, out=None, away_since=None)
    elif tournament.full:
        raise Refusal("All {seats} seats are taken.", seats=tournament.terms.seats)
    else:
        tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(player)))
        if tournament.structure and not group.home.table.practice and _all_profit(tournament):
            raise Refusal(
                "So few players are left that you would win a prize without playing, so it is too"
                " late to register."
            )
    if tournament.structure:
        group = seating.seat_late(tournament, group, player, tournament.structure.stack)
    else:
        group = seating.seat_registrants(tournament, group)
    notice = Notice("re-entered" if entrant else "registered", user)
    group = group.with_step((group.seating(user) or group.home).recount(notice, [player]))
    return rebuys.take_buy_in(tournament, group, user)


def _all_profit(tournament: Tournament) -> bool:
    """Whether the next player out would take more from the prize pool than an entry puts in."""
    terms, prizes = tournament.terms, tournament.prizes
    left = sum(not entrant.out for entrant in tournament.entrants)
    return left <= len(prizes) and prizes[left - 1] > terms.buyin - terms.bounty


def unregister(tournament: Tournament, group: Group, user: int) -> TournamentStep:
    if (entrant := tournament.find(user)) is None:
        raise Refusal("You're not in this tournament.")
    if tournament.structure:
        own = group.seating(user)
        stays = phrase("The tournament has started, so you can't take your buy-in back.")
        if own and not own.table.seat(user).away:
            folds = phrase("If you sit out, your hands are folded for you.")
            raise AdvisedRefusal(sentences(stays, folds), own.table.id, SitOut())
        raise Refusal(stays)
    home = group.home.recount(Notice("unregistered", user), [entrant.player])
    tournament, group = refund(tournament, group.with_step(home), user)
    group = seating.seat_registrants(tournament, group)
    if user in home.table.forfeited:
        return tournament, group.answer("You're out, and your buy-in is forfeit.")
    return tournament, group.answer("You're out, with your buy-in back.")


def kick(tournament: Tournament, group: Group, member: Player) -> TournamentStep:
    hosting.require_host(group.here, phrase("take a player off the table"))
    if tournament.structure:
        raise Refusal("The tournament has started, so nobody can be taken off the table now.")
    if (entrant := tournament.find(member.id)) is None:
        return tournament, group.with_step(moderation.kick(group.home, member))
    group = group.with_step(moderation.keep_out(group.home, member))
    tournament, group = unregister(tournament, group, member.id)
    return tournament, group.answer("{name} is refunded.", name=entrant.player.marked)


def refund(tournament: Tournament, group: Group, user: int) -> TournamentStep:
    """Before the first hand. A tournament's host stays its host."""
    chips, others = tournament.escrow[user], (e for e in tournament.entrants if e.player.id != user)
    if own := group.seating(user):
        group = group.with_step(seats.unseat(own, user))
    home = group.home.pay(user, -chips, "entry")
    home = home.emit(Escrowed({user: -chips})) if tournament.structure else home
    return replace(tournament, entrants=tuple(others)), group.with_step(home)


def start(tournament: Tournament, group: Group) -> TournamentStep:
    if tournament.structure:
        raise Refusal("The tournament has already started.")
    hosting.require_host(group.here, phrase("start the tournament"), or_stand_in=True)
    if not can_start(tournament):
        few = phrase("A tournament needs at least two players, and they can't all be computers.")
        raise computers.too_few(group.home.table, few)
    return begin(tournament, group.answer("The tournament has started. Shuffle up and deal!"))


def can_start(tournament: Tournament) -> bool:
    return len(tournament.entrants) > max(1, len(_computers(tournament)))


def begin(tournament: Tournament, group: Group) -> TournamentStep:
    planned = tournament.planned_for(group.home.table, len(tournament.entrants))
    group = seating.draw_for_the_start(tournament, group, planned.stack)
    group = group.with_step(group.home.emit(Escrowed(tournament.escrow)))
    return replace(tournament, structure=planned), group


def call_off(
    tournament: Tournament, group: Group, why: NoticeKind, user: int = 0
) -> TournamentStep:
    group = clear_tables(group, why, user)
    for entrant in tournament.entrants:
        tournament, group = refund(tournament, group, entrant.player.id)
    return Tournament(tournament.id, tournament.terms), close(group, Notice("buy-ins back"))


def clear_tables(group: Group, why: NoticeKind, user: int = 0) -> Group:
    """Say that the tournament is off, and void every hand."""
    group = group.with_each(lambda step: step.with_log(()).notice("tournament off"))
    return group.with_each(lambda step: deal.void(step.notice(why, user).change(seats=())))


def close(group: Group, last: Notice) -> Group:
    """Every table keeps its log for its closing message."""
    return group.with_each(
        lambda step: hosting.shut(step.change(seats=()), last, keep=len(step.table.log))
    )
