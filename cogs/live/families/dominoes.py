"""A deal of dominoes in words and buttons. Text alone is enough to play."""

from collections import Counter
from collections.abc import Iterator

from bot.games.contract import Move
from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.games.facts import Fact, Shown
from bot.text.phrases import listed, tr, tr_plural
from bot.views.table import HandView
from cogs.core.text import bold, cards, dotted, plain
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

STEPS: tuple[type[Fact], ...] = (Laid,)


def terms(hand: Deal) -> str:
    wager = int(hand.play.rules["wager"])
    return tr("wager {chips}", chips=wager) if wager else ""


def choosing_line(hand: Deal, names: str) -> str:
    return tr("{names} to play.", names=names)


def state_lines(hand: Deal) -> Iterator[str]:
    play = hand.play
    if not play.scored:
        yield sheet_line(hand, play.sheet_now)
    yield from _seat_lines(hand)
    if play.line.tiles:
        line, *arms = (f"`{run}`" for run in runs(play.line))
        yield tr("Line: {tiles}", tiles=line)
        if arms:
            yield tr("From the spinner: {arms}", arms=listed(arms))
    if play.last and not play.scored:
        yield " ".join((told(hand, play.last), *_by_themselves(hand)))
        yield middle_line(hand)


def middle_line(hand: Deal) -> str:
    play = hand.play
    if play.scored or not play.last:
        return ""
    boneyard = (
        tr_plural("{count} left to draw", "{count} left to draw", play.left_to_draw)
        if play.left_to_draw
        else ""
    )
    ends = listed(f"**{end}**" for end in play.line.ends)
    return dotted(tr("Open ends: {ends}", ends=ends), _count(play.line), boneyard)


def _count(line: Line) -> str:
    if not line.spins:
        return ""
    parts = [str(end.counts) for end in line.open_ends if end.counts]
    working = f"{' + '.join(parts)} = " if parts[1:] else ""
    return tr("Count: {sum}", sum=f"{working}**{line.total}**")


def own(hand: Deal, brief: bool = False) -> str:
    assert hand.play.seat is not None
    tiles = hand.play.players[hand.play.seat].pieces
    return cards(tiles) if tiles else tr("none left")


def own_picture(hand: Deal) -> str:
    line = hand.play.line
    return tr("Open ends: {ends}.", ends=listed(map(str, line.ends))) if line.tiles else ""


def told(hand: Deal, fact: Fact) -> str:
    if not isinstance(fact, Laid | Drew | Knocked | Shown):
        return ""
    name = plain(hand.players[fact.seat].name)
    match fact:
        case Laid():
            return _laid(name, fact)
        case Drew():
            return tr("{name} draws.", name=name)
        case Shown(_, tiles):
            return tr("{name} is left with {tiles}.", name=name, tiles=cards(tiles))
    return tr("{name} can't play, and knocks.", name=name)


def _laid(name: str, laid: Laid) -> str:
    values = {"name": name, "tiles": cards(laid.tiles), "end": laid.end, "points": laid.points}
    if laid.end is not None:
        if laid.points:
            return tr("{name} lays {tiles} on the {end} and scores **{points}**.", **values)
        return tr("{name} lays {tiles} on the {end}.", **values)
    if len(laid.tiles) == 1:
        if laid.points:
            return tr("{name} leads {tiles} and scores **{points}**.", **values)
        return tr("{name} leads {tiles}.", **values)
    if laid.points:
        return tr("{name} lays {tiles} and scores **{points}**.", **values)
    return tr("{name} lays {tiles}.", **values)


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
        return tr("You lay {tiles}.", tiles=move.pieces[0])
    if len(move.pieces) == 1:
        return tr(
            "You lay {tile} on the {end}.", tile=move.pieces[0], end=move.against or move.amount
        )
    doubles = (tr("{tile} on the {end}", tile=double, end=double[0]) for double in move.pieces)
    return tr("You lay {tiles}.", tiles=listed(doubles))


def _seat_lines(hand: Deal) -> Iterator[str]:
    play, to_play = hand.play, {turn.seat for turn in hand.turns}
    for seat, player in enumerate(play.players):
        name = bold(hand.players[seat])
        if play.scored and player.shown:
            yield f"{name} {cards(player.shown)} = {play.scored.values[seat]}"
        elif not play.scored:
            held = tr_plural("{count} tile", "{count} tiles", player.held)
            numbers = listed(map(str, player.knocks), "or")
            lacks = tr("has no {numbers}", numbers=numbers) if player.knocks else ""
            yield ("► " if seat in to_play else "") + dotted(f"{name} {held}", lacks)


def _by_themselves(hand: Deal) -> Iterator[str]:
    kinds = Counter((fact.seat, type(fact)) for fact in hand.play.since)
    for (seat, kind), times in kinds.items():
        name = plain(hand.players[seat].name)
        draws = tr_plural(
            "{name} draws {count} tile.", "{name} draws {count} tiles.", times, name=name
        )
        yield draws if kind is Drew else told(hand, Knocked(seat))
