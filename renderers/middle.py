"""The middle of the table: the board, the pots and the winning hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from bot.games.pieces import Piece, Pieces
from bot.games.poker import dominoes
from bot.games.poker.view import PlayerView, PokerView
from renderers import palette
from renderers.chips import abbreviated, draw_pot, figure, pill
from renderers.layout import BOARD_GAP, POT_ROW
from renderers.lettering import fitted, letters
from renderers.pieces import BOARD_CARDS, draw_piece, draw_space, light_on
from renderers.shapes import Size, lay, row

_POT_GAP = 6


def _winners(view: PokerView) -> list[PlayerView]:
    """Of the main pot, if they had to show for it."""
    main = [award for award in view.awards if award.pot == 0 and len(award.contenders) > 1]
    return [view.players[seat] for award in main for seat, _ in award.shares]


def winning_pieces(view: PokerView) -> frozenset[Piece]:
    return frozenset(piece for winner in _winners(view) for piece in winner.best)


def draw_board(board: Pieces, playing: frozenset[Piece], card: Size) -> Image.Image:
    dealt = [draw_piece(piece, card, light_on(piece, playing)) for piece in board]
    return row(dealt + [draw_space(card)] * (BOARD_CARDS - len(board)), BOARD_GAP)


def _winning_words(view: PokerView) -> str:
    return next((winner.words for winner in _winners(view)), "")


def without_kicker(words: str) -> str:
    return words.rpartition(",")[0] if words.endswith("kicker") else words


def draw_headline(view: PokerView, room: Size) -> Image.Image:
    """The winning hand's name, and until there is one, all that there is to win."""
    words = _winning_words(view)
    if not words:
        return draw_pot(view.pot, room)
    sizes = range(28, room[1] * 3 // 4 - 1, 2)
    text = fitted([words, without_kicker(words)], sizes, room[0] - room[1] // 2, palette.PALE_GOLD)
    return pill(text, (min(text.width + room[1] - 8, room[0]), room[1]), palette.FELT_SHADE)


def reason_of(view: PokerView) -> str:
    """What the winning tiles beat, and until the hand is over, what may be bet."""
    if not view.finished:
        limits = f"Bets {figure(view.min_bet)} to {figure(view.max_bet)}"
        return f"Ante {figure(view.ante)} · {limits}" if view.ante else limits
    winners = _winners(view)
    beaten = [
        p
        for p in view.players
        if winners and p.words and len(p.shown) == p.held and p not in winners
    ]
    if not beaten:
        return ""
    next_best = max(beaten, key=lambda player: dominoes.rank(player.shown, (), view.rules))
    return f"beats {next_best.words}"


def draw_reason(view: PokerView, room: int) -> Image.Image | None:
    reason = reason_of(view)
    colour = palette.WHITE if view.finished else palette.FELT_TEXT
    return fitted([reason], range(28, 33, 2), room, colour, "Medium") if reason else None


def draw_pots(view: PokerView, room: Size) -> Image.Image | None:
    """The pots one by one, when the headline does not tell it all."""
    if len(view.pots) > 1:
        return _draw_pots(("Main", *["Side"] * (len(view.pots) - 1)), view.pots, room)
    if _winning_words(view):
        return _draw_pots(("Split pot" if len(_winners(view)) > 1 else "Pot",), (view.pot,), room)
    return None


@lru_cache(maxsize=32)
def _draw_pots(labels: tuple[str, ...], pots: tuple[int, ...], room: Size) -> Image.Image:
    for pills in _ever_shorter(labels, pots):
        lines = _wrapped(pills, room[0])
        if len(lines) * POT_ROW <= room[1]:
            break
    image = Image.new("RGBA", (room[0], max(room[1], len(lines) * POT_ROW)))
    for number, line in enumerate(lines):
        lay(image, row(line, _POT_GAP), (room[0] // 2, number * POT_ROW + POT_ROW // 2))
    return image


def _ever_shorter(labels: Sequence[str], pots: Sequence[int]) -> Iterator[list[Image.Image]]:
    main_only = [labels[0], *[""] * (len(labels) - 1)]
    for names, write in ((labels, figure), (main_only, figure), (main_only, abbreviated)):
        yield [_pot(name, write(pot)) for name, pot in zip(names, pots, strict=True)]


def _pot(label: str, amount: str) -> Image.Image:
    labels = [letters(label, 28, palette.FELT_TEXT, "Medium")] if label else []
    text = row([*labels, letters(amount, 28, palette.WHITE)], 7)
    return pill(text, (text.width + 22, POT_ROW - 3), palette.FELT_SHADE)


def _wrapped(pills: Sequence[Image.Image], room: int) -> list[list[Image.Image]]:
    lines: list[list[Image.Image]] = [[]]
    for image in pills:
        if sum(other.width + _POT_GAP for other in lines[-1]) + image.width > room:
            lines.append([])
        lines[-1].append(image)
    return lines
