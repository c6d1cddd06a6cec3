"""The buttons for a discard. A card's button names its place in the hand, never the card."""

from discord import ButtonStyle

from bot.engine.view import HandView, Turn
from bot.games.pieces import written
from bot.games.poker.view import PokerView
from cogs.messages.message import Button, Press, Row


def discard_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    def press(action: str, number: int) -> Press:
        return Press(action, table, hand.number, turn.seat, turn.id, number)

    held = hand.play.players[turn.seat].pieces
    taps = tuple(
        Button(f"✕ {written([card])}", press("pick", place), ButtonStyle.primary)
        if card in turn.picked
        else Button(written([card]), press("pick", place))
        for place, card in enumerate(held)
    )
    for number, option in enumerate(turn.options):
        if set(option.pieces) == set(turn.picked):
            kept = written(card for card in held if card not in option.pieces)
            label = f"Keep {kept}, throw {written(option.pieces)}"
            return taps, (Button(label, press("option", number), ButtonStyle.success),), ()
    left = len(turn.options[0].pieces) - len(turn.picked)
    prompt = f"Tap {left}{' more' * bool(turn.picked)} to throw away"
    return taps, (Button(prompt, press("option", 0), enabled=False),), ()
