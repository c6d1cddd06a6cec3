"""The middle of the table: the pot or who won it, the board, and a line or two beneath."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from PIL import Image

from bot.games.poker.view import BOARD_NAMES, FULL_BOARD, PokerView
from bot.text.phrases import listed, phrase, plural, tr, tr_plural
from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred
from renderers.common.pieces import draw_piece, draw_space, light_on
from renderers.common.shapes import Box, Size, lay, pill, row
from renderers.common.text import (
    abbreviated,
    figure,
    figures,
    fitted,
    letters,
    shortened,
    with_figures,
)
from renderers.poker.from_seat.labels import sizes_to
from renderers.poker.from_seat.layout import LINE, SMALLEST_TEXT, Layout
from renderers.poker.from_seat.own import telling_pieces
from renderers.poker.middle import reason_of, winning_names, winning_pieces, winning_seats

_GAP = 6
_HEADLINE = 54
_LONGEST_NAME = 200

_Note = tuple[list[str], Colour]
"""Its wordings, the longest first."""


def middle_parts(
    view: PokerView, names: Mapping[int, str], layout: Layout
) -> Iterator[PicturePart]:
    """`names` are by seat."""
    if view.second is not None:
        yield from _two_boards(view, names, layout)
        return
    room = layout.middle
    card = (114, 154) if layout.is_wide else (88, 130)
    board = card[1] + _GAP if view.has_board else 0
    lines = min((room.height - _HEADLINE - board - 2) // LINE, 2)
    top = room.centre[1] - (_HEADLINE + board + 2 + lines * LINE) // 2
    headline = Box(room.left, top, room.width, _HEADLINE)
    yield centred("headline", _draw_headline(view, names, headline.size), headline)
    if view.has_board:
        space = Box(room.left, headline.bottom + _GAP, room.width, card[1])
        yield centred("board", _draw_board(view, 0, card), space)
    notes = list(islice(_notes(view), 2))
    if lines == 1 and notes[1:] and (len(view.pots) > 1 or view.bounty):
        (first, colour), (second, _) = notes
        notes = [([f"{one} · {other}" for one in first for other in second] + first, colour)]
    for number, note in enumerate(notes[:lines]):
        line = Box(room.left, headline.bottom + board + 2 + number * LINE, room.width, LINE)
        yield _note_part(note, line)


def _note_part(note: _Note, line: Box) -> PicturePart:
    texts, colour = note
    return centred("note", fitted(texts, sizes_to(SMALLEST_TEXT), line.width, colour), line)


def _two_boards(view: PokerView, names: Mapping[int, str], layout: Layout) -> Iterator[PicturePart]:
    room = layout.middle
    if layout.is_wide:
        card, width = (82, 124), 440
        spaces = [Box(room.centre[0] + at, room.top + 36, width, 168) for at in (-452, 12)]
    else:
        height = min((room.height - LINE) // 2, 150)
        card, top = (84, height - LINE - 8), room.centre[1] - height - LINE // 2
        spaces = [Box(room.left, top + at, room.width, height - 4) for at in (0, height)]
    for number, space in enumerate(spaces):
        texts, colour = _board_name(view, number, names)
        title = space._replace(height=LINE + 2)
        yield centred("headline", _draw_pill(texts, colour, title.size), title)
        cards = space._replace(top=space.bottom - card[1], height=card[1])
        yield centred("board", _draw_board(view, number, card), cards)
    pots = (
        _pots(view) if len(view.pots) > 1 else list(with_figures(phrase("Pot {chips}"), view.pot))
    )
    line = Box(room.left, spaces[1].bottom + 4, room.width, LINE)
    yield _note_part((pots, palette.WHITE), line)


def _board_name(view: PokerView, board: int, names: Mapping[int, str]) -> _Note:
    if not (seats := winning_seats(view, board)):
        return [
            str(BOARD_NAMES[board])
        ], palette.WHITE if view.two_boards or board == view.running else palette.FADED
    if view.hi_lo:
        return winning_names(view, board), palette.GOLD
    who = _who(view, seats[0], names) if len(seats) == 1 else tr("Split")
    hand, _ = view.players[seats[0]].made(board)
    return [f"{who}: {hand.short}", f"{who}: {hand.shortest}"], palette.GOLD


def _who(view: PokerView, seat: int, names: Mapping[int, str]) -> str:
    return tr("You") if seat == view.seat else shortened(names[seat], SMALLEST_TEXT, _LONGEST_NAME)


def _draw_board(view: PokerView, board: int, size: Size) -> Image.Image:
    assert view.seat is not None
    if playing := winning_pieces(view, board):
        cards = [draw_piece(card, size, light_on(card, playing)) for card in view.boards[board]]
    else:
        own = telling_pieces(view, view.players[view.seat])
        cards = [draw_piece(c, size, "lit" if c in own else "plain") for c in view.boards[board]]
    for card in view.rabbit:
        # Small, so that nobody takes them for cards that were dealt.
        space = draw_space(size).copy()
        small = draw_piece(card, (size[0] * 7 // 10, size[1] * 6 // 10))
        lay(space, small, (size[0] // 2, size[1] // 2))
        cards.append(space)
    return row(cards + [draw_space(size)] * (FULL_BOARD - len(cards)), _GAP)


def _draw_headline(view: PokerView, names: Mapping[int, str], room: Size) -> Image.Image:
    main = list({seat: 0 for award in view.awards if award.pot == 0 for seat, _ in award.shares})
    if not main:
        label = letters(tr("Pot"), 34, palette.FELT_TEXT, "Medium")
        amount = fitted(figures(view.pot), sizes_to(44), room[0] - 120, palette.WHITE)
        line = row([label, amount], 12)
        return pill(line, (line.width + 56, room[1]))
    others, own = [_who(view, seat, names) for seat in main if seat != view.seat], view.seat in main
    if len(main) == 1:
        wins = phrase("You win {chips}") if own else phrase("{name} wins {chips}", name=others[0])
        return _draw_pill(list(with_figures(wins, view.players[main[0]].won)), palette.GOLD, room)
    if not own:
        named = phrase("{names} split {chips}", names=listed(others))
    elif len(others) == 1:
        named = phrase("You and {name} split {chips}", name=others[0])
    else:
        named = phrase("You, {names} split {chips}", names=listed(others))
    counted = plural("{count} player splits {chips}", "{count} players split {chips}", len(main))
    texts = [*with_figures(named, view.pots[0]), *with_figures(counted, view.pots[0])]
    return _draw_pill(texts, palette.GOLD, room)


def _draw_pill(texts: list[str], colour: Colour, room: Size) -> Image.Image:
    width, height = room
    text = fitted(texts, sizes_to(max(height * 3 // 4, SMALLEST_TEXT)), width - 28, colour)
    return pill(text, (min(text.width + height, width), height))


def _notes(view: PokerView) -> Iterator[_Note]:
    """The most pressing first."""
    if view.rabbit:
        yield (
            [
                tr("Rabbit hunt: the small cards would have come"),
                tr("The small cards would have come"),
            ],
            palette.WHITE,
        )
    if hands := winning_names(view, 0):
        yield hands, palette.WHITE
    if view.bounty:
        yield (
            list(with_figures(phrase("7-2 bounty {chips}"), view.bounty.amount)),
            palette.PALE_GOLD,
        )
    if len(view.pots) > 1:
        yield _pots(view), palette.WHITE
    if view.tiles:
        if reason := reason_of(view):
            yield [reason], palette.FELT_TEXT
    elif not view.has_board:
        if not view.finished:
            yield [str(view.street_name(view.street))], palette.FELT_TEXT
    else:
        yield [_stakes(view, write) for write in (figure, abbreviated)], palette.FELT_TEXT


def _pots(view: PokerView) -> list[str]:
    main, *sides = view.pots
    added = " + ".join(map(figure, sides))
    if sides[1:]:
        whole = tr("Main pot {main} · Side pots {sides}", main=figure(main), sides=added)
    else:
        whole = tr("Main pot {main} · Side pot {side}", main=figure(main), side=added)
    shorter = [
        tr("Main {main} · Side {sides}", main=write(main), sides=" + ".join(map(write, sides)))
        for write in (figure, abbreviated)
    ]
    summed = tr_plural(
        "Main {main} · {count} side pot {chips}",
        "Main {main} · {count} side pots {chips}",
        len(sides),
        main=abbreviated(main),
        chips=abbreviated(sum(sides)),
    )
    return [whole, *shorter, summed]


def _stakes(view: PokerView, write: Callable[[int], str]) -> str:
    if view.bomb:
        return tr("Bomb pot · Ante {chips}", chips=write(view.ante))
    if view.rules.get("blinds") == "button":
        return tr("Ante {ante} · Button {blind}", ante=write(view.ante), blind=write(view.min_bet))
    blinds = tr("Blinds {small}/{big}", small=write(view.small_blind), big=write(view.min_bet))
    ante = tr("Ante {chips}", chips=write(view.ante))
    return f"{blinds} · {ante}" if view.ante else blinds
