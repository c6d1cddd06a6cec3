"""A tournament takes its own commands, passes the rest to its tables, and follows their events."""

from bot.frozen import replace
from bot.table import commands as c
from bot.table import hosting, seats, transitions
from bot.table.events import Corrected, Notice
from bot.table.formats.state import Others, TournamentTable
from bot.table.group import Group, share
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase
from bot.tournament import balance, cancelling, ending, knockouts, rebuys, registration, seating
from bot.tournament.state import Tournament, TournamentStep


def apply(tournament: Tournament, group: Group, command: c.Command) -> TournamentStep:
    was, before = group, group.home.table
    group = _direct(tournament, group)
    own = _handle(tournament, group, command)
    tournament, group = own or (tournament, _pass_on(group, command))
    if group.home.table.phase == "closed":
        return tournament, group
    if _a_hand_has_moved_on(was, group):
        # Or someone could wait to see that they are beaten, and then accept a yes to other cards.
        tournament = replace(tournament, cancelling=())
    tournament, group = _follow(tournament, _share_pause(share(group, before)))
    return tournament, _direct(tournament, group)


def _a_hand_has_moved_on(before: Group, after: Group) -> bool:
    playing = (step for step in before.steps if step.table.in_hand)
    return any(after.numbered(step.table.number).hand is not step.hand for step in playing)


def _share_pause(group: Group) -> Group:
    """The home says whether the tournament is paused. A hand whose own pause has run out is
    played to its end, and its table then waits with the rest."""
    phase = group.home.table.phase

    def follow(step: Step) -> Step:
        kept = step.table.phase == phase or (phase == "paused" and step.table.in_hand)
        return step if kept else step.change(phase=phase)

    return group.with_each(follow)


def _follow(tournament: Tournament, group: Group) -> TournamentStep:
    if tournament.structure is None:
        timed = tournament.terms.starts_at or tournament.postponed
        if timed or not (tournament.full and registration.can_start(tournament)):
            return tournament, group
        tournament, group = registration.begin(tournament, group)
    if any(isinstance(event, Corrected) for step in group.steps for event in step.events):
        tournament = tournament.with_consent_withdrawn()
    tournament, group = knockouts.after_hands(tournament, group)
    tournament, group = rebuys.buy_for_computers(tournament, group)
    tournament = rebuys.keep_addons_open(tournament, group)
    group = seating.balanced(tournament, group)
    if ending.is_decided(tournament, group.tables):
        tournament = tournament.with_nothing_on_offer()
        # The last player waits a little for anyone who may yet re-enter.
        if not tournament.may_reenter:
            return ending.finish(tournament, group)
    tournament = _note_absences(tournament, group)
    return knockouts.hand_for_hand(tournament, _direct(tournament, group)), group


def _note_absences(tournament: Tournament, group: Group) -> Tournament:
    """Someone who is out counts as away."""
    here = {seat.player.id for table in group.tables for seat in table.seats if not seat.away}
    for entrant in tournament.entrants:
        if (entrant.player.id in here) != (entrant.away_since is None):
            since = tournament.elapsed if entrant.away_since is None else None
            tournament = tournament.with_entrant(entrant.player.id, away_since=since)
    return tournament


def _direct(tournament: Tournament, group: Group) -> Group:
    """Give each table its blinds, and say whether it may deal."""
    if tournament.structure is None or group.home.table.phase == "closed":
        return group
    home, size = group.home.table, tournament.terms.table_size
    blinds, counts = tournament.blinds(home), {one.number: one for one in seating.counts(group)}
    all_wait = tournament.on_offer or tournament.moment_at(home).resting
    people = {table.number: [seat.away for seat in table.people] for table in group.tables}
    peopled = {number for number, away in people.items() if away}
    attended = {number for number, away in people.items() if not all(away)}

    def direct(step: Step) -> Step:
        table, number = step.table, step.table.number
        assert isinstance(table.format, TournamentTable)
        waits = not table.lobby and (
            number in (tournament.round or ())
            or any(not seat.stack for seat in table.seats)
            or balance.waits(counts[number], [*counts.values()], size)
        )
        absent: Others = "away" if peopled - {number} else "nobody"
        others: Others = "present" if attended - {number} else absent
        wanted = replace(table.format, blinds=blinds, on_hold=all_wait or waits, others=others)
        return step if wanted == table.format else step.change(format=wanted)

    return group.with_each(direct)


def _pass_on(group: Group, command: c.Command) -> Group:
    """There is one clock and one set of rules, so a pause or a change holds at every table."""
    if isinstance(command, c.Pause | c.SetRule | c.SetClock | c.ChangeSettings):
        return group.with_each(lambda step: transitions.apply(step, command))
    user = command.user if isinstance(command, c.Bar) else group.user
    own = group.seating(user) if isinstance(command, c.AboutOwnSeat | c.Bar) else None
    return group.answered_by(transitions.apply(own or group.here, command))


