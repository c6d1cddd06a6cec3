"""A night's card, and the whole list of who said what."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.club.members import Name
from bot.history.past_tables import TableSetup
from bot.planning.night import MOST_EMPTY, REGISTRATION, Answer, Plan
from bot.text.phrases import number, phrase, plural, tr, tr_plural
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, Button, Message, lines, rows
from cogs.core.text import bold_name, dotted, plain
from cogs.night import wording

Replies = Mapping[Answer, Sequence[Name]]

_ROOM: dict[Answer, int] = {"in": 400, "maybe": 200, "out": 120}
"""Characters for names, so that the card fits a phone."""
_NAMES_A_PAGE = 50
_ANSWERS = {"in": phrase("In"), "maybe": phrase("Maybe"), "out": phrase("Out")}
_ENDINGS = {
    "missed": phrase("This night was missed, because I was offline at the time."),
    "failed": phrase("This night could not be opened."),
    "cancelled": phrase("This night is cancelled."),
    "deserted": plural(
        "Nobody came {count} time in a row, so this night no longer repeats.",
        "Nobody came {count} times in a row, so this night no longer repeats.",
        MOST_EMPTY,
    ),
}


class Details(NamedTuple):
    host: Name | None
    replies: Replies
    setup: TableSetup | None
    """None if its options can no longer be opened."""
    adjusted: bool


def card(plan: Plan, details: Details) -> Message:
    night, setup = plan.night, details.setup
    heading = dotted(wording.title(plan), f"<@&{night.role}>" if night.role else "")
    if night.stage in _ENDINGS:
        return Message(lines(heading, f"<t:{night.at:.0f}:F>", str(_ENDINGS[night.stage])))
    options = wording.options_line(setup) if setup else ""
    about = lines(
        heading,
        dotted(wording.when(plan), wording.how_often(plan)),
        wording.game_line(setup) if setup else "",
        f"-# {options}" if options else "",
    )
    lists = [_some_of(answer, names) for answer, names in details.replies.items()]
    replies = lines(line for line, _ in lists)
    if night.opening and night.stage == "open":
        where = tr("This night has opened in {channel}.", channel=f"<#{night.opening.channel}>")
        return Message("\n\n".join(filter(None, (about, replies, where))))
    which = plan.id, night.number
    answers = (
        Button(tr("In"), presses.NightAnswerPress(*which, "in"), GREEN),
        Button(tr("Maybe"), presses.NightAnswerPress(*which, "maybe"), BLUE),
        Button(tr("Out"), presses.NightAnswerPress(*which, "out")),
    )
    everyone = Button(tr("All names"), presses.NightNamesPress(*which))
    more = (
        None if all(whole for _, whole in lists) else everyone,
        # Attached to the card, the file's preview would push the night off a phone's screen.
        Button(tr("Calendar"), presses.NightCalendarPress(*which)),
        Button(tr("Host…"), presses.NightOptionsPress(*which)),
    )
    text = "\n\n".join(
        (about, replies or tr("Nobody has answered yet."), lines(_how_it_opens(plan, details)))
    )
    return Message(text, rows(answers, more))


def names_page(plan: Plan, replies: Replies, page: int) -> Message:
    everyone = [
        (answer, name)
        for answer, names in replies.items()
        for name in sorted(map(_shown, names), key=str.casefold)
    ]
    last = max(0, (len(everyone) - 1) // _NAMES_A_PAGE)
    page = min(max(page, 0), last)
    some = everyone[page * _NAMES_A_PAGE :][:_NAMES_A_PAGE]
    groups = [
        f"{_label(answer, replies[answer])} {', '.join(names)}"
        for answer in replies
        if (names := [name for said, name in some if said == answer])
    ]
    which = plan.id, plan.night.number
    turns = (
        Button(tr("Previous"), presses.NightNamesPress(*which, page - 1), enabled=page > 0),
        Button(tr("Next"), presses.NightNamesPress(*which, page + 1), enabled=page < last),
    )
    place = tr("page {page:d} of {pages:d}", page=page + 1, pages=last + 1)
    heading = dotted(wording.title(plan), place if last else "")
    return Message(
        lines(heading, groups or tr("Nobody has answered yet.")), rows(turns if last else ())
    )


def _some_of(answer: Answer, names: Sequence[Name]) -> tuple[str, bool]:
    """Its line, and whether that names them all."""
    shown, room = list[str](), _ROOM[answer]
    for name in map(_shown, names):
        room -= len(name) + len(", ")
        if room < 0 and shown:
            break
        shown.append(name)
    rest, some = len(names) - len(shown), ", ".join(shown)
    if rest:
        some = tr_plural("{names} and {count} more", "{names} and {count} more", rest, names=some)
    return f"{_label(answer, names)} {some}" if names else "", not rest


def _label(answer: Answer, names: Sequence[Name]) -> str:
    return f"**{_ANSWERS[answer]} ({number(len(names))}):**"


def _shown(name: Name) -> str:
    return plain(name.name).strip() or plain(name.username)


def _how_it_opens(plan: Plan, details: Details) -> Iterator[str]:
    if plan.night.game.kind == "tournament":
        opens = tr_plural(
            "Registration opens here at that time, and play starts by itself {count} minute"
            " later, at {start}.",
            "Registration opens here at that time, and play starts by itself {count} minutes"
            " later, at {start}.",
            REGISTRATION // 60,
            start=f"<t:{plan.night.at + REGISTRATION:.0f}:t>",
        )
    else:
        opens = tr("The table opens here by itself at that time.")
    if details.host:
        yield tr("{name} is the host.", name=bold_name(details.host)) + f" {opens}"
    else:
        yield opens
    if details.setup is None:
        yield tr("Its options no longer work, so the host must change them before it can open.")
    elif details.adjusted:
        yield tr("The club has changed or removed the stakes that were planned, so these apply.")
    yield "-# " + tr("In and Maybe get reminders. Answering moves no chips.")
