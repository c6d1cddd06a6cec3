"""A deal of Goat as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass, replace

from bot.games.contract import Began, Sheet
from bot.games.facts import Dealt, Fact, Facts, Received, Shown
from bot.games.goat.facts import Drew, Knocked, Laid, Scored
from bot.games.goat.line import Line
from bot.games.goat.scoring import seats_of, side_count
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.tiles import TILES, weight


@dataclass(frozen=True, slots=True)
class GoatPlayer:
    held: int = 0
    pieces: Pieces = ()
    """Those that the viewer knows, the heaviest first."""
    shown: Pieces = ()
    """Turned up at the end."""
    knocks: tuple[int, ...] = ()
    """The numbers that they have knocked on."""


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
    def sides(self) -> tuple[range, ...]:
        """Each side's seats."""
        count = len(self.players)
        return tuple(seats_of(side, count) for side in range(side_count(count)))


def watch(facts: Facts, seat: int | None) -> GoatView:
    began = facts[0]
    assert isinstance(began, Began)
    setup = began.setup
    players = (GoatPlayer(),) * len(setup.stacks)
    view = GoatView(setup.game, setup.rules, seat, players, setup.sheet, len(TILES), Line())
    for fact in facts[1:]:
        view = _after(view, fact)
    course = tuple(fact for fact in facts if isinstance(fact, Laid | Drew | Knocked))
    return replace(view, course=course)


def _after(view: GoatView, fact: Fact) -> GoatView:
    match fact:
        case Scored():
            return replace(view, scored=fact)
        case Dealt(_, count):
            view = replace(view, boneyard=view.boneyard - count)
        case Drew():
            view = replace(view, boneyard=view.boneyard - 1, since=(*view.since, fact))
        case Knocked():
            view = replace(view, since=(*view.since, fact))
        case Laid(_, tiles, end):
            line = view.line
            for piece in tiles:
                line = line.with_tile(piece, end)
            view = replace(view, line=line, last=fact, since=())
    seat = getattr(fact, "seat", None)
    players = (_player(view, p, fact) if s == seat else p for s, p in enumerate(view.players))
    return replace(view, players=tuple(players))


def _player(view: GoatView, player: GoatPlayer, fact: Fact) -> GoatPlayer:
    match fact:
        case Dealt(_, count):
            return replace(player, held=count)
        case Drew():
            return replace(player, held=player.held + 1)
        case Received(_, pieces):
            return replace(player, pieces=_in_order(player.pieces + pieces))
        case Knocked():
            return replace(player, knocks=tuple(sorted({*player.knocks, *view.line.ends})))
        case Laid(_, tiles):
            left = tuple(piece for piece in player.pieces if piece not in tiles)
            return replace(player, held=player.held - len(tiles), pieces=left)
        case Shown(_, pieces):
            return replace(player, pieces=_in_order(pieces), shown=_in_order(pieces))
    return player


def _in_order(pieces: Pieces) -> Pieces:
    return tuple(sorted(pieces, key=weight, reverse=True))
