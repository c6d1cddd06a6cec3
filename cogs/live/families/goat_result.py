"""The end of a deal of Goat in whole sentences: who lost and why, and every part of the charge."""

from collections.abc import Iterator

from bot.games.dominoes.charges import BONUSES
from bot.games.dominoes.facts import Charge, Scored
from bot.games.dominoes.view import DominoView
from bot.games.tiles import pips
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import bold, bold_name, cards
from cogs.live.families.dominoes_scores import added_up, sheet_line, side_names

Deal = HandView[DominoView]


def result_lines(hand: Deal) -> Iterator[str]:
    scored, last = hand.play.scored, hand.play.last
    if scored is None or last is None:
        return
    who = bold(hand.players[scored.seat])
    if scored.ending == "out":
        yield f"{who} goes out with {cards(last.tiles)} and wins the deal."
    else:
        yield f"**Fish!** After {who} lays {cards(last.tiles)}, nobody can play."
        yield _heaviest_line(hand, scored) if scored.charges else _tie_line(hand, scored)
    yield from _lone_double_lines(hand, scored)
    yield from (_charge_line(hand, scored, charge) for charge in scored.charges)
    yield from _extras_lines(hand, scored)
    charged = {charge.side for charge in scored.charges}
    for side, waited in enumerate(hand.play.sheet.waiting):
        if waited and charged and side not in charged:
            who = side_names(hand, side)
            yield f"{who} did not lose, so the {waited} that was waiting is wiped."
    yield sheet_line(hand, scored.sheet)
    if scored.goats:
        goats = listed(side_names(hand, side) for side in scored.goats)
        are = "are the goats" if scored.goats[1:] else f"{_is(hand)} the goat"
        why = f"with the highest score past {hand.play.rules['target']}"
        yield f"🐐 **The match is over.** {goats} {are}, {why}."


def outcome(hand: Deal) -> str:
    scored, seat = hand.play.scored, hand.play.seat
    assert scored is not None
    for charge in scored.charges:
        if seat in hand.play.sides[charge.side]:
            return f"**charged {charge.points}**" + ("" if charge.recorded else ", waiting")
    return "not charged"


def _is(hand: Deal) -> str:
    return "are" if len(hand.play.sides[0]) > 1 else "is"


def _held(hand: Deal, scored: Scored) -> list[int]:
    """By side, the most first."""
    return sorted((sum(scored.values[s] for s in seats) for seats in hand.play.sides), reverse=True)


def _heaviest_line(hand: Deal, scored: Scored) -> str:
    most, *rest = _held(hand, scored)
    return f"Whoever has the most points left loses: {most} against {listed(map(str, rest))}."


def _tie_line(hand: Deal, scored: Scored) -> str:
    held, before, total = sum(scored.values), hand.play.sheet.carry, scored.sheet.carry
    parts = (
        (held, "for all the tiles left"),
        (total - before - held, f"because {scored.led} was the first tile"),
        (before, "carried already"),
    )
    return (
        f"It is a tie for the most points left, at {_held(hand, scored)[0]}, so nobody loses."
        f" The next loser is charged an extra {added_up(parts)}."
    )


def _lone_double_lines(hand: Deal, scored: Scored) -> Iterator[str]:
    losers = {seat for charge in scored.charges for seat in hand.play.sides[charge.side]}
    for seat, (player, value) in enumerate(zip(hand.play.players, scored.values, strict=True)):
        counted = scored.ending == "fish" or seat in losers
        if counted and value != sum(map(pips, player.shown)):
            name = bold_name(hand.players[seat])
            yield f"{name} holds only {cards(player.shown)}, which counts {value} by itself."


def _charge_line(hand: Deal, scored: Scored, charge: Charge) -> str:
    assert hand.play.last is not None
    others = "for everyone else's"
    if not hand.play.rules["full_fish"]:
        others = "for everyone else's (since they made the fish)"
    bonus_tiles = [tile for tile in hand.play.last.tiles if tile in BONUSES]
    last = "were the last tiles" if bonus_tiles[1:] else "was the last tile"
    parts = (
        (charge.own, "for the tiles that they still hold"),
        (charge.others, others),
        (charge.lead, f"because {scored.led} was the first tile"),
        (charge.finish, f"because {' and '.join(bonus_tiles)} {last}"),
        (charge.carry, "carried over from a tied fish"),
    )
    line = f"{side_names(hand, charge.side)} {_is(hand)} charged {added_up(parts)}."
    if not charge.recorded:
        until = "until they are charged 13 or more at once"
        return f"{line} That is under 13, so it waits off the score {until}."
    return f"{line} The {charge.waited} that was waiting now counts too." if charge.waited else line


def _extras_lines(hand: Deal, scored: Scored) -> Iterator[str]:
    """Of two losers only one takes the bonuses and what was carried."""
    extras = {one.side: one.points - one.own for one in scored.charges}
    side = max(extras, key=extras.__getitem__, default=None)
    if side is None or len(extras) < 2 or not extras[side]:
        return
    taker, finisher = side_names(hand, side), bold_name(hand.players[scored.seat])
    if len({charge.own for charge in scored.charges}) > 1:
        yield f"{taker} takes the extra {extras[side]} for holding more."
    else:
        yield (
            f"Their hands are equal, so {taker} takes the extra {extras[side]} for being next to"
            f" play after {finisher}."
        )
