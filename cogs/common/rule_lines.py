"""A game's house rules in words."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.house_rules import HouseRule, Rules, shown
from bot.table.formats.tournament_table import FIXED_RULES
from bot.text.durations import duration
from bot.text.phrases import phrase, tr

AT_TIMEOUT = phrase("Then your turn is played for you. Twice in a row sits you out.")
BOARD_RULES = ("boards", "bomb_boards", "bomb_game")
"""They have a form of their own."""


def rule_lines(game: str, rules: Rules, clock: int, tournament: bool = False) -> Iterator[str]:
    for rule in rules_that_apply(game, rules, tournament):
        if not rule.favourite or rules[rule.name] != rule.default:
            yield rule_line(rule, rules)
    heading = tr("Clock: {duration}.", duration=duration(clock))
    yield f"- **{heading}** {AT_TIMEOUT}"


def rule_line(rule: HouseRule, rules: Rules) -> str:
    value = rules[rule.name]
    return f"- **{rule.title}: {shown(value)}.** {rule.meaning(value)}"


def rules_that_apply(game: str, rules: Rules, tournament: bool) -> list[HouseRule]:
    moot = FIXED_RULES * tournament + ("pot_limit",) * (rules.get("limit") != "pot-limit")
    if rules.get("bomb_pots") == "off":
        moot += ("bomb_boards", "bomb_game")
    if rules.get("blinds") == "button":
        moot += ("straddle", "antes", "entry")
    return [rule for rule in GAMES[game].house_rules if rule.name not in moot]
