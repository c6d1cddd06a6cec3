"""What a host may do with the table. Admins may do all of it."""

from dataclasses import dataclass, replace

from bot.club.stakes import Stakes
from bot.engine import seating, wagers
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.games.catalog import GAMES
from bot.games.durations import duration, read_duration
from bot.games.house_rules import (
    LONGEST_CLOCK,
    SHORTEST_CLOCK,
    HouseRule,
    Rules,
    rule_named,
    spelled,
)
from bot.games.poker.blinds import spread
from bot.games.refusal import Refusal
from bot.players.computer import NAMES


@dataclass(frozen=True, slots=True)
class Asker:
    player: Player
    admin: bool = False
    suspended: bool = False

    def may_host(self, host: Player | None) -> bool:
        """A table whose host has left with everyone else is anyone's."""
        return self.admin or (host.id == self.player.id if host else not self.suspended)


def start(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "start the game")
    if table.phase == "paused":
        return resume(table, asker)
    if not table.betting:
        raise Refusal("A match begins when everyone in it has tapped Ready.")
    if table.phase != "waiting":
        raise Refusal("The game has already started. Hands are dealt whenever two are ready.")
    ready = [seat for seat in table.seats if table.ready(seat)]
    if len(ready) < 2:
        more = "add a computer" if table.practice else "ask a friend to tap Join"
        raise Refusal(f"A game needs two players, and {len(ready)} is ready. First {more}.")
    if all(seat.player.computer for seat in ready):
        raise Refusal("Computers don't play by themselves. Tap Join first.")
    return replace(table, phase="running"), "Shuffle up and deal."


def pause(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "pause the game")
    if table.phase != "running":
        raise Refusal(f"Only a running game can be paused, and this table is {table.phase}.")
    table = replace(table, phase="paused").telling(f"{asker.player.name} pauses the game.")
    return table, "Paused: the clock is stopped, and no hand is dealt until /table resume."


def resume(table: Table, asker: Asker) -> Answered:
    # A host who is losing cannot sit on a paused match.
    if not (table.wagered and table.phase == "paused" and asker.player.id in table.wagers):
        require_host(table, asker, "resume the game")
    if table.splitting:
        table = replace(table, splitting="").telling(f"{asker.player.name} calls off the split.")
        if table.phase != "paused":
            return table, "The split is off."
    if table.phase not in ("paused", "closing"):
        raise Refusal("The game isn't paused.")
    table = replace(table, phase="running").telling(f"{asker.player.name} resumes the game.")
    return table, "The game goes on."


def close(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "close the table")
    if not table.in_hand and not table.wagered:
        return shut(table, f"{asker.player.name} closes the table."), "The table is closed."
    # A wager is won or lost by play, and not by whoever can close the table.
    last = "match" if table.wagered else "hand"
    if table.phase == "closing":
        raise Refusal(f"The table is already closing, as soon as this {last} ends.")
    table = replace(table, phase="closing").telling(f"{asker.player.name} calls the last {last}.")
    return (
        table,
        f"The table closes and pays out when this {last} ends. /table resume takes that back.",
    )


def shut(table: Table, why: str, keep: int = 0) -> Table:
    """Pay everyone out. The closing message keeps so much of the latest news."""
    news = (*table.news[len(table.news) - min(keep, len(table.news)) :], why)
    table = replace(wagers.call_off(table), phase="closed", news=news)
    for seat in table.seats:
        table = seating.cash_out(table, seat.player.id)
    return table


def kick(table: Table, asker: Asker, member: Player) -> Answered:
    """They play out their hand first, so that a kick can never win a pot."""
    require_host(table, asker, "take a player off the table")
    seat = table.find(member.id)
    if seat is None:
        raise Refusal(f"{member.name} isn't seated at this table.")
    if table.wagered and member.id in table.wagers and not seat.away:
        raise Refusal(f"{member.name} has a wager in this match, and may play it to its end.")
    if seat.in_hand:
        table = table.with_seat(member.id, leaving=seat.leaving or "kicked")
        return table, f"{member.name} plays out this hand, and is then cashed out."
    return seating.cash_out(table, member.id, "is taken off"), f"{member.name} is cashed out."


