"""The computers who can sit down, each with a style of its own at every level."""

from typing import NamedTuple

from bot.players.levels import Style
from bot.text.phrases import Phrase, phrase


class Character(NamedTuple):
    name: str
    manner: Phrase
    style: Style


CHARACTERS = {
    -number: character
    for number, character in enumerate(
        (
            Character("Ada", phrase("plays by the book"), Style()),
            Character("Boris", phrase("plays a lot and bets big"), Style(0.7, 0.8, 0.2)),
            Character("Cleo", phrase("loves a bluff"), Style(0, 0.1, 0.9)),
            Character("Dmitri", phrase("waits for the best"), Style(-0.8, -0.3, -0.7)),
            Character("Edie", phrase("hates to give up"), Style(0.9, -0.7, -0.3)),
            Character("Felix", phrase("picks a moment and pounces"), Style(-0.5, 0.9, 0)),
            Character("Greta", phrase("means what she bets"), Style(0, 0.3, -0.9)),
            Character("Hugo", phrase("could have anything"), Style(0.6, 0.5, 0.9)),
            Character("Ines", phrase("sets quiet traps"), Style(-0.4, -0.6, 0.7)),
            Character("Jules", phrase("takes it easy"), Style(0.4, -0.2, 0.1)),
        ),
        1,
    )
}
"""By the player id that each sits down under."""
