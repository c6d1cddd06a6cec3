"""Cash games and matches at any number of tables. The night takes the commands that concern more
than one table, and passes each of the others to the table that it is meant for."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import get_args

from bot.table import commands as c
from bot.table import computers, hosting, splitting, table_moves, transitions, waitlist
from bot.table.events import Cause, Notice
from bot.table.formats.format import tidy
from bot.table.group import Group, share
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Phrase, Refusal, phrase, sentences

_SETTINGS = (
    *(c.SetStakes, c.SetGame, c.SetRule, c.SetClock, c.ChangeSettings),
    *(c.ListGame, c.SetRotation, c.WinnersStay),
)
_FOR_EVERY_TABLE = (c.Start, c.Pause, c.Resume, c.CallLastHands, c.CallBombPot, c.Abandon)


def apply(group: Group, command: c.Command) -> Group:
    was, before = group, group.home.table
    handled = _at_any_size(group, command) or (before.lobby and _in_a_night(group, command))
    group = handled or group.with_step(transitions.apply(group.here, command))
    if before.splitting and not group.here.table.splitting:
        group = splitting.call_off(group)
    group = table_moves.keep_waiting(group, was) if before.lobby else group
    return _settle(share(group, before))


def _at_any_size(group: Group, command: c.Command) -> Group | None:
    match command:
        case c.CallSplit():
            return splitting.call(group, command)
        case c.CallOffSplit():
            return splitting.call_off(group)
        case c.Due(what="split"):
            return splitting.carry_out(group)
        case c.AddTable():
            return splitting.add_table(group, command)
        case c.ChangeTable():
            return table_moves.ask(group, group.request.by.player)
        case c.MoveMember(member):
            return table_moves.ask(group, member)
        case c.Merge():
            return table_moves.merge(group)
    return None


def _in_a_night(group: Group, command: c.Command) -> Group | None:
    in_lobby = group.at == 0
    match command:
        case c.Join():
            return _join(group, command)
        case c.Substitute():
            if (own := group.seating(group.user)) and own.table.number != group.at:
                raise Refusal("You're seated at table {number:d}.", number=own.table.number)
            step = transitions.apply(group.here, command)
            return group.with_step(*table_moves.off_waiting_lists(group, group.user), step)
        case c.Kick(member) | c.Allow(member) | c.HandOver(member):
            return _pass_to(group, _table_of(group, member.id), command)
        case c.AddComputer(level):
            shortest = next(iter(table_moves.with_room(group.tables)), group.tables[0])
            seated = [seat.player.id for table in group.tables for seat in table.seats]
            step = group.numbered(group.at or shortest.number)
            return group.answered_by(tidy(computers.add(step, level, besides=seated)))
        case c.CloseAll():
            return _close_all(group)
        case c.Close() if in_lobby:
            return _close_all(group)
        case c.Resume() if group.home.table.splitting:
            return None
    if isinstance(command, _SETTINGS):
        return _change_everywhere(group, command)
    if isinstance(command, c.AboutOwnSeat):
        return _pass_to(group, _table_of(group, group.user), command)
    if in_lobby and isinstance(command, _FOR_EVERY_TABLE):
        return _at_every_table(group, command)
    return None


def _table_of(group: Group, user: int) -> Table | None:
    """Where they sit, wait, or have a wager in play."""
    seated = (table for table in group.tables if table.find(user))
    waiting = (table for table in group.tables if waitlist.place(table, user) is not None)
    staked = (table for table in group.tables if table.match and user in table.wagers)
    return next(seated, None) or next(staked, None) or next(waiting, None)


def _pass_to(group: Group, table: Table | None, command: c.Command) -> Group | None:
    if table is None or table.number == group.at:
        return None
    return group.answered_by(transitions.apply(group.numbered(table.number), command))


def _change_everywhere(group: Group, command: c.Command) -> Group:
    """A house rule is read at the table that was asked. In dealer's choice the others may be
    playing games that do not have it, and a match may outlast a change of game."""
    if isinstance(command, c.ChangeSettings):
        hosting.require_host(group.here, phrase("change the game or its house rules"))
        return reduce(_change_everywhere, command.changes, group)
    if not isinstance(command, c.SetRule | c.WinnersStay):
        return group.with_each(lambda step: transitions.apply(step, command))
    group = group.with_step(transitions.apply(group.here, command))
    for step in (step for step in group.open if step.table.number != group.at):
        try:
            group = group.with_step(transitions.apply(step, command))
        except Refusal:
            group = group.with_step(step.change(rules=group.here.table.rules))
    return group


def _join(group: Group, command: c.Join) -> Group:
    """At the table that was asked if it has room, and otherwise at the shortest."""
    user, tables = group.user, group.tables
    own, free = _table_of(group, user), table_moves.with_room(tables)
    if own and (seat := own.find(user)) and own.number != group.at and not seat.away:
        cause = phrase("You're already seated, at table {number:d}.", number=own.number)
        raise c.AdvisedRefusal(cause, group.here.table.id, c.ChangeTable())
    asked = [table for table in free if table.number == group.at]
    if group.here.table.open_place is not None:
        asked = [group.here.table]
    table = own or [*asked, *free, table_moves.line(tables)][0]
    return group.answered_by(transitions.apply(group.numbered(table.number), command))


def _at_every_table(group: Group, command: c.Command) -> Group:
    """It is refused only if every table refuses it."""
    done, refusals = [], []
    for table in group.tables:
        try:
            done.append(transitions.apply(group.numbered(table.number), command))
        except Refusal as refusal:
            refusals.append(refusal)
    if not done:
        raise refusals[0]
    group, reply = group.with_step(*done), done[0].reply
    if isinstance(command, c.Abandon):
        return group.with_step(group.home.with_log([Notice(command.cause)]))
    everywhere = phrase("That holds for every table.") if done[1:] and not refusals else None
    return group.answer(sentences(reply, everywhere) if isinstance(reply, Phrase) else None)


def _close_all(group: Group) -> Group:
    hosting.require_host(group.here, phrase("close the tables"), or_stand_in=True)
    group = splitting.call_off(group)
    for table in group.tables:
        with suppress(Refusal):
            group = group.with_step(transitions.apply(group.numbered(table.number), c.Close()))
    group = group.with_step(group.home.with_log(()).notice("night closed", group.user))
    if group.tables:
        return group.answer("Each table closes and pays out when its hand or match ends.")
    return group.answer("Every table is closed.")


def _settle(group: Group) -> Group:
    """What follows from any change, in the same commit."""
    home = group.home.table
    if home.planned and home.threads_in and group.tables and splitting.wants_a_table(group.tables):
        group = splitting.open_another(group, c.AddTable(home.threads_in))
    if not group.home.table.lobby:
        return group
    group = splitting.carry_out(table_moves.carry_out(group))
    group = table_moves.pass_on_waiting(group).with_each(_tidy_table)
    for table in group.tables:
        if group.tables[1:] and _is_abandoned(table, group.tables):
            step = group.numbered(table.number)
            group = group.with_step(tidy(hosting.shut(step, Notice("table empty"))))
    if group.tables or group.home.table.phase == "closed":
        return group
    kinds = ("night closed", *get_args(Cause))
    told = any(getattr(event, "kind", "") in kinds for event in group.home.table.log[-1:])
    return group.with_step(hosting.shut(group.home, None, keep=int(told)))


def _tidy_table(step: Step) -> Step:
    return step if step.table.lobby else tidy(step)


def _is_abandoned(table: Table, tables: Sequence[Table]) -> bool:
    expected = table_moves.taken(table, tables) - len(table.seats)
    return not (table.people or expected or table.in_hand or table.wagered)
