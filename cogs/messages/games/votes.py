"""The buttons for running it twice. Several vote from one message, so they name no seat."""

from discord import ButtonStyle

from bot.engine.view import HandView, Turn
from bot.games.poker.view import PokerView
from cogs.messages.message import Button, Press, Row


def vote_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    def button(label: str, twice: int, style: ButtonStyle) -> Button:
        return Button(label, Press("vote", table, hand.number, 0, turn.id, twice), style)

    twice = button("Run it twice", 1, ButtonStyle.success)
    return (twice, button("Run it once", 0, ButtonStyle.primary)), ()
