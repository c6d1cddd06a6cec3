"""What a night's channel is told: reminders, the opening, and why a night did not happen."""

from collections.abc import Sequence

from bot.planning.night import MOST_EMPTY, REGISTRATION, Cause, Plan
from bot.text.phrases import Phrase, phrase, tr, tr_plural
from cogs.core.button_presses import SitInPress
from cogs.core.message import GREEN, Button, Message, lines, rows
from cogs.core.text import channel_link
from cogs.night import wording

_MOST_PINGED = 60
"""By one message. A mention takes up to 23 of its 2,000 characters."""
_CAUSES: dict[Cause, Phrase] = {
    "no host": phrase("Its host can't be here, and nobody who answered In or Maybe can stand in."),
    "channel": phrase(
        "The club no longer has tables in this channel. An admin can allow it in `/club settings`."
    ),
    "permissions": phrase("I need View Channel, Send Messages, Embed Links and Attach Files here."),
    "thread": phrase("This channel already has a table, and I couldn't make a thread for another."),
    "too many tables": phrase("This server already has as many tables open as it can."),
    "options": phrase("Its options no longer work. The host can open it by hand."),
}


def notices(plan: Plan, users: Sequence[int]) -> list[tuple[Message, Sequence[int]]]:
    """Each message with those whom it pings. All have the same first line."""
    headline, more, button = _news(plan)
    groups = [users[start : start + _MOST_PINGED] for start in range(0, len(users), _MOST_PINGED)]
    return [
        (Message(lines(headline, more, " ".join(f"<@{u}>" for u in group)), rows([button])), group)
        for group in groups or [()]
    ]


def _news(plan: Plan) -> tuple[str, str, Button | None]:
    night, title, when = plan.night, wording.title(plan), wording.when(plan)
    day, card = f"<t:{night.at:.0f}:F>", Button(tr("See who's coming"), wording.link(plan))
    match night.notice:
        case "reminder" if night.reminded == 1:
            change = tr("If your plans have changed, you can say so on its card.")
            return tr("A reminder: {title} is on {when}.", title=title, when=when), change, card
        case "reminder":
            soon, time = f"<t:{night.at:.0f}:R>", f"<t:{night.at:.0f}:t>"
            news = tr(
                "Nearly time: {title} opens {soon}, at {time}.", title=title, soon=soon, time=time
            )
            return news, "", card
        case "moved":
            change = tr("If that doesn't suit you, change your answer on its card.")
            return tr("{title} has moved to {when}.", title=title, when=when), change, card
        case "open":
            return _opened(plan)
        case "missed":
            news = tr(
                "{title} on {day} was missed, because I was offline. I'm sorry.",
                title=title,
                day=day,
            )
            return news, "", None
        case "failed":
            news = tr("I couldn't open {title} on {day}.", title=title, day=day)
            return news, str(_CAUSES[night.cause]), None
        case "cancelled":
            more = tr("The next one is still on.") if night.repeat else ""
            why = tr("Its host is no longer in the club.") if night.cause else more
            return tr("{title} on {day} is cancelled.", title=title, day=day), why, None
    ended = tr_plural(
        "Nobody came to {title} {count} time in a row, so it no longer repeats.",
        "Nobody came to {title} {count} times in a row, so it no longer repeats.",
        MOST_EMPTY,
        title=title,
    )
    return ended, tr("`/night plan` starts it again."), None


def _opened(plan: Plan) -> tuple[str, str, Button]:
    opening, title = plan.night.opening, wording.title(plan)
    assert opening is not None
    here, tournament = opening.channel == plan.channel, plan.night.game.kind == "tournament"
    # A table's buttons work only in its own channel.
    button = Button(tr("Go to the table"), channel_link(plan.server, opening.channel))
    if here:
        button = Button(
            tr("Register") if tournament else tr("Join"), SitInPress(opening.table, "join"), GREEN
        )
    more = lines(
        tr("Its host can't be here, so someone who answered has the table.")
        if opening.stand_in
        else "",
        tr("The stakes that were planned have changed, so check the buy-in.")
        if opening.adjusted
        else "",
    )
    channel = f"<#{opening.channel}>"
    if tournament:
        news = (
            tr("Registration for {title} is open.", title=title)
            if here
            else tr("Registration for {title} is open in {channel}.", title=title, channel=channel)
        )
        then = tr("Play starts {soon}.", soon=f"<t:{opening.at + REGISTRATION:.0f}:R>")
    else:
        news = (
            tr("{title} is open.", title=title)
            if here
            else tr("{title} is open in {channel}.", title=title, channel=channel)
        )
        then = tr("Come and take a seat.")
    return f"{news} {then}", more, button
