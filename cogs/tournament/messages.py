"""A tournament's status, and the offer of a deal."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.catalog import GAMES
from bot.text.phrases import listed
from bot.tournament.state import Entrant
from bot.views.table import TableView, TournamentView
from cogs.core.message import Art, Message, lines, rows
from cogs.core.text import bold, dotted
from cogs.live.messages import tournament
from renderers.club.tournament import Standing, TournamentStatus, draw_status

_MOST_DRAWN = 16


def chop_message(view: TableView, event: TournamentView) -> Message:
    answers = list(tournament.tournament_buttons(view.id, event))[:2]
    return Message(lines(tournament.chop_lines(event)), rows(answers))


def status_message(view: TableView, event: TournamentView, now: float) -> Message:
    stacks = {seat.player.id: seat.stack for seat in view.seats}
    away = {seat.player.id for seat in view.seats if seat.away}
    title = f"{GAMES[view.game].title(view.rules)} tournament"
    moment, closes = event.moment, event.entries_close_at
    blinds = f"Blinds {tournament.level_blinds(moment.level)}"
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
        return dotted(f"`{entrant.place}.` {bold(entrant.player)}", chips, note(entrant))

    text = lines(
        f"**{title}**",
        tournament.terms_line(event),
        f"{blinds} · {tournament.clock_line(event)}"
        if event.started
        else tournament.table_lines(view, event),
        f"Entries close <t:{closes:.0f}:R>." if event.open and closes else "",
        _prizes_line(event.prizes),
        map(line, ladder),
    )
    left = max(0, event.level_ends_at - now if event.level_ends_at else moment.ends - event.elapsed)
    span = moment.level.rest if moment.resting else moment.level.seconds
    headline = "Break" if moment.resting else f"Level {moment.number}"
    clock = f"{int(left) // 60}:{int(left) % 60:02} left" + ", paused" * (view.phase == "paused")

    def standing(entrant: Entrant) -> Standing:
        who, prize = entrant.player, entrant.prize if event.started else 0
        stack = stacks.get(who.id)
        return Standing(entrant.place, who.name, who.username, stack, note(entrant), prize)

    done = 1 - left / span if event.started else len(view.seats) / view.size
    if not event.started:
        headline, clock = "Registering", f"{len(view.seats)} of {view.size} seats"
    coming = f"Next: {tournament.level_blinds(moment.next)}"
    drawn = tuple(map(standing, ladder[:_MOST_DRAWN]))
    status = TournamentStatus(
        title, headline, clock, done, blinds, coming, event.pool, drawn, event.started
    )
    alt = f"{title}: {status.headline}, {status.clock}, {status.blinds}."
    may_enter = event.open and not tournament.has_entered(view, event)
    enter = tournament.way_in(view.id, event) if may_enter else None
    art = Art("tournament", alt, draw_status, (status,))
    return Message(text, rows([enter]), art)


def _prizes_line(prizes: Sequence[int]) -> str:
    if len(prizes) == 1:
        return f"The winner takes all {prizes[0]:,}."
    return f"Prizes, from first place: {listed(f'{one:,}' for one in prizes)}." if prizes else ""
