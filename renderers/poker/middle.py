"""The middle of the table: the board, the pots and the winning hand."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from PIL import Image

from bot.games.pieces import Piece, Pieces
from bot.games.poker import tile_ranking
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from renderers.common import palette
from renderers.common.chips import abbreviated, draw_pot, figure, pill
from renderers.common.fonts import fitted, letters
from renderers.common.palette import Colour
from renderers.common.pieces import BOARD_CARDS, draw_piece, draw_space, light_on
from renderers.common.shapes import Size, lay, row
from renderers.poker.layout import BOARD_GAP, POT_ROW

_POT_GAP = 6
_RABBIT_CARD = (56, 70)
_BOUNTY = "7-2 bounty"


def _winning_seats(view: PokerView, board: int) -> list[int]:
    """Of the main pot, if they had to show for it."""
    main = [award for award in view.awards if award.pot == 0 and len(award.contenders) > 1]
    return [seat for award in main if award.board == board for seat, _ in award.shares]


def _winners(view: PokerView, board: int = 0) -> list[PlayerView]:
    return [view.players[seat] for seat in _winning_seats(view, board)]


def winning_pieces(view: PokerView, *boards: int) -> frozenset[Piece]:
    """On these boards, or else on any."""
    return frozenset(
        piece
        for board in boards or range(len(view.boards))
        for winner in _winners(view, board)
        for piece in (winner.second_best if board else winner.best)
    )


def draw_board(board: Pieces, playing: frozenset[Piece], card: Size) -> Image.Image:
    dealt = [draw_piece(piece, card, light_on(piece, playing)) for piece in board]
    return row(dealt + [draw_space(card)] * (BOARD_CARDS - len(board)), BOARD_GAP)


def _winning_name(view: PokerView) -> HandName | None:
    return next((winner.name for winner in _winners(view)), None)


def wordings(name: HandName | None) -> list[str]:
    """The longest first."""
    return [str(name.full), str(name.short)] if name else []


def draw_headline(view: PokerView, room: Size) -> Image.Image:
    """The winning hand's name, and until there is one, all that there is to win."""
    if name := _winning_name(view):
        return _headline(wordings(name), room)
    if view.bounty:
        bounty = f"{_BOUNTY} {abbreviated(view.bounty.amount)}"
        return _headline([f"Pot {abbreviated(view.pot)} · {bounty}", bounty], room)
    return draw_pot(view.pot, room)


def draw_board_name(
    view: PokerView, board: int, names: Mapping[int, str], room: Size
) -> Image.Image:
    """Over one of two boards: which it is, and in the end who won it."""
    seats = _winning_seats(view, board)
    if not seats:
        dealing = board == view.running
        return _headline(
            [str(BOARD_NAMES[board])], room, palette.WHITE if dealing else palette.FADED
        )
    who = names[seats[0]] if len(seats) == 1 else "Split"
    hand, _ = view.players[seats[0]].made(board)
    return _headline([f"{who}: {hand.short}", f"{who}: {hand.shortest}", str(hand.short)], room)


def _headline(texts: list[str], room: Size, colour: Colour = palette.PALE_GOLD) -> Image.Image:
    sizes = range(28, room[1] * 3 // 4 - 1, 2)
    text = fitted(texts, sizes, room[0] - room[1] // 2, colour)
    return pill(text, (min(text.width + room[1] - 8, room[0]), room[1]), palette.FELT_SHADE)


def draw_rabbit(pieces: Pieces) -> Image.Image:
    """Small and below the board, so that nobody takes them for cards that were dealt."""
    label = letters("Rabbit", 32, palette.WHITE, "Medium")
    tag = pill(label, (label.width + 32, 48), palette.FELT_SHADE)
    return row([tag, *(draw_piece(piece, _RABBIT_CARD) for piece in pieces)], _POT_GAP)


def reason_of(view: PokerView) -> str:
    """What the winning tiles beat, and until the hand is over, what may be bet."""
    if not view.finished:
        limits = f"Bets {figure(view.min_bet)} to {figure(view.max_bet)}"
        return f"Ante {figure(view.ante)} · {limits}" if view.ante else limits
    winners = _winners(view)
    beaten = [
        p
        for p in view.players
        if winners and p.name and len(p.shown) == p.held and p not in winners
    ]
    if not beaten:
        return ""
    next_best = max(beaten, key=lambda player: tile_ranking.rank(player.shown, (), view.rules))
    return f"beats {next_best.made(0)[0].full}"


def draw_reason(view: PokerView, room: int) -> Image.Image | None:
    reason = reason_of(view)
    colour = palette.WHITE if view.finished else palette.FELT_TEXT
    return fitted([reason], range(28, 33, 2), room, colour, "Medium") if reason else None


def draw_pots(view: PokerView, room: Size) -> Image.Image | None:
    """The pots one by one, when the headline does not tell it all."""
    if len(view.pots) > 1:
        labels = ("Main", *["Side"] * (len(view.pots) - 1))
    elif view.second is not None:
        labels = ("Pot",)
    elif _winning_name(view):
        labels = ("Split pot" if len(_winners(view)) > 1 else "Pot",)
    else:
        return None
    if view.bounty:
        return _draw_pots((*labels, _BOUNTY), (*view.pots, view.bounty.amount), room)
    return _draw_pots(labels, view.pots, room)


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
    main_only = [{"Side": "", _BOUNTY: "7-2"}.get(label, label) for label in labels]
    for names, write in ((labels, figure), (main_only, figure), (main_only, abbreviated)):
        yield [_pot(name, write(pot)) for name, pot in zip(names, pots, strict=True)]
    if labels[-1] == _BOUNTY:
        yield [_pot("Pots", abbreviated(sum(pots[:-1]))), _pot(_BOUNTY, abbreviated(pots[-1]))]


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
