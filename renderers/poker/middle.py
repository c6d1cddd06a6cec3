"""The middle of the table: the board, the pots and the winning hand."""

from collections.abc import Iterator, Mapping, Sequence

from PIL import Image

from bot.frozen import replace
from bot.games.pieces import Piece, Pieces
from bot.games.poker import tile_ranking
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, FULL_BOARD, PlayerView, PokerView
from bot.text.phrases import Phrase, phrase, tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import draw_piece, draw_space, light_on
from renderers.common.scene import Scene
from renderers.common.shapes import Size, lay, pill, row
from renderers.common.text import abbreviated, figure, figures, fitted, letters, name_of
from renderers.poker.layout import BOARD_GAP, POT_ROW, Layout

_POT_GAP = 6
_RABBIT_CARD = (56, 70)
_SIDE = phrase("Side")
_BOUNTY = phrase("7-2 bounty")


def middle_parts(scene: Scene, view: PokerView, layout: Layout) -> Iterator[PicturePart]:
    if view.has_board:
        spaces = [layout.board, *(layout.second or ())[1:]]
        for number, (cards, space) in enumerate(zip(view.boards, spaces, strict=True)):
            playing, size = winning_pieces(view, number), layout.board_card
            dealt = [draw_piece(piece, size, light_on(piece, playing)) for piece in cards]
            to_come = [draw_space(size)] * (FULL_BOARD - len(cards))
            yield centred("board", row(dealt + to_come, BOARD_GAP), space)
    elif reason := reason_of(view):
        colour = palette.WHITE if view.finished else palette.FELT_TEXT
        text = fitted([reason], range(28, 33, 2), layout.board.width, colour, "Medium")
        yield centred("reason", text, layout.board)
    if layout.second:
        names = {s.seat: name_of(s.player) for s in scene.sitters if s.seat is not None}
        for number, space in enumerate((layout.headline, layout.second[0])):
            yield centred("headline", _draw_board_name(view, number, names, space.size), space)
    else:
        yield centred("headline", draw_headline(view, layout.headline.size), layout.headline)
    if view.rabbit:
        yield centred("rabbit", _draw_rabbit(view.rabbit), layout.pots)
    elif pots := draw_pots(view, layout.pots.size):
        yield centred("pots", pots, layout.pots)


def winning_seats(view: PokerView, board: int, low: bool = False) -> list[int]:
    """Of the main pot, or of one half of it, if they had to show for it."""
    main = [award for award in view.awards if award.pot == 0 and len(award.contenders) > 1]
    wanted = (award for award in main if (award.board, award.half == "low") == (board, low))
    return [seat for award in wanted for seat, _ in award.shares]


def _winners(view: PokerView, board: int = 0) -> list[PlayerView]:
    return [view.players[seat] for seat in winning_seats(view, board)]


def winning_pieces(view: PokerView, *boards: int) -> frozenset[Piece]:
    """On these boards, or else on any."""
    return frozenset(
        piece
        for board in boards or range(len(view.boards))
        for low in (False, True)
        for seat in winning_seats(view, board, low)
        if view.players[seat].shown
        for piece in view.players[seat].made(board, low)[1]
    )


def winning_names(view: PokerView, board: int) -> list[str]:
    """Ways to name the winning hand, with the low if there is one. The longest comes first."""
    if not (seats := winning_seats(view, board)):
        return []
    winner = view.players[seats[0]]
    name = winner.second_name if board else winner.name
    if name is None or not view.hi_lo:
        return wordings(name)
    lows = winning_seats(view, board, low=True)
    low = view.players[lows[0]].made(board, low=True)[0].shortest if lows else tr("no low")
    return [f"{high} · {low}" for high in (name.short, name.shortest, name.kind)]


def wordings(name: HandName | None) -> list[str]:
    """The longest first."""
    return [str(name.full), str(name.short)] if name else []


def draw_headline(view: PokerView, room: Size) -> Image.Image:
    """The winning hand's name, and until there is one, all that there is to win."""
    if names := winning_names(view, 0):
        return _headline(names, room)
    if view.bounty:
        pot = tr("Pot {chips}", chips=abbreviated(view.pot))
        bounty = tr("7-2 bounty {chips}", chips=abbreviated(view.bounty.amount))
        return _headline([f"{pot} · {bounty}", bounty], room)
    return _draw_total(view.pot, room)


@cached(megabytes=4)
def _draw_total(amount: int, room: Size) -> Image.Image:
    """With no chip beside it, so that it is not taken for somebody's bet."""
    width, height = room
    label = letters(tr("Pot"), 32, palette.FELT_TEXT, "Medium")
    text = fitted(figures(amount), range(32, height - 7, 4), width - 120, palette.WHITE)
    line = row([label, text], 10)
    return pill(line, (line.width + 56, height))


