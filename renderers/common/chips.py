"""Chips, their amounts and the dealer's button."""

from functools import lru_cache

from PIL import Image, ImageDraw

from renderers.common import palette
from renderers.common.fonts import fitted, letters
from renderers.common.palette import Colour
from renderers.common.shapes import OVERSAMPLE, Size, lay, panel, rounded, row

_MOST_IN_FULL = 9_999_999
_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))
_DENOMINATIONS = (
    (5000, palette.BLUE),
    (1000, palette.ORANGE),
    (500, palette.PURPLE),
    (100, palette.INK),
    (25, palette.GREEN),
    (0, palette.RED),
)


def abbreviated(amount: int) -> str:
    """Three figures, rounded down, so that nobody seems to have more than they do."""
    for unit, letter in _UNITS:
        if amount >= unit:
            whole, hundredths = divmod(amount * 100 // unit, 100)
            decimals = f"{hundredths:02}"[: max(3 - len(str(whole)), 0)].rstrip("0")
            return f"{whole}.{decimals}".rstrip(".") + letter
    return str(amount)


def figure(amount: int) -> str:
    return f"{amount:,}" if amount <= _MOST_IN_FULL else abbreviated(amount)


def figures(amount: int, before: str = "") -> tuple[str, str]:
    """An amount's wordings, for `fitted` to choose from."""
    return before + figure(amount), before + abbreviated(amount)


def _highest_chip(amount: int, diameter: int) -> Image.Image:
    return _chip(next(colour for least, colour in _DENOMINATIONS if amount >= least), diameter)


@lru_cache(maxsize=32)
def _chip(colour: Colour, diameter: int) -> Image.Image:
    across = diameter * OVERSAMPLE
    image = Image.new("RGBA", (across, across), colour)
    draw, middle = ImageDraw.Draw(image), (across / 2, across / 2)
    for angle in range(0, 360, 60):
        draw.pieslice((0, 0, across, across), angle - 12, angle + 12, palette.PAPER)
    draw.circle(middle, across * 0.34, colour)
    draw.circle(middle, across * 0.26, colour, palette.PAPER, round(across * 0.04))
    draw.circle(middle, across * 0.52, None, palette.SILVER, round(across * 0.05))
    image = image.reduce(OVERSAMPLE)
    image.putalpha(rounded(image.size, diameter // 2))
    return image


@lru_cache(maxsize=128)
def draw_bet(amount: int, room: Size) -> Image.Image:
    width, height = room
    text = fitted(figures(amount), range(28, 33, 2), width - height - 12, palette.WHITE)
    pill_width = min(height + text.width + 20, width)
    image = panel((pill_width, height), height // 2, palette.FELT_SHADE)
    lay(image, _highest_chip(amount, height), (height // 2, height // 2))
    lay(image, text, ((height + pill_width) // 2 - 2, height // 2))
    return image


@lru_cache(maxsize=64)
def draw_pot(amount: int, room: Size) -> Image.Image:
    """With no chip beside it, so that it is not taken for somebody's bet."""
    width, height = room
    label = letters("Pot", 32, palette.FELT_TEXT, "Medium")
    text = fitted(figures(amount), range(32, height - 7, 4), width - 120, palette.WHITE)
    line = row([label, text], 10)
    return pill(line, (line.width + 56, height), palette.FELT_SHADE)


def draw_winnings(amount: int, room: Size) -> Image.Image:
    width, height = room
    text = fitted(figures(amount, "+"), range(28, 35, 2), width - 12, palette.INK)
    return pill(text, (min(text.width + 28, width), height), palette.GOLD)


def draw_payment(amount: int, room: Size) -> Image.Image:
    width, height = room
    text = fitted(figures(amount, "−"), range(28, 35, 2), width - 12, palette.PALE_RED)
    return pill(text, (min(text.width + 28, width), height), palette.PLATE)


def draw_chance(percent: str, leads: bool, height: int) -> Image.Image:
    text = letters(percent, 34, palette.INK if leads else palette.WHITE)
    return pill(text, (text.width + 32, height), palette.WHITE if leads else palette.PLATE)


def pill(content: Image.Image, size: Size, fill: Colour) -> Image.Image:
    image = panel(size, size[1] // 2, fill)
    lay(image, content, (size[0] // 2, size[1] // 2))
    return image


@lru_cache(maxsize=4)
def draw_button(diameter: int) -> Image.Image:
    image = panel((diameter, diameter), diameter // 2, palette.PAPER, palette.BRASS, 3)
    lay(image, letters("D", 30, palette.INK, "Black"), (diameter // 2, diameter // 2))
    return image
