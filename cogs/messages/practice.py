"""What only a practice table has: computers, and a coach."""

from discord import ButtonStyle

from bot.engine.computers import about
from bot.engine.view import TableView
from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.players.levels import LEVELS, Thought
from cogs.messages.games.goat import play_labels
from cogs.messages.message import Button, Message, Press, lines, rows
from cogs.messages.text import cards, sentence


def computers_panel(view: TableView, news: str = "") -> Message:
    seated = [seat.player for seat in view.seats if seat.player.computer]
    room = len(view.seats) < view.size
    adding = (
        Button(f"Add {level}", Press("addbot", view.id, topic=level), ButtonStyle.success, room)
        for level in LEVELS
    )
    text = lines(
        "**Computer players** see only their own hand, and give up their seat to a person.",
        (f"**{player.name}** is {about(player)}." for player in seated),
        sentence(news),
    )
    remove = Button("Remove one", Press("dropbot", view.id), enabled=bool(seated))
    return Message(text, rows(adding, (remove,)))


def hint_button(view: TableView) -> Button | None:
    """On the table it serves whoever is to move. In private it is greyed out of turn."""
    hand = view.hand
    if hand is None or not hand.practice:
        return None
    mine = hand.turns if view.viewer is None else hand.own_turn
    return Button("Hint", Press("hint", view.id), enabled=bool(mine))


def hint_message(thought: Thought, decision: Decision) -> Message:
    return Message(f"**{_advice(thought.move, decision)}.** {sentence(thought.why)}")


def _advice(move: Move, decision: Decision) -> str:
    match move.verb:
        case "call" | "bet":
            return f"{move.verb.capitalize()} {move.amount:,}"
        case "raise":
            return f"Raise to {move.amount:,}"
        case "discard":
            return f"Throw {cards(move.pieces)}"
        case "twice" | "once":
            return f"Run it {move.verb}"
        case "play":
            labels = play_labels(decision.options).items()
            (label,) = (it for at, it in labels if move_for(decision, decision.options[at]) == move)
            return f"Play {label}"
    return move.verb.capitalize()
