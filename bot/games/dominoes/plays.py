"""What the player to move may lay. This is the one source of legality for tiles.

An option's amount is the number that its tile joins. It is 0 for a lead and for two doubles.
"""

import re

from bot.games.contract import Decision, Move, Option, Sheet
from bot.games.dominoes.scoring import BONUSES
from bot.games.dominoes.state import GoatState
from bot.games.dominoes.view import GoatView
from bot.games.house_rules import Rules
from bot.games.options import move_for, refusal, with_advice
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import halves, heaviest_first, is_double, read_tiles, tile, weight
from bot.text.phrases import Phrase, Refusal, all_of, any_of, phrase
from bot.text.tidying import tidied

_FIRST_LEADS = tuple(tile(number, number) for number in (1, 2, 3, 4, 5, 6, 0))


def first_lead(tiles: Pieces) -> Piece:
    """Of all the tiles dealt, the one that must open a match."""
    return next((lead for lead in _FIRST_LEADS if lead in tiles), None) or max(tiles, key=weight)


def play_decision(state: GoatState) -> Decision:
    seat, rules = state.turn, state.setup.rules
    hand, barred = heaviest_first(state.hands[seat]), None
    doubles = tuple(filter(is_double, hand))
    if state.line.tiles:
        # The last tile ends the deal wherever it goes, so its second end is not worth asking about.
        options = [
            Option("play", end, end, (piece,), offered=len(hand) > 1 or place == 0)
            for piece in hand
            for place, end in enumerate(state.line.fits(piece))
        ]
        pair = tuple(double for double in doubles if state.line.fits(double))
        if rules["two_doubles"] and len(pair) == 2:
            options.append(Option("play", pieces=pair))
    else:
        leads, barred = _leads(hand, state.setup.sheet, rules)
        options = [Option("play", pieces=(lead,)) for lead in leads]
    heaviest = Move(seat, "play", options[0].least, options[0].pieces)
    return Decision(seat, state.decisions, tuple(options), heaviest, barred, secret=True)


def playable(view: GoatView, seat: int) -> Pieces:
    """The tiles that the viewer could lay, if it is their turn."""
    hand = view.players[seat].pieces
    if view.line.tiles:
        return tuple(filter(view.line.fits, hand))
    return _leads(hand, view.sheet, view.rules)[0] if hand else ()


def _leads(hand: Pieces, sheet: Sheet, rules: Rules) -> tuple[Pieces, Phrase | None]:
    """The tiles that may be led, and why the others may not."""
    doubles = tuple(filter(is_double, hand))
    if sheet.leader is None:
        why = phrase("A match's first lead is forced, so you have no choice of tile.")
        return (first_lead(hand),), why
    if rules["lead_double"] and set(doubles) - set(BONUSES):
        return doubles, phrase("You hold a double, so you must lead one.")
    return hand, None


def check_play(state: GoatState, decision: Decision, move: Move) -> None:
    if move.verb != "play":
        raise refusal(decision, phrase("You can't {verb} in Goat.", verb=move.verb))
    for option in decision.options:
        if sorted(option.pieces) == sorted(move.pieces) and option.least == move.amount:
            return
    raise refusal(decision, _cause(state, decision, move))


def play_for(decision: Decision, tiles: Pieces, end: int | None) -> Move:
    """The move meant by these tiles. The end is asked for only when it matters."""
    ways = [option for option in decision.options if sorted(option.pieces) == sorted(tiles)]
    if sum(option.offered for option in ways) > 1 and end is None:
        values = {"tile": tiles[0], "ends": any_of(option.least for option in ways)}
        raise Refusal("{tile} fits both ends. Say which it joins: {ends}.", **values)
    if ways and end is None:
        return move_for(decision, ways[0])
    return Move(decision.seat, "play", end or 0, tiles)


def typed_play(text: str, end: str | None, decision: Decision, view: object) -> Move:
    with with_advice(decision):
        if not isinstance(view, GoatView):
            raise Refusal("Tiles are laid only in Goat.")
        tiles, number = read_play(text, end)
        joins = bool(view.line.tiles) and len(tiles) == 1
        if not joins and number is not None and not any(number in halves(t) for t in tiles):
            raise Refusal("{tiles} can't join a {number}.", tiles=all_of(tiles), number=number)
    return play_for(decision, tiles, number if joins else None)


def awaits_lead(view: object) -> bool:
    return isinstance(view, GoatView) and not view.line.tiles


def read_play(text: str, end: str | None) -> tuple[Pieces, int | None]:
    """`6-4`, with its end apart or as `6-4 on 6`."""
    text, _, after = " ".join(text.lower().split()).partition(" on ")
    tiles, within, apart = read_tiles(text), read_end(after), read_end(end or "")
    if within is not None and apart not in (None, within):
        ends = all_of((within, apart))
        raise Refusal("You named two ends, {ends}. Give only the one that you mean.", ends=ends)
    return tiles, apart if within is None else within


def read_end(text: str) -> int | None:
    """`6`, `on the 6` or `blank`. None if nothing was typed."""
    end = re.sub("^(?:on )?(?:the )?", "", tidied(text)).replace("blank", "0")
    if end not in ("", *"0123456"):
        raise Refusal("An end is named by the number that it shows, from 0 to 6.")
    return int(end) if end else None


def _cause(state: GoatState, decision: Decision, move: Move) -> Phrase | None:
    for piece in move.pieces:
        if piece not in state.hands[decision.seat]:
            return phrase("You don't hold {piece}.", piece=piece)
    if len(move.pieces) != 1:
        if state.setup.rules["two_doubles"] and state.line.tiles:
            return phrase("Two tiles go down together only as a double on each end.")
        return phrase("One tile goes down at a time.")
    if not state.line.tiles:
        may_lead = any(option.pieces == move.pieces for option in decision.options)
        return phrase("A lead joins no end.") if may_lead else decision.barred
    (piece,), (one, other) = move.pieces, state.line.ends
    values = {"tile": piece, "end": move.amount, "one": one, "other": other}
    if state.line.fits(piece):
        return phrase("{tile} can't join a {end}: the ends are {one} and {other}.", **values)
    return phrase("{tile} fits neither end: the ends are {one} and {other}.", **values)
