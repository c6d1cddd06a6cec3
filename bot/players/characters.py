"""The computers who can sit down, each with a style of its own at every level."""

from typing import NamedTuple

from bot.players.levels import Style


class Character(NamedTuple):
    name: str
    manner: str
    style: Style


CHARACTERS = {
    -number: character
    for number, character in enumerate(
        (
            Character("Ada", "plays by the book", Style()),
            Character("Boris", "plays a lot and bets big", Style(0.7, 0.8, 0.2)),
            Character("Cleo", "loves a bluff", Style(0, 0.1, 0.9)),
            Character("Dmitri", "waits for the best", Style(-0.8, -0.3, -0.7)),
            Character("Edie", "hates to give up", Style(0.9, -0.7, -0.3)),
            Character("Felix", "picks a moment and pounces", Style(-0.5, 0.9, 0)),
            Character("Greta", "means what she bets", Style(0, 0.3, -0.9)),
            Character("Hugo", "could have anything", Style(0.6, 0.5, 0.9)),
            Character("Ines", "sets quiet traps", Style(-0.4, -0.6, 0.7)),
            Character("Jules", "takes it easy", Style(0.4, -0.2, 0.1)),
        ),
        1,
    )
}
"""By the player id that each sits down under."""
