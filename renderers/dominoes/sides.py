"""Who plays on each side, and what the side is called."""

from bot.engine.player import Player
from bot.games.dominoes.view import GoatView
from renderers.common.fonts import shortened, width
from renderers.common.names import name_of
from renderers.common.scene import Scene, Sitter

Side = tuple[Player, ...]


def seated(scene: Scene, view: GoatView) -> tuple[Sitter, ...]:
    """By seat."""
    sitters = {sitter.seat: sitter for sitter in scene.sitters}
    return tuple(sitters[seat] for seat in range(len(view.players)))


def sides_of(scene: Scene, view: GoatView) -> tuple[Side, ...]:
    sitters = seated(scene, view)
    return tuple(tuple(sitters[seat].player for seat in seats) for seats in view.sides)


def side_name(side: Side, size: int, room: int) -> str:
    """Partners share the room, so that one long name does not push the other out."""
    names = [name_of(player) for player in side]
    if len(names) == 1:
        return shortened(names[0], size, room)
    if width(" & ".join(names), size) > room:
        room -= width(" & ", size) + 4
        share = max(room // 2, room - min(width(name, size) for name in names))
        names = [shortened(name, size, share) for name in names]
    return " & ".join(names)
