"""Ending a tournament that nobody has won, so that whoever is losing never gains by it."""

from dataclasses import replace

from bot.club.log import Entry
from bot.engine import hosting
from bot.engine.hosting import Asker
from bot.engine.table import Answered, Table
from bot.engine.tournament import chop, entries, play
from bot.text.refusal import Refusal, listed

CANCELLED = "Cancelled, and everyone is refunded."


def takes_everyone(table: Table) -> bool:
    """Real chips are at stake, and cards have been seen."""
    return bool(entries.of(table).structure) and not table.practice


def overrules(table: Table, asker: Asker) -> bool:
    """An admin with nothing at stake needs nobody's consent."""
    return takes_everyone(table) and asker.admin and not entries.of(table).find(asker.player.id)


def cancel(table: Table, asker: Asker) -> Answered:
    tournament, (user, name) = entries.of(table), (asker.player.id, asker.player.name)
    if not takes_everyone(table):
        hosting.require_host_or_stand_in(table, asker, "cancel the tournament")
        return entries.call_off(table, f"{name} cancels it."), CANCELLED
    if tournament.find(user) is None:
        raise Refusal("Only its entrants, all together, or an admin who isn't one can cancel it.")
    agreed = tuple(dict.fromkeys((*tournament.cancelling, user)))
    others = [one.player.name for one in tournament.entrants if one.player.id not in agreed]
    if not others:
        return entries.call_off(table, "All agree to cancel it."), CANCELLED
    if agreed != tournament.cancelling:
        table = table.telling(f"{name} asks to cancel. To agree, use /tournament cancel.")
    return replace(table, tournament=replace(tournament, cancelling=agreed)), (
        f"That takes {listed(others)} too, before another hand ends. The host can pause for it,"
        " or /tournament chop offers a deal instead."
    )


def overrule(table: Table, at: float, asker: Asker) -> tuple[Table, Entry]:
    if not overrules(table, asker):
        raise Refusal("Only an admin who isn't in it can cancel it over the players' heads.")
    entry = Entry("cancel", asker.player.id, at, amount=sum(table.wagers.values()))
    return entries.call_off(table, f"{asker.player.name} cancels it."), entry


def abandon(table: Table, why: str) -> Table:
    """Between hands. Once one has been played, the stacks share the prizes as in a deal."""
    if not entries.of(table).hands:
        return entries.call_off(table, why)
    return play.finish(table, f"{why} The prizes go by the stacks (ICM).", chop.by_icm(table))
