"""A play as a member types it, or as a record writes it."""

import re
from collections.abc import Sequence

from bot.games.contract import Decision, Move, Option
from bot.games.dominoes.view import DominoView
from bot.games.options import move_for, with_advice
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import halves, read_tiles
from bot.text.other_languages import tile_words
from bot.text.phrases import Refusal, all_of, any_of
from bot.text.tidying import tidied

EndName = int | Piece
"""The number that an end shows, or the tile that lies there."""


def end_name(option: Option, options: Sequence[Option]) -> EndName:
    """Its number, unless the same tile could join that number elsewhere to another effect."""
    alike = sum(o.offered for o in options if (o.pieces, o.least) == (option.pieces, option.least))
    return option.against if alike > 1 else option.least


def joins(option: Option, end: EndName) -> bool:
    return end in (option.least, option.against)


def play_for(decision: Decision, tiles: Pieces, end: EndName | None) -> Move:
    """The move meant by these tiles. The end is asked for only when it matters."""
    ways = [option for option in decision.options if sorted(option.pieces) == sorted(tiles)]
    meant = [way for way in ways if end is None or joins(way, end)]
    offered = [way for way in meant if way.offered]
    if offered[1:]:
        values = {"tile": tiles[0], "ends": any_of(end_name(way, ways) for way in offered)}
        if offered[0].against:
            raise Refusal("{tile} fits more than one end. Say which it joins: {ends}.", **values)
        raise Refusal("{tile} fits both ends. Say which it joins: {ends}.", **values)
    if meant:
        return move_for(decision, (offered or meant)[0])
    if isinstance(end, str):
        return Move(decision.seat, "play", 0, tiles, end)
    return Move(decision.seat, "play", end or 0, tiles)


def typed_play(text: str, end: str | None, decision: Decision, view: object) -> Move:
    with with_advice(decision):
        if not isinstance(view, DominoView):
            raise Refusal("Tiles are laid only in dominoes.")
        tiles, named = read_play(text, end)
        has_end = bool(view.line.tiles) and len(tiles) == 1
        if not has_end and named is not None and not any(named in halves(t) for t in tiles):
            raise Refusal("{tiles} can't join a {number}.", tiles=all_of(tiles), number=named)
    if has_end and not view.line.spins:
        shown = (one for one in view.line.open_ends if one.number in halves(tiles[0]))
        named = next((one.number for one in shown if one.tile == named), named)
    return play_for(decision, tiles, named if has_end else None)


def awaits_lead(view: object) -> bool:
    return isinstance(view, DominoView) and not view.line.tiles


def read_play(text: str, end: str | None) -> tuple[Pieces, EndName | None]:
    """`6-4`, with its end apart or as `6-4 on 6`. A suggestion's `(+10)` may follow."""
    words = re.sub(r" ?\(\+\d+\)$", "", " ".join(text.lower().split()))
    text, _, after = tile_words(words).partition(" on ")
    tiles, within, apart = read_tiles(text), read_end(after), read_end(end or "")
    if within is not None and apart not in (None, within):
        ends = all_of((within, apart))
        raise Refusal("You named two ends, {ends}. Give only the one that you mean.", ends=ends)
    return tiles, apart if within is None else within


def read_end(text: str) -> EndName | None:
    """`6`, `on the 6`, `blank` or `6-6`. None if nothing was typed."""
    end = re.sub("^(?:on )?(?:the )?", "", tile_words(tidied(text))).replace("blank", "0")
    if end in ("", *"0123456789"):
        return int(end) if end else None
    try:
        (against,) = read_tiles(end)
    except (Refusal, ValueError):
        raise Refusal(
            "An end is named by the number that it shows, or by the tile that lies there."
        ) from None
    return against
