"""The game, house rules and amounts that the pages of `/rules` must be true to."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.frozen import replace
from bot.games.catalog import GAMES, View
from bot.games.house_rules import Rules, in_force
from bot.games.mixes import MIXES
from bot.games.poker.blinds import spread, stud_ante
from bot.games.poker.view import PokerView
from bot.table.formats.state import DealersChoice
from bot.table.stakes import Stakes
from bot.views.table import TableView
from cogs.core.message import Art


class Page(NamedTuple):
    label: str
    """Of its button."""
    text: str
    art: Art | None = None


class Amounts(NamedTuple):
    ante: int = 0
    small_blind: int = 0
    """In stud, the bring-in."""
    min_bet: int = 0
    """The big blind, in a game that has one."""
    max_bet: int = 0
    """Only a game without blinds has one."""


@dataclass(frozen=True, slots=True)
class PageTerms:
    game: str
    rules: Rules
    clock: int
    amounts: Amounts
    table: int = 0
    """With none, these are what a new table would have."""
    tournament: bool = False
    choice: DealersChoice | None = None
    changing: bool = False
    """These are the open hand's, and the next hand will have others."""


def of_new_table(game: str, chosen: Rules, clock: int, stakes: Stakes) -> PageTerms:
    rules = in_force(GAMES[game].house_rules, chosen)
    return PageTerms(game, rules, clock, _amounts(rules, stakes))


def of_table(view: TableView, game: str | None) -> PageTerms | None:
    """None if the table does not play that game. An open hand keeps what it was dealt with."""
    (coming, rules, clock), choosing = view.in_force, view.choice
    play = view.hand.play if view.hand and view.playing else None
    game = game or (play.game if play else coming)
    if choosing and game != coming and game in choosing.choice.games:
        coming, rules = game, choosing.rules
        rounds = MIXES[choosing.choice.mix].rounds if choosing.choice.mix else ()
        rules = next(({**rules, "limit": one.limit} for one in rounds if one.game == game), rules)
    terms = replace(
        of_new_table(coming, rules, clock, view.stakes),
        table=view.id,
        tournament=view.tournament is not None,
        choice=choosing.choice if choosing else None,
    )
    if play and play.game == game:
        now = replace(terms, game=game, rules=play.rules, amounts=_dealt_with(play, view.stakes))
        return replace(now, changing=now != terms)
    return terms if game == coming else None


def _amounts(rules: Rules, stakes: Stakes) -> Amounts:
    small, big = stakes.small_blind, stakes.big_blind
    if rules.get("blinds") == "button":
        return Amounts(big, 0, big)
    if "ante" in rules and "max_bet" not in rules:
        return Amounts(stud_ante(rules, big, stakes.min_buyin), small, big)
    if "ante" in rules:
        ante, least, most = spread(rules, (small, big), stakes.min_buyin)
        return Amounts(ante, 0, least, most)
    if "antes" not in rules:
        return Amounts()
    return Amounts(stakes.ante or (big if rules["antes"] == "big-blind" else 0), small, big)


def _dealt_with(play: View, stakes: Stakes) -> Amounts:
    if not isinstance(play, PokerView):
        return Amounts()
    if play.max_bet:
        return Amounts(play.ante, 0, play.min_bet, play.max_bet)
    # A bomb pot's ante is no guide to an ordinary hand's.
    ante = _amounts(play.rules, stakes).ante if play.bomb else play.ante
    return Amounts(ante, play.small_blind, play.min_bet)
