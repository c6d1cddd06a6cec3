"""What a host may change about the game: its stakes, which it is, its rules and its clock."""

from dataclasses import replace

from bot.engine.choice import first_game
from bot.engine.hosting import Asker, require_host
from bot.engine.table import Answered, Table
from bot.games.catalog import GAMES
from bot.games.house_rules import (
    LONGEST_CLOCK,
    SHORTEST_CLOCK,
    HouseRule,
    Rules,
    rule_named,
    spelled,
)
from bot.games.poker.blinds import spread
from bot.table.stakes import Stakes
from bot.text.durations import duration, read_duration
from bot.text.refusal import Refusal


def set_stakes(table: Table, asker: Asker, stakes: Stakes) -> Answered:
    require_host(table, asker, "change the stakes")
    if stakes == table.stakes:
        raise Refusal(f"This table already plays {stakes.blinds}.")
    sentence = f"From the next hand the stakes are {stakes.blinds}, buy-in {stakes.buyins}."
    return replace(table, stakes=stakes).telling(sentence), sentence


def set_game(table: Table, asker: Asker, game: str, usual: Rules, limit: str | None) -> Answered:
    """The table's own house rules go with it, over the server's `usual` ones for the new game."""
    require_host(table, asker, "change the game")
    game, choice = first_game(game)
    if choice:
        if table.choice:
            raise Refusal("This table already plays dealer's choice. /table settings has its list.")
        game = table.game if GAMES[table.game].betting else game
        sentence = f"{_from_next(table)} it is dealer's choice."
        rules = with_limit(game, {**usual, **table.rules}, limit)
        return replace(table, game=game, rules=rules, choice=choice).telling(sentence), sentence
    kept = {name: value for name, value in table.rules.items() if name != "limit"}
    if game == table.game:
        kept = dict(table.rules)
    rules = with_limit(game, {**usual, **kept}, limit)
    title = GAMES[game].title(rules)
    if title == GAMES[table.game].title(table.rules) and not table.choice:
        raise Refusal(f"This table already plays {title}.")
    if len(table.seats) > GAMES[game].most_seats:
        raise Refusal(_too_many(table, game))
    sentence = f"{_from_next(table)} the game is {title}."
    last = table.hands_left * GAMES[game].betting
    table = replace(table, game=game, rules=rules, choice=None, hands_left=last)
    return table.telling(sentence), sentence


def with_limit(game: str, rules: Rules, limit: str | None) -> Rules:
    if limit is None:
        return rules
    if not any(rule.name == "limit" for rule in GAMES[game].house_rules):
        raise Refusal(f"{GAMES[game].name} has no limit to choose. Leave that out.")
    return {**rules, "limit": rule_named(GAMES[game].house_rules, "limit").read(limit)}


def set_rule(table: Table, asker: Asker, name: str, choice: str) -> Answered:
    require_host(table, asker, "change the house rules")
    rule = rule_named(GAMES[table.game].house_rules, name)
    value = rule.read(choice, table.stakes.big_blind)
    if rule.chips and isinstance(value, int):
        _check_chips(table, rule, value)
    sentence = (
        f"{_from_next(table)}, {str(rule.title).lower()}: {spelled(value)}. {rule.meaning(value)}"
    )
    if table.rules.get(name, rule.default) == value:
        return table, sentence
    return replace(table, rules={**table.rules, name: value}).telling(sentence), sentence


def set_clock(table: Table, asker: Asker, typed: str) -> Answered:
    require_host(table, asker, "change the house rules")
    seconds = read_duration(typed)
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise Refusal(f"A turn can be {duration(SHORTEST_CLOCK)} to {duration(LONGEST_CLOCK)}.")
    sentence = f"{_from_next(table)}, a turn is {duration(seconds)}."
    return replace(table, clock=seconds).telling(sentence), sentence


def _too_many(table: Table, game: str) -> str:
    most, here = GAMES[game].most_seats, len(table.seats)
    way = (
        f"First remove {here - most} of the computers: tap More…, then Computers…."
        if len(table.people) <= most
        else "/table split draws them into smaller tables."
    )
    return f"{GAMES[game].name} seats {most}, and {here} are here. {way}"


def _from_next(table: Table) -> str:
    return f"From the next {'hand' if table.betting else 'match'}"


def _check_chips(table: Table, rule: HouseRule, chips: int) -> None:
    stakes = table.stakes
    most, which = (
        (stakes.max_buyin, "largest") if rule.name == "wager" else (stakes.min_buyin, "least")
    )
    if chips > most:
        raise Refusal(
            f"The {str(rule.title).lower()} can be at most the stakes' {which} buy-in, {most:,}."
        )
    _, least_bet, _ = spread(table.rules, (stakes.small_blind, stakes.big_blind), stakes.min_buyin)
    least = {"min_bet": 1, "max_bet": least_bet}.get(rule.name, 0)
    if chips < least:
        raise Refusal(f"The {str(rule.title).lower()} must be at least {least:,}.")
