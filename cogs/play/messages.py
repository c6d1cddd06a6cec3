"""A hint, and the question before a hand is shown."""

from dataclasses import replace

from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import completes, move_for
from bot.games.pieces import written
from bot.players.levels import ReasonedMove
from bot.text.phrases import Refusal
from bot.views.table import HandView
from cogs.core.button_presses import RevealPress
from cogs.core.message import Button, Message, in_rows, once_more
from cogs.core.text import cards, sentence
from cogs.live.families.dominoes_buttons import play_labels


def hint_message(thought: ReasonedMove, decision: Decision) -> Message:
    return Message(f"**{_advice(thought.move, decision)}.** {sentence(str(thought.why))}")


def reveal_question(hand: HandView[View], press: RevealPress) -> Message:
    if hand.play.seat is None:
        raise Refusal(
            "You weren't dealt into hand {hand:d}, so you have nothing to show.", hand=hand.number
        )
    question = f"Show **everyone** what you held in hand {press.hand}?"
    asked, own = once_more(question, "Yes, show them", press), hand.play.players[hand.play.seat]
    singles = [
        Button(f"Only {written([piece])}", replace(press, place=place, confirmed=True))
        for place, piece in enumerate(own.pieces, 1)
        if piece not in own.shown and piece not in getattr(own, "up", ())
    ]
    return replace(asked, rows=(*asked.rows, *in_rows(singles if singles[1:] else (), 4)))


def _advice(move: Move, decision: Decision) -> str:
    match move.verb:
        case "bet" if completes(decision.options):
            return f"Complete to {move.amount:,}"
        case "call" | "bet" | "bring in":
            return f"{move.verb.capitalize()} {move.amount:,}"
        case "raise":
            return f"Raise to {move.amount:,}"
        case "discard":
            return f"Throw {cards(move.pieces)}" if move.pieces else "Stand pat"
        case "twice" | "once":
            return f"Run it {move.verb}"
        case "play":
            labels = play_labels(decision.options).items()
            (label,) = (it for at, it in labels if move_for(decision, decision.options[at]) == move)
            return f"Play {label}"
    return move.verb.capitalize()
