"""Deals and steps for stud, the draw games and the other later variants."""

from bot.games.pieces import read_cards
from tests.decks import layout
from tests.room import buttons


async def start(room, members, game, *holes, then="", rules=None, **options):
    """`then` are the cards that follow the first ones, in the order that they are dealt."""
    await room.seat(*members, game=game, **options)
    if rules:
        await room.set_rules(members[0], **rules)
    placed = layout(*holes)
    placed |= dict(enumerate(read_cards(then) if then else (), len(placed)))
    room.rng.coming += [{len(members) - 1: "As"}, placed]
    await room.do(members[0], "table start")


async def stay(room, members, throw="none", until=lambda: False):
    """Everyone checks or calls to the end of the hand."""
    named, number = {member.id: member for member in members}, room.view().hand.number
    while (hand := room.view().hand).number == number and hand.turns and not until():
        turn = hand.turns[0]
        member = named[hand.players[turn.seat].id]
        answer = await (
            room.do(member, "discard", cards=throw) if turn.secret else room.do(member, "call")
        )
        assert answer.startswith("You ") and "can" not in answer, answer


def labels(message):
    return list(buttons(message))
