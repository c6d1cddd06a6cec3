"""What a host may change about the game: its stakes, which it is, its rules and its clock."""

from bot.games.catalog import GAMES
from bot.games.house_rules import LONGEST_CLOCK, SHORTEST_CLOCK, HouseRule, Rules, Value, rule_named
from bot.games.mixes import DEALERS_CHOICE, MIXES, game_name, least_seats, most_seats
from bot.games.poker.blinds import spread
from bot.table.commands import AdvisedRefusal, CallSplit, ChangeSettings
from bot.table.events import SettingChanged, StakesSet
from bot.table.formats.state import first_game
from bot.table.hosting import require_host
from bot.table.stakes import Stakes
from bot.table.state import Table
from bot.table.step import Step
from bot.text.durations import duration, read_duration
from bot.text.phrases import Refusal, phrase, sentences


def set_stakes(step: Step, stakes: Stakes) -> Step:
    require_host(step, phrase("change the stakes"))
    if stakes == step.table.stakes:
        raise Refusal("This table already plays {blinds}.", blinds=stakes.blinds)
    return step.change(stakes=stakes).announce(StakesSet(stakes))


def set_game(step: Step, wanted: str, usual: Rules, limit: str | None) -> Step:
    """The table's own house rules go with it, over the server's `usual` ones for the new game."""
    require_host(step, phrase("change the game"))
    table, (game, choice) = step.table, first_game(wanted)
    if choice and table.choice and choice.mix == table.mix:
        if choice.mix:
            raise Refusal("This table already plays {game}.", game=game_name(wanted))
        cause = phrase("This table already plays dealer's choice. Its house rules list the games.")
        raise AdvisedRefusal(cause, table.id, ChangeSettings(()))
    if wanted == DEALERS_CHOICE and GAMES[table.game].betting:
        game = table.game
    keeps_limit = wanted in (table.game, DEALERS_CHOICE)
    kept = {name: value for name, value in table.rules.items() if keeps_limit or name != "limit"}
    rules = with_limit(wanted if wanted in MIXES else game, {**usual, **kept}, limit)
    title = GAMES[game].title(rules)
    if title == GAMES[table.game].title(table.rules) and not (table.choice or choice):
        raise Refusal("This table already plays {game}.", game=title)
    _check_seats(table, wanted if wanted in MIXES else game, rules)
    return _changed(step.change(game=game, rules=rules, choice=choice), "game", wanted)


def with_limit(game: str, rules: Rules, limit: str | None) -> Rules:
    if limit is None:
        return rules
    if game in MIXES or not any(rule.name == "limit" for rule in GAMES[game].house_rules):
        raise Refusal("{game} has no limit to choose. Leave that out.", game=game_name(game))
    return {**rules, "limit": rule_named(GAMES[game].house_rules, "limit").read(limit)}


def set_rule(step: Step, name: str, choice: str) -> Step:
    require_host(step, phrase("change the house rules"))
    table = step.table
    rule = rule_named(GAMES[table.game].house_rules, name)
    value = rule.read(choice, table.stakes.big_blind)
    if rule.chips and isinstance(value, int):
        _check_chips(table, rule, value)
    if name == "limit" and table.mix:
        raise Refusal("In {mix}, each game has its own limit.", mix=game_name(table.mix))
    if name == "boards":
        _check_boards(table, {**table.rules, name: value})
    if table.rules.get(name, rule.default) == value:
        return step
    return _changed(step.change(rules={**table.rules, name: value}), name, value)


def set_clock(step: Step, typed: str) -> Step:
    require_host(step, phrase("change the house rules"))
    if not SHORTEST_CLOCK <= (seconds := read_duration(typed)) <= LONGEST_CLOCK:
        least, most = duration(SHORTEST_CLOCK), duration(LONGEST_CLOCK)
        raise Refusal("A turn can be {least} to {most}.", least=least, most=most)
    return _changed(step.change(clock=seconds), "clock", seconds)


def _changed(step: Step, name: str, value: Value) -> Step:
    table = step.table
    return step.announce(SettingChanged(table.game, name, value, table.rules, not table.betting))


def _check_boards(table: Table, rules: Rules) -> None:
    """A tournament's tables must be able to fill up."""
    game, here = table.mix or table.game, table.size if table.in_tournament else len(table.seats)
    if here > (most := most_seats(game, rules)):
        values = {"game": game_name(game), "most": most, "here": here}
        raise Refusal("With two boards, {game} seats {most}, and this table has {here}.", **values)


def require_chairs(table: Table, game: str) -> None:
    if table.size < (least := least_seats(game)):
        values = {"game": game_name(game), "least": least, "size": table.size}
        raise Refusal("{game} needs {least} seats, and this table has {size}.", **values)


def _check_seats(table: Table, game: str, rules: Rules) -> None:
    name, most, here = game_name(game), most_seats(game, rules), len(table.seats)
    require_chairs(table, game)
    if here <= most:
        return
    cause = phrase("{game} seats {most}, and {here} are here.", game=name, most=most, here=here)
    if len(table.people) > most:
        if game in MIXES:
            raise Refusal(cause)
        raise AdvisedRefusal(cause, table.id, CallSplit(game))
    way = phrase("First remove {n} of the computers, under More… and then Host….", n=here - most)
    raise Refusal(sentences(cause, way))


def _check_chips(table: Table, rule: HouseRule, chips: int) -> None:
    stakes, wager = table.stakes, rule.name == "wager"
    if chips > (most := stakes.max_buyin if wager else stakes.min_buyin):
        if wager:
            raise Refusal("The wager can be at most the stakes' largest buy-in, {most}.", most=most)
        raise Refusal(
            "The {it:lower} can be at most the stakes' least buy-in, {n}.", it=rule.title, n=most
        )
    _, least_bet, _ = spread(table.rules, (stakes.small_blind, stakes.big_blind), stakes.min_buyin)
    if chips < (least := {"min_bet": 1, "max_bet": least_bet}.get(rule.name, 0)):
        raise Refusal("The {rule:lower} must be at least {least}.", rule=rule.title, least=least)
