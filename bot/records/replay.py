"""Replaying records: each hand's result, or its fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.frozen import quick_init
from bot.games.catalog import GAMES, AnyGame
from bot.games.contract import Deciding, Finished, Status, setup_of
from bot.games.facts import Facts
from bot.records.families import FORMATS
from bot.records.fields import Fields, Number, described, read_actions, required
from bot.records.files import read_text
from bot.records.poker.setup import PUBLISHED
from bot.records.split_hands import HandText, split_hands
from bot.records.units import CENTS, CHIPS, HasCents, Unit
from bot.text.phrases import Phrase, Refusal, all_of, phrase, quoted


class Fault(NamedTuple):
    cause: Phrase
    action: int | None = None
    """Counted from 1, when one is to blame."""


@quick_init
@dataclass(frozen=True, slots=True)
class Replayed:
    outcome: Status | Fault
    facts: Facts = ()
    """Up to where the record stops or goes wrong, hole cards included."""
    names: tuple[str, ...] = ()
    """The record's own text, by seat. It is empty for a player who has none."""
    recorded: tuple[Number, ...] | None = None
    """Its `finishing_stacks`."""
    unit: Unit = CHIPS
    """Of the amounts in the outcome and the facts."""

    @property
    def missed(self) -> bool:
        if self.recorded is None or isinstance(self.outcome, Fault):
            return False
        if not isinstance(self.outcome, Finished):
            return True
        return any(map(self.unit.differs, self.outcome.stacks, self.recorded))

    def summary(self) -> dict[str, object]:
        """What `--json` prints, with players counted from 1."""
        outcome = self.outcome
        if isinstance(outcome, Fault):
            action = {"action": outcome.action} if outcome.action else {}
            return {"error": outcome.cause, **action}
        summary: dict[str, object] = {"finished": isinstance(outcome, Finished)}
        if not summary["finished"]:
            decisions = outcome.decisions if isinstance(outcome, Deciding) else ()
            summary["to_act"] = sorted(decision.seat + 1 for decision in decisions)
        return summary | FORMATS[self._game.family].summary(outcome, self.facts, self.unit)

    def narration(self, names: Sequence[str], *, suits: bool) -> Iterator[Phrase]:
        """A line at a time. Without `suits`, cards are written with letters."""
        if self.facts:
            narrator = FORMATS[self._game.family].narrator(self.facts, names, self.unit, suits)
            yield from narrator.lines()
            if not isinstance(self.outcome, Fault):
                yield from narrator.ending(self.outcome)

    @property
    def _game(self) -> AnyGame:
        return GAMES[setup_of(self.facts).game]


class FiledHand(NamedTuple):
    file: str
    name: str
    replayed: Replayed
    share: float = 1
    """How much of the file is done."""


def replay_file(file: str) -> Iterator[FiledHand]:
    """Every hand in it, in order. A file that cannot be read is one hand with a fault."""
    try:
        found = split_hands(read_text(file), many=not file.lower().endswith(".phh"))
    except Refusal as refusal:
        yield FiledHand(file, "1", Replayed(Fault(refusal.phrase)))
        return
    for done, hand in enumerate(found, 1):
        yield FiledHand(file, hand.name, replay_hand(hand), done / len(found))


def replay_hand(hand: HandText) -> Replayed:
    try:
        return replay_fields(hand.fields())
    except Refusal as refusal:
        return Replayed(Fault(refusal.phrase))


def replay_fields(fields: Fields) -> Replayed:
    """One parsed record. A fault outside its actions is raised."""
    try:
        return _replay_in(CHIPS, fields)
    except HasCents:
        return _replay_in(CENTS, fields)


def _replay_in(unit: Unit, fields: Fields) -> Replayed:
    game = _game(required(fields, "variant"))
    playback = FORMATS[game.family].playback(game, fields, unit)
    actions = read_actions(fields)
    outcome: Status | Fault
    try:
        playback.run(actions)
        outcome = playback.status
    except Refusal as refusal:
        cause = refusal.phrase
        if playback.action and isinstance(action := actions[playback.action - 1], str):
            cause = phrase("{action}: {cause}", action=quoted(action), cause=cause)
        outcome = Fault(cause, playback.action)
    names = _names(fields, playback.players)
    return Replayed(outcome, tuple(playback.facts), names, playback.recorded, unit)


def _game(variant: object) -> AnyGame:
    if isinstance(variant, str) and variant in PUBLISHED:
        return GAMES[PUBLISHED[variant][0]]
    codes = {code: key for code, (key, _) in PUBLISHED.items()} | {f"_{key}": key for key in GAMES}
    if not isinstance(variant, str) or variant not in codes:
        values = {"value": described(variant), "codes": all_of(codes)}
        raise Refusal("The variant {value} is not supported. These are: {codes}.", **values)
    return GAMES[codes[variant]]


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    """Names decide nothing, so unusable ones are no fault."""
    names = fields.get("players")
    if not isinstance(names, list) or len(names) != players:
        return ("",) * players
    return tuple([name if isinstance(name, str) else "" for name in names])
