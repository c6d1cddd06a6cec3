"""Bomb pots: everyone antes, and the betting starts on the flop. The button stays where it is."""

from dataclasses import replace
from random import Random

from bot.engine.hand import Hand
from bot.engine.hosting import Asker, require_host
from bot.engine.shuffling import deal_out
from bot.engine.table import Answered, Table
from bot.games.contract import Post, Setup
from bot.games.poker.button import clockwise
from bot.text.refusal import Refusal

_BIG_BLINDS_EACH = 2


def is_next(table: Table) -> bool:
    every = table.in_force.get("bomb_pots", "off")
    timed = isinstance(every, int) and table.since_bomb + 1 >= every
    return every != "off" and table.positions is not None and (table.bomb_called or timed)


def call(table: Table, asker: Asker) -> Answered:
    require_host(table, asker, "call a bomb pot")
    if table.in_force.get("bomb_pots", "off") == "off":
        raise Refusal("Bomb pots are off. Turn them on under Favourites, in /table settings.")
    if table.positions is None:
        raise Refusal("A bomb pot needs a button. Call one once the first hand is dealt.")
    sentence = f"{asker.player.name} calls a bomb pot."
    return replace(table, bomb_called=True).telling(sentence), "The next hand is a bomb pot."


def counted(table: Table) -> Table:
    """As an ordinary hand is dealt."""
    timed = isinstance(table.in_force.get("bomb_pots"), int)
    waits = bool(table.bomb_called and table.choice and "bomb_pots" not in table.in_force)
    table = replace(table, since_bomb=(table.since_bomb + 1) * timed, bomb_called=waits)
    return table.telling("The bomb pot waits for a card game.") if waits else table


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    assert table.positions is not None
    button, small, big = table.positions.button, table.stakes.small_blind, table.stakes.big_blind
    ready = {seat.chair: seat for seat in table.seats if table.ready(seat)}
    seats = [ready[chair] for chair in clockwise(ready, button + 1)]
    posts = tuple(Post(seat, "ante", _BIG_BLINDS_EACH * big) for seat in range(len(seats)))
    stacks = tuple(seat.stack for seat in seats)
    setup = Setup(table.game, stacks, table.in_force, posts, small, big, 2 * big, bomb=True)
    table = replace(table, since_bomb=0, bomb_called=False)
    return deal_out(table, setup, {s.chair: s.player for s in seats}, button, table.clock, rng)
