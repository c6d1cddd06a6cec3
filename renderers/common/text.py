"""Words and amounts in Roboto: reduced to what it can draw, and made to fit."""

import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from bot.frozen import replace
from bot.table.player import Player
from bot.text.names import FORMER_MEMBER
from bot.text.phrases import Phrase, number, phrase, tr, with_local_marks
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.shapes import Box, tinted

Weight = Literal["Medium", "Bold", "Black"]

_CAP_HEIGHT = 0.711
_NO_SUCH_CHARACTER = "\uffff"
_MOST_IN_FULL = 9_999_999
_UNITS = (
    (10**12, phrase("{figure}T")),
    (10**9, phrase("{figure}B")),
    (10**6, phrase("{figure}M")),
    (10**3, phrase("{figure}K")),
)
# A FreeType face keeps the glyph that it is working on, so it serves one thread at a time.
_FREETYPE = threading.Lock()


@lru_cache(maxsize=64)
def _font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text is as wide on every host.
    path = font_roboto.font_files[f"Roboto{weight}"]
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=16384)
def width(text: str, size: int, weight: Weight = "Bold") -> int:
    with _FREETYPE:
        left, _, right, _ = _font(size, weight).getbbox(text)
    return max(int(right - min(left, 0)), 1)


@cached(megabytes=56)
def _mask(text: str, size: int, weight: Weight) -> Image.Image:
    """About 5 KB each. There is room for the names and stacks at 300 tables of six, in the sizes
    of both the table's picture and a player's."""
    mask = Image.new("L", (width(text, size, weight), round(size * 1.2)))
    baseline = round((mask.height + size * _CAP_HEIGHT) / 2)
    with _FREETYPE:
        font = _font(size, weight)
        overhang = min(font.getbbox(text[:1])[0], 0)
        ImageDraw.Draw(mask).text((-overhang, baseline), text, 255, font, anchor="ls")
    return mask


def letters(text: str, size: int, colour: Colour, weight: Weight = "Bold") -> Image.Image:
    """One line, with its capitals centred from top to bottom."""
    return tinted(_mask(text, size, weight), colour)


def write(canvas: Image.Image, mask: Image.Image, colour: Colour, centre: tuple[int, int]) -> None:
    """Straight onto an opaque part of a canvas, which is quicker than laying `letters` there."""
    # Pillow pastes an image through a mask twice as fast as it does a colour.
    canvas.paste(Image.new(canvas.mode, mask.size, colour), Box.around(centre, mask.size)[:2], mask)


@lru_cache(maxsize=4096)
def _drawable(character: str) -> bool:
    """Whether the font has it, and would not draw its missing-glyph box."""
    if character.isspace():
        return True
    glyph = _mask(character, 24, "Medium")
    return glyph.getbbox() is not None and glyph != _mask(_NO_SUCH_CHARACTER, 24, "Medium")


@lru_cache(maxsize=4096)
def shortened(text: str, size: int, room: int, weight: Weight = "Bold") -> str:
    if width(text, size, weight) <= room:
        return text
    kept = 0
    while width(text[: kept + 1].rstrip() + "…", size, weight) <= room:
        kept += 1
    return text[:kept].rstrip() + "…"


def fitted(
    wordings: Sequence[str], sizes: range, room: int, colour: Colour, weight: Weight = "Bold"
) -> Image.Image:
    return tinted(fitted_mask(wordings, sizes, room, weight), colour)


def fitted_mask(
    wordings: Sequence[str], sizes: range, room: int, weight: Weight = "Bold"
) -> Image.Image:
    """The first wording that fits at one of the sizes, or else the last with an ellipsis."""
    for text in wordings:
        for size in reversed(sizes):
            if width(text, size, weight) <= room:
                return _mask(text, size, weight)
    return _mask(shortened(wordings[-1], sizes[0], room, weight), sizes[0], weight)


def legible(text: str) -> str:
    # Marks that NFKC could not join to a letter would pile up over the line above.
    plain = unicodedata.normalize("NFKC", text)
    visible = (c for c in plain if c.isspace() or unicodedata.category(c)[0] not in "CM")
    return " ".join("".join(filter(_drawable, visible)).split())


def name_of(player: Player) -> str:
    """Their name, less any ornaments. If it would lose letters, their username."""
    if player.name == FORMER_MEMBER:
        return tr("Former member")
    return _legible_name(player) or tr("Player")


@lru_cache(maxsize=4096)
def _legible_name(player: Player) -> str:
    # Told from a namesake by their username, which a plate would cut off the end of the name.
    if player.name.endswith(f" ({player.username})") and legible(player.username):
        return f"@{legible(player.username)}"
    whole = unicodedata.normalize("NFKC", player.name)
    name = legible(whole)
    spelling = _spelling(whole)
    if name and (name == whole or (spelling and spelling == _spelling(name))):
        return name
    return legible(player.username) or name


def _spelling(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def abbreviated(amount: int) -> str:
    """Three figures, rounded down, so that nobody seems to have more than they do."""
    for unit, pattern in _UNITS:
        if amount >= unit:
            whole, hundredths = divmod(amount * 100 // unit, 100)
            decimals = f"{hundredths:02}"[: max(3 - len(str(whole)), 0)].rstrip("0")
            digits = with_local_marks(f"{whole}.{decimals}".rstrip("."))
            return str(replace(pattern, values={"figure": digits}))
    return str(amount)


def figure(amount: int) -> str:
    return number(amount) if amount <= _MOST_IN_FULL else abbreviated(amount)


def figures(amount: int, sign: str = "") -> tuple[str, str]:
    """An amount's wordings, for `fitted` to choose from."""
    return sign + figure(amount), sign + abbreviated(amount)


def with_figures(pattern: Phrase, amount: int) -> tuple[str, ...]:
    """A phrase with each of an amount's wordings as its `{chips}`."""
    return tuple(
        str(replace(pattern, values={**pattern.values, "chips": chips}))
        for chips in figures(amount)
    )