def _handle(tournament: Tournament, group: Group, command: c.Command) -> TournamentStep | None:
    table, user, started = group.here.table, group.user, tournament.structure is not None
    entrant = tournament.find(user)
    match command:
        case c.Join():
            return registration.join(tournament, group)
        case c.Unregister() | c.Leave() if not started or isinstance(command, c.Unregister):
            return registration.unregister(tournament, group, user)
        case c.Rebuy() | c.RebuyEarly():
            made = command.made if isinstance(command, c.RebuyEarly) else None
            return rebuys.rebuy(tournament, group, made, broke=isinstance(command, c.Rebuy))
        case c.AddOn():
            return rebuys.add_on(tournament, group)
        case c.DeclineRebuy() | c.Leave() if entrant and entrant.bust:
            return knockouts.knock_out(tournament, group.answer("You don't rebuy."), user)
        case c.DeclineRebuy():
            raise Refusal("You have no rebuy to decide on.")
        case c.Kick(member):
            return registration.kick(tournament, group, member)
        case c.HandOver(member):
            return tournament, _hand_over(tournament, group, command)
        case c.AddComputer(level):
            return registration.add_computer(tournament, group, level)
        case c.RemoveComputer():
            return registration.remove_computer(tournament, group)
        case c.Start() | c.Resume() if group.home.table.phase == "paused":
            resumed = hosting.go_on(group.home) if entrant else hosting.resume(group.home)
            return tournament, group.answered_by(resumed)
        case c.Start():
            return registration.start(tournament, group)
        case c.Pause() if group.tables[1:] or group.home.table.lobby:
            return tournament, _pass_on(group, command).answer(
                "Paused at every table: the clock is stopped, and no hand is dealt until a player"
                " resumes. A hand that is under way goes on after ten minutes."
            )
        case c.VoidHand() if entrant and group.request.by.admin:
            raise Refusal("You're in this tournament, so another admin must void its hand.")
        case c.Correct(giver=giver) if entrant and user != giver:
            raise Refusal("You're in this tournament, so another admin must correct its hand.")
        case c.OfferChop():
            return ending.offer_chop(tournament, group)
        case c.AnswerChop(shares, accepts):
            return ending.answer_chop(tournament, group, shares, accepts)
        case c.Close() | c.CloseAll() if started:
            cause = phrase(
                "A tournament closes when it is won. To end it sooner, everyone can agree to a"
                " deal, or to cancel it."
            )
            raise c.AdvisedRefusal(cause, table.id, c.OfferChop(), c.CancelTournament())
        case c.Close() | c.CloseAll() | c.CancelTournament():
            return cancelling.cancel(tournament, group)
        case c.PlayOn():
            return cancelling.play_on(tournament, group)
        case c.Due() if table.phase != "closed":
            return _on_deadline(tournament, group, command)
        case c.Internal() if table.phase != "closed":
            return _internal(tournament, group, command)
    return None


def _hand_over(tournament: Tournament, group: Group, command: c.HandOver) -> Group:
    hosting.require_host(group.here, phrase("choose a new host"))
    entrant = tournament.find(command.member.id)
    if entrant is None or entrant.out:
        name = command.member.name
        raise Refusal("{name} isn't in this tournament. Choose one of its players.", name=name)
    step = group.here.change(host=entrant.player)
    return group.with_step(step.announce(Notice("new host", entrant.player.id)))


def _on_deadline(tournament: Tournament, group: Group, due: c.Due) -> TournamentStep | None:
    match due.what:
        case "start" if registration.can_start(tournament):
            return registration.begin(tournament, group)
        case "start":
            return registration.call_off(tournament, group, "too few")
        case "postpone":
            terms = replace(tournament.terms, starts_at=None)
            group = group.with_step(group.home.notice("postponed"))
            return replace(tournament, terms=terms, postponed=True), group
        case "no deal" | "no cancel":
            lapsed = Notice("deal lapsed" if due.what == "no deal" else "cancel lapsed")
            return tournament.with_nothing_on_offer(), group.with_each(lambda s: s.tell(lapsed))
        case "shares":
            return ending.work_out_shares(tournament, group), group
        case "no rebuy":
            return knockouts.knock_out(tournament, group, due.user)
        case "split":
            return tournament, seating.leave_the_channel(group)
        case "finish":
            return ending.finish(tournament, group)
    return None


def _internal(tournament: Tournament, group: Group, command: c.Internal) -> TournamentStep | None:
    home, started = group.home.table, tournament.structure is not None
    dealt = bool(tournament.hands or tournament.round or group.in_hand)
    match command:
        case c.Bar(user, suspended) if suspended and not started and home.hosted_by(user):
            return registration.call_off(tournament, group, "host suspended")
        case c.Bar(user) if not started and tournament.find(user):
            others = (one.player for one in tournament.entrants if one.player.id != user)
            heir = next((player for player in others if not player.computer), None)
            step = seats.depose(group.home, user)
            group = group.with_step(step.change(host=step.table.host or heir))
            return registration.unregister(tournament, group, user)
        case c.Abandon(cause) if cause == "fault" or not dealt:
            return registration.call_off(tournament, group, cause)
        case c.Abandon(cause) if not group.in_hand:
            group = group.with_each(lambda step: step.notice(cause))
            return ending.finish(tournament, group, "by the stacks")
        case c.Abandon():
            playing = (step for step in group.open if step.table.in_hand)
            return tournament, group.with_step(*(transitions.apply(s, command) for s in playing))
        case c.HoldToLimits(room, forfeited) if not dealt:
            group = group.with_step(group.here.change(forfeited=forfeited))
            for user in (user for user, chips in room.items() if chips < 0):
                notice, player = Notice("entry over limit", user), tournament.entrant(user).player
                group = group.with_step(group.here.recount(notice, [player]))
                tournament, group = registration.refund(tournament, group, user)
            if not started:
                return tournament, seating.seat_registrants(tournament, group)
            if len(tournament.entrants) < 2:
                return registration.call_off(tournament, group, "too few left")
            return tournament, group
    return None
