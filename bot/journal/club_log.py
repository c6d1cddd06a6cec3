"""What the club's log is told when an admin uses their powers at a table."""

from bot.club.log import Entry
from bot.journal.change import Change
from bot.table.commands import Abandon, CancelTournament, VoidHand
from bot.tournament.ending import overrules


def entry_for(change: Change, now: float) -> Entry | None:
    (table, _, tournament), command, by = change.before, change.command, change.step.request.by
    admin, act = by.player.id, "close" if isinstance(command, Abandon) else command.act
    if isinstance(command, VoidHand):
        return Entry("void", admin, now, command.reason, amount=table.hand or 0)
    if table.practice or not (by.admin and act):
        return None
    if isinstance(command, CancelTournament) and tournament and tournament.structure:
        refunded = sum(tournament.escrow.values())
        return Entry("cancel", admin, now, amount=refunded) if overrules(tournament, by) else None
    if table.host is None or table.hosted_by(admin):
        return None
    act = "start tournament" if act == "start" and tournament else act
    member = command.member.id if hasattr(command, "member") else 0
    return Entry("table", admin, now, user=member, amount=table.channel, detail=act)
