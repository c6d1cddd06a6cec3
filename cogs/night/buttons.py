"""The buttons on a night's card, the host's page and its forms."""

from contextlib import suppress
from functools import partial
from typing import cast

from bot.planning.changes import Wishes, require_host
from bot.planning.night import Kind
from bot.planning.repeats import Repeat
from bot.planning.setup import exact_setup, fitted_setup
from bot.text.phrases import Refusal, tr
from cogs.common.choices import TABLE_GAME_CHOICES
from cogs.core import button_presses as presses
from cogs.core.click_router import Click, Handlers
from cogs.core.message import GREEN, Answer, Button
from cogs.core.request import OfferingRefusal
from cogs.core.tokens import Token
from cogs.night import forms, messages
from cogs.night.card import names_page
from cogs.night.planner import plan_night, require_planner
from cogs.night.service import planning

HANDLERS = Handlers()


@HANDLERS.of(presses.PlanPress)
async def _plan(click: Click[presses.PlanPress]) -> Answer:
    if click.opens_form:
        await require_planner(click)
        await click.open_form(forms.plan_form(click.settings.time_zone))
        return None
    return await _plan_as_filled_in(click)


@HANDLERS.of(presses.PlanAgainPress)
async def _plan_again(click: Click[presses.PlanAgainPress]) -> Answer:
    if click.opens_form:
        await require_planner(click)
        press, zone = click.press, click.settings.time_zone
        await click.open_form(forms.plan_form(zone, press.game, press.kind, press.repeat))
        return None
    return await _plan_as_filled_in(click)


async def _plan_as_filled_in(click: Click[presses.PlanPress | presses.PlanAgainPress]) -> Answer:
    given = click.filled_in
    game, kind, repeat = given["game"], given["kind"], given["repeat"]
    if game not in (one.value for one in TABLE_GAME_CHOICES) or kind not in forms.KINDS:
        raise Refusal("I no longer deal that game. /night plan lists the others.")
    often = cast(Repeat, repeat if repeat in forms.REPEATS else "")
    kind = cast(Kind, kind)
    try:
        return await plan_night(click, Wishes(given["when"], game, kind, given["name"], often))
    except Refusal as refusal:
        again = Button(tr("Plan a night…"), presses.PlanAgainPress(game, kind, often), GREEN)
        raise OfferingRefusal(refusal.phrase, again) from None


@HANDLERS.of(presses.NightAnswerPress)
async def _answer(click: Click[presses.NightAnswerPress]) -> Answer:
    press, nights = click.press, planning(click.ctx.client)
    if press.answer != "out":
        await click.require_welcome()
    which = click.server, press.plan, press.number
    plan = await nights.plans.answer(*which, click.user, press.answer, click.now)
    if card := click.interaction.message:
        nights.display.tokens[plan.id] = Token(click.interaction, card.id)
    nights.scheduler.attend_soon(click.server)
    return messages.answered_message(plan, press.answer, click.now)


@HANDLERS.of(presses.NightNamesPress)
async def _names(click: Click[presses.NightNamesPress]) -> Answer:
    press, nights = click.press, planning(click.ctx.client)
    plan = await nights.plans.require(click.server, press.plan, press.number)
    replies = await nights.display.replies(plan, await nights.plans.answers(plan))
    return await click.instead(names_page(plan, replies, press.page))


@HANDLERS.of(presses.NightCalendarPress)
async def _calendar(click: Click[presses.NightCalendarPress]) -> Answer:
    press, setup = click.press, None
    plan = await planning(click.ctx.client).plans.require(click.server, press.plan, press.number)
    with suppress(Refusal):
        setup, _ = await fitted_setup(click.club, plan, plan.night.at)
    return messages.calendar_message(plan, setup)


@HANDLERS.of(presses.NightOptionsPress)
async def _options(click: Click[presses.NightOptionsPress]) -> Answer:
    return await _host_page(click)


@HANDLERS.of(presses.NightFormPress)
async def _form(click: Click[presses.NightFormPress]) -> Answer:
    press, changes = click.press, planning(click.ctx.client).changes
    await click.require_welcome()
    plan = await changes.to_change(click.server, press, click.asker)
    if click.opens_form:
        setup = await exact_setup(click.club, plan, plan.night.at)
        if (form := forms.option_forms(plan.night.game, setup).get(press.page)) is None:
            raise Refusal("The game has changed, and this night no longer has those options.")
        await click.open_form(form)
        return None
    try:
        choose = partial(forms.chosen, press.page, click.filled_in)
        await changes.set_options(click.server, press, click.asker, choose)
    except Refusal as refusal:
        return await _host_page(click, tr("Nothing was changed. {cause}", cause=refusal.phrase))
    return await _host_page(click, tr("Saved."))


@HANDLERS.of(presses.NightCancelPress)
async def _cancel(click: Click[presses.NightCancelPress]) -> Answer:
    press, nights = click.press, planning(click.ctx.client)
    if press.which == "ask":
        plan = await nights.plans.require(click.server, press.plan, press.number)
        require_host(plan, click.asker)
        return await click.instead(messages.cancel_question(plan))
    plan = await nights.changes.cancel(click.server, press, click.asker, press.which == "all")
    return await click.instead(messages.cancelled_message(plan))


async def _host_page(click: Click[presses.NightPress], news: str = "") -> Answer:
    changes = planning(click.ctx.client).changes
    plan = await changes.to_change(click.server, click.press, click.asker)
    setup = await exact_setup(click.club, plan, plan.night.at)
    return await click.instead(messages.host_page(plan, setup, news))
