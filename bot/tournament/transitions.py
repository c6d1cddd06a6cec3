"""A tournament takes its own commands, passes the rest to its table, and follows its events."""

from dataclasses import replace

from bot.table import commands as c
from bot.table import computers, hosting, seats, transitions
from bot.table.events import HandEnded, KnockedOut
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase
from bot.tournament import ending, registration
from bot.tournament.state import Tournament, TournamentStep


def apply(tournament: Tournament, step: Step, command: c.Command) -> TournamentStep:
    step = _direct(tournament, step)
    own = _handle(tournament, step, command)
    tournament, step = own or (tournament, transitions.apply(step, command))
    for event in step.events:
        if isinstance(event, HandEnded):
            chop = tournament.chop if step.table.seats[1:] else None
            tournament = replace(tournament, hands=tournament.hands + 1, chop=chop, cancelling=())
        elif isinstance(event, KnockedOut):
            tournament = ending.knock_out(tournament, event)
    table = step.table
    full = table.phase == "waiting" and not table.free_seats
    timed = tournament.terms.starts_at or tournament.postponed
    if full and not timed and registration.can_start(table):
        tournament, step = registration.begin(tournament, step)
    # The last player waits a little for anyone who may yet re-enter.
    if ending.is_decided(tournament, table) and not tournament.may_reenter:
        tournament, step = ending.finish(tournament, step)
    return tournament, _direct(tournament, step)


def _direct(tournament: Tournament, step: Step) -> Step:
    """Give the table its blinds, and say whether it may deal."""
    if tournament.structure is None:
        return step
    on_hold = tournament.chop is not None or tournament.moment_at(step.table).resting
    return step.change_format(blinds=tournament.blinds(step.table), on_hold=on_hold)


def _handle(tournament: Tournament, step: Step, command: c.Command) -> TournamentStep | None:
    table, user, started = step.table, step.user, tournament.structure is not None
    match command:
        case c.Join():
            return registration.join(tournament, step)
        case c.Unregister() | c.Leave() if not started or isinstance(command, c.Unregister):
            return registration.unregister(tournament, step, user)
        case c.Kick(member):
            return registration.kick(tournament, step, member)
        case c.AddComputer(level):
            return registration.add_computer(tournament, step, level)
        case c.RemoveComputer() if started:
            raise Refusal(
                "The tournament has started, so a computer stays until it is knocked out."
            )
        case c.RemoveComputer():
            hosting.require_host(step, phrase("remove a computer player"))
            return registration.kick(tournament, step, computers.last(table))
        case c.Start() | c.Resume() if table.phase == "paused" and tournament.find(user):
            return tournament, hosting.go_on(step)
        case c.Start() if table.phase != "paused":
            return registration.start(tournament, step)
        case c.OfferChop():
            return ending.offer_chop(tournament, step)
        case c.AnswerChop(shares, accepts):
            return ending.answer_chop(tournament, step, shares, accepts)
        case c.Close() if started:
            cause = phrase(
                "A tournament closes when it is won. To end it sooner, everyone can agree to a"
                " deal, or to cancel it."
            )
            raise c.AdvisedRefusal(cause, table.id, c.OfferChop(), c.CancelTournament())
        case c.Close() | c.CancelTournament():
            return ending.cancel(tournament, step)
        case c.Internal() if table.phase != "closed":
            return _internal(tournament, step, command)
    return None


def _internal(tournament: Tournament, step: Step, command: c.Internal) -> TournamentStep | None:
    table, started = step.table, tournament.structure is not None
    match command:
        case c.Due(what="start") if registration.can_start(table):
            return registration.begin(tournament, step)
        case c.Due(what="start"):
            return registration.call_off(tournament, step, "too few")
        case c.Due(what="postpone"):
            terms = replace(tournament.terms, starts_at=None)
            return replace(tournament, terms=terms, postponed=True), step.notice("postponed")
        case c.Due(what="no deal"):
            return replace(tournament, chop=None), step.notice("deal lapsed")
        case c.Due(what="finish"):
            return ending.finish(tournament, step)
        case c.Bar(user, suspended) if suspended and not started and table.hosted_by(user):
            return registration.call_off(tournament, step, "host suspended")
        case c.Bar(user) if not started and table.find(user):
            return registration.unregister(tournament, seats.depose(step, user), user)
        case c.Abandon(cause) if cause == "fault" or not (tournament.hands or table.in_hand):
            return registration.call_off(tournament, step, cause)
        case c.Abandon(cause) if not table.in_hand:
            return ending.finish(tournament, step.notice(cause), "by the stacks")
        case c.HoldToLimits(room, forfeited) if not (tournament.hands or table.in_hand):
            step = step.change(forfeited=forfeited)
            for user in (user for user, chips in room.items() if chips < 0):
                step = step.notice("entry over limit", user)
                tournament, step = registration.refund(tournament, step, user)
            if started and len(step.table.seats) < 2:
                return registration.call_off(tournament, step, "too few left")
            return tournament, step
    return None
