"""What keeps a game moving: moves decided in advance, the time bank and standing orders."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.view import HandView, TableView, Turn
from bot.games.catalog import View
from bot.games.poker.view import PokerView
from cogs.messages.message import Button, Press, Row


def plan_row(view: TableView, hand: HandView[View]) -> Row:
    """A row of its own, so that a late tap cannot land on a real bet."""
    play, intent = hand.play, view.intent
    betting = any(turn.option("check", "call") for turn in hand.turns)
    if not (isinstance(play, PokerView) and betting and intent and play.seat is not None):
        return ()
    own = play.players[play.seat]
    if own.folded or own.all_in or (view.tournament and view.own and view.own.away):
        return ()
    owed = min(play.price - own.bet, own.stack)
    labels = {
        "check/fold": "Check/fold",
        "call" if owed > 0 else "check": f"Will call {owed:,}" if owed > 0 else "Will check",
        "call any": "Call any",
    }

    def button(kind: str, label: str) -> Button:
        press = Press("plan", view.id, hand.number, 0, len(play.board), play.price, kind)
        if kind == intent.plan:
            return Button(f"✓ {label}", press._replace(topic="none"), ButtonStyle.success)
        has_acted = kind == "check" and own.action in ("check", "call", "bet", "raise")
        return Button(label, press, enabled=hand.own_turn is None and not has_acted)

    return tuple(button(kind, label) for kind, label in labels.items())


def plan_line(view: TableView) -> str:
    plan = view.intent.plan if view.intent else ""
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


def more_time(view: TableView, turn: Turn | None) -> Button | None:
    if view.hand is None or turn is None or not turn.bank:
        return None
    return Button("More time", Press("time", view.id, view.hand.number, turn.seat, turn.id))


def order_buttons(view: TableView) -> Iterator[Button]:
    """For a cash table's seat menu."""
    intent = view.intent
    if intent is None or view.match or view.tournament:
        return
    for then in ("sit out", "leave"):
        chosen, label = intent.at_blind == then, f"{then.capitalize()} at my big blind"
        yield _switch(label, Press("blind", view.id, topic="" if chosen else then), chosen)
    press = Press("auto-topup", view.id, amount=int(not intent.tops_up))
    yield _switch("Auto top-up", press, intent.tops_up)


def _switch(label: str, press: Press, on: bool) -> Button:
    return Button(f"✓ {label}", press, ButtonStyle.success) if on else Button(label, press)
