"""Buttons for one's seat and one's match, and the host's for the table and its house rules."""

from bot.club.default_rules import HouseRules
from bot.club.log import Entry
from bot.games.catalog import GAMES
from bot.table import commands as c
from bot.text.phrases import Refusal
from cogs.common.announce import tell_log_channel
from cogs.common.submit import submit, submit_seat
from cogs.core import button_presses as presses
from cogs.core.click_router import Click, Handlers
from cogs.core.message import Answer, Message, once_more
from cogs.core.text import sentence
from cogs.live.messages import private
from cogs.live.messages.match import may_get_ready, terms_message
from cogs.table.messages import computers_panel, partner_choice, seat_menu
from cogs.table.settings_messages import CLOCK, GAME_LIST, rule_panel, settings_panel
from cogs.table.split import split

HANDLERS = Handlers()

_HOST_COMMANDS = {"start": c.Start, "pause": c.Pause, "resume": c.Resume, "bomb": c.CallBombPot}
_SEAT_COMMANDS = {
    "join": c.Join,
    "substitute": c.Substitute,
    "back": c.ComeBack,
    "rebuy": c.Rebuy,
    "topup": c.TopUp,
    "take-off": c.TakeOffExcess,
}


@HANDLERS.of(presses.MenuPress)
async def _more(click: Click[presses.MenuPress]) -> Answer:
    return _menu(click)


@HANDLERS.of(presses.SitInPress)
async def _sit_in(click: Click[presses.SitInPress]) -> Answer:
    verb = click.press.verb
    return await (_post(click) if verb == "post" else submit_seat(click, _SEAT_COMMANDS[verb]()))


async def _post(click: Click[presses.SitInPress]) -> Answer:
    view, sure = click.table.view(click.user), click.press.confirmed
    if not sure and view.own and view.own.waiting and 0 < view.own.stack <= view.stakes.big_blind:
        question = f"Post all your **{view.own.stack:,}** as a big blind?"
        return once_more(question, "Yes, post it", click.press)
    return await _answer(click, c.PostBlind())


@HANDLERS.of(presses.LeavePress)
async def _leave(click: Click[presses.LeavePress]) -> Answer:
    if not click.press.confirmed and private.holds_live_hand(click.table.view(click.user)):
        question = "Leave the table? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and leave", click.press)
    return await _answer(click, c.Leave())


@HANDLERS.of(presses.SitOutPress)
async def _sit_out(click: Click[presses.SitOutPress]) -> Answer:
    view = click.table.view(click.user)
    if not click.press.confirmed and view.tournament and private.holds_live_hand(view):
        question = "Sit out now? Your hand is folded, and what you have bet stays in the pot."
        return once_more(question, "Yes, fold and sit out", click.press)
    return await _answer(click, c.SitOut())


@HANDLERS.of(presses.StraddlePress)
async def _straddle(click: Click[presses.StraddlePress]) -> Answer:
    view, press = click.table.view(click.user), click.press
    asks = press.wanted and not press.confirmed
    if asks and view.own and (view.straddle or 0) >= view.own.stack > 0:
        return once_more(f"Straddle for all your **{view.own.stack:,}**?", "Yes, straddle", press)
    return await submit_seat(click, c.Straddle(press.wanted))


@HANDLERS.of(presses.AtBlindPress)
async def _until_blind(click: Click[presses.AtBlindPress]) -> Answer:
    answer = await submit(click, c.UntilBlind(click.press.then))
    return await click.instead(_menu(click, answer))


@HANDLERS.of(presses.AutoTopUpPress)
async def _keep_topped_up(click: Click[presses.AutoTopUpPress]) -> Answer:
    answer = await submit(click, c.KeepToppedUp(click.press.wanted))
    return await click.instead(_menu(click, answer))


@HANDLERS.of(presses.NextGamePress)
async def _pick_game(click: Click[presses.NextGamePress]) -> None:
    await submit(click, c.PickGame(click.press.game))


@HANDLERS.of(presses.ReadyPress)
async def _ready(click: Click[presses.ReadyPress]) -> Answer:
    try:
        answer = await submit_seat(click, c.Ready(click.press.terms))
    except Refusal as refusal:
        # The answer to Join is never edited, so its Ready goes stale when the next friend joins.
        view = click.table.view(click.user)
        if view.match and may_get_ready(view) and view.match.terms != click.press.terms:
            return terms_message(view, view.match, sentence(str(refusal)))
        raise
    match = click.table.view().match
    return answer if match and match.wager else None


