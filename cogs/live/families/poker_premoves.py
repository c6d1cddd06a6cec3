"""Moves decided in advance: their buttons, and what the player is told."""

from dataclasses import replace

from discord import ButtonStyle

from bot.games.catalog import View
from bot.games.poker.view import PokerView
from bot.views.table import HandView, TableView
from cogs.core.message import Button, Row
from cogs.core.presses import PremoveKind, PremovePress


def premove_row(view: TableView, hand: HandView[View]) -> Row:
    """A row of its own, so that a late tap cannot land on a real bet."""
    play, intent = hand.play, view.intent
    betting = any(turn.option("check", "call") for turn in hand.turns)
    if not (isinstance(play, PokerView) and betting and intent and play.seat is not None):
        return ()
    own = play.players[play.seat]
    if own.folded or own.all_in or (view.tournament and view.own and view.own.away):
        return ()
    owed = min(play.price - own.bet, own.stack)
    labels: dict[PremoveKind, str] = {
        "check/fold": "Check/fold",
        "call" if owed > 0 else "check": f"Will call {owed:,}" if owed > 0 else "Will check",
        "call any": "Call any",
    }

    def button(kind: PremoveKind, label: str) -> Button:
        press = PremovePress(view.id, hand.number, len(play.board), play.price, kind)
        if kind == intent.premove:
            return Button(f"✓ {label}", replace(press, kind="none"), ButtonStyle.success)
        has_acted = kind == "check" and own.action in ("check", "call", "bet", "raise")
        return Button(label, press, enabled=hand.own_turn is None and not has_acted)

    return tuple(button(kind, label) for kind, label in labels.items())


def premove_line(view: TableView) -> str:
    plan = view.intent.premove if view.intent else ""
    whole_stack = _call_takes_whole_stack(view)
    if not plan:
        stopped = "Calling now takes all your chips, so **Call any** leaves that choice to you."
        return stopped if whole_stack else ""
    words = {
        "check/fold": "check if that is free, and else fold",
        "check": "check, unless someone bets",
        "call": "call, unless someone raises",
        "call any": "call any bet, unless it takes all your chips",
    }
    if whole_stack:
        words |= {"call": "call all-in, unless someone raises", "call any": "call all-in"}
    return f"When your turn comes you'll {words[plan]}."


def _call_takes_whole_stack(view: TableView) -> bool:
    hand = view.hand
    if hand is None or not any(turn.option("check", "call") for turn in hand.turns):
        return False
    play = hand.play
    if not isinstance(play, PokerView) or play.seat is None:
        return False
    own = play.players[play.seat]
    return not own.folded and 0 < own.stack <= play.price - own.bet
