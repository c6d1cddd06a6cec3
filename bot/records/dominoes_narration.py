"""A replayed deal of Goat in words, with its arithmetic."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Drew, Knocked, Laid, Scored
from bot.games.dominoes.scoring import seats_of, side_count
from bot.games.facts import Facts, Received, Shown
from bot.text.refusal import listed


def goat_lines(title: str, sheet: Sheet, facts: Facts, names: Sequence[str]) -> Iterator[str]:
    sides = [
        " and ".join(names[seat] for seat in seats_of(side, len(names)))
        for side in range(side_count(len(names)))
    ]
    yield f"{title}. {_sheet(sheet, sides)}"
    for before, fact in pairwise(facts):
        match fact:
            case Received(seat, tiles):
                how = "draws" if isinstance(before, Drew) else "is dealt"
                yield f"{names[seat]} {how} {' '.join(tiles)}."
            case Laid(seat, (lead,), None):
                yield f"{names[seat]} leads {lead}."
            case Laid(seat, tiles, end):
                where = "" if end is None else f" on the {end}"
                yield f"{names[seat]} plays {listed(tiles)}{where}."
            case Knocked(seat):
                yield f"{names[seat]} knocks."
            case Shown(seat, tiles):
                yield f"{names[seat]} is left with {' '.join(tiles)}."
            case Scored():
                yield from _ending(fact, names, sides)


def _ending(scored: Scored, names: Sequence[str], sides: Sequence[str]) -> Iterator[str]:
    how = "goes out" if scored.ending == "out" else "makes a fish"
    values = ", ".join(f"{name} {value}" for name, value in zip(names, scored.values, strict=True))
    yield f"{names[scored.seat]} {how}. The hands count: {values}."
    if not scored.charges:
        yield "The heaviest sides are equal, so nobody loses and the points are carried."
    for charge in scored.charges:
        yield f"Charged to {sides[charge.side]}: {_arithmetic(charge)}."
    yield _sheet(scored.sheet, sides)
    if scored.goats:
        goats = "The goat" if len(scored.goats) == 1 else "The goats"
        yield f"The match is over. {goats}: {'; '.join(sides[side] for side in scored.goats)}."
    elif scored.sheet.leader is not None:
        yield f"{names[scored.sheet.leader]} leads next."


def _arithmetic(charge: Charge) -> str:
    extras = {
        "in the other hands": charge.others,
        "for the lead": charge.lead,
        "for the finish": charge.finish,
        "carried": charge.carry,
        "that was waiting": charge.waited,
    }
    parts = [f"{points:,} {why}" for why, points in extras.items() if points]
    total = f" = {charge.points + charge.waited:,}" if parts else ""
    waits = "" if charge.recorded else ", which waits, being under 13"
    return " + ".join([f"{charge.own} in hand", *parts]) + total + waits


def _sheet(sheet: Sheet, sides: Sequence[str]) -> str:
    entries = [
        f"{side} {score:,}" + (f" ({waiting:,} waiting)" if waiting else "")
        for side, score, waiting in zip(sides, sheet.scores, sheet.waiting, strict=True)
    ]
    return f"Scores: {', '.join(entries)}." + (f" Carried: {sheet.carry:,}." if sheet.carry else "")
