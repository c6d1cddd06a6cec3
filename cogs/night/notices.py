"""What a night's channel is told: reminders, the opening, and why a night did not happen."""

from collections.abc import Sequence

from bot.planning.night import MOST_EMPTY, REGISTRATION, Cause, Plan
from cogs.core.button_presses import SitInPress
from cogs.core.message import GREEN, Button, Message, lines, rows
from cogs.core.text import channel_link
from cogs.night import wording

_MOST_PINGED = 60
"""By one message. A mention takes up to 23 of its 2,000 characters."""
_CAUSES: dict[Cause, str] = {
    "no host": "Its host can't be here, and nobody who answered In or Maybe can stand in.",
    "channel": "The club no longer has tables in this channel. An admin can allow it in"
    " `/club settings`.",
    "permissions": "I need View Channel, Send Messages, Embed Links and Attach Files here.",
    "thread": "This channel already has a table, and I couldn't make a thread for another.",
    "too many tables": "This server already has as many tables open as it can.",
    "options": "Its options no longer work. The host can open it by hand.",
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
    night, title = plan.night, wording.title(plan)
    day, card = f"<t:{night.at:.0f}:F>", Button("See who's coming", wording.link(plan))
    match night.notice:
        case "reminder" if night.reminded == 1:
            change = "If your plans have changed, you can say so on its card."
            return f"A reminder: {title} is on {wording.when(plan)}.", change, card
        case "reminder":
            soon = f"<t:{night.at:.0f}:R>, at <t:{night.at:.0f}:t>"
            return f"Nearly time: {title} opens {soon}.", "", card
        case "moved":
            change = "If that doesn't suit you, change your answer on its card."
            return f"{title} has moved to {wording.when(plan)}.", change, card
        case "open":
            return _opened(plan)
        case "missed":
            return f"{title} on {day} was missed, because I was offline. I'm sorry.", "", None
        case "failed":
            return f"I couldn't open {title} on {day}.", _CAUSES[night.cause], None
        case "cancelled":
            more = "The next one is still on." if night.repeat else ""
            why = "Its host is no longer in the club." if night.cause else more
            return f"{title} on {day} is cancelled.", why, None
    ended = f"Nobody came to {title} {MOST_EMPTY} times in a row, so it no longer repeats."
    return ended, "`/night plan` starts it again.", None


def _opened(plan: Plan) -> tuple[str, str, Button]:
    opening, title = plan.night.opening, wording.title(plan)
    assert opening is not None
    here, tournament = opening.channel == plan.channel, plan.night.game.kind == "tournament"
    where = "" if here else f" in <#{opening.channel}>"
    # A table's buttons work only in its own channel.
    button = Button("Go to the table", channel_link(plan.server, opening.channel))
    if here:
        button = Button(
            "Register" if tournament else "Join", SitInPress(opening.table, "join"), GREEN
        )
    more = lines(
        "Its host can't be here, so someone who answered has the table."
        if opening.stand_in
        else "",
        "The stakes that were planned have changed, so check the buy-in."
        if opening.adjusted
        else "",
    )
    if tournament:
        start = f"<t:{opening.at + REGISTRATION:.0f}:R>"
        return f"Registration for {title} is open{where}. Play starts {start}.", more, button
    return f"{title} is open{where}. Come and take a seat.", more, button
