"""A night's name, time and game in words, for wherever they are shown."""

import re
from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, shown
from bot.games.mixes import game_name
from bot.games.poker.blinds import has_blinds
from bot.history.past_tables import TableSetup
from bot.planning.night import Plan
from bot.planning.setup import rules_in_force
from bot.table.formats.state import first_game
from bot.text.durations import duration
from bot.text.phrases import phrase, tr, tr_plural
from bot.tournament.state import MOST_ENTRANTS, Terms
from cogs.common.rule_lines import rules_that_apply
from cogs.core.text import channel_link, dotted, plain

USUAL_LENGTH = 3 * 3600
"""Of a cash night, for calendars."""

_REPEATS = {
    "weekly": phrase("every week"),
    "fortnightly": phrase("every two weeks"),
    "monthly": phrase("every month"),
}
_MARKUP = re.compile(r"[\\*_~`|\[\]]")
_LONGEST_TITLE = 100


def title(plan: Plan) -> str:
    """For a message."""
    return f"**{plain(plan.name).strip() or _usual_name(plan)}**"


def bare_title(plan: Plan) -> str:
    """For an event, a thread, a suggestion or a calendar, where a backslash would show."""
    name = plain(_MARKUP.sub(" ", plan.name)).replace("\\", "").strip()
    return cut(name or _usual_name(plan))


def cut(text: str) -> str:
    """Discord may count an emoji as two characters."""
    return text.encode("utf-16-le")[: 2 * _LONGEST_TITLE].decode("utf-16-le", "ignore")


def when(plan: Plan) -> str:
    return f"<t:{plan.night.at:.0f}:F> (<t:{plan.night.at:.0f}:R>)"


def how_often(plan: Plan) -> str:
    return str(_REPEATS.get(plan.night.repeat, ""))


def link(plan: Plan, card: int = 0) -> str:
    """To its card, or while it has none, to its channel."""
    channel = channel_link(plan.server, plan.channel)
    card = card or plan.night.posts.card
    return f"{channel}/{card}" if card else channel


def game_line(setup: TableSetup) -> str:
    rules, stakes, terms = rules_in_force(setup), setup.stakes, setup.terms
    game = str(GAMES[setup.game].title(rules) if setup.game in GAMES else game_name(setup.game))
    if terms:
        entry = tr("buy-in {chips}", chips=terms.buyin) if terms.buyin else tr("freeroll")
        length = tr("about {duration}", duration=duration(terms.seconds))
        return dotted(tr("{game} tournament", game=game), entry, length)
    if "wager" in rules:
        wager = int(rules["wager"])
        return dotted(game, tr("wager {chips}", chips=wager) if wager else tr("no wager"))
    if "max_bet" in rules:
        blinds = ""
    elif has_blinds(rules):
        blinds = tr("blinds {blinds}", blinds=stakes.blinds)
    else:
        blinds = tr("stakes {blinds}", blinds=stakes.blinds)
    return dotted(game, blinds, tr("buy-in {chips}", chips=stakes.buyins))


def options_line(setup: TableSetup) -> str:
    """Whatever is out of the ordinary."""
    rules, game = rules_in_force(setup), first_game(setup.game)[0]
    changed = [
        f"{rule.title}: {shown(rules[rule.name])}"
        for rule in rules_that_apply(game, rules, bool(setup.terms))
        if rule.name not in ("limit", "target", "wager") and rules[rule.name] != rule.default
    ]
    seats = clock = ""
    if setup.seats:
        seats = tr_plural("{count} seat a table", "{count} seats a table", setup.seats)
    if setup.rules.clock != USUAL_CLOCK:
        clock = tr("{duration} a turn", duration=duration(setup.rules.clock))
    return dotted(*(_extras(setup.terms) if setup.terms else [seats]), clock, *changed)


def ends_at(plan: Plan, setup: TableSetup | None) -> float:
    if setup and setup.terms and setup.terms.starts_at:
        return setup.terms.starts_at + setup.terms.seconds
    return plan.night.at + USUAL_LENGTH


def _extras(terms: Terms) -> Iterator[str]:
    if terms.seats < MOST_ENTRANTS:
        yield tr_plural("up to {count} player", "up to {count} players", terms.seats)
    if terms.reentries:
        yield tr_plural("{count} re-entry", "{count} re-entries", terms.reentries)
    if terms.rebuys:
        yield tr_plural("{count} rebuy", "{count} rebuys", terms.rebuys)
    if terms.addon:
        yield tr("an add-on")
    if terms.bounty:
        yield tr("bounties of {chips}", chips=terms.bounty)
    if terms.stack:
        yield tr("stacks of {chips}", chips=terms.stack)
    if terms.level:
        yield tr("levels of {duration}", duration=duration(terms.level))
    if terms.prizes:
        yield tr("prizes {shares}", shares=", ".join(f"{share / 100:g}%" for share in terms.prizes))


def _usual_name(plan: Plan) -> str:
    game = plan.night.game
    name = game_name(game.key)
    if game.kind == "tournament":
        return tr("{game} tournament", game=name)
    return tr("{game} night", game=name)
