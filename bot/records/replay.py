"""Replaying records: each hand's result, or its fault."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.contract import Dealing, Deciding, Finished, Status
from bot.games.dominoes.facts import Scored
from bot.games.facts import Facts
from bot.records.dominoes_playback import GoatPlayback
from bot.records.dominoes_setup import read_boneyard
from bot.records.fields import MOST_ACTIONS, TOO_MANY_ACTIONS, Fields, Number, array, number
from bot.records.files import read_text
from bot.records.playback import Playback
from bot.records.setups import read_setup
from bot.records.split_hands import Sheet, sheets
from bot.records.units import CENTS, CHIPS, INFINITY, HasCents, Unit
from bot.text.amounts import MOST_CHIPS
from bot.text.refusal import Refusal, quoted


class Fault(NamedTuple):
    cause: str
    action: int | None = None
    """Counted from 1, when one is to blame."""


@dataclass(frozen=True, slots=True)
class Replayed:
    outcome: Status | Fault
    facts: Facts = ()
    """Up to where the record stops or goes wrong, hole cards included."""
    names: tuple[str, ...] = ()
    """The record's own text, by seat. Empty if it gives none."""
    recorded: tuple[Number, ...] | None = None
    """Its `finishing_stacks`."""
    unit: Unit = CHIPS
    """Of the amounts in the outcome and the facts."""

    @property
    def missed(self) -> bool:
        if self.recorded is None or isinstance(self.outcome, Fault):
            return False
        return not isinstance(self.outcome, Finished) or any(
            self.unit.differs(stack, recorded)
            for stack, recorded in zip(self.outcome.stacks, self.recorded, strict=True)
        )

    def summary(self) -> dict[str, object]:
        """What `--json` prints, with players counted from 1."""
        match self.outcome:
            case Fault(cause, action):
                return {"error": cause} | ({"action": action} if action else {})
            case Finished(stacks):
                for fact in self.facts:
                    if isinstance(fact, Scored):
                        return _scored(fact)
                return {"finished": True, "stacks": list(map(self.unit.for_json, stacks))}
            case Dealing():
                return {"finished": False, "to_act": []}
        return _open_decisions(self.outcome, self.unit)


class FiledHand(NamedTuple):
    file: str
    name: str
    replayed: Replayed
    share: float = 1
    """How much of the file is done."""


def replay_file(file: str) -> Iterator[FiledHand]:
    """Every hand in it, in order. A file that cannot be read is one hand with a fault."""
    try:
        found = sheets(read_text(file), many=not file.lower().endswith(".phh"))
    except Refusal as refusal:
        yield FiledHand(file, "1", Replayed(Fault(str(refusal))))
        return
    for done, sheet in enumerate(found, 1):
        yield FiledHand(file, sheet.name, _replay_sheet(sheet), done / len(found))


def replay_text(text: str) -> list[Replayed]:
    """Every hand in the text of a .phh or a .phhs."""
    try:
        return [_replay_sheet(sheet) for sheet in sheets(text, many=True)]
    except Refusal as refusal:
        return [Replayed(Fault(str(refusal)))]


def _replay_sheet(sheet: Sheet) -> Replayed:
    try:
        return replay_fields(sheet.fields())
    except Refusal as refusal:
        return Replayed(Fault(str(refusal)))


def replay_fields(fields: Fields) -> Replayed:
    """One parsed record. A fault outside its actions is raised."""
    try:
        return _replay_in(CHIPS, fields)
    except HasCents:
        return _replay_in(CENTS, fields)


def _replay_in(unit: Unit, fields: Fields) -> Replayed:
    game, setup = read_setup(fields, unit)
    actions = array(fields, "actions")
    if len(actions) > MOST_ACTIONS:
        raise Refusal(TOO_MANY_ACTIONS)
    players = len(setup.stacks)
    if game.betting:
        recorded, playback = _recorded(fields, players), Playback(game, setup, unit)
    else:
        recorded, playback = None, GoatPlayback(game, setup, read_boneyard(fields, players))
    outcome: Status | Fault
    try:
        playback.run(actions)
        if game.betting and "_rabbit" in fields:
            playback.hunt(fields["_rabbit"])
        outcome = playback.status
    except Refusal as refusal:
        action = actions[playback.action - 1] if playback.action else None
        cause = f"{quoted(action)}: {refusal}" if isinstance(action, str) else str(refusal)
        outcome = Fault(cause, playback.action)
    return Replayed(outcome, tuple(playback.facts), _names(fields, players), recorded, unit)


def _recorded(fields: Fields, players: int) -> tuple[Number, ...] | None:
    name = "finishing_stacks"
    if name not in fields:
        return None
    # One player may end with every stack.
    most = players * MOST_CHIPS
    stacks = array(fields, name, players)
    return tuple([INFINITY if stack == INFINITY else number(stack, name, most) for stack in stacks])


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    """Names decide nothing, so unusable ones are no fault."""
    names = fields.get("players")
    if not isinstance(names, list) or len(names) != players:
        return ()
    return tuple([name if isinstance(name, str) else "" for name in names])


def _scored(scored: Scored) -> dict[str, object]:
    sheet = scored.sheet
    assert sheet.leader is not None
    return {
        "finished": True,
        "scores": list(sheet.scores),
        "waiting": list(sheet.waiting),
        "carry": sheet.carry,
        "next_leader": sheet.leader + 1,
        "goats": [side + 1 for side in scored.goats],
    }


def _open_decisions(status: Deciding, unit: Unit) -> dict[str, object]:
    seats = sorted(decision.seat + 1 for decision in status.decisions)
    summary: dict[str, object] = {"finished": False, "to_act": seats}
    call = status.decisions[0].option("call", "check")
    if call:
        wager = status.decisions[0].option("bet", "raise")
        summary["call"] = unit.for_json(call.least)
        summary["raise_to"] = None
        if wager and wager.offered:
            summary["raise_to"] = [unit.for_json(wager.least), unit.for_json(wager.most)]
    return summary
