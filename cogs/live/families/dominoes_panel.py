"""What has been played in a deal of dominoes, and what a player's own panel says of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import cards, counted, dotted, short_names

Deal = HandView[DominoView]
_Move = Laid | Drew | Knocked


def move_lines(hand: Deal) -> Iterator[str]:
    if hand.play.course:
        yield f"Moves: {_in_words(hand, hand.play.course)}."


def since_own_turn(hand: Deal, timed_out: bool) -> str:
    """Their own draws and knocks happen by themselves, so those are news to them too."""
    course, seat = hand.play.course, hand.play.seat
    own = [at for at, fact in enumerate(course) if isinstance(fact, Laid) and fact.seat == seat]
    last = course[own[-1]] if own else None
    later = course[own[-1] + 1 :] if own else course
    missed = ""
    if timed_out and isinstance(last, Laid):
        missed = f"You ran out of time, so {cards(last.tiles)} was laid for you."
    told = _in_words(hand, later)
    told = f"Y{told[1:]}" if later and later[0].seat == seat else told
    return " ".join(filter(None, (missed, f"{told}." if told else "")))


def panel_lines(hand: Deal, middle: str) -> Iterator[str]:
    """`middle` is the open ends."""
    play, names = hand.play, short_names(hand.players)
    if not play.scored:
        others = (seat for seat in range(len(names)) if seat != play.seat)
        held = (f"{names[seat]} {play.players[seat].held}" for seat in others)
        yield middle
        yield f"-# Tiles left: {dotted(*held)}"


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
    line, sheet = ", and from the spinner ".join(runs(play.line)), play.sheet_now
    sides = (" and ".join(str(hand.players[seat].marked) for seat in side) for side in play.sides)
    scores = ", ".join(f"{side} {sheet.scores[number]}" for number, side in enumerate(sides))
    return f"{f'The line: {line}. ' if line else ''}Scores: {scores}."


def runs(line: Line) -> list[str]:
    """The line from end to end, and then any arms from the spinner outward."""
    begun = filter(None, (line.tiles, *line.arms))
    return [" ".join(f"{one}-{other}" for one, other in run) for run in begun]


def _in_words(hand: Deal, moves: Sequence[_Move]) -> str:
    names, clauses = short_names(hand.players), []
    for seat, turn in groupby(moves, lambda move: move.seat):
        s = "" if seat == hand.play.seat else "s"
        deeds = []
        for move, count in _counted(turn):
            if isinstance(move, Laid):
                points = f" for **{move.points}**" if move.points else ""
                deeds.append(f"lay{s} {cards(move.tiles)}{points}")
            elif isinstance(move, Drew):
                deeds.append(f"draw{s} {counted(count, 'tile')}")
            else:
                deeds.append(f"knock{s}")
        clauses.append(f"{names[seat] if s else 'you'} {listed(deeds)}")
    return ", ".join(clauses)


def _counted(moves: Iterable[_Move]) -> Iterator[tuple[_Move, int]]:
    """Draws in a row are told together."""
    for _, same in groupby(moves, lambda move: isinstance(move, Drew) or move):
        first, *more = same
        yield first, 1 + len(more)
