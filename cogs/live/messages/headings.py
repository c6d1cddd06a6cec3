"""The lines that name a table or a hand."""

from bot.games.catalog import GAMES, View, has_tiles
from bot.games.house_rules import Rules, shown
from bot.games.mixes import game_name
from bot.games.poker.blinds import spread
from bot.table.formats.tournament_table import FIXED_RULES
from bot.text.phrases import tr
from bot.views.table import HandView, TableView
from cogs.core.text import dotted, plain
from cogs.live.families.wording import wording

_SHORT_SEAL = 8


def name_line(view: TableView) -> str:
    return f"**{plain(view.name)}**" if view.name else ""


def hand_title(hand: HandView[View]) -> str:
    terms = dotted(wording(hand).terms(hand), tr("tournament") if hand.tournament else "")
    return _title(hand.play.game, hand.play.rules, terms, hand.practice)


def table_title(view: TableView) -> str:
    (game, rules, _), stakes = view.in_force, view.stakes
    terms = str(stakes.blinds)
    if view.choice:
        terms = tr("tournament") if view.tournament else terms
        practice = tr("practice") if view.practice else ""
        return dotted(str(game_name(view.choice.choice.key)), terms, practice)
    if view.tournament:
        terms = tr("tournament")
    elif view.match:
        terms = tr("wager {chips}", chips=int(rules["wager"])) if rules["wager"] else ""
    elif "max_bet" in rules:
        ante, least, most = spread(rules, (stakes.small_blind, stakes.big_blind), stakes.min_buyin)
        terms = tr("ante {ante}, bets {least}–{most}", ante=ante, least=least, most=most)
    return _title(game, rules, terms, view.practice)


def hand_heading(hand: HandView[View]) -> str:
    return dotted(tr("**Hand {hand:d}**", hand=hand.number), hand_title(hand))


def seal_line(hand: HandView[View], whole: bool = True) -> str:
    """It goes last in a hand's message, or 64 digits would be read aloud before the cards."""
    name = tr("Shuffle seal") if has_tiles(hand.play.game) else tr("Deck seal")
    return f"-# {name} `{hand.seal if whole else hand.seal[:_SHORT_SEAL]}`"


def house_rules_line(game: str, rules: Rules, tournament: bool = False) -> str:
    """Those that are not the default, and are not in the title already."""
    changed = [
        f"{rule.title}: {shown(rules[rule.name])}"
        for rule in GAMES[game].house_rules
        if rule.name not in ("limit", "target", *FIXED_RULES * tournament)
        and not rule.chips
        and rules.get(rule.name, rule.default) != rule.default
    ]
    return "-# " + dotted(tr("House rules"), *changed) if changed else ""


def _title(game: str, rules: Rules, terms: str, practice: bool) -> str:
    return dotted(str(GAMES[game].title(rules)), terms, tr("practice") if practice else "")