@HANDLERS.of(presses.PartnerPress)
async def _partner(click: Click[presses.PartnerPress]) -> Answer:
    if click.press.verb == "ask":
        return partner_choice(click.table.view(click.user))
    partner = click.press.partner if click.press.verb == "choose" else None
    return await click.instead(await submit(click, c.ChoosePartner(partner)))


@HANDLERS.of(presses.AbandonPress)
async def _abandon(click: Click[presses.AbandonPress]) -> Answer:
    return await submit(click, c.AbandonMatch())


@HANDLERS.of(presses.HostPress)
async def _host(click: Click[presses.HostPress]) -> Answer:
    answer = await submit(click, _HOST_COMMANDS[click.press.verb]())
    # A click on the table itself is answered by the table's changing.
    return answer if click.private else None


@HANDLERS.of(presses.ClosePress)
async def _close(click: Click[presses.ClosePress]) -> Answer:
    if hands := click.press.after_hands:
        return await submit(click, c.CallLastHands(hands))
    if not click.press.confirmed:
        question = "Close the table, once any hand is over, and pay everyone out?"
        return once_more(question, "Yes, close it", click.press)
    return await _answer(click, c.Close())


@HANDLERS.of(presses.SplitPress)
async def _split(click: Click[presses.SplitPress]) -> Answer:
    return await split(click, click.press.game, click.chosen_channel)


@HANDLERS.of(presses.ComputersPress)
async def _computers(click: Click[presses.ComputersPress]) -> Answer:
    news = ""
    if click.press.verb == "add":
        await submit(click, c.AddComputer(click.press.level))
        if not click.private:
            return None  # A click on the table itself is answered by the table's changing.
    elif click.press.verb == "remove":
        news = await submit(click, c.RemoveComputer())
    return await click.instead(computers_panel(click.table.view(click.user), news))


def _menu(click: Click[presses.TablePress], news: str = "") -> Message:
    view = click.table.view(click.user)
    hosts, in_server = click.asker.may_host(view.host), click.in_server
    return seat_menu(view, hosts, in_server, sentence(news), click.table.stands_in(click.user))


async def _answer(click: Click[presses.Confirmable], command: c.Command) -> Answer:
    """After a yes, it takes the question's place."""
    answer = await submit(click, command)
    return await click.instead(answer) if click.press.confirmed else answer


@HANDLERS.of(presses.SettingsPress)
async def _show(click: Click[presses.SettingsPress]) -> Answer:
    return await _panel(click, click.press.page)


@HANDLERS.of(presses.SetRulePress)
async def _choose(click: Click[presses.SetRulePress]) -> Answer:
    return await _set(click, click.press.rule, click.press.choice)


@HANDLERS.of(presses.TypeRulePress)
async def _type(click: Click[presses.TypeRulePress]) -> Answer:
    if not click.opens_form:
        return await _set(click, click.press.rule, click.typed)
    if click.press.rule == CLOCK:
        await click.open_form("Clock", "How long a turn is", "90s, 2m or 1h 30m")
    else:
        await click.open_form("House rule", "How many chips", "250, 1.5k or 10bb")
    return None


@HANDLERS.of(presses.ListGamePress)
async def _set_listed(click: Click[presses.ListGamePress]) -> Answer:
    await submit(click, c.ListGame(click.press.game, click.press.listed))
    return await _panel(click, GAME_LIST)


@HANDLERS.of(presses.RotatePress)
async def _set_rotating(click: Click[presses.RotatePress]) -> Answer:
    await submit(click, c.SetRotation(click.press.rotating))
    return await _panel(click, GAME_LIST)


@HANDLERS.of(presses.SaveRulesPress)
async def _save(click: Click[presses.SaveRulesPress]) -> Answer:
    click.require_admin("save the server's default")
    view = click.table.view()
    entry = Entry("house rules", click.user, click.now, detail=view.game)
    rules = HouseRules(view.rules, view.clock)
    entry = await click.club.default_rules.save(view.server, view.game, rules, entry)
    await tell_log_channel(click, entry)
    return f"New {GAMES[view.game].name} tables in this server will start with these house rules."


async def _set(click: Click[presses.TablePress], rule: str, value: str) -> Answer:
    await submit(click, c.SetClock(value) if rule == CLOCK else c.SetRule(rule, value))
    return await _panel(click)


async def _panel(click: Click[presses.TablePress], page: str = "") -> Answer:
    view = click.table.view()
    panel = rule_panel(view, page) if page else settings_panel(view, click.asker)
    return await click.instead(panel)
