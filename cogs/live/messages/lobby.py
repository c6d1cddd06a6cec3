"""The one message that stands for all the tables of a night or a tournament, and its calls."""

from collections.abc import Iterator, Sequence

from bot.text.durations import duration
from bot.text.phrases import listed, number, phrase, tr, tr_plural
from bot.views.overview import SeatSummary, TableSummary
from bot.views.table import TableView, TournamentView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, Button, Message, Row, lines, rows
from cogs.core.text import bold, dotted, plain, sentence
from cogs.live.messages import places, tournament
from cogs.live.messages.events import log_lines
from cogs.live.messages.headings import house_rules_line, name_line, table_title

NO_THREAD = phrase(
    "Discord won't let me make it. An admin should check that I have Create Public Threads, and"
    " that the server has room for more threads. I keep trying, and no chips are lost."
)
_MOST_NAMED = 50
_LEADERS = 3
_NEWS_SHOWN = 3
_PHASES = {"paused": phrase("paused"), "closing": phrase("closing")}


def lobby_message(view: TableView) -> Message:
    event, host = view.tournament, tr("Host: {name}", name=bold(view.host)) if view.host else ""
    buyin = "" if view.match or event else tr("Buy-in {chips}", chips=view.stakes.buyins)
    news = log_lines(view, (one for one in view.log if getattr(one, "kind", "") != "registered"))
    terms = [
        tournament.terms_line(event) if event else "",
        dotted(buyin, tr("{time} a turn", time=duration(view.clock)), host),
    ]
    if event and event.started:
        # By now they are small print, and the tables and the clock are the news.
        terms = [f"-# {dotted(*terms)}", *_small(tournament.prizes_line(event.prizes))]
    text = lines(
        name_line(view),
        f"**{table_title(view)}**",
        terms,
        house_rules_line(view.game, view.rules, bool(event)),
        _tournament_lines(view, event) if event else _table_lines(view),
        (f"-# {sentence(item)}" for item in news[-_NEWS_SHOWN:]),
        lobby_status(view),
    )
    return Message(text, _rows(view))


def lobby_status(view: TableView) -> Iterator[str]:
    phases = {table.phase for table in view.group.tables}
    if view.frozen:
        yield tr(
            "**Frozen** after an internal fault. Chips are safe: `/table close` pays everyone."
        )
    elif view.lacks_threads:
        yield tr("**A table is waiting for its thread.** {advice}", advice=NO_THREAD)
    elif view.splitting:
        yield tr(
            "**Splitting** into {game} tables, once each hand has ended.",
            game=places.game_after_split(view),
        )
    elif phases == {"paused"}:
        yield tr("**Paused.** The clock is stopped at every table.")
    elif phases == {"closing"}:
        yield tr("**Last hands.** Each table closes when its hand or match ends.")
    if view.tournament:
        yield from tournament.table_lines(view, view.tournament)
    else:
        yield from places.offer_lines(view)
        yield tr("**Join** seats you at the shortest table.")


def arrival_call(view: TableView, users: Sequence[int]) -> Message:
    event, who = view.tournament, " ".join(f"<@{user}>" for user in users)
    text = _seated_here(view, who, event.terms.name if event else "")
    unbought = any(s.broke and not s.bought_in and s.player.id in users for s in view.seats)
    buy_in = Button(tr("Buy in"), presses.SitInPress(view.id, "rebuy"), GREEN)
    if needs_chips := unbought and not event:
        text += " " + tr("If you were waiting for a seat, tap **Buy in**.")
    link = places.link_to(view, view.channel, tr("Go to your table"))
    return Message(text, rows((buy_in if needs_chips else None, link)))


