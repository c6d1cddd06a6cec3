"""The preview of an import, the form that links its players, and the list of imported names."""

from collections.abc import Iterator, Sequence
from datetime import date

from bot.club.imports.importing import Pending
from bot.club.imports.people import Person
from bot.club.imports.preview import Preview
from bot.text.phrases import listed, number, tr, tr_plural
from cogs.common.log_messages import Names, logged_name
from cogs.core.button_presses import AdminPagePress, ImportLinksPress, ImportPress
from cogs.core.forms import MOST_FIELDS, Form, MemberField
from cogs.core.message import GREEN, Button, Message, in_rows, lines, rows
from cogs.core.text import day_in_full, dotted, plain, signed

PAGE = 20
_MOST_NAMED = 3


def preview_message(pending: Pending, names: Names, page: int = 0) -> Message:
    preview, ticket = pending.preview, pending.ticket
    if not preview.games:
        return Message(lines(tr("**There is nothing new to import.**"), _skipped_lines(preview)))
    people, shown = preview.people, _page(preview.people, page)
    days = _days(preview.games[0].day, preview.games[-1].day)
    question = tr_plural(
        "**Import {count} game?**", "**Import {count} games?**", len(preview.games)
    )
    note = tr(
        "Anyone who is not linked stays on the leaderboard under their nickname. No bankroll"
        " moves, and nothing is changed until you tap **Import**."
    )
    text = lines(
        f"{question} {days}",
        _skipped_lines(preview),
        (f"- {line}" for line in _amount_lines(preview)),
        tr_plural(
            "**{count} player**. An arrow leads to the linked member.",
            "**{count} players**. An arrow leads to the linked member.",
            len(people),
        ),
        (f"`{at + 1}.` {_person_line(people[at], pending.link_of(at), names)}" for at in shown),
        f"-# {note}",
    )
    links = [
        Button(_link_label(first, len(people)), ImportLinksPress(ticket, first))
        for first in shown[::MOST_FIELDS]
    ]
    turns = (
        Button(tr("Previous"), ImportPress(ticket, "show", page - 1), enabled=page > 0),
        Button(tr("Next"), ImportPress(ticket, "show", page + 1), enabled=shown.stop < len(people)),
    )
    yes = Button(tr("Import"), ImportPress(ticket, "import"), GREEN)
    answers = yes, Button(tr("Cancel"), ImportPress(ticket, "cancel"))
    return Message(text, rows(*in_rows(links, 2), turns if people[PAGE:] else (), answers))


def links_form(pending: Pending, first: int) -> Form:
    people = list(enumerate(pending.preview.people))[first : first + MOST_FIELDS]
    note = tr("Leave it empty to keep the nickname.")
    fields = [
        MemberField(str(at), f"{at + 1}. {p.nickname}", pending.link_of(at), note)
        for at, p in people
    ]
    return Form(tr("Which member is each player?"), fields)


def nickname_page(people: Sequence[Person], names: Names, page: int) -> Message:
    if not people:
        return Message(tr("No games have been imported. `/club import` takes a ledger."))
    shown = _page(people, page)
    text = lines(
        dotted(tr("**Imported players**"), number(len(people))),
        (f"- {_person_line(people[at], people[at].user, names)}" for at in shown),
        "-# " + tr("To link or delete one, give `/club nickname` their name."),
    )
    turns = (
        Button(tr("Previous"), AdminPagePress("nicknames", page - 1), enabled=page > 0),
        Button(tr("Next"), AdminPagePress("nicknames", page + 1), enabled=shown.stop < len(people)),
    )
    return Message(text, rows(turns if people[PAGE:] else ()))


def _page(people: Sequence[Person], page: int) -> range:
    return range(len(people))[max(page, 0) * PAGE :][:PAGE]


def _link_label(first: int, count: int) -> str:
    last = min(first + MOST_FIELDS, count)
    if last > first + 1:
        return tr("Link {first:d} to {last:d}…", first=first + 1, last=last)
    return tr("Link {player:d}…", player=last)


def _days(first: date, last: date) -> str:
    if first == last:
        return tr("Played on {day}.", day=day_in_full(first))
    return tr("Played from {first} to {last}.", first=day_in_full(first), last=day_in_full(last))


def _person_line(person: Person, user: int, names: Names) -> str:
    nickname, *others = map(plain, person.nicknames[:_MOST_NAMED])
    if others:
        nickname = tr("{name} (also {others})", name=nickname, others=listed(others))
    result = tr_plural(
        "{name} {net} in {count} game",
        "{name} {net} in {count} games",
        person.games,
        name=nickname,
        net=signed(person.net),
    )
    return f"{result} → {logged_name(user, names)}" if user else result


def _skipped_lines(preview: Preview) -> Iterator[str]:
    if preview.copies:
        yield "- " + tr_plural(
            "Skipped: {count} game that was imported already, or sent twice.",
            "Skipped: {count} games that were imported already, or sent twice.",
            preview.copies,
        )
    if preview.other_exports:
        yield "- " + tr_plural(
            "Skipped: {count} game that was imported or sent too, as exported at another moment.",
            "Skipped: {count} games that were imported or sent too, as exported at another moment.",
            preview.other_exports,
        )
    if preview.played_here:
        yield "- " + tr_plural(
            "Skipped: {count} game that was played in this club, and so counted already.",
            "Skipped: {count} games that were played in this club, and so counted already.",
            preview.played_here,
        )


def _amount_lines(preview: Preview) -> Iterator[str]:
    if preview.multiplier == 1:
        yield tr("Amounts are taken as written. If they are cents, give `multiplier` as 0.01.")
    else:
        yield tr("Amounts are multiplied by {factor}.", factor=f"{float(preview.multiplier):,.10g}")
    if preview.rounded:
        yield tr("Results are rounded to whole chips, and each game keeps its sum.")
    uneven = [game for game in preview.games if game.out_by]
    for game in uneven[:_MOST_NAMED]:
        yield tr(
            "{file} doesn't sum to zero: it is out by {chips}.",
            file=plain(game.file),
            chips=signed(game.out_by),
        )
    if rest := uneven[_MOST_NAMED:]:
        yield tr(
            "The same goes for {more} more, which are out by {chips} in all.",
            more=len(rest),
            chips=signed(sum(game.out_by for game in rest)),
        )
