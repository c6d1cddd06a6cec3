"""How each family of games is read, narrated and written."""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.catalog import AnyGame
from bot.games.contract import Family, Status
from bot.games.facts import Facts
from bot.records.dominoes import reader as dominoes_reader
from bot.records.dominoes import writer as dominoes_writer
from bot.records.dominoes.narration import GoatNarrator
from bot.records.fields import Fields
from bot.records.narrator import Narrator
from bot.records.playback import Playback
from bot.records.poker import reader as poker_reader
from bot.records.poker import writer as poker_writer
from bot.records.poker.narration import PokerNarrator
from bot.records.units import Unit


class RecordFormat(NamedTuple):
    playback: Callable[[AnyGame, Fields, Unit], Playback]
    summary: Callable[[Status, Facts, Unit], dict[str, object]]
    """Its own keys in `replay --json`."""
    narrator: type[Narrator]
    fields: Callable[[Facts], dict[str, object]]
    """All that a replay needs, for a PHH export."""


FORMATS: dict[Family, RecordFormat] = {
    "poker": RecordFormat(
        poker_reader.PokerPlayback, poker_reader.summary, PokerNarrator, poker_writer.fields_of
    ),
    "dominoes": RecordFormat(
        dominoes_reader.GoatPlayback,
        dominoes_reader.summary,
        GoatNarrator,
        dominoes_writer.fields_of,
    ),
}
