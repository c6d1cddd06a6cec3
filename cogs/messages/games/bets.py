"""The betting buttons. Each keeps its place, and is greyed when it does not apply."""

from discord import ButtonStyle

from bot.engine.view import HandView, Turn
from bot.games.poker.typed_bets import pot_raise
from bot.games.poker.view import PokerView
from cogs.messages.message import Button, Press, Row


def bet_rows(table: int, hand: HandView[PokerView], turn: Turn | None) -> tuple[Row, ...]:
    seat, decision = (turn.seat, turn.id) if turn else (0, 0)

    def button(label: str, action: str, amount: int | None, style: ButtonStyle) -> Button:
        """No amount greys it."""
        press = Press(action, table, hand.number, seat, decision, amount or 0)
        return Button(label, press, style, enabled=amount is not None)

    def sized(label: str, action: str, amount: int | None) -> Button:
        shown = f"{label} {amount:,}" if amount else label.removesuffix(" to")
        return button(shown, action, amount, ButtonStyle.primary)

    play, player = hand.play, hand.play.players[seat]
    all_in = player.bet + player.stack
    call = turn.option("call") if turn else None
    more = turn.option("bet", "raise") if turn else None
    verb = "Raise" if play.price else "Bet"

    def short_of_all_in(amount: int) -> int | None:
        return amount if amount < all_in else None

    least = half = pot = everything = typed = None
    if more:
        least = short_of_all_in(more.least)
        everything = all_in if more.most == all_in else None
    if more and more.most > more.least:
        half, pot = (short_of_all_in(pot_raise(play, seat, more, share)) for share in (0.5, 1))
        typed = 0

    # In a spread limit, the largest bet may fall short of the pot.
    capped = play.max_bet and more and pot == more.most

    if call:
        label = f"Call {call.least:,}" + " (all-in)" * (call.least == player.stack)
        stay = button(label, "call", call.least, ButtonStyle.success)
    else:
        stay = button("Check", "check", 0 if turn else None, ButtonStyle.success)
    return (
        (
            button("Fold", "fold", 0 if call else None, ButtonStyle.danger),
            stay,
            sized("Raise to" if play.price else "Bet", "min", least),
        ),
        (
            sized("½ pot", "half", half),
            sized("Max" if capped else "Pot", "pot", pot),
            sized("All-in", "allin", everything),
        ),
        (button(f"{verb}…", "ask-amount", typed, ButtonStyle.primary),),
    )
