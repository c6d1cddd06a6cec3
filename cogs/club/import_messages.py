"""The preview of an import, the form that links its players, and the list of imported names."""

from collections.abc import Iterator, Sequence
from datetime import date

from bot.club.imports.importing import Pending
from bot.club.imports.people import Person
from bot.club.imports.preview import Preview
from bot.text.phrases import listed
from cogs.common.log_messages import Names, logged_name
from cogs.core.button_presses import AdminPagePress, ImportLinksPress, ImportPress
from cogs.core.forms import MOST_FIELDS, Form, Member
from cogs.core.message import GREEN, Button, Message, in_rows, lines, rows
from cogs.core.text import counted, day_in_full, plain, signed

PAGE = 20
_MOST_NAMED = 3


def preview_message(pending: Pending, names: Names, page: int = 0) -> Message:
    preview, ticket = pending.preview, pending.ticket
    if not preview.games:
        return Message(lines("**There is nothing new to import.**", _skipped_lines(preview)))
    people, shown = preview.people, _page(preview.people, page)
    days = _days(preview.games[0].day, preview.games[-1].day)
    text = lines(
        f"**Import {counted(len(preview.games), 'game')}?** {days}",
        _skipped_lines(preview),
        _amount_lines(preview),
        f"**{counted(len(people), 'player')}**. An arrow leads to the linked member.",
        (f"`{at + 1}.` {_person_line(people[at], pending.link_of(at), names)}" for at in shown),
        "-# Anyone who is not linked stays on the leaderboard under their nickname. No bankroll"
        " moves, and nothing is changed until you tap **Import**.",
    )
    links = [
        Button(f"Link {_numbers(first, len(people))}…", ImportLinksPress(ticket, first))
        for first in shown[::MOST_FIELDS]
    ]
    turns = (
        Button("Previous", ImportPress(ticket, "show", page - 1), enabled=page > 0),
        Button("Next", ImportPress(ticket, "show", page + 1), enabled=shown.stop < len(people)),
    )
    yes = Button("Import", ImportPress(ticket, "import"), GREEN)
    answers = yes, Button("Cancel", ImportPress(ticket, "cancel"))
    return Message(text, rows(*in_rows(links, 2), turns if people[PAGE:] else (), answers))


def links_form(pending: Pending, first: int) -> Form:
    people = list(enumerate(pending.preview.people))[first : first + MOST_FIELDS]
    note = "Leave it empty to keep the nickname."
    fields = [
        Member(str(at), f"{at + 1}. {p.nickname}", pending.link_of(at), note) for at, p in people
    ]
    return Form("Which member is each player?", fields)


def nickname_page(people: Sequence[Person], names: Names, page: int) -> Message:
    if not people:
        return Message("No games have been imported. `/club import` takes a ledger.")
    shown = _page(people, page)
    text = lines(
        f"**Imported players** · {len(people):,}",
        (f"- {_person_line(people[at], people[at].user, names)}" for at in shown),
        "-# To link or delete one, give `/club nickname` their name.",
    )
    turns = (
        Button("Previous", AdminPagePress("nicknames", page - 1), enabled=page > 0),
        Button("Next", AdminPagePress("nicknames", page + 1), enabled=shown.stop < len(people)),
    )
    return Message(text, rows(turns if people[PAGE:] else ()))


def _page(people: Sequence[Person], page: int) -> range:
    return range(len(people))[max(page, 0) * PAGE :][:PAGE]


def _numbers(first: int, count: int) -> str:
    last = min(first + MOST_FIELDS, count)
    return f"{first + 1} to {last}" if last > first + 1 else str(last)


def _days(first: date, last: date) -> str:
    if first == last:
        return f"Played on {day_in_full(first)}."
    return f"Played from {day_in_full(first)} to {day_in_full(last)}."


def _person_line(person: Person, user: int, names: Names) -> str:
    nickname, *others = map(plain, person.nicknames[:_MOST_NAMED])
    also = f" (also {listed(others)})" if others else ""
    link = f" → {logged_name(user, names)}" if user else ""
    return f"{nickname}{also} {signed(person.net)} in {counted(person.games, 'game')}{link}"


def _skipped_lines(preview: Preview) -> Iterator[str]:
    for count, why in (
        (preview.copies, "imported already, or sent twice"),
        (preview.other_exports, "imported or sent too, as exported at another moment"),
        (preview.played_here, "played in this club, and so counted already"),
    ):
        if count:
            were = "was" if count == 1 else "were"
            yield f"- Skipped: {counted(count, 'game')} that {were} {why}."


def _amount_lines(preview: Preview) -> Iterator[str]:
    if preview.multiplier == 1:
        yield "- Amounts are taken as written. If they are cents, give `multiplier` as 0.01."
    else:
        yield f"- Amounts are multiplied by {float(preview.multiplier):,.10g}."
    if preview.rounded:
        yield "- Results are rounded to whole chips, and each game keeps its sum."
    uneven = [game for game in preview.games if game.out_by]
    for game in uneven[:_MOST_NAMED]:
        yield f"- {plain(game.file)} doesn't sum to zero: it is out by {signed(game.out_by)}."
    if rest := uneven[_MOST_NAMED:]:
        total = signed(sum(game.out_by for game in rest))
        yield f"- The same goes for {len(rest):,} more, which are out by {total} in all."
