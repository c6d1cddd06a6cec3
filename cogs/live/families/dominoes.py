"""A deal of Goat in words and buttons. Text alone is enough to play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.contract import Move, Option
from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.view import GoatView
from bot.games.facts import Fact, Shown
from bot.text.phrases import listed
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress, OptionPress
from cogs.core.message import BLUE, GREEN, Button, Row
from cogs.core.text import bold, cards, counted, plain
from cogs.live.families.dominoes_panel import around_the_table as around_the_table
from cogs.live.families.dominoes_panel import move_lines as move_lines
from cogs.live.families.dominoes_panel import own_stack as own_stack
from cogs.live.families.dominoes_panel import panel_lines as panel_lines
from cogs.live.families.dominoes_panel import pictured as pictured
from cogs.live.families.dominoes_panel import price_line as price_line
from cogs.live.families.dominoes_panel import since_own_turn as since_own_turn
from cogs.live.families.dominoes_result import outcome as outcome
from cogs.live.families.dominoes_result import result_lines as result_lines
from cogs.live.families.dominoes_result import sheet_line

Deal = HandView[GoatView]

WAITING_FOR = "to play"
STEPS: tuple[type[Fact], ...] = (Laid,)

_TILES_IN_A_ROW = 4


def terms(hand: Deal) -> str:
    wager = int(hand.play.rules["wager"])
    return f"wager {wager:,}" if wager else ""


def state_lines(hand: Deal) -> Iterator[str]:
    play = hand.play
    if not play.scored:
        yield sheet_line(hand, play.sheet)
    yield from _seat_lines(hand)
    if play.line.tiles:
        yield "Line: `" + " ".join(f"{one}-{other}" for one, other in play.line.tiles) + "`"
    if play.last and not play.scored:
        yield " ".join((told(hand, play.last), *_by_themselves(hand)))
        yield middle_line(hand)


def middle_line(hand: Deal) -> str:
    play = hand.play
    if play.scored or not play.last:
        return ""
    boneyard = f" · {play.left_to_draw} left to draw" if play.left_to_draw else ""
    return "Open ends: **{}** and **{}**".format(*play.line.ends) + boneyard


def own(hand: Deal, brief: bool = False) -> str:
    assert hand.play.seat is not None
    tiles = hand.play.players[hand.play.seat].pieces
    return cards(tiles) if tiles else "none left"


def own_picture(hand: Deal) -> str:
    line = hand.play.line
    return "Open ends: {} and {}.".format(*line.ends) if line.tiles else ""


def move_rows(table: int, hand: Deal, turn: Turn | None) -> tuple[Row, ...]:
    if hand.play.seat is None:
        play = Button("Play a tile", CardsPress(table), BLUE)
        return (play,), ()
    assert turn is not None
    press = partial(OptionPress, table, hand.number, turn.seat, turn.id)
    labels = play_labels(turn.options).items()
    plays = [Button(label, press(place), GREEN) for place, label in labels]
    return (*_across_a_phone(plays), ())


def told(hand: Deal, fact: Fact) -> str:
    match fact:
        case Laid(seat, tiles, end):
            verb = "leads" if end is None and len(tiles) == 1 else "lays"
            deed = f"{verb} {cards(tiles)}" + ("" if end is None else f" on the {end}")
        case Drew(seat):
            deed = "draws"
        case Knocked(seat):
            deed = "can't play, and knocks"
        case Shown(seat, tiles):
            deed = f"is left with {cards(tiles)}"
        case _:
            return ""
    return f"{plain(hand.players[seat].name)} {deed}."


def folds_by_leaving(hand: Deal) -> bool:
    return False


def face_up(hand: Deal) -> Deal:
    return hand


def stacks_line(hand: Deal) -> str:
    return ""


def play_labels(options: Sequence[Option]) -> dict[int, str]:
    """By place among the options. Each names its end only where that matters."""
    offered = {place: option for place, option in enumerate(options) if option.offered}
    ways = Counter(option.pieces for option in offered.values())
    return {
        place: " + ".join(option.pieces)
        + (f" on {option.least}" if ways[option.pieces] > 1 else "")
        for place, option in offered.items()
    }


def laid_line(move: Move, leads: bool) -> str:
    """The answer to a typed play."""
    if leads:
        return f"You lay {move.pieces[0]}."
    if len(move.pieces) == 1:
        return f"You lay {move.pieces[0]} on the {move.amount}."
    return f"You lay {listed(f'{double} on the {double[0]}' for double in move.pieces)}."


def _across_a_phone(plays: Sequence[Button]) -> list[Row]:
    """Four tiles fit in a row, and one that names its end takes half as much room again."""
    filled: list[Row] = [()]
    for play in plays:
        widths = (1.5 if " " in button.label else 1 for button in (*filled[-1], play))
        if sum(widths) > _TILES_IN_A_ROW:
            filled.append(())
        filled[-1] += (play,)
    return filled


def _seat_lines(hand: Deal) -> Iterator[str]:
    play, to_play = hand.play, {turn.seat for turn in hand.turns}
    for seat, player in enumerate(play.players):
        name = bold(hand.players[seat])
        if play.scored and player.shown:
            yield f"{name} {cards(player.shown)} = {play.scored.values[seat]}"
        elif not play.scored:
            lacks = f" · has no {listed(map(str, player.knocks), 'or')}" if player.knocks else ""
            yield f"{'► ' if seat in to_play else ''}{name} {counted(player.held, 'tile')}{lacks}"


def _by_themselves(hand: Deal) -> Iterator[str]:
    kinds = Counter((fact.seat, type(fact)) for fact in hand.play.since)
    for (seat, kind), times in kinds.items():
        draws = f"{plain(hand.players[seat].name)} draws {counted(times, 'tile')}."
        yield draws if kind is Drew else told(hand, Knocked(seat))
