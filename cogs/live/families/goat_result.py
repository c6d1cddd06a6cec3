"""The end of a deal of Goat in whole sentences: who lost and why, and every part of the charge."""

from collections.abc import Iterator

from bot.games.dominoes.charges import BONUSES
from bot.games.dominoes.facts import Charge, Scored
from bot.games.dominoes.view import DominoView
from bot.games.tiles import pips
from bot.text.phrases import listed, phrase, plural, tr, tr_plural
from bot.views.table import HandView
from cogs.core.text import bold, bold_name, cards
from cogs.live.families.dominoes_scores import added_up, sheet_line, side_names

Deal = HandView[DominoView]


def result_lines(hand: Deal) -> Iterator[str]:
    scored, last = hand.play.scored, hand.play.last
    if scored is None or last is None:
        return
    who, tiles = bold(hand.players[scored.seat]), cards(last.tiles)
    if scored.ending == "out":
        yield tr("{name} goes out with {tiles} and wins the deal.", name=who, tiles=tiles)
    else:
        yield tr("**Fish!** After {name} lays {tiles}, nobody can play.", name=who, tiles=tiles)
        yield _heaviest_line(hand, scored) if scored.charges else _tie_line(hand, scored)
    yield from _lone_double_lines(hand, scored)
    yield from (_charge_line(hand, scored, charge) for charge in scored.charges)
    yield from _extras_lines(hand, scored)
    charged = {charge.side for charge in scored.charges}
    for side, waited in enumerate(hand.play.sheet.waiting):
        if waited and charged and side not in charged:
            yield tr_plural(
                "{names} did not lose, so the {points} that was waiting is wiped.",
                "{names} did not lose, so the {points} that was waiting is wiped.",
                len(hand.play.sides[side]),
                names=side_names(hand, side),
                points=waited,
            )
    yield sheet_line(hand, scored.sheet)
    if scored.goats:
        yield f"🐐 {_goats_line(hand, scored)}"


def outcome(hand: Deal) -> str:
    scored, seat = hand.play.scored, hand.play.seat
    assert scored is not None
    for charge in scored.charges:
        if seat in hand.play.sides[charge.side]:
            if charge.recorded:
                return tr("**charged {points}**", points=charge.points)
            return tr("**charged {points}**, waiting", points=charge.points)
    return tr("not charged")


def _goats_line(hand: Deal, scored: Scored) -> str:
    names = listed(side_names(hand, side) for side in scored.goats)
    target = int(hand.play.rules["target"])
    if scored.goats[1:]:
        return tr(
            "**The match is over.** {names} are the goats, with the highest score past {target:d}.",
            names=names,
            target=target,
        )
    return tr_plural(
        "**The match is over.** {names} is the goat, with the highest score past {target:d}.",
        "**The match is over.** {names} are the goat, with the highest score past {target:d}.",
        len(hand.play.sides[0]),
        names=names,
        target=target,
    )


def _held(hand: Deal, scored: Scored) -> list[int]:
    """By side, the most first."""
    return sorted((sum(scored.values[s] for s in seats) for seats in hand.play.sides), reverse=True)


def _heaviest_line(hand: Deal, scored: Scored) -> str:
    most, *rest = _held(hand, scored)
    return tr(
        "Whoever has the most points left loses: {most} against {others}.",
        most=most,
        others=listed(map(str, rest)),
    )


def _tie_line(hand: Deal, scored: Scored) -> str:
    held, before, total = sum(scored.values), hand.play.sheet.carry, scored.sheet.carry
    parts = (
        phrase("{points} for all the tiles left", points=held),
        phrase(
            "{points} because {tile} was the first tile",
            points=total - before - held,
            tile=scored.led,
        ),
        phrase("{points} carried already", points=before),
    )
    return tr(
        "It is a tie for the most points left, at {most}, so nobody loses."
        " The next loser is charged an extra {points}.",
        most=_held(hand, scored)[0],
        points=added_up(parts),
    )


def _lone_double_lines(hand: Deal, scored: Scored) -> Iterator[str]:
    losers = {seat for charge in scored.charges for seat in hand.play.sides[charge.side]}
    for seat, (player, value) in enumerate(zip(hand.play.players, scored.values, strict=True)):
        counted = scored.ending == "fish" or seat in losers
        if counted and value != sum(map(pips, player.shown)):
            name = bold_name(hand.players[seat])
            yield tr(
                "{name} holds only {tile}, which counts {points} by itself.",
                name=name,
                tile=cards(player.shown),
                points=value,
            )


def _charge_line(hand: Deal, scored: Scored, charge: Charge) -> str:
    assert hand.play.last is not None
    others = phrase("{points} for everyone else's", points=charge.others)
    if not hand.play.rules["full_fish"]:
        others = phrase(
            "{points} for everyone else's (since they made the fish)", points=charge.others
        )
    bonus_tiles = [tile for tile in hand.play.last.tiles if tile in BONUSES]
    parts = (
        phrase("{points} for the tiles that they still hold", points=charge.own),
        others,
        phrase("{points} because {tile} was the first tile", points=charge.lead, tile=scored.led),
        plural(
            "{points} because {tiles} was the last tile",
            "{points} because {tiles} were the last tiles",
            len(bonus_tiles),
            points=charge.finish,
            tiles=listed(bonus_tiles),
        ),
        phrase("{points} carried over from a tied fish", points=charge.carry),
    )
    line = tr_plural(
        "{names} is charged {points}.",
        "{names} are charged {points}.",
        len(hand.play.sides[charge.side]),
        names=side_names(hand, charge.side),
        points=added_up(parts),
    )
    if not charge.recorded:
        note = tr(
            "That is under 13, so it waits off the score until they are charged 13 or more at once."
        )
    elif charge.waited:
        note = tr("The {points} that was waiting now counts too.", points=charge.waited)
    else:
        return line
    return f"{line} {note}"


def _extras_lines(hand: Deal, scored: Scored) -> Iterator[str]:
    """Of two losers only one takes the bonuses and what was carried."""
    extras = {one.side: one.points - one.own for one in scored.charges}
    side = max(extras, key=extras.__getitem__, default=None)
    if side is None or len(extras) < 2 or not extras[side]:
        return
    taker, finisher = side_names(hand, side), bold_name(hand.players[scored.seat])
    if len({charge.own for charge in scored.charges}) > 1:
        yield tr(
            "{name} takes the extra {points} for holding more.", name=taker, points=extras[side]
        )
    else:
        yield tr(
            "Their hands are equal, so {name} takes the extra {points} for being next to"
            " play after {finisher}.",
            name=taker,
            points=extras[side],
            finisher=finisher,
        )
