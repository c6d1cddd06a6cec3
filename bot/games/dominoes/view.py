"""A deal of Goat as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.frozen import quick_init
from bot.games.contract import Setup, Sheet
from bot.games.dominoes.facts import Drew, Knocked, Laid, Scored
from bot.games.dominoes.line import Line
from bot.games.dominoes.scoring import seats_of, side_count
from bot.games.facts import Fact, Facts, FromDeck, Received, Shown
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.tiles import TILES, heaviest_first


@quick_init
@dataclass(frozen=True, slots=True)
class GoatPlayer:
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
class GoatView:
    game: str
    rules: Rules
    seat: int | None
    """The viewer's."""
    players: tuple[GoatPlayer, ...]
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
    def left_to_draw(self) -> int:
        """Without the rule of drawing, the boneyard is no part of the game."""
        return self.boneyard if self.rules["draw"] else 0

    def latest_turn(self, seat: int) -> tuple[Laid | Drew | Knocked, ...]:
        """Any draws, and then the play or the knock, if that has come yet."""
        turns = groupby(reversed(self.course), lambda move: move.seat)
        return next((tuple(moves)[::-1] for mover, moves in turns if mover == seat), ())

    @property
    def sides(self) -> tuple[range, ...]:
        """Each side's seats."""
        count = len(self.players)
        return tuple(seats_of(side, count) for side in range(side_count(count)))


class GoatFold(NamedTuple):
    so_far: GoatView

    def after(self, seen: Facts) -> "GoatFold":
        view = self.so_far
        players, line, last, since = list(view.players), view.line, view.last, view.since
        for fact in seen:
            if isinstance(fact, Laid):
                for piece in fact.tiles:
                    line = line.with_tile(piece, fact.end)
                last, since = fact, ()
            elif isinstance(fact, Drew | Knocked):
                since += (fact,)
            if (mover := getattr(fact, "seat", None)) is not None:
                players[mover] = _player(line, players[mover], fact)
        boneyard = view.boneyard - sum(len(f.positions) for f in seen if isinstance(f, FromDeck))
        scored = next((fact for fact in seen if isinstance(fact, Scored)), view.scored)
        course = view.course + tuple(f for f in seen if isinstance(f, Laid | Drew | Knocked))
        table = (view.game, view.rules, view.seat, tuple(players), view.sheet, boneyard, line)
        return GoatFold(GoatView(*table, last, since, scored, course))

    def view(self) -> GoatView:
        return self.so_far


def first_view(setup: Setup, seat: int | None) -> GoatView:
    players = (GoatPlayer(),) * len(setup.stacks)
    return GoatView(setup.game, setup.rules, seat, players, setup.sheet, len(TILES), Line())


def _player(line: Line, player: GoatPlayer, fact: Fact) -> GoatPlayer:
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
    return GoatPlayer(held, pieces, shown, knocks, drawn)
