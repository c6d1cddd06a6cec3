"""A deal of Goat in words and buttons. Text alone is enough to play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.contract import Move, Option, Sheet
from bot.games.dominoes.facts import Charge, Drew, Knocked, Laid, Scored
from bot.games.dominoes.view import GoatView
from bot.games.facts import Fact, Shown
from bot.text.phrases import listed
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress, OptionPress
from cogs.core.message import BLUE, GREEN, Button, Row, in_rows
from cogs.core.text import bold, bold_name, cards, counted, plain
from cogs.live.families.dominoes_panel import around_the_table as around_the_table
from cogs.live.families.dominoes_panel import move_lines as move_lines
from cogs.live.families.dominoes_panel import panel_lines as panel_lines
from cogs.live.families.dominoes_panel import pictured as pictured
from cogs.live.families.dominoes_panel import price_line as price_line
from cogs.live.families.dominoes_panel import since_own_turn as since_own_turn

Deal = HandView[GoatView]

WAITING_FOR = "to play"
STEPS: tuple[type[Fact], ...] = (Laid,)


def terms(hand: Deal) -> str:
    wager = int(hand.play.rules["wager"])
    return f"wager {wager:,}" if wager else ""


def state_lines(hand: Deal) -> Iterator[str]:
    play = hand.play
    if not play.scored:
        yield _sheet_line(hand, play.sheet)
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
    boneyard = f" · Boneyard {play.boneyard}" if play.boneyard else ""
    return "Open ends: **{}** and **{}**".format(*play.line.ends) + boneyard


def result_lines(hand: Deal) -> Iterator[str]:
    scored = hand.play.scored
    if scored is None or hand.play.last is None:
        return
    who, last = bold(hand.players[scored.seat]), cards(hand.play.last.tiles)
    if scored.ending == "out":
        yield f"{who} goes out with {last}."
    else:
        yield f"**Fish!** After {who} lays {last}, nobody can play."
    if not scored.charges:
        yield _tie_line(hand, scored)
    yield from (_charge_line(hand, scored, charge) for charge in scored.charges)
    for side, waited in enumerate(hand.play.sheet.waiting):
        if waited and scored.charges and side not in (charge.side for charge in scored.charges):
            yield f"{_side(hand, side)}: the {waited} that waited is wiped."
    yield _sheet_line(hand, scored.sheet)
    if scored.goats:
        goats = listed(_side(hand, side) for side in scored.goats)
        yield f"🐐 **The match is over.** The goat{'s' * (len(scored.goats) > 1)}: {goats}."


def own(hand: Deal) -> str:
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
    return (*in_rows(plays, 4 if len(plays) <= 12 else 5), ())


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


def outcome(hand: Deal, net: int) -> str:
    scored, seat = hand.play.scored, hand.play.seat
    assert scored is not None
    for charge in scored.charges:
        if seat in hand.play.sides[charge.side]:
            return f"**charged {charge.points}**"
    return "not charged"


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
        place: " + ".join(option.pieces) + f" on {option.least}" * (ways[option.pieces] > 1)
        for place, option in offered.items()
    }


def laid_line(move: Move, leads: bool) -> str:
    """The answer to a typed play."""
    if leads:
        return f"You lay {move.pieces[0]}."
    if len(move.pieces) == 1:
        return f"You lay {move.pieces[0]} on the {move.amount}."
    return f"You lay {listed(f'{double} on the {double[0]}' for double in move.pieces)}."


def _side(hand: Deal, side: int) -> str:
    return " & ".join(bold_name(hand.players[seat]) for seat in hand.play.sides[side])


def _sheet_line(hand: Deal, sheet: Sheet) -> str:
    sides = (
        f"{_side(hand, side)} {points}" + f" ({waiting} waiting)" * bool(waiting)
        for side, (points, waiting) in enumerate(zip(sheet.scores, sheet.waiting, strict=True))
    )
    carried = f" · {sheet.carry} carried" * bool(sheet.carry)
    return f"Score (low is good): {' · '.join(sides)}{carried}"


def _seat_lines(hand: Deal) -> Iterator[str]:
    play, to_play = hand.play, {turn.seat for turn in hand.turns}
    for seat, player in enumerate(play.players):
        name = bold(hand.players[seat])
        if play.scored and player.shown:
            yield f"{name} {cards(player.shown)} = {play.scored.values[seat]}"
        elif not play.scored:
            lacks = f" · lacks {listed(map(str, player.knocks))}" if player.knocks else ""
            yield f"{'► ' * (seat in to_play)}{name} {counted(player.held, 'tile')}{lacks}"


def _by_themselves(hand: Deal) -> Iterator[str]:
    kinds = Counter((fact.seat, type(fact)) for fact in hand.play.since)
    for (seat, kind), times in kinds.items():
        draws = f"{plain(hand.players[seat].name)} draws {times}."
        yield draws if kind is Drew else told(hand, Knocked(seat))


def _tie_line(hand: Deal, scored: Scored) -> str:
    held, before = sum(scored.values), hand.play.sheet.carry
    parts = {"in all hands": held, f"for the {scored.led} lead": scored.sheet.carry - before - held}
    total = _sum(parts | {"carried already": before})
    return f"The heaviest sides tie, so nobody loses: {total} goes to the next loser."


def _charge_line(hand: Deal, scored: Scored, charge: Charge) -> str:
    parts = {
        "in hand": charge.own,
        "in the other hands": charge.others,
        f"for the {scored.led} lead": charge.lead,
        "for the finish": charge.finish,
        "carried": charge.carry,
    }
    if not charge.recorded:
        fate = " That is under 13, so it waits, and counts only with a later 13 or more."
    else:
        fate = f" The {charge.waited} that waited is added." if charge.waited else ""
    return f"{_side(hand, charge.side)}: charged {_sum(parts)}.{fate}"


def _sum(parts: dict[str, int]) -> str:
    counted = [f"{points} {why}" for why, points in parts.items() if points]
    total = f"**{sum(parts.values())}**"
    return f"{' + '.join(counted)} = {total}" if len(counted) > 1 else total
