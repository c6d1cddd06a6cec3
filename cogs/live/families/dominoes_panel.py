"""What has been played in a deal of dominoes, and what a player's own panel says of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.text.phrases import listed, tr, tr_plural
from bot.views.table import HandView
from cogs.core.text import cards, dotted, short_names

Deal = HandView[DominoView]
_Move = Laid | Drew | Knocked


def move_lines(hand: Deal) -> Iterator[str]:
    if hand.play.course:
        yield tr("Moves: {moves}.", moves=_in_words(hand, hand.play.course))


def since_own_turn(hand: Deal, timed_out: bool) -> str:
    """Their own draws and knocks happen by themselves, so those are news to them too."""
    course, seat = hand.play.course, hand.play.seat
    own = [at for at, fact in enumerate(course) if isinstance(fact, Laid) and fact.seat == seat]
    last = course[own[-1]] if own else None
    later = course[own[-1] + 1 :] if own else course
    missed = ""
    if timed_out and isinstance(last, Laid):
        missed = tr("You ran out of time, so {tiles} was laid for you.", tiles=cards(last.tiles))
    told = _in_words(hand, later, begins_sentence=True)
    return " ".join(filter(None, (missed, f"{told}." if told else "")))


def panel_lines(hand: Deal, middle: str) -> Iterator[str]:
    """`middle` is the open ends."""
    play, names = hand.play, short_names(hand.players)
    if not play.scored:
        others = (seat for seat in range(len(names)) if seat != play.seat)
        held = (f"{names[seat]} {play.players[seat].held}" for seat in others)
        yield middle
        yield "-# " + tr("Tiles left: {players}", players=dotted(*held))


def own_stack(hand: Deal) -> str:
    return ""


def price_line(hand: Deal) -> str:
    return ""


def pictured(hand: Deal) -> tuple[Deal, object]:
    """Every tile changes the line, so the picture is drawn again after each."""
    return hand, (len(hand.play.course), [turn.seat for turn in hand.turns], hand.play.finished)


def around_the_table(hand: Deal) -> str:
    """What the picture shows and the panel's text does not."""
    play = hand.play
    sides = (listed(str(hand.players[seat].marked) for seat in side) for side in play.sides)
    each = (f"{side} {play.sheet_now.scores[at]}" for at, side in enumerate(sides))
    scores = tr("Scores: {scores}.", scores=", ".join(each))
    if not play.line.tiles:
        return scores
    line, *arms = runs(play.line)
    for arm in arms:
        line = tr("{line}, and from the spinner {arm}", line=line, arm=arm)
    return " ".join((tr("The line: {line}.", line=line), scores))


def runs(line: Line) -> list[str]:
    """The line from end to end, and then any arms from the spinner outward."""
    begun = filter(None, (line.tiles, *line.arms))
    return [" ".join(f"{one}-{other}" for one, other in run) for run in begun]


def _in_words(hand: Deal, moves: Sequence[_Move], begins_sentence: bool = False) -> str:
    names, clauses = short_names(hand.players), list[str]()
    for seat, turn in groupby(moves, lambda move: move.seat):
        own = seat == hand.play.seat
        deeds = listed((_own_deed if own else _deed)(*move) for move in _counted(turn))
        if not own:
            clauses.append(f"{names[seat]} {deeds}")
        elif begins_sentence and not clauses:
            clauses.append(tr("You {deeds}", deeds=deeds))
        else:
            clauses.append(tr("you {deeds}", deeds=deeds))
    return ", ".join(clauses)


def _deed(move: _Move, times: int) -> str:
    if isinstance(move, Laid) and move.points:
        return tr("lays {tiles} for **{points}**", tiles=cards(move.tiles), points=move.points)
    if isinstance(move, Laid):
        return tr("lays {tiles}", tiles=cards(move.tiles))
    if isinstance(move, Drew):
        return tr_plural("draws {count} tile", "draws {count} tiles", times)
    return tr("knocks")


def _own_deed(move: _Move, times: int) -> str:
    """It follows "you"."""
    if isinstance(move, Laid) and move.points:
        return tr("lay {tiles} for **{points}**", tiles=cards(move.tiles), points=move.points)
    if isinstance(move, Laid):
        return tr("lay {tiles}", tiles=cards(move.tiles))
    if isinstance(move, Drew):
        return tr_plural("draw {count} tile", "draw {count} tiles", times)
    return tr("knock")


def _counted(moves: Iterable[_Move]) -> Iterator[tuple[_Move, int]]:
    """Draws in a row are told together."""
    for _, same in groupby(moves, lambda move: isinstance(move, Drew) or move):
        first, *more = same
        yield first, 1 + len(more)
