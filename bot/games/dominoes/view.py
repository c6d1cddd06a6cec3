"""A deal of Goat as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass

from bot.games.contract import Sheet, setup_of
from bot.games.dominoes.facts import Drew, Knocked, Laid, Scored
from bot.games.dominoes.line import Line
from bot.games.dominoes.scoring import seats_of, side_count
from bot.games.facts import Fact, Facts, FromDeck, Received, Shown
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.tiles import TILES, heaviest_first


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


def build_view(facts: Facts, seat: int | None) -> GoatView:
    setup = setup_of(facts)
    players, line = [GoatPlayer()] * len(setup.stacks), Line()
    last, since = None, list[Drew | Knocked]()
    for fact in facts:
        if isinstance(fact, Laid):
            for piece in fact.tiles:
                line = line.with_tile(piece, fact.end)
            last, since = fact, []
        elif isinstance(fact, Drew | Knocked):
            since.append(fact)
        if (mover := getattr(fact, "seat", None)) is not None:
            players[mover] = _player(line, players[mover], fact)
    boneyard = len(TILES) - sum(len(f.positions) for f in facts if isinstance(f, FromDeck))
    scored = next((fact for fact in facts if isinstance(fact, Scored)), None)
    course = tuple(fact for fact in facts if isinstance(fact, Laid | Drew | Knocked))
    table = (setup.game, setup.rules, seat, tuple(players), setup.sheet, boneyard, line)
    return GoatView(*table, last, tuple(since), scored, course)


def _player(line: Line, player: GoatPlayer, fact: Fact) -> GoatPlayer:
    held, pieces, shown, knocks = player.held, player.pieces, player.shown, player.knocks
    match fact:
        case Laid(_, tiles):
            held, pieces = held - len(tiles), tuple(p for p in pieces if p not in tiles)
        case FromDeck():
            held += len(fact.positions)
        case Received(_, tiles):
            pieces = heaviest_first(pieces + tiles)
        case Knocked():
            knocks = tuple(sorted({*knocks, *line.ends}))
        case Shown(_, tiles):
            pieces = shown = heaviest_first(tiles)
    return GoatPlayer(held, pieces, shown, knocks)