def _draw_board_name(
    view: PokerView, board: int, names: Mapping[int, str], room: Size
) -> Image.Image:
    """Over one of two boards: which it is, and in the end who won it."""
    seats = winning_seats(view, board)
    if not seats:
        colour = palette.WHITE if view.two_boards or board == view.running else palette.FADED
        return _headline([str(BOARD_NAMES[board])], room, colour)
    if view.hi_lo:
        return _headline(winning_names(view, board), room)
    who = names[seats[0]] if len(seats) == 1 else tr("Split")
    hand, _ = view.players[seats[0]].made(board)
    return _headline([f"{who}: {hand.short}", f"{who}: {hand.shortest}", str(hand.short)], room)


def _headline(texts: list[str], room: Size, colour: Colour = palette.PALE_GOLD) -> Image.Image:
    sizes = range(28, room[1] * 3 // 4 - 1, 2)
    text = fitted(texts, sizes, room[0] - room[1] // 2, colour)
    return pill(text, (min(text.width + room[1] - 8, room[0]), room[1]))


def _draw_rabbit(pieces: Pieces) -> Image.Image:
    """Small and below the board, so that nobody takes them for cards that were dealt."""
    label = letters(tr("Rabbit"), 32, palette.WHITE, "Medium")
    tag = pill(label, (label.width + 32, 48))
    return row([tag, *(draw_piece(piece, _RABBIT_CARD) for piece in pieces)], _POT_GAP)


def reason_of(view: PokerView) -> str:
    """What the winning tiles beat, and until the hand is over, what may be bet."""
    if not view.finished:
        limits = tr("Bets {least} to {most}", least=figure(view.min_bet), most=figure(view.max_bet))
        ante = tr("Ante {chips}", chips=figure(view.ante))
        return f"{ante} · {limits}" if view.ante else limits
    winners = _winners(view)
    shown = [p for p in view.players if p.name and len(p.shown) == p.held]
    beaten = [player for player in shown if winners and player not in winners]
    if not beaten:
        return ""
    next_best = max(beaten, key=lambda player: tile_ranking.rank(player.shown, (), view.rules))
    return tr("beats {hand}", hand=next_best.made(0)[0].full)


def draw_pots(view: PokerView, room: Size) -> Image.Image | None:
    """The pots one by one, when the headline does not tell it all."""
    if len(view.pots) > 1:
        labels = (phrase("Main"), *[_SIDE] * (len(view.pots) - 1))
    elif view.second is not None:
        # Two boards' names take the headline's place, so the whole pot is told here.
        labels, view = (phrase("Pot"),), replace(view, pots=(view.pot,))
    elif (winners := _winners(view)) and winners[0].name:
        split = len({*winning_seats(view, 0), *winning_seats(view, 0, low=True)}) > 1
        labels = (phrase("Split pot") if split else phrase("Pot"),)
    else:
        return None
    if view.bounty:
        return _pot_rows((*labels, _BOUNTY), (*view.pots, view.bounty.amount), room)
    return _pot_rows(labels, view.pots, room)


@cached(megabytes=4)
def _pot_rows(labels: tuple[Phrase, ...], pots: tuple[int, ...], room: Size) -> Image.Image:
    for pills in _ever_shorter(labels, pots):
        lines = _wrapped(pills, room[0])
        if len(lines) * POT_ROW <= room[1]:
            break
    image = Image.new("RGBA", (room[0], max(room[1], len(lines) * POT_ROW)))
    for number, line in enumerate(lines):
        lay(image, row(line, _POT_GAP), (room[0] // 2, number * POT_ROW + POT_ROW // 2))
    return image


def _ever_shorter(labels: Sequence[Phrase], pots: Sequence[int]) -> Iterator[list[Image.Image]]:
    whole = [str(label) for label in labels]
    main_only = [{_SIDE: "", _BOUNTY: "7-2"}.get(label, str(label)) for label in labels]
    for names, write in ((whole, figure), (main_only, figure), (main_only, abbreviated)):
        yield [_pot(name, write(pot)) for name, pot in zip(names, pots, strict=True)]
    if labels[-1] == _BOUNTY:
        yield [
            _pot(tr("Pots"), abbreviated(sum(pots[:-1]))),
            _pot(str(_BOUNTY), abbreviated(pots[-1])),
        ]


@cached(megabytes=2)
def _pot(label: str, amount: str) -> Image.Image:
    labels = [letters(label, 28, palette.FELT_TEXT, "Medium")] if label else []
    text = row([*labels, letters(amount, 28, palette.WHITE)], 7)
    return pill(text, (text.width + 22, POT_ROW - 3))


def _wrapped(pills: Sequence[Image.Image], room: int) -> list[list[Image.Image]]:
    lines: list[list[Image.Image]] = [[]]
    for image in pills:
        if sum(other.width + _POT_GAP for other in lines[-1]) + image.width > room:
            lines.append([])
        lines[-1].append(image)
    return lines
