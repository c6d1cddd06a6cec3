"""The private answers of `/night` and of the host's buttons."""

from collections.abc import Mapping, Sequence

from bot.history.past_tables import TableSetup
from bot.planning.night import Answer, Plan, reminders_past
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Button, Message, in_rows, lines, rows
from cogs.core.text import dotted, sentence
from cogs.night import wording
from cogs.night.calendar_file import calendar_file
from cogs.night.forms import option_forms

_REMINDERS = (
    "I'll remind you a day and 15 minutes before, and ping you when it opens.",
    "I'll remind you 15 minutes before, and ping you when it opens.",
    "I'll ping you when it opens.",
)


def planned_message(plan: Plan, zone: str) -> Message:
    card = "Its card is below. Tap **In** there to get its reminders."
    if not plan.night.posts.card:
        card = "Discord has not taken its card yet, so I'll keep trying."
    text = lines(
        f"{wording.title(plan)} is planned for {_time(plan)}. {card}",
        f"-# Times are read by the club's zone, {zone}. `/night change` can move it.",
    )
    return Message(text, rows([_options(plan)]))


def changed_message(plan: Plan) -> Message:
    text = f"Saved. {wording.title(plan)} is planned for {_time(plan)}."
    return Message(text, rows([_options(plan)]))


def answered_message(plan: Plan, answer: Answer, now: float) -> Message:
    title, reminders = wording.title(plan), _REMINDERS[reminders_past(plan.night.at, now)]
    texts = {
        "in": f"You're in for {title}. {reminders}",
        "maybe": f"You're a maybe for {title}. {reminders}",
        "out": f"You're out for {title}, so I won't remind you.",
    }
    return Message(texts[answer])


def calendar_message(plan: Plan, setup: TableSetup | None) -> Message:
    text = f"Open this file to put {wording.title(plan)} in your calendar."
    return Message(text, file=calendar_file(plan, setup))


def host_page(plan: Plan, setup: TableSetup, news: str = "") -> Message:
    which = plan.id, plan.night.number
    forms = [
        Button(f"{form.title}…", presses.NightFormPress(*which, key), BLUE)
        for key, form in option_forms(plan.night.game, setup).items()
    ]
    later = " These options hold for later nights too." if plan.night.repeat else ""
    text = lines(
        dotted(wording.title(plan), f"<t:{plan.night.at:.0f}:F>"),
        wording.game_line(setup),
        wording.options_line(setup),
        f"-# `/night change` has the time, the game, the name and the stakes.{later}",
        f"**{sentence(news)}**" if news else "",
    )
    cancel = Button("Cancel the night", presses.NightCancelPress(*which, "ask"), RED)
    return Message(text, rows(*in_rows(forms, 2), [cancel]))


def cancel_question(plan: Plan) -> Message:
    which, title = (plan.id, plan.night.number), wording.title(plan)
    one, every = (presses.NightCancelPress(*which, scope) for scope in ("one", "all"))
    keep, day = Button("Keep it", presses.DeclinePress()), f"<t:{plan.night.at:.0f}:F>"
    if not plan.night.repeat:
        return Message(
            f"Cancel {title} on {day}?", rows([Button("Yes, cancel it", every, RED), keep])
        )
    if plan.night.stage != "planned":
        question = f"{title} has already opened, and its table stays. Cancel all the later nights?"
        return Message(question, rows([Button("All later nights", every, RED), keep]))
    often = wording.REPEATS[plan.night.repeat]
    question = f"{title} is {often}. Cancel only the one on {day}, or all of them?"
    return Message(question, rows([Button("This one", one, RED), Button("All", every, RED), keep]))


def cancelled_message(plan: Plan) -> Message:
    title = wording.title(plan)
    if plan.night.stage != "cancelled":
        return Message(f"{title} no longer repeats.")
    if plan.night.repeat:
        return Message(f"This {title} is cancelled, and the next one is still on.")
    return Message(f"{title} is cancelled.")


def list_message(nights: Sequence[tuple[Plan, Mapping[int, Answer]]], user: int) -> Message:
    if not nights:
        plan = Button("Plan a night…", presses.PlanPress(), GREEN)
        return Message("No night is planned in the channels that you can see.", rows([plan]))
    return Message(lines(_entry(plan, answers, user) for plan, answers in nights))


def _entry(plan: Plan, answers: Mapping[int, Answer], user: int) -> str:
    night = plan.night
    return "- " + dotted(
        wording.title(plan),
        "open now" if night.stage == "open" else f"<t:{night.at:.0f}:F>",
        wording.REPEATS.get(night.repeat, ""),
        f"{list(answers.values()).count('in'):,} in",
        f"you said {answers[user].capitalize()}" if user in answers else "",
        wording.link(plan),
    )


def _time(plan: Plan) -> str:
    often = wording.REPEATS.get(plan.night.repeat)
    return f"{wording.when(plan)}, and then {often}" if often else wording.when(plan)


def _options(plan: Plan) -> Button:
    return Button("Options…", presses.NightOptionsPress(plan.id, plan.night.number), BLUE)
