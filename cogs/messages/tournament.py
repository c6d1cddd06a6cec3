"""A tournament in words: on its table, in its status, and at its end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.engine.tournament.record import Entrant
from bot.engine.tournament.view import Chop, TournamentView
from bot.engine.view import TableView
from bot.games.catalog import GAMES
from bot.text.refusal import listed
from bot.tournament.structure import Level
from cogs.messages.message import Art, Button, Message, Press, lines, rows
from cogs.messages.text import bold
from renderers.club.tournament import Standing, Status, draw_status

_MOST_DRAWN = 16


def terms_lines(event: TournamentView) -> Iterator[str]:
    terms = event.terms
    hours, minutes = divmod(round(terms.seconds / 60), 60)
    facts = (
        f"Buy-in **{terms.buyin:,}**" + f", with a bounty of {terms.bounty:,}" * bool(terms.bounty),
        f"lasts about {f'{hours} h ' * bool(hours)}{f'{minutes} min' * bool(minutes)}".strip(),
        f"{terms.reentries} re-entr{'y' if terms.reentries == 1 else 'ies'}"
        * bool(terms.reentries),
    )
    yield " · ".join(filter(None, facts))


def table_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    if not event.started:
        at = event.terms.starts_at
        when = f"<t:{at:.0f}:f>, <t:{at:.0f}:R>" if at else "when the table is full"
        start = "the host taps **Start**"
        yield (
            f"It starts when {start}."
            if event.postponed
            else f"It starts {when}, or sooner if {start}."
        )
        if not _entered(view, event):
            cost = "is free, as this is practice" if view.practice else "pays the buy-in"
            yield f"**Register** {cost}, and lets me DM you your cards."
        return
    yield ("" if event.moment.resting else "-# ") + clock_line(event)
    if event.decided:
        yield "**It ends in a minute**, unless someone taps **Re-enter**."
    elif event.chop:
        yield from _chop_lines(event.chop)


def clock_line(event: TournamentView) -> str:
    moment, at = event.moment, event.level_ends_at
    when = f"<t:{at:.0f}:R>" if at else "next"
    left = sum(entrant.out is None for entrant in event.entrants)
    now = "**Break**" if moment.resting else f"Level {moment.number}"
    then = (
        "break"
        if moment.level.rest and not moment.resting
        else f"next blinds {_blinds(moment.next)}"
    )
    return (
        f"{now} · {then} {when} · {left} of {len(event.entrants)} left · prize pool {event.pool:,}"
    )


def buttons(table: int, event: TournamentView) -> Iterator[Button]:
    if event.chop and event.chop.shares:
        press = Press("chop", table, decision=event.chop.fingerprint)
        yield Button("Accept the deal", press._replace(amount=1), ButtonStyle.success)
        yield Button("Play on", press)
    if event.may_reenter:
        label = f"Re-enter for {event.terms.buyin:,}"
        yield Button(label, Press("join", table, topic="again"), ButtonStyle.success)


def way_in(table: int, event: TournamentView) -> Button:
    """It takes the place of Join."""
    if not event.open:
        return Button("Standings", Press("standings", table))
    style = ButtonStyle.secondary if event.started else ButtonStyle.success
    return Button(f"Register for {event.terms.buyin:,}", Press("join", table), style)


def result_lines(event: TournamentView) -> Iterator[str]:
    for entrant in event.entrants if event.over else ():
        won = [f"{entrant.prize:,}"] * bool(entrant.prize)
        won += [f"{entrant.bounties:,} in bounties"] * bool(entrant.bounties)
        crown = "🏆 " * (entrant.player.id == event.champion)
        verb = "forfeits" if entrant.player.id in event.forfeited else "wins"
        yield f"`{entrant.place}.` {crown}{bold(entrant.player)}" + (
            f" {verb} {listed(won)}" if won else ""
        )


def chop_message(view: TableView, event: TournamentView) -> Message:
    assert event.chop is not None
    return Message(lines(_chop_lines(event.chop)), rows(list(buttons(view.id, event))[:2]))


def status_message(view: TableView, event: TournamentView, now: float) -> Message:
    stacks = {seat.player.id: seat.stack for seat in view.seats}
    away = {seat.player.id for seat in view.seats if seat.away}
    title, moment, closes = (
        f"{GAMES[view.game].title(view.rules)} tournament",
        event.moment,
        event.entries_close_at,
    )

    # Equal stacks share nothing until they are knocked out together.
    ladder = [
        one if one.out else replace(one, place=row + 1, prize=sum(event.prizes[row : row + 1]))
        for row, one in enumerate(event.entrants)
    ]

    def note(entrant: Entrant) -> str:
        notes = (
            "away" * (entrant.player.id in away),
            f"{entrant.entries} entries" * (entrant.entries > 1),
            f"{entrant.bounties:,} in bounties" * bool(entrant.bounties),
        )
        return ", ".join(filter(None, notes))

    def line(entrant: Entrant) -> str:
        stack = stacks.get(entrant.player.id)
        chips = f"{stack:,} ({stack // moment.level.big_blind:,} bb)" if stack else "out"
        chips *= event.started
        return " · ".join(
            filter(None, (f"`{entrant.place}.` {bold(entrant.player)}", chips, note(entrant)))
        )

    text = lines(
        f"**{title}**",
        terms_lines(event),
        f"Blinds {_blinds(moment.level)} · {clock_line(event)}"
        if event.started
        else table_lines(view, event),
        f"Entries close <t:{closes:.0f}:R>." if event.open and closes else "",
        _prizes_line(event.prizes),
        map(line, ladder),
    )
    left = max(0, event.level_ends_at - now if event.level_ends_at else moment.ends - event.elapsed)
    span = moment.level.rest if moment.resting else moment.level.seconds
    headline = "Break" if moment.resting else f"Level {moment.number}"
    clock = f"{int(left) // 60}:{int(left) % 60:02} left" + ", paused" * (view.phase == "paused")
    standings = tuple(
        Standing(
            e.place,
            e.player.name,
            e.player.username,
            stacks.get(e.player.id),
            note(e),
            e.prize * event.started,
        )
        for e in ladder[:_MOST_DRAWN]
    )
    status = Status(
        title,
        headline if event.started else "Registering",
        clock if event.started else f"{len(view.seats)} of {view.size} seats",
        1 - left / span if event.started else len(view.seats) / view.size,
        f"Blinds {_blinds(moment.level)}",
        f"Next: {_blinds(moment.next)}",
        event.pool,
        standings,
        event.started,
    )
    alt = f"{title}: {status.headline}, {status.clock}, {status.blinds}."
    enter = way_in(view.id, event) if event.open and not _entered(view, event) else None
    art = Art("tournament", alt, status, partial(draw_status, status))
    return Message(text, rows([enter]), art)


def _entered(view: TableView, event: TournamentView) -> bool:
    return any(entrant.player.id == view.viewer for entrant in event.entrants)


def _prizes_line(prizes: Sequence[int]) -> str:
    if len(prizes) == 1:
        return f"The winner takes all {prizes[0]:,}."
    return f"Prizes, from first place: {listed(f'{one:,}' for one in prizes)}." if prizes else ""


def _chop_lines(chop: Chop) -> Iterator[str]:
    if not chop.shares:
        yield "**A deal is on offer**, once this hand ends."
        return
    yield "**A deal**, by each stack's chance of each prize (ICM). All must accept it:"
    for player, chips in chop.shares:
        agreed = player.computer or player.id in chop.accepted
        yield f"- {bold(player)} {chips:,}" + " · accepts" * agreed


def _blinds(level: Level) -> str:
    return f"{level.small_blind:,}/{level.big_blind:,}" + f", ante {level.ante:,}" * bool(
        level.ante
    )
