"""The private answers of `/night` and of the host's buttons."""

from collections.abc import Mapping, Sequence

from bot.history.past_tables import TableSetup
from bot.planning.night import Answer, Plan, reminders_past
from bot.text.phrases import Phrase, listed, phrase, tr, tr_plural
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Button, Message, in_rows, lines, rows
from cogs.core.text import dotted, sentence
from cogs.night import wording
from cogs.night.calendar_file import calendar_file
from cogs.night.forms import option_forms

_REMINDERS = (
    phrase("I'll remind you a day and 15 minutes before, and ping you when it opens."),
    phrase("I'll remind you 15 minutes before, and ping you when it opens."),
    phrase("I'll ping you when it opens."),
)
_SAID = {
    "in": phrase("you said In"),
    "maybe": phrase("you said Maybe"),
    "out": phrase("you said Out"),
}


def planned_message(plan: Plan, zone: str) -> Message:
    card = tr("Its card is below. Tap **In** there to get its reminders.")
    if not plan.night.posts.card:
        card = tr("Discord has not taken its card yet, so I'll keep trying.")
    note = tr("Times are read by the club's zone, {zone}. `/night change` can move it.", zone=zone)
    text = lines(f"{_planned_for(plan)} {card}", f"-# {note}")
    return Message(text, rows([_options(plan)]))


def changed_message(plan: Plan, dropped: Sequence[Phrase]) -> Message:
    text = tr("Saved.") + f" {_planned_for(plan)}"
    if dropped:
        titles = listed(map(str, dropped))
        text = lines(text, tr("I dropped what no longer fits: {options}.", options=titles))
    return Message(text, rows([_options(plan)]))


def answered_message(plan: Plan, answer: Answer, now: float) -> Message:
    title, reminders = wording.title(plan), _REMINDERS[reminders_past(plan.night.at, now)]
    texts = {
        "in": tr("You're in for {title}.", title=title) + f" {reminders}",
        "maybe": tr("You're a maybe for {title}.", title=title) + f" {reminders}",
        "out": tr("You're out for {title}, so I won't remind you.", title=title),
    }
    return Message(texts[answer])


def calendar_message(plan: Plan, setup: TableSetup | None) -> Message:
    text = tr("Open this file to put {title} in your calendar.", title=wording.title(plan))
    return Message(text, file=calendar_file(plan, setup))


def host_page(plan: Plan, setup: TableSetup, news: str = "") -> Message:
    which = plan.id, plan.night.number
    forms = [
        Button(f"{form.title}…", presses.NightFormPress(*which, key), BLUE)
        for key, form in option_forms(plan.night.game, setup).items()
    ]
    note = tr("`/night change` has the time, the game, the name and the stakes.")
    if plan.night.repeat:
        note += " " + tr("These options hold for later nights too.")
    text = lines(
        dotted(wording.title(plan), f"<t:{plan.night.at:.0f}:F>"),
        wording.game_line(setup),
        wording.options_line(setup),
        f"-# {note}",
        f"**{sentence(news)}**" if news else "",
    )
    cancel = Button(tr("Cancel the night"), presses.NightCancelPress(*which, "ask"), RED)
    return Message(text, rows(*in_rows(forms, 2), [cancel]))


def cancel_question(plan: Plan) -> Message:
    which, title = (plan.id, plan.night.number), wording.title(plan)
    one, every = (presses.NightCancelPress(*which, scope) for scope in ("one", "all"))
    keep, day = Button(tr("Keep it"), presses.DeclinePress()), f"<t:{plan.night.at:.0f}:F>"
    if not plan.night.repeat:
        return Message(
            tr("Cancel {title} on {day}?", title=title, day=day),
            rows([Button(tr("Yes, cancel it"), every, RED), keep]),
        )
    if plan.night.stage != "planned":
        question = tr(
            "{title} has already opened, and its table stays. Cancel all the later nights?",
            title=title,
        )
        return Message(question, rows([Button(tr("All later nights"), every, RED), keep]))
    often = {
        "weekly": tr("{title} is every week.", title=title),
        "fortnightly": tr("{title} is every two weeks.", title=title),
        "monthly": tr("{title} is every month.", title=title),
    }[plan.night.repeat]
    question = f"{often} " + tr("Cancel only the one on {day}, or all of them?", day=day)
    return Message(
        question, rows([Button(tr("This one"), one, RED), Button(tr("All"), every, RED), keep])
    )


def cancelled_message(plan: Plan) -> Message:
    title = wording.title(plan)
    if plan.night.stage != "cancelled":
        return Message(tr("{title} no longer repeats.", title=title))
    if plan.night.repeat:
        return Message(tr("This {title} is cancelled, and the next one is still on.", title=title))
    return Message(tr("{title} is cancelled.", title=title))


def list_message(nights: Sequence[tuple[Plan, Mapping[int, Answer]]], user: int) -> Message:
    if not nights:
        plan = Button(tr("Plan a night…"), presses.PlanPress(), GREEN)
        return Message(tr("No night is planned in the channels that you can see."), rows([plan]))
    return Message(lines(_entry(plan, answers, user) for plan, answers in nights))


def _entry(plan: Plan, answers: Mapping[int, Answer], user: int) -> str:
    night = plan.night
    return "- " + dotted(
        wording.title(plan),
        tr("open now") if night.stage == "open" else f"<t:{night.at:.0f}:F>",
        wording.how_often(plan),
        tr_plural("{count} in", "{count} in", list(answers.values()).count("in")),
        str(_SAID[answers[user]]) if user in answers else "",
        wording.link(plan),
    )


def _planned_for(plan: Plan) -> str:
    values = {"title": wording.title(plan), "when": wording.when(plan)}
    match plan.night.repeat:
        case "weekly":
            return tr("{title} is planned for {when}, and then every week.", **values)
        case "fortnightly":
            return tr("{title} is planned for {when}, and then every two weeks.", **values)
        case "monthly":
            return tr("{title} is planned for {when}, and then every month.", **values)
    return tr("{title} is planned for {when}.", **values)


def _options(plan: Plan) -> Button:
    return Button(tr("Options…"), presses.NightOptionsPress(plan.id, plan.night.number), BLUE)
