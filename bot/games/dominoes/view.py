"""A deal of dominoes as one viewer knows it, built only from the facts that they saw."""

from dataclasses import dataclass
from itertools import groupby
from operator import add
from typing import NamedTuple

from bot.frozen import quick_init, replace
from bot.games.contract import Setup, Sheet
from bot.games.dominoes.facts import Drew, Knocked, Laid, Scored
from bot.games.dominoes.line import Line
from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.variants import VARIANTS
from bot.games.facts import Fact, Facts, FromDeck, Received, Shown
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.tiles import heaviest_first


@quick_init
@dataclass(frozen=True, slots=True)
class DominoPlayer:
    held: int = 0
    pieces: Pieces = ()
    """Those that the viewer knows, the heaviest first."""
    shown: Pieces = ()
    """Turned up at the end."""
    knocks: tuple[int, ...] = ()
    """The numbers that they have knocked on."""
    drawn: Pieces = ()
    """Those of `pieces` that they have drawn since they last laid a tile."""


@quick_init
@dataclass(frozen=True, slots=True)
class DominoView:
    game: str
    rules: Rules
    seat: int | None
    """The viewer's."""
    players: tuple[DominoPlayer, ...]
    sheet: Sheet
    """As the deal found it. `scored` has it afterwards."""
    boneyard: int
    line: Line
    last: Laid | None = None
    since: tuple[Drew | Knocked, ...] = ()
    """What has happened by itself since the last tile was laid."""
    scored: Scored | None = None
    course: tuple[Laid | Drew | Knocked, ...] = ()
    """Every play, draw and knock so far, in order."""

    @property
    def finished(self) -> bool:
        return self.scored is not None

    @property
    def variant(self) -> DominoVariant:
        return VARIANTS[self.game]

    @property
    def draws(self) -> bool:
        return self.variant.has_draws(self.rules)

    @property
    def made(self) -> tuple[int, ...]:
        """By side, the points that this deal's tiles have scored as they were laid."""
        laid = [move for move in self.course if isinstance(move, Laid)]
        return tuple(sum(one.points for one in laid if one.seat in side) for side in self.sides)

    @property
    def sheet_now(self) -> Sheet:
        if self.scored:
            return self.scored.sheet
        return replace(self.sheet, scores=tuple(map(add, self.sheet.scores, self.made)))

    @property
    def left_to_draw(self) -> int:
        """Without the rule of drawing, the boneyard is no part of the game."""
        return self.boneyard if self.draws else 0

    def latest_turn(self, seat: int) -> tuple[Laid | Drew | Knocked, ...]:
        """Any draws, and then the play or the knock, if that has come yet."""
        turns = groupby(reversed(self.course), lambda move: move.seat)
        return next((tuple(moves)[::-1] for mover, moves in turns if mover == seat), ())

    @property
    def sides(self) -> tuple[range, ...]:
        """Each side's seats."""
        return self.variant.sides(len(self.players))

    @property
    def partners(self) -> bool:
        return len(self.sides) < len(self.players)


class DominoFold(NamedTuple):
    so_far: DominoView

    def after(self, seen: Facts) -> "DominoFold":
        view = self.so_far
        players, line, last, since = list(view.players), view.line, view.last, view.since
        for fact in seen:
            if isinstance(fact, Laid):
                for piece in fact.tiles:
                    line = line.with_tile(piece, fact.end, fact.against)
                last, since = fact, ()
            elif isinstance(fact, Drew | Knocked):
                since += (fact,)
            if (mover := getattr(fact, "seat", None)) is not None:
                players[mover] = _player(line, players[mover], fact)
        boneyard = view.boneyard - sum(len(f.positions) for f in seen if isinstance(f, FromDeck))
        scored = next((fact for fact in seen if isinstance(fact, Scored)), view.scored)
        course = view.course + tuple(f for f in seen if isinstance(f, Laid | Drew | Knocked))
        table = (view.game, view.rules, view.seat, tuple(players), view.sheet, boneyard, line)
        return DominoFold(DominoView(*table, last, since, scored, course))

    def view(self) -> DominoView:
        return self.so_far


def first_view(setup: Setup, seat: int | None) -> DominoView:
    players = (DominoPlayer(),) * len(setup.stacks)
    variant = VARIANTS[setup.game]
    tiles, line = len(variant.pack(setup.rules)), Line(spins=variant.fives)
    return DominoView(setup.game, setup.rules, seat, players, setup.sheet, tiles, line)


def _player(line: Line, player: DominoPlayer, fact: Fact) -> DominoPlayer:
    held, pieces, shown, knocks = player.held, player.pieces, player.shown, player.knocks
    drawn = player.drawn
    match fact:
        case Laid(_, tiles):
            drawn = ()
            held, pieces = held - len(tiles), tuple(p for p in pieces if p not in tiles)
        case FromDeck():
            held += len(fact.positions)
        case Received(_, tiles):
            pieces = heaviest_first(pieces + tiles)
            drawn += tiles if line.tiles else ()
        case Knocked():
            knocks = tuple(sorted({*knocks, *line.ends}))
        case Shown(_, tiles):
            pieces = shown = heaviest_first(tiles)
    return DominoPlayer(held, pieces, shown, knocks, drawn)
