"""What the player to move may lay. This is the one source of legality for tiles.

An option's amount is the number that its tile joins. It is 0 for a lead and for two doubles. Of
the ways that come to the same thing, only the first is offered.
"""

from collections.abc import Iterator

from bot.games.contract import Decision, Move, Option, Sheet
from bot.games.dominoes.charges import BONUSES
from bot.games.dominoes.line import Line
from bot.games.dominoes.state import DominoState
from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.view import DominoView
from bot.games.house_rules import Rules
from bot.games.options import refusal, verb_name
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import halves, heaviest_first, is_double
from bot.text.phrases import Phrase, all_of, phrase


def play_decision(state: DominoState) -> Decision:
    seat, rules, line = state.turn, state.setup.rules, state.line
    hand, barred = heaviest_first(state.hands[seat]), None
    if line.tiles:
        options = [option for piece in hand for option in _ways(line, piece)]
        if len(hand) == 1:
            # The last tile ends the deal wherever it goes, so only its best end is offered.
            options[1:] = (option._replace(offered=False) for option in options[1:])
        pair = tuple(piece for piece in hand if is_double(piece) and line.fits(piece))
        if rules.get("two_doubles") and len(pair) == 2:
            options.append(Option("play", pieces=pair))
    else:
        leads, barred = _leads(state.variant, hand, state.setup.sheet, rules)
        options = [
            Option("play", pieces=(lead,), points=line.with_tile(lead, None).points)
            for lead in leads
        ]
    heaviest = Move(seat, "play", options[0].least, options[0].pieces, options[0].against)
    return Decision(seat, state.decisions, tuple(options), heaviest, barred, secret=True)


def _ways(line: Line, piece: Piece) -> list[Option]:
    """The best scoring first, and then the higher number."""
    if not line.spins:
        return [Option("play", end, end, (piece,)) for end in line.fits(piece)]
    return sorted(_against_each_tile(line, piece), key=lambda way: (-way.points, -way.least))


def _against_each_tile(line: Line, piece: Piece) -> Iterator[Option]:
    tiles, effects = set[Piece](), set[tuple[int, int, bool]]()
    for end in sorted(line.open_ends, key=lambda end: end.length):
        if end.number in halves(piece) and end.tile not in tiles:
            effect = end.number, end.counts, end.is_spinners_side
            points = line.with_tile(piece, end.number, end.tile).points
            way = Option("play", end.number, end.number, (piece,), offered=effect not in effects)
            yield way._replace(against=end.tile, points=points)
            tiles.add(end.tile)
            effects.add(effect)


def playable(view: DominoView, seat: int) -> Pieces:
    """The tiles that the viewer could lay, if it is their turn."""
    hand = view.players[seat].pieces
    if view.line.tiles:
        return tuple(filter(view.line.fits, hand))
    return _leads(view.variant, hand, view.sheet, view.rules)[0] if hand else ()


def _leads(
    variant: DominoVariant, hand: Pieces, sheet: Sheet, rules: Rules
) -> tuple[Pieces, Phrase | None]:
    """The tiles that may be led, and why the others may not."""
    doubles = tuple(filter(is_double, hand))
    if sheet.leader is None:
        why = phrase("A match's first lead is forced, so you have no choice of tile.")
        return (variant.first_lead(hand),), why
    if rules.get("lead_double") and set(doubles) - set(BONUSES):
        return doubles, phrase("You hold a double, so you must lead one.")
    return hand, None


def chosen_play(state: DominoState, move: Move) -> Option:
    """An illegal move is refused."""
    decision, wanted = play_decision(state), (sorted(move.pieces), move.amount, move.against)
    if move.verb != "play":
        cause = phrase(
            "You can't {verb} in {game}.", verb=verb_name(move.verb), game=state.variant.name
        )
        raise refusal(decision, cause)
    for option in decision.options:
        if (sorted(option.pieces), option.least, option.against) == wanted:
            return option
    raise refusal(decision, _cause(state, decision, move))


def _cause(state: DominoState, decision: Decision, move: Move) -> Phrase | None:
    line = state.line
    for piece in move.pieces:
        if piece not in state.hands[decision.seat]:
            return phrase("You don't hold {piece}.", piece=piece)
    if len(move.pieces) != 1:
        if state.setup.rules.get("two_doubles") and line.tiles:
            return phrase("Two tiles go down together only as a double on each end.")
        return phrase("One tile goes down at a time.")
    if not line.tiles:
        may_lead = any(option.pieces == move.pieces for option in decision.options)
        return phrase("A lead joins no end.") if may_lead else decision.barred
    values = {"tile": move.pieces[0], "ends": all_of(line.ends)}
    if not line.fits(move.pieces[0]):
        if len(line.ends) > 2:
            return phrase("{tile} fits no end: the ends are {ends}.", **values)
        return phrase("{tile} fits neither end: the ends are {ends}.", **values)
    if move.against:
        values |= {"against": move.against}
        return phrase("{tile} can't be laid against {against}: the ends are {ends}.", **values)
    return phrase("{tile} can't join a {end}: the ends are {ends}.", end=move.amount, **values)
