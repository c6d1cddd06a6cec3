"""A hint, and the question before a hand is shown."""

from bot.frozen import replace
from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import completes, move_for
from bot.games.pieces import written
from bot.players.levels import ReasonedMove
from bot.text.phrases import Refusal, tr
from bot.views.table import HandView
from cogs.core.button_presses import RevealPress
from cogs.core.message import Button, Message, in_rows, once_more
from cogs.core.text import cards, sentence
from cogs.live.families.dominoes_buttons import named_plays


def hint_message(thought: ReasonedMove, decision: Decision) -> Message:
    return Message(f"**{_advice(thought.move, decision)}.** {sentence(str(thought.why))}")


def reveal_question(hand: HandView[View], press: RevealPress) -> Message:
    if hand.play.seat is None:
        raise Refusal(
            "You weren't dealt into hand {hand:d}, so you have nothing to show.", hand=hand.number
        )
    question = tr("Show **everyone** what you held in hand {hand:d}?", hand=press.hand)
    asked, own = once_more(question, tr("Yes, show them"), press), hand.play.players[hand.play.seat]
    singles = [
        Button(
            tr("Only {piece}", piece=written([piece])), replace(press, place=place, confirmed=True)
        )
        for place, piece in enumerate(own.pieces, 1)
        if piece not in own.shown and piece not in getattr(own, "up", ())
    ]
    return replace(asked, rows=(*asked.rows, *in_rows(singles if singles[1:] else (), 4)))


def _advice(move: Move, decision: Decision) -> str:
    match move.verb:
        case "bet" if completes(decision.options):
            return tr("Complete to {chips}", chips=move.amount)
        case "call":
            return tr("Call {chips}", chips=move.amount)
        case "bet":
            return tr("Bet {chips}", chips=move.amount)
        case "bring in":
            return tr("Bring in {chips}", chips=move.amount)
        case "raise":
            return tr("Raise to {chips}", chips=move.amount)
        case "discard":
            return tr("Throw {cards}", cards=cards(move.pieces)) if move.pieces else tr("Stand pat")
        case "twice":
            return tr("Run it twice")
        case "once":
            return tr("Run it once")
        case "play":
            plays = named_plays(decision.options).items()
            (play,) = (it for at, it in plays if move_for(decision, decision.options[at]) == move)
            return tr("Play {tile}", tile=play.label)
    return tr("Fold") if move.verb == "fold" else tr("Check")