def _seated_here(view: TableView, who: str, event_name: str) -> str:
    values = {"players": who, "number": view.number, "tournament": plain(event_name)}
    if view.final:
        if event_name:
            return tr(
                "{players}, you're seated here, at the final table of **{tournament}**.", **values
            )
        return tr("{players}, you're seated here, at the final table.", **values)
    if view.number:
        if event_name:
            return tr(
                "{players}, you're seated here, at table {number:d} of **{tournament}**.", **values
            )
        return tr("{players}, you're seated here, at table {number:d}.", **values)
    if event_name:
        return tr(
            "{players}, you're seated here, at the first table of **{tournament}**.", **values
        )
    return tr("{players}, you're seated here, at the first table.", **values)


def final_table_news(view: TableView, final: TableSummary) -> Message:
    seats = sorted(final.seats, key=lambda seat: -seat.stack)
    text = lines(
        name_line(view),
        tr("**The final table** has been drawn, in {place}.", place=places.where(final)),
        _small(_stacks(seats)),
    )
    return Message(text, rows([places.link_to(view, final.channel, tr("Watch the final table"))]))


def _tournament_lines(view: TableView, event: TournamentView) -> Iterator[str]:
    if not event.started:
        names = [plain(entrant.player.name) for entrant in event.entrants]
        if len(names) > _MOST_NAMED:
            more = len(names) - _MOST_NAMED
            names[_MOST_NAMED:] = [tr_plural("{count} other", "{count} others", more)]
        yield tr_plural(
            "{taken:d} of {count:d} seat taken: {names}",
            "{taken:d} of {count:d} seats taken: {names}",
            event.terms.seats,
            taken=len(event.entrants),
            names=listed(names),
        )
        return
    yield from _table_lines(view)
    seated = {seat.player.id: seat for table in view.group.tables for seat in table.seats}
    # In the order of the standings, so that the two agree about equal stacks.
    seats = [seated[one.player.id] for one in event.entrants if one.player.id in seated]
    if leaders := [seat for seat in seats[:_LEADERS] if seat.stack > seats[-1].stack]:
        yield tr("In the lead: {leaders}", leaders=_stacks(leaders))


def _stacks(seats: Sequence[SeatSummary]) -> str:
    return dotted(*(f"{bold(seat.player)} {number(seat.stack)}" for seat in seats))


def _small(line: str) -> list[str]:
    return [f"-# {line}"] if line else []


def _table_lines(view: TableView) -> Iterator[str]:
    tables = view.group.tables
    named = sum(len(table.seats) for table in tables) <= _MOST_NAMED
    for table in tables:
        place = f"<#{table.channel}>" if table.channel else places.table_label(table)
        taken = len(table.seats)
        if view.tournament:
            count = tr_plural("{count} player", "{count} players", taken)
        else:
            count = tr_plural(
                "{taken:d} of {count:d} seat",
                "{taken:d} of {count:d} seats",
                table.size,
                taken=taken,
            )
        yield dotted(place, count, str(_PHASES.get(table.phase, "")))
        if named and table.seats:
            yield f"-# {listed(plain(seat.player.name) for seat in table.seats)}"
    if waiting := [plain(player.name) for table in tables for player in table.waiting]:
        yield tr("Waiting for a seat: {names}", names=listed(waiting))


def _rows(view: TableView) -> tuple[Row, ...]:
    event, more = view.tournament, Button(tr("More…"), presses.MenuPress(view.id))
    mine = (
        Button(tr("My table"), presses.TablesPress(view.id, "mine")) if view.group.tables else None
    )
    paused = any(table.phase == "paused" for table in view.group.tables) or view.splitting
    resume = Button(tr("Resume"), presses.HostPress(view.id, "resume"), GREEN) if paused else None
    if event is None:
        join = Button(tr("Join"), presses.SitInPress(view.id, "join"), GREEN)
        return rows((join, mine, more), (*places.offer_buttons(view), resume))
    start = (
        None if event.started else Button(tr("Start"), presses.HostPress(view.id, "start"), BLUE)
    )
    way_in = tournament.way_in(view.id, event)
    standings = Button(tr("Standings"), presses.StandingsPress(view.id))
    first = way_in, start, mine, standings if standings != way_in else None, more
    return rows(first, (*tournament.tournament_buttons(view.id, event), resume))
