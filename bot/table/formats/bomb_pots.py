"""Bomb pots: everyone antes, and the betting starts on the flop. The button stays where it is."""

from bot.games.catalog import GAMES
from bot.games.contract import Post, Setup
from bot.games.house_rules import Rules, in_force
from bot.games.poker.button import clockwise
from bot.table.commands import AdvisedRefusal, ChangeSettings
from bot.table.deal import deal_out
from bot.table.formats import blinds
from bot.table.formats.state import CashTable
from bot.table.hosting import require_host
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase

_BIG_BLINDS_EACH = 2


def is_next(table: Table) -> bool:
    cash, every = table.format, table.in_force.get("bomb_pots", "off")
    if not isinstance(cash, CashTable) or every == "off" or table.positions is None:
        return False
    return cash.bomb_called or (isinstance(every, int) and cash.since_bomb + 1 >= every)


def call(step: Step) -> Step:
    require_host(step, phrase("call a bomb pot"))
    if step.table.in_force.get("bomb_pots", "off") == "off":
        cause = phrase("Bomb pots are off. Turn them on in the house rules, under Favourites.")
        raise AdvisedRefusal(cause, step.table.id, ChangeSettings(()))
    if step.table.positions is None:
        raise Refusal("A bomb pot needs a button. Call one once the first hand is dealt.")
    step = step.change_format(bomb_called=True).notice("bomb called", step.user)
    return step.answer("The next hand is a bomb pot.")


def count_hand(step: Step) -> Step:
    """As an ordinary one is dealt."""
    table, cash = step.table, step.table.format
    assert isinstance(cash, CashTable)
    timed = isinstance(table.in_force.get("bomb_pots"), int)
    waits = bool(cash.bomb_called and table.choice and "bomb_pots" not in table.in_force)
    step = step.change_format(since_bomb=cash.since_bomb + 1 if timed else 0, bomb_called=waits)
    return step.notice("bomb waits") if waits else step


def deal(step: Step) -> Step:
    table = step.table
    assert table.positions is not None
    button, small, big = table.positions.button, table.stakes.small_blind, table.stakes.big_blind
    ready = blinds.ready(table)
    dealt = [ready[chair] for chair in clockwise(ready, button + 1)]
    posts = tuple(Post(seat, "ante", _BIG_BLINDS_EACH * big) for seat in range(len(dealt)))
    stacks = tuple(seat.stack for seat in dealt)
    wanted = _as_wanted(table)
    fewer = [
        wanted,
        (wanted[0], {**wanted[1], "boards": 1}),
        (table.game, {**table.in_force, "boards": 1}),
    ]
    game, rules = next(
        (one for one in fewer if GAMES[one[0]].seats(one[1]) >= len(dealt)), fewer[2]
    )
    if (game, rules) != wanted:
        step = step.notice("bomb cut")
    setup = Setup(game, stacks, rules, posts, small, big, 2 * big, bomb=True)
    step = step.change_format(since_bomb=0, bomb_called=False)
    return deal_out(step, setup, {seat.chair: seat.player for seat in dealt}, button)


def _as_wanted(table: Table) -> tuple[str, Rules]:
    """The bomb pot's game and rules, if the pack has the cards for them."""
    own = table.in_force
    game = table.game if own["bomb_game"] == "same" else str(own["bomb_game"])
    rules = own if game == table.game else in_force(GAMES[game].house_rules, table.rules)
    return game, {**rules, "boards": max(int(own["boards"]), int(own["bomb_boards"]))}
