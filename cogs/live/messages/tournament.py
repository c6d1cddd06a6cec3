"""A tournament in words, on its table and at its end."""

from collections.abc import Iterator

from bot.text.phrases import listed
from bot.tournament.structure import BlindLevel
from bot.views.table import TableView, TournamentView
from cogs.core.button_presses import ChopPress, SitInPress, StandingsPress, TournamentPress
from cogs.core.message import GREEN, GREY, Button
from cogs.core.text import bold, counted, dotted


def terms_line(event: TournamentView) -> str:
    terms = event.terms
    hours, minutes = divmod(round(terms.seconds / 60), 60)
    return dotted(
        f"Buy-in **{terms.buyin:,}**" + f", with a bounty of {terms.bounty:,}" * bool(terms.bounty),
        f"lasts about {f'{hours} h ' * bool(hours)}{f'{minutes} min' * bool(minutes)}".strip(),
        counted(terms.reentries, "re-entry") if terms.reentries else "",
    )


def table_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    if not event.started:
        at = event.terms.starts_at
        when = f"<t:{at:.0f}:f>, <t:{at:.0f}:R>" if at else "when the table is full"
        otherwise = "when" if event.postponed else f"{when}, or sooner if"
        yield f"It starts {otherwise} the host taps **Start**."
        if not has_entered(view, event):
            cost = "is free, as this is practice" if view.practice else "pays the buy-in"
            yield f"**Register** {cost}, and lets me DM you your cards."
        return
    yield ("" if event.moment.resting else "-# ") + clock_line(event)
    if event.deserted:
        yield "Everyone is away, so play and the blinds' clock wait until someone comes back."
    if event.decided:
        yield "**It ends in a minute**, unless someone taps **Re-enter**."
    elif event.chop is not None:
        yield from chop_lines(event)


def clock_line(event: TournamentView) -> str:
    moment, at = event.moment, event.level_ends_at
    when = f"<t:{at:.0f}:R>" if at else "next"
    left = sum(entrant.out is None for entrant in event.entrants)
    now = "**Break**" if moment.resting else f"Level {moment.number}"
    breaks = moment.level.rest and not moment.resting
    then = "break" if breaks else f"next blinds {level_blinds(moment.next)}"
    pool = f"prize pool {event.pool:,}"
    return dotted(now, f"{then} {when}", f"{left} of {len(event.entrants)} left", pool)


def tournament_buttons(table: int, event: TournamentView) -> Iterator[Button]:
    if event.shares:
        seen = event.fingerprint
        yield Button("Accept the deal", ChopPress(table, seen, True), GREEN)
        yield Button("Play on", ChopPress(table, seen, False))
    if event.may_reenter:
        label = f"Re-enter for {event.terms.buyin:,}"
        yield Button(label, SitInPress(table, "join"), GREEN)
    if event.cancelling:
        yield Button("Agree to cancel", TournamentPress(table, "cancel"))


def way_in(table: int, event: TournamentView) -> Button:
    """It takes the place of Join."""
    if not event.open:
        return Button("Standings", StandingsPress(table))
    style = GREY if event.started else GREEN
    return Button(f"Register for {event.terms.buyin:,}", SitInPress(table, "join"), style)


def prize_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    for entrant in event.entrants if event.over else ():
        won = [f"{entrant.prize:,}"] * bool(entrant.prize)
        won += [f"{entrant.bounties:,} in bounties"] * bool(entrant.bounties)
        crown = "🏆 " * (entrant.player.id == event.champion)
        verb = "forfeits" if entrant.player.id in view.forfeited else "wins"
        takings = f" {verb} {listed(won)}" if won else ""
        yield f"`{entrant.place}.` {crown}{bold(entrant.player)}{takings}"


def has_entered(view: TableView, event: TournamentView) -> bool:
    return any(entrant.player.id == view.viewer for entrant in event.entrants)


def chop_lines(event: TournamentView) -> Iterator[str]:
    if not event.shares:
        yield "**A deal is on offer**, once this hand ends."
        return
    yield (
        "**A deal** would end the tournament now, and share the prizes by each stack's chances"
        " (ICM). Everyone must accept it:"
    )
    for player, chips in event.shares:
        agreed = player.computer or player.id in (event.chop or ())
        yield f"- {bold(player)} {chips:,}" + " · accepts" * agreed


def level_blinds(level: BlindLevel) -> str:
    ante = f", ante {level.ante:,}" if level.ante else ""
    return f"{level.small_blind:,}/{level.big_blind:,}{ante}"
