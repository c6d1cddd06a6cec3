"""The lines that name a table or a hand."""

from bot.games.catalog import GAMES, View
from bot.games.house_rules import Rules, spelled
from bot.games.mixes import game_name
from bot.games.poker.blinds import spread
from bot.table.formats.tournament_table import FIXED_RULES
from bot.views.table import HandView, TableView
from cogs.core.text import dotted
from cogs.live.families.wording import pieces_word, wording

_SHORT_SEAL = 8


def hand_title(hand: HandView[View]) -> str:
    terms = dotted(wording(hand).terms(hand), "tournament" if hand.tournament else "")
    return _title(hand.play.game, hand.play.rules, terms, hand.practice)


def table_title(view: TableView) -> str:
    (game, rules, _), stakes = view.in_force, view.stakes
    terms = str(stakes.blinds)
    if view.choice:
        terms = "tournament" if view.tournament else terms
        return dotted(str(game_name(view.choice.choice.key)), terms, "practice" * view.practice)
    if view.tournament:
        terms = "tournament"
    elif view.match:
        terms = f"wager {int(rules['wager']):,}" if rules["wager"] else ""
    elif "max_bet" in rules:
        chips = spread(rules, (stakes.small_blind, stakes.big_blind), stakes.min_buyin)
        terms = "ante {:,}, bets {:,}–{:,}".format(*chips)
    return _title(game, rules, terms, view.practice)


def hand_heading(hand: HandView[View]) -> str:
    return f"**Hand {hand.number}** · {hand_title(hand)}"


def seal_line(hand: HandView[View], whole: bool = True) -> str:
    """It goes last in a hand's message, or 64 digits would be read aloud before the cards."""
    name = "Deck seal" if pieces_word(hand.play.game) == "cards" else "Shuffle seal"
    return f"-# {name} `{hand.seal if whole else hand.seal[:_SHORT_SEAL]}`"


def house_rules_line(game: str, rules: Rules, tournament: bool = False) -> str:
    """Those that are not the default, and are not in the title already."""
    changed = [
        f"{rule.title}: {spelled(rules[rule.name])}"
        for rule in GAMES[game].house_rules
        if rule.name not in ("limit", "target", *FIXED_RULES * tournament)
        and not rule.chips
        and rules.get(rule.name, rule.default) != rule.default
    ]
    return f"-# House rules · {' · '.join(changed)}" if changed else ""


def _title(game: str, rules: Rules, terms: str, practice: bool) -> str:
    return dotted(str(GAMES[game].title(rules)), terms, "practice" * practice)
