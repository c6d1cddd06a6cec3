"""The small things that the viewer's seat and the others' have in common."""

from collections.abc import Sequence

from PIL import Image

from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import PokerView
from bot.text.phrases import phrase, tr
from renderers.common import palette
from renderers.common.avatar import draw_avatar
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import framed, lay, pill, shrunk
from renderers.common.table import ALL_IN, OUT, PLAYING, TO_ACT, WINNER, Look
from renderers.common.text import figures, fitted, letters, width, with_figures
from renderers.poker.from_seat.layout import BUTTON, SMALLEST_TEXT
from renderers.poker.from_seat.moves import LastMove

_LIGHT_FILLS = (palette.TURN, palette.GOLD, palette.WHITE)


def sizes_to(largest: int) -> range:
    return range(SMALLEST_TEXT, largest + 1, 2)


def look_of(scene: Scene, view: PokerView, seat: int | None) -> Look:
    if seat is None:
        return OUT
    hand = view.players[seat]
    if hand.won:
        return WINNER
    if seat in scene.to_act:
        return TO_ACT
    if hand.folded or hand.action == "muck":
        return OUT
    return ALL_IN if hand.all_in and not view.finished else PLAYING


def outcome_of(view: PokerView, seat: int) -> LastMove | None:
    """What a seat won or paid as a bounty, and before that its chance in an all-in."""
    gain = view.players[seat].won + view.bounty_for(seat)
    if gain > 0:
        won = with_figures(phrase("Won {chips}"), gain)
        return LastMove((*won, *figures(gain, "+")), palette.GOLD, chips=gain)
    if gain < 0:
        paid = with_figures(phrase("Bounty −{chips}"), -gain)
        return LastMove((*paid, *figures(-gain, "−")), palette.PURPLE)
    if not view.chances or (chance := view.chances[seat]) is None:
        return None
    odds = percent(chance) if is_exact(view) else f"~{percent(chance)}"
    leads = chance == max(other or 0 for other in view.chances)
    if view.hi_lo or view.two_boards:
        words = tr("{percent} of pot", percent=odds)
    else:
        words = tr("{percent} to win", percent=odds)
    return LastMove((words, odds), palette.WHITE if leads else palette.SLATE)


@cached(megabytes=6)
def draw_label(wordings: tuple[str, ...], fill: Colour, room: int, height: int) -> Image.Image:
    text = fitted(wordings, sizes_to(height * 3 // 4), room - 16, ink_on(fill))
    return pill(text, (min(text.width + height - 10, room), height), fill)


def ink_on(fill: Colour) -> Colour:
    if fill == palette.FADED_EDGE:
        return palette.SILVER
    return palette.INK if fill in _LIGHT_FILLS else palette.WHITE


def stacked(lines: Sequence[Image.Image], step: int) -> Image.Image:
    """Centred, one above another."""
    across = max(line.width for line in lines)
    image = Image.new("RGBA", (across, step * (len(lines) - 1) + lines[-1].height))
    for number, line in enumerate(lines):
        lay(image, line, (across // 2, number * step + line.height // 2))
    return image


def wrapped(wordings: Sequence[str], largest: int, room: int, ink: Colour) -> Image.Image:
    """The first wording that fits on one line or two, or else the last made smaller."""
    for text in wordings:
        words = text.split()
        breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        after_comma = [halves for halves in breaks if halves[0].endswith(",")]
        breaks.sort(key=lambda halves: max(map(len, halves)))
        for lines in ((text,), *after_comma, *breaks[:1]):
            for size in reversed(sizes_to(largest)):
                if all(width(line, size) <= room for line in lines):
                    return stacked([letters(line, size, ink) for line in lines], size + 2)
    return shrunk(stacked([letters(line, size, ink) for line in lines], size + 2), room)


def draw_face(sitter: Sitter, diameter: int, look: Look) -> Image.Image:
    face = draw_avatar(sitter, diameter)
    if look is not OUT:
        return face
    faded = Image.blend(face, Image.new(face.mode, face.size, palette.PLATE), 0.6)
    faded.putalpha(face.getchannel("A"))
    return faded


@cached(megabytes=0.1)
def draw_button() -> Image.Image:
    letter = letters(tr("D"), SMALLEST_TEXT, palette.INK, "Black")
    return framed(letter, (BUTTON, BUTTON), BUTTON // 2, palette.PAPER, palette.BRASS, 3)
