"""A deal of dominoes in words and buttons. Text alone is enough to play."""

from collections import Counter
from collections.abc import Iterator

from bot.games.contract import Move
from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.games.facts import Fact, Shown
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import bold, cards, counted, plain
from cogs.live.families import gain_result, goat_result
from cogs.live.families.dominoes_buttons import move_rows as move_rows
from cogs.live.families.dominoes_panel import around_the_table as around_the_table
from cogs.live.families.dominoes_panel import move_lines as move_lines
from cogs.live.families.dominoes_panel import own_stack as own_stack
from cogs.live.families.dominoes_panel import panel_lines as panel_lines
from cogs.live.families.dominoes_panel import pictured as pictured
from cogs.live.families.dominoes_panel import price_line as price_line
from cogs.live.families.dominoes_panel import runs
from cogs.live.families.dominoes_panel import since_own_turn as since_own_turn
from cogs.live.families.dominoes_scores import sheet_line

Deal = HandView[DominoView]

WAITING_FOR = "to play"
STEPS: tuple[type[Fact], ...] = (Laid,)


def terms(hand: Deal) -> str:
    wager = int(hand.play.rules["wager"])
    return f"wager {wager:,}" if wager else ""


def state_lines(hand: Deal) -> Iterator[str]:
    play = hand.play
    if not play.scored:
        yield sheet_line(hand, play.sheet_now)
    yield from _seat_lines(hand)
    if play.line.tiles:
        line, *arms = (f"`{run}`" for run in runs(play.line))
        yield f"Line: {line}"
        if arms:
            yield f"From the spinner: {listed(arms)}"
    if play.last and not play.scored:
        yield " ".join((told(hand, play.last), *_by_themselves(hand)))
        yield middle_line(hand)


def middle_line(hand: Deal) -> str:
    play = hand.play
    if play.scored or not play.last:
        return ""
    boneyard = f" · {play.left_to_draw} left to draw" if play.left_to_draw else ""
    ends = listed(f"**{end}**" for end in play.line.ends)
    return f"Open ends: {ends}{_count(play.line)}{boneyard}"


def _count(line: Line) -> str:
    if not line.spins:
        return ""
    parts = [str(end.counts) for end in line.open_ends if end.counts]
    return f" · Count: {' + '.join(parts) + ' = ' if parts[1:] else ''}**{line.total}**"


def own(hand: Deal, brief: bool = False) -> str:
    assert hand.play.seat is not None
    tiles = hand.play.players[hand.play.seat].pieces
    return cards(tiles) if tiles else "none left"


def own_picture(hand: Deal) -> str:
    line = hand.play.line
    return f"Open ends: {listed(map(str, line.ends))}." if line.tiles else ""


def told(hand: Deal, fact: Fact) -> str:
    match fact:
        case Laid(seat, tiles, end, _, points):
            verb = "leads" if end is None and len(tiles) == 1 else "lays"
            deed = f"{verb} {cards(tiles)}" + ("" if end is None else f" on the {end}")
            deed += f" and scores **{points}**" if points else ""
        case Drew(seat):
            deed = "draws"
        case Knocked(seat):
            deed = "can't play, and knocks"
        case Shown(seat, tiles):
            deed = f"is left with {cards(tiles)}"
        case _:
            return ""
    return f"{plain(hand.players[seat].name)} {deed}."


def result_lines(hand: Deal) -> Iterator[str]:
    lines = goat_result.result_lines if hand.play.variant.low_is_good else gain_result.result_lines
    return lines(hand)


def outcome(hand: Deal, net: int) -> str:
    return goat_result.outcome(hand) if hand.play.variant.low_is_good else gain_result.outcome(hand)


def folds_by_leaving(hand: Deal) -> bool:
    return False


def face_up(hand: Deal) -> Deal:
    return hand


def stacks_line(hand: Deal) -> str:
    return ""


def laid_line(move: Move, leads: bool) -> str:
    """The answer to a typed play."""
    if leads:
        return f"You lay {move.pieces[0]}."
    if len(move.pieces) == 1:
        return f"You lay {move.pieces[0]} on the {move.against or move.amount}."
    return f"You lay {listed(f'{double} on the {double[0]}' for double in move.pieces)}."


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
