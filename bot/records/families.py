"""How each family of games is read, narrated and written."""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.catalog import AnyGame
from bot.games.contract import Family, Status
from bot.games.facts import Facts
from bot.records.dominoes.narration import DominoNarrator
from bot.records.dominoes.reader import DominoPlayback, domino_summary
from bot.records.dominoes.writer import domino_fields
from bot.records.fields import Fields
from bot.records.narrator import Narrator
from bot.records.playback import Playback
from bot.records.poker.narration import PokerNarrator
from bot.records.poker.reader import PokerPlayback, poker_summary
from bot.records.poker.writer import poker_fields
from bot.records.units import Unit


class RecordFormat(NamedTuple):
    playback: Callable[[AnyGame, Fields, Unit], Playback]
    summary: Callable[[Status, Facts, Unit], dict[str, object]]
    """Its own keys in `replay --json`."""
    narrator: type[Narrator]
    fields: Callable[[Facts], dict[str, object]]
    """All that a replay needs, for a PHH export."""


FORMATS: dict[Family, RecordFormat] = {
    "poker": RecordFormat(PokerPlayback, poker_summary, PokerNarrator, poker_fields),
    "dominoes": RecordFormat(DominoPlayback, domino_summary, DominoNarrator, domino_fields),
}
