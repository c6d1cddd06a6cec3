"""A tournament's status, and the offer of a deal."""

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.text.phrases import tr, tr_plural
from bot.tournament.state import Entrant
from bot.views.table import TableView, TournamentView
from cogs.core.message import Art, Message, lines, rows
from cogs.core.text import bold, dotted, plain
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
    title = event.terms.name or tr("{game} tournament", game=GAMES[view.game].title(view.rules))
    moment, closes = event.moment, event.entries_close_at
    blinds = tr("Blinds {blinds}", blinds=tournament.level_blinds(moment.level))
    # Equal stacks share nothing until they are knocked out together.
    ladder = [
        one if one.out else replace(one, place=row + 1, prize=sum(prizes[row : row + 1]))
        for row, one in enumerate(event.entrants)
    ]

    def note(entrant: Entrant) -> str:
        entries, rebuys, bounties = entrant.entries, entrant.rebuys, entrant.bounties
        notes = (
            tr("away") if entrant.player.id in away else "",
            tr_plural("{count} entry", "{count} entries", entries) if entries > 1 else "",
            tr_plural("{count} rebuy", "{count} rebuys", rebuys) if rebuys else "",
            tr("{chips} in bounties", chips=bounties) if bounties else "",
        )
        return ", ".join(filter(None, notes))

    def line(entrant: Entrant) -> str:
        stack = stacks.get(entrant.player.id)
        chips = (
            tr("out")
            if stack is None
            else tr("{chips} ({blinds} bb)", chips=stack, blinds=stack // moment.level.big_blind)
        )
        table = table_name(at[entrant.player.id]) if entrant.player.id in at else ""
        who = f"`{entrant.place}.` {bold(entrant.player)}"
        return dotted(who, chips if event.started else "", table, note(entrant))

    def own_line(entrant: Entrant) -> str:
        """Last, where a phone shows it however long the list is."""
        place, field = entrant.place, len(ladder)
        if not event.started:
            return tr("You're registered.")
        if (stack := stacks.get(entrant.player.id)) is None:
            return tr("You're out, as number {place:d} of {field:d}.", place=place, field=field)
        if table := at.get(entrant.player.id):
            return tr_plural(
                "You're number {place:d} of {field:d}, with {count} chips, in {table}.",
                "You're number {place:d} of {field:d}, with {count} chips, in {table}.",
                stack,
                place=place,
                field=field,
                table=where(table),
            )
        return tr_plural(
            "You're number {place:d} of {field:d}, with {count} chips.",
            "You're number {place:d} of {field:d}, with {count} chips.",
            stack,
            place=place,
            field=field,
        )

    def first(count: int) -> list[Entrant]:
        return [*ladder[:count], *(one for one in ladder[count:] if one.player.id == view.viewer)]

    listed = first(tournament.MOST_LISTED)
    rest = len(ladder) - len(listed)
    text = lines(
        f"**{plain(title)}**",
        tournament.terms_line(event),
        f"{blinds} · {tournament.clock_line(event)}"
        if event.started
        else tournament.table_lines(view, event),
        tr("Entries close {when}.", when=f"<t:{closes:.0f}:R>") if event.open and closes else "",
        tr("**So far**") if prizes and not event.started else "",
        tournament.prizes_line(prizes),
        map(line, listed),
        "-# " + tr("{rest:d} more are not listed.", rest=rest) if rest else "",
        (own_line(one) for one in ladder if one.player.id == view.viewer and ladder[_MOST_DRAWN:]),
    )
    left = max(0, event.level_ends_at - now if event.level_ends_at else moment.ends - event.elapsed)
    span = moment.level.rest if moment.resting else moment.level.seconds
    headline = tr("Break") if moment.resting else tr("Level {level:d}", level=moment.number)
    time = f"{int(left) // 60}:{int(left) % 60:02}"
    paused = view.phase == "paused"
    clock = tr("{time} left, paused", time=time) if paused else tr("{time} left", time=time)

    def standing(entrant: Entrant) -> Standing:
        who, prize = entrant.player, entrant.prize if event.started else 0
        stack = stacks.get(who.id) if event.started else event.stack
        return Standing(entrant.place, who.name, who.username, stack, note(entrant), prize)

    done = 1 - left / span if event.started else len(ladder) / event.terms.seats
    if not event.started:
        headline = tr("Registering")
        clock = tr("{taken:d} of {seats:d} seats", taken=len(ladder), seats=event.terms.seats)
    coming = tr("Next: {blinds}", blinds=tournament.level_blinds(moment.next))
    drawn = tuple(map(standing, first(_MOST_DRAWN)))
    status = TournamentStatus(
        title, headline, clock, done, blinds, coming, event.pool, drawn, event.started
    )
    alt = f"{title}: {status.headline}, {status.clock}, {status.blinds}."
    may_enter = event.open and not (event.full or tournament.entrant_of(view))
    enter = tournament.way_in(view.id, event) if may_enter else None
    art = Art("tournament", alt, draw_status, (status,))
    return Message(text, rows([enter]), art)
