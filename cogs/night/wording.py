"""A night's name, time and game in words, for wherever they are shown."""

import re
from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, spelled
from bot.games.mixes import game_name
from bot.games.poker.blinds import has_blinds
from bot.history.past_tables import TableSetup
from bot.planning.night import Plan
from bot.planning.setup import rules_in_force
from bot.table.state import first_game
from bot.text.durations import duration
from bot.tournament.state import MOST_ENTRANTS, Terms
from cogs.common.rule_lines import rules_that_apply
from cogs.core.text import channel_link, counted, dotted, plain

REPEATS = {"weekly": "every week", "fortnightly": "every two weeks", "monthly": "every month"}
USUAL_LENGTH = 3 * 3600
"""Of a cash night, for calendars."""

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


def link(plan: Plan, card: int = 0) -> str:
    """To its card, or while it has none, to its channel."""
    channel = channel_link(plan.server, plan.channel)
    card = card or plan.night.posts.card
    return f"{channel}/{card}" if card else channel


def game_line(setup: TableSetup) -> str:
    rules, stakes, terms = rules_in_force(setup), setup.stakes, setup.terms
    game = str(GAMES[setup.game].title(rules) if setup.game in GAMES else game_name(setup.game))
    if terms:
        entry = f"buy-in {terms.buyin:,}" if terms.buyin else "freeroll"
        return dotted(f"{game} tournament", entry, f"about {duration(terms.seconds)}")
    if "wager" in rules:
        return dotted(game, f"wager {int(rules['wager']):,}" if rules["wager"] else "no wager")
    what = "blinds" if has_blinds(rules) else "stakes"
    blinds = "" if "max_bet" in rules else f"{what} {stakes.blinds}"
    return dotted(game, blinds, f"buy-in {stakes.buyins}")


def options_line(setup: TableSetup) -> str:
    """Whatever is out of the ordinary."""
    rules, game = rules_in_force(setup), first_game(setup.game)[0]
    changed = [
        f"{rule.title}: {spelled(rules[rule.name])}"
        for rule in rules_that_apply(game, rules, bool(setup.terms))
        if rule.name not in ("limit", "target", "wager") and rules[rule.name] != rule.default
    ]
    seats = f"{setup.seats} seats a table" if setup.seats else ""
    clock = f"{duration(setup.rules.clock)} a turn" if setup.rules.clock != USUAL_CLOCK else ""
    return dotted(*(_extras(setup.terms) if setup.terms else [seats]), clock, *changed)


def ends_at(plan: Plan, setup: TableSetup | None) -> float:
    if setup and setup.terms and setup.terms.starts_at:
        return setup.terms.starts_at + setup.terms.seconds
    return plan.night.at + USUAL_LENGTH


def _extras(terms: Terms) -> Iterator[str]:
    if terms.seats < MOST_ENTRANTS:
        yield f"up to {terms.seats} players"
    if terms.reentries:
        yield counted(terms.reentries, "re-entry")
    if terms.rebuys:
        yield counted(terms.rebuys, "rebuy")
    if terms.addon:
        yield "an add-on"
    if terms.bounty:
        yield f"bounties of {terms.bounty:,}"
    if terms.stack:
        yield f"stacks of {terms.stack:,}"
    if terms.level:
        yield f"levels of {duration(terms.level)}"
    if terms.prizes:
        yield "prizes " + ", ".join(f"{share / 100:g}%" for share in terms.prizes)


def _usual_name(plan: Plan) -> str:
    game = plan.night.game
    name = game_name(game.key)
    return f"{name} tournament" if game.kind == "tournament" else f"{name} night"