def hand_over(table: Table, asker: Asker, member: Player) -> Answered:
    require_host(table, asker, "choose a new host")
    if table.find(member.id) is None:
        raise Refusal(f"{member.name} isn't seated at this table. Choose one of its players.")
    sentence = f"{member.name} is now the host."
    return replace(table, host=member).telling(sentence), sentence


def set_stakes(table: Table, asker: Asker, stakes: Stakes) -> Answered:
    require_host(table, asker, "change the stakes")
    if stakes == table.stakes:
        raise Refusal(f"This table already plays {stakes.blinds}.")
    sentence = f"From the next hand the stakes are {stakes.blinds}, buy-in {stakes.buyins}."
    return replace(table, stakes=stakes).telling(sentence), sentence


def set_game(table: Table, asker: Asker, game: str, usual: Rules, limit: str | None) -> Answered:
    """The table's own house rules go with it, over the server's `usual` ones for the new game."""
    require_host(table, asker, "change the game")
    kept = {name: value for name, value in table.rules.items() if name != "limit"}
    if game == table.game:
        kept = dict(table.rules)
    rules = with_limit(game, {**usual, **kept}, limit)
    title = GAMES[game].title(rules)
    if title == GAMES[table.game].title(table.rules):
        raise Refusal(f"This table already plays {title}.")
    if len(table.seats) > GAMES[game].most_seats:
        raise Refusal(
            f"{GAMES[game].name} seats {GAMES[game].most_seats}, and {len(table.seats)} are here."
            " /table split draws them into smaller tables."
        )
    sentence = f"{_from_next(table)} the game is {title}."
    return replace(table, game=game, rules=rules).telling(sentence), sentence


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
    sentence = f"{_from_next(table)}, {rule.title.lower()}: {spelled(value)}. {rule.meaning(value)}"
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


def add_computer(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "add a computer player")
    if not table.practice:
        raise Refusal("Computers sit only at practice tables. Open one with /table open practice.")
    computers = [Player(-number, name, name) for number, name in enumerate(NAMES, 1)]
    player = next((one for one in computers if not table.find(one.id)), computers[0])
    chips = table.stakes.usual_buyin if table.betting else 0
    return seating.sit_down(table, player, chips), f"{player.name} sits down."


def remove_computer(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "remove a computer player")
    staying = [seat for seat in table.seats if seat.player.computer and not seat.leaving]
    if not staying:
        raise Refusal("There is no computer player to remove.")
    return kick(table, asker, staying[-1].player)


def require_host(table: Table, asker: Asker, to: str) -> None:
    if not asker.may_host(table.host):
        who = (
            f"the host, {table.host.name}, or an admin"
            if table.host
            else "a member in good standing"
        )
        raise Refusal(f"Only {who} can {to}. Ask one of them.")


def _from_next(table: Table) -> str:
    return f"From the next {'hand' if table.betting else 'match'}"


def _check_chips(table: Table, rule: HouseRule, chips: int) -> None:
    stakes = table.stakes
    most, which = (
        (stakes.max_buyin, "largest") if rule.name == "wager" else (stakes.min_buyin, "least")
    )
    if chips > most:
        raise Refusal(
            f"The {rule.title.lower()} can be at most the stakes' {which} buy-in, {most:,}."
        )
    _, least_bet, _ = spread(table.rules, (stakes.small_blind, stakes.big_blind), stakes.min_buyin)
    least = {"min_bet": 1, "max_bet": least_bet}.get(rule.name, 0)
    if chips < least:
        raise Refusal(f"The {rule.title.lower()} must be at least {least:,}.")
