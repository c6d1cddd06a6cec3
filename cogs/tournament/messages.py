"""A tournament's status, and the offer of a deal."""

from dataclasses import replace

from bot.games.catalog import GAMES
from bot.tournament.state import Entrant
from bot.views.table import TableView, TournamentView
from cogs.core.message import Art, Message, lines, rows
from cogs.core.text import bold, counted, dotted, plain
from cogs.live.messages import tournament
from cogs.live.messages.places import table_name, where
from renderers.club.tournament import Standing, TournamentStatus, draw_status

_MOST_DRAWN = 10
"""And the viewer. A taller picture would push every word off a phone's screen."""


def chop_message(view: TableView, event: TournamentView) -> Message:
    answers = tournament.answer_buttons(view.id, event)
    return Message(lines(tournament.chop_lines(view, event)), rows(answers))


def status_message(view: TableView, event: TournamentView, now: float) -> Message:
    tables, prizes = view.group.tables, event.prizes
    stacks = {seat.player.id: seat.stack for table in tables for seat in table.seats}
    away = {seat.player.id for table in tables for seat in table.seats if seat.absent}
    at = {seat.player.id: table for table in tables for seat in table.seats if tables[1:]}
    title = event.terms.name or f"{GAMES[view.game].title(view.rules)} tournament"
    moment, closes = event.moment, event.entries_close_at
    blinds = f"Blinds {tournament.level_blinds(moment.level)}"
    # Equal stacks share nothing until they are knocked out together.
    ladder = [
        one if one.out else replace(one, place=row + 1, prize=sum(prizes[row : row + 1]))
        for row, one in enumerate(event.entrants)
    ]

    def note(entrant: Entrant) -> str:
        notes = (
            "away" * (entrant.player.id in away),
            f"{entrant.entries} entries" * (entrant.entries > 1),
            counted(entrant.rebuys, "rebuy") if entrant.rebuys else "",
            f"{entrant.bounties:,} in bounties" * bool(entrant.bounties),
        )
        return ", ".join(filter(None, notes))

    def line(entrant: Entrant) -> str:
        stack = stacks.get(entrant.player.id)
        chips = "out" if stack is None else f"{stack:,} ({stack // moment.level.big_blind:,} bb)"
        table = table_name(at[entrant.player.id]) if entrant.player.id in at else ""
        who = f"`{entrant.place}.` {bold(entrant.player)}"
        return dotted(who, chips if event.started else "", table, note(entrant))

    def own_line(entrant: Entrant) -> str:
        """Last, where a phone shows it however long the list is."""
        place = f"number {entrant.place} of {len(ladder)}"
        if not event.started:
            return "You're registered."
        if (stack := stacks.get(entrant.player.id)) is None:
            return f"You're out, as {place}."
        table = at.get(entrant.player.id)
        return f"You're {place}, with {stack:,} chips{f', in {where(table)}' if table else ''}."

    def first(count: int) -> list[Entrant]:
        return [*ladder[:count], *(one for one in ladder[count:] if one.player.id == view.viewer)]

    listed = first(tournament.MOST_LISTED)
    text = lines(
        f"**{plain(title)}**",
        tournament.terms_line(event),
        f"{blinds} · {tournament.clock_line(event)}"
        if event.started
        else tournament.table_lines(view, event),
        f"Entries close <t:{closes:.0f}:R>." if event.open and closes else "",
        "**So far**" if prizes and not event.started else "",
        tournament.prizes_line(prizes),
        map(line, listed),
        f"-# {len(ladder) - len(listed)} more are not listed." if ladder[len(listed) :] else "",
        (own_line(one) for one in ladder if one.player.id == view.viewer and ladder[_MOST_DRAWN:]),
    )
    left = max(0, event.level_ends_at - now if event.level_ends_at else moment.ends - event.elapsed)
    span = moment.level.rest if moment.resting else moment.level.seconds
    headline = "Break" if moment.resting else f"Level {moment.number}"
    clock = f"{int(left) // 60}:{int(left) % 60:02} left" + ", paused" * (view.phase == "paused")

    def standing(entrant: Entrant) -> Standing:
        who, prize = entrant.player, entrant.prize if event.started else 0
        stack = stacks.get(who.id) if event.started else event.stack
        return Standing(entrant.place, who.name, who.username, stack, note(entrant), prize)

    done = 1 - left / span if event.started else len(ladder) / event.terms.seats
    if not event.started:
        headline, clock = "Registering", f"{len(ladder)} of {event.terms.seats} seats"
    coming = f"Next: {tournament.level_blinds(moment.next)}"
    drawn = tuple(map(standing, first(_MOST_DRAWN)))
    status = TournamentStatus(
        title, headline, clock, done, blinds, coming, event.pool, drawn, event.started
    )
    alt = f"{title}: {status.headline}, {status.clock}, {status.blinds}."
    may_enter = event.open and not (event.full or tournament.entrant_of(view))
    enter = tournament.way_in(view.id, event) if may_enter else None
    art = Art("tournament", alt, draw_status, (status,))
    return Message(text, rows([enter]), art)
