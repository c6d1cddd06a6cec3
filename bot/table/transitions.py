"""From a command to a step. A table's format has the first say, and then every table's rules."""

from functools import reduce

from bot.table import commands as c
from bot.table import (
    computers,
    corrections,
    deal,
    disputes,
    hosting,
    moderation,
    on_deadline,
    seats,
    settings,
    time_bank,
)
from bot.table.formats.format import format_of, tidy
from bot.table.premoves import decide
from bot.table.show_cards import hunt_rabbit, reveal
from bot.table.step import Step
from bot.table.turns import act
from bot.text.phrases import Refusal, phrase

_WITHOUT_FIELDS = {
    c.HuntRabbit: hunt_rabbit,
    c.Leave: seats.leave,
    c.SitOut: seats.sit_out,
    c.ComeBack: seats.come_back,
    c.Pause: hosting.pause,
    c.Resume: hosting.resume,
    c.Close: hosting.close,
    c.CloseAll: hosting.close,
    c.VoidHand: moderation.void_hand,
    c.RemoveComputer: computers.remove,
}
_FOR_A_TOURNAMENT = (
    *(c.Unregister, c.OfferChop, c.AnswerChop, c.CancelTournament, c.PlayOn),
    *(c.RebuyEarly, c.DeclineRebuy, c.AddOn),
)


def apply(step: Step, command: c.Command) -> Step:
    if isinstance(command, c.ChangeSettings):
        hosting.require_host(step, phrase("change the game or its house rules"))
        return reduce(apply, command.changes, step)
    if isinstance(command, c.Start) and step.table.phase == "paused":
        command = c.Resume()
    return tidy(format_of(step.table).handle(step, command) or _at_any_table(step, command))


def _at_any_table(step: Step, command: c.Command) -> Step:
    if transition := _WITHOUT_FIELDS.get(type(command)):
        return transition(step)
    match command:
        case c.Act(ticket, move):
            disputes.require_none(step.table)
            return act(step, ticket, move)
        case c.RaiseDispute(hand):
            return disputes.raise_(step, hand)
        case c.AnswerDispute():
            return disputes.answer(step, command)
        case c.Correct():
            return corrections.correct(step, command)
        case c.Due():
            return on_deadline.carry_out(step, command)
        case c.HoldToLimits(_, forfeited):
            return step.change(forfeited=forfeited)
        case c.SetPremove():
            return decide(step, command)
        case c.UseTimeBank(ticket):
            return time_bank.use(step, ticket)
        case c.Reveal(_, pieces):
            return reveal(step, pieces)
        case c.HandOver(member):
            return hosting.hand_over(step, member)
        case c.Kick(member):
            return moderation.kick(step, member)
        case c.Allow(member):
            return moderation.allow(step, member)
        case c.Bar(user, suspended):
            return moderation.bar(step, user, suspended)
        case c.SetStakes(stakes):
            return settings.set_stakes(step, stakes)
        case c.SetGame(game, usual, limit):
            return settings.set_game(step, game, usual, limit)
        case c.SetRule(name, choice):
            return settings.set_rule(step, name, choice)
        case c.SetClock(typed):
            return settings.set_clock(step, typed)
        case c.AddComputer(level):
            return computers.add(step, level)
        case c.HandLost(why):
            return deal.void(step.notice(why))
        case c.SetThread(channel):
            return seats.set_thread(step, channel)
        case c.Abandon(cause):
            return on_deadline.abandon(step, cause)
    if isinstance(command, _FOR_A_TOURNAMENT):
        raise Refusal("This table isn't a tournament.")
    raise Refusal("That doesn't apply to the game that this table is playing.")
