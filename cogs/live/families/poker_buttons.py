"""Poker's buttons: for betting, discarding and running it twice."""

from discord import ButtonStyle

from bot.games.pieces import written
from bot.games.poker.typed_bets import pot_raise
from bot.games.poker.view import PokerView
from bot.views.table import HandView, Turn
from cogs.core.message import Button, Row
from cogs.core.presses import BetAmountPress, BetPress, BetVerb, OptionPress, PickPress, VotePress


def bet_rows(table: int, hand: HandView[PokerView], turn: Turn | None) -> tuple[Row, ...]:
    """Each keeps its place, and is greyed when it does not apply."""
    seat, decision = (turn.seat, turn.id) if turn else (0, 0)

    def button(label: str, verb: BetVerb, amount: int | None, style: ButtonStyle) -> Button:
        """No amount greys it."""
        press = BetPress(table, hand.number, seat, decision, verb, amount or 0)
        return Button(label, press, style, enabled=amount is not None)

    def sized(label: str, verb: BetVerb, amount: int | None) -> Button:
        shown = f"{label} {amount:,}" if amount else label.removesuffix(" to")
        return button(shown, verb, amount, ButtonStyle.primary)

    play, player = hand.play, hand.play.players[seat]
    all_in = player.bet + player.stack
    call = turn.option("call") if turn else None
    more = turn.option("bet", "raise") if turn else None

    def short_of_all_in(amount: int) -> int | None:
        return amount if amount < all_in else None

    least = half = pot = everything = None
    if more:
        least = short_of_all_in(more.least)
        everything = all_in if more.most == all_in else None
    ranges = more is not None and more.most > more.least
    if more and ranges:
        half, pot = (short_of_all_in(pot_raise(play, seat, more, share)) for share in (0.5, 1))
    typed = BetAmountPress(table, hand.number, seat, decision)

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
        (Button("Raise…" if play.price else "Bet…", typed, ButtonStyle.primary, ranges),),
    )


def discard_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    """A card's button names its place in the hand, never the card."""
    now = table, hand.number, turn.seat, turn.id
    held = hand.play.players[turn.seat].pieces
    taps = tuple(
        Button(f"✕ {written([card])}", PickPress(*now, place), ButtonStyle.primary)
        if card in turn.picked
        else Button(written([card]), PickPress(*now, place))
        for place, card in enumerate(held)
    )
    for number, option in enumerate(turn.options):
        if set(option.pieces) == set(turn.picked):
            kept = written(card for card in held if card not in option.pieces)
            label = f"Keep {kept}, throw {written(option.pieces)}"
            return taps, (Button(label, OptionPress(*now, number), ButtonStyle.success),), ()
    left = len(turn.options[0].pieces) - len(turn.picked)
    prompt = f"Tap {left}{' more' * bool(turn.picked)} to throw away"
    return taps, (Button(prompt, OptionPress(*now, 0), enabled=False),), ()


def vote_rows(table: int, hand: HandView[PokerView], turn: Turn) -> tuple[Row, ...]:
    twice, once = (VotePress(table, hand.number, turn.id, wanted) for wanted in (True, False))
    green, blue = ButtonStyle.success, ButtonStyle.primary
    return (Button("Run it twice", twice, green), Button("Run it once", once, blue)), ()
