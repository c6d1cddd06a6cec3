"""The score sheet: a strip during a deal, and with the arithmetic after it."""

from PIL import Image

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Scored
from bot.games.dominoes.view import DominoView
from bot.table.player import Player
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, Size, lay, lay_from, lay_to, panel, row, shrunk
from renderers.common.text import fitted, letters, name_of, shortened, width

Side = tuple[Player, ...]
_LINE = 36
_TARGET_COLUMN = 168
_TOTALS = 290
_HEADING = 46


def seated(scene: Scene, view: DominoView) -> tuple[Sitter, ...]:
    """By seat."""
    sitters = {sitter.seat: sitter for sitter in scene.sitters}
    return tuple(sitters[seat] for seat in range(len(view.players)))


def sides_of(scene: Scene, view: DominoView) -> tuple[Side, ...]:
    sitters = seated(scene, view)
    return tuple(tuple(sitters[seat].player for seat in seats) for seats in view.sides)


def side_name(side: Side, size: int, room: int) -> str:
    """Partners share the room, so that one long name does not push the other out."""
    names = [name_of(player) for player in side]
    if len(names) == 1:
        return shortened(names[0], size, room)
    if width(" & ".join(names), size) > room:
        room -= width(" & ", size) + 4
        share = max(room // 2, room - min(width(name, size) for name in names))
        names = [shortened(name, size, share) for name in names]
    return " & ".join(names)


def goal_of(view: DominoView) -> tuple[str, str]:
    """On two short lines."""
    target = int(view.rules["target"])
    if carry := view.sheet.carry:
        return tr("To {target:d}", target=target), tr("Carry {points:d}", points=carry)
    if view.variant.low_is_good:
        goal = tr("Over {target:d}\nloses", target=target)
    else:
        goal = tr("First to\n{target:d}", target=target)
    upper, _, lower = goal.partition("\n")
    return upper, lower


@cached(megabytes=6)
def draw_strip(
    sides: tuple[Side, ...], sheet: Sheet, goal: tuple[str, str], size: Size
) -> Image.Image:
    image = panel(size, 14, palette.SHEET)
    height, column = size[1], (size[0] - _TARGET_COLUMN) // len(sides)
    for number, side in enumerate(sides):
        left, colour, room = number * column, palette.SIDES[number], column - 52
        lay(image, panel((12, height - 24), 6, colour), (left + 20, height // 2))
        lay_from(image, letters(side_name(side, 28, room), 28, colour), (left + 38, 24))
        score = [letters(str(sheet.scores[number]), 48, palette.INK)]
        if waiting := sheet.waiting[number]:
            score.append(_note(tr("+{points:d} waiting", points=waiting)))
        lay_from(image, shrunk(row(score, 12), room), (left + 38, 65))
        image.paste(palette.SHEET_RULE, Box(left + column - 2, 10, 2, height - 20).corners)
    notes = [_note(goal[0]), letters(goal[1], 30, palette.RED) if sheet.carry else _note(goal[1])]
    for number, note in enumerate(notes):
        y = height // 2 + 19 * (2 * number - 1)
        lay(image, shrunk(note, _TARGET_COLUMN - 16), (size[0] - _TARGET_COLUMN // 2, y))
    return image


@cached(megabytes=6)
def draw_scores(sides: tuple[Side, ...], sheet: Sheet, target: int, size: Size) -> Image.Image:
    """The strip on one line."""
    image = Image.new("RGBA", size, palette.SHEET)
    goal, middle = _note(tr("To {target:d}", target=target)), size[1] // 2
    column = size[0] // len(sides)
    # Waiting points matter more than the target, and three sides have no room for both.
    if len(sides) == 2 or not any(sheet.waiting):
        lay_to(image, goal, (size[0] - 12, middle))
        column = (size[0] - goal.width - 24) // len(sides)
    for number, side in enumerate(sides):
        score = [letters(str(sheet.scores[number]), 42, palette.INK)]
        if waiting := sheet.waiting[number]:
            score.append(_note(tr("+{points:d} waiting", points=waiting)))
        points = row(score, 8)
        name = side_name(side, 30, column - points.width - 36)
        entry = row([letters(name, 30, palette.SIDES[number]), points], 12)
        lay_from(image, entry, (number * column + 12, middle))
        image.paste(palette.SHEET_RULE, Box((number + 1) * column - 2, 6, 2, size[1] - 12).corners)
    return image


def _note(text: str) -> Image.Image:
    return letters(text, 30, palette.SLATE, "Medium")


def terms_of(charge: Charge, partners: bool) -> list[str]:
    """What a charge is made of. The numbers add up to what it puts on the sheet, or to wait."""
    extras = (
        (charge.others, tr("+ {points:d} in the other hands", points=charge.others)),
        (charge.lead, tr("+ {points:d} for the first tile", points=charge.lead)),
        (charge.finish, tr("+ {points:d} for the last tile", points=charge.finish)),
        (charge.carry, tr("+ {points:d} carried over", points=charge.carry)),
        (charge.waited, tr("+ {points:d} that was waiting", points=charge.waited)),
    )
    if partners:
        own = tr("{points:d} in their hands", points=charge.own)
    else:
        own = tr("{points:d} in hand", points=charge.own)
    return [own, *(term for points, term in extras if points)]


def draw_gain(sides: tuple[Side, ...], scored: Scored, across: int) -> Image.Image:
    """Who scores at the end of a deal where points are good, and their sum."""
    gain, room = scored.gain, across - 190
    if gain is None:
        image = panel((across, 62), 14, palette.SHEET)
        words = tr("It is a tie, so nobody scores for the block")
        words = tr("The tiles left are not counted") if scored.ending == "target" else words
        lay_from(image, _note(words), (20, 31))
        return image
    if len(scored.values) > 2:
        terms = [tr("{points:d} in the other hands", points=gain.others)]
    else:
        terms = [tr("{points:d} in the other hand", points=gain.others)]
    terms += [tr("+ {points:d} in their own", points=gain.own)] if gain.own else []
    terms += [tr("+ {points:d} for the capicúa", points=gain.capicua)] if gain.capicua else []
    if gain.rounding:
        terms[-1:] = f"{terms[-1]},", tr("rounded to {points:d}", points=gain.points)
    lines, colour = _wrapped(terms, room), palette.SIDES[gain.side]
    image = panel((across, 58 + _LINE * len(lines)), 14, palette.SHEET)
    lay_from(image, letters(side_name(sides[gain.side], 34, room), 34, colour), (20, 28))
    for place, line in enumerate(lines):
        lay_from(image, _note(line), (20, 68 + place * _LINE))
    lay_to(image, letters(f"+{gain.points}", 56, colour), (across - 20, image.height // 2))
    return image


def draw_sheet(
    sides: tuple[Side, ...], view: DominoView, scored: Scored, across: int, reasons: bool
) -> Image.Image:
    """Without `reasons` it has only what each side adds, and its total."""
    before, target = view.sheet, int(view.rules["target"])
    entries = []
    for number, side in enumerate(sides):
        terms = _reasons(number, side, before, scored) if reasons else []
        entries.append(_entry(number, side, terms, before, scored, across))
    image = panel((across, _HEADING + sum(entry.height for entry in entries)), 14, palette.SHEET)
    heading = tr("Score sheet: over {target:d} loses", target=target)
    lay_from(image, _note(heading), (16, _HEADING // 2 + 1))
    if carry := scored.sheet.carry:
        carried = letters(tr("{points:d} carried to the next loser", points=carry), 30, palette.RED)
        lay_to(image, carried, (across - 20, _HEADING // 2 + 1))
    top = _HEADING
    for entry in entries:
        image.paste(palette.SHEET_RULE, Box(14, top, across - 28, 2).corners)
        image.alpha_composite(entry, (0, top))
        top += entry.height
    return image


def _reasons(number: int, side: Side, before: Sheet, scored: Scored) -> list[str]:
    charge = next((charge for charge in scored.charges if charge.side == number), None)
    terms = terms_of(charge, len(side) > 1) if charge else []
    if waiting := scored.sheet.waiting[number]:
        if charge:
            terms.append(tr("is under 13: {points:d} now waiting", points=waiting))
        else:
            terms.append(tr("{points:d} waiting", points=waiting))
    elif not charge and before.waiting[number]:
        terms = [tr("{points:d} waiting, now wiped", points=before.waiting[number])]
    return terms


def _entry(
    number: int, side: Side, terms: list[str], before: Sheet, scored: Scored, across: int
) -> Image.Image:
    room, colour = across - _TOTALS - 38, palette.SIDES[number]
    lines = _wrapped(terms, room)
    height = 62 + _LINE * len(lines)
    image = Image.new("RGBA", (across, height))
    lay(image, panel((12, height - 22), 6, colour), (20, height // 2 + 1))
    name = letters(side_name(side, 34, room), 34, colour)
    lay_from(image, name, (38, 32 if lines else height // 2))
    for place, line in enumerate(lines):
        lay_from(image, _note(line), (38, 70 + place * _LINE))
    score = scored.sheet.scores[number]
    ink = palette.RED if number in scored.goats else palette.INK
    lay_to(image, fitted([str(score)], range(48, 65, 4), 124, ink), (across - 20, height // 2))
    if added := score - before.scores[number]:
        lay_to(image, letters(f"+{added}", 42, palette.RED), (across - 160, height // 2))
    elif not terms and (waiting := scored.sheet.waiting[number]):
        lay_to(image, _note(tr("+{points:d} waiting", points=waiting)), (across - 100, height // 2))
    return image


def _wrapped(terms: list[str], room: int) -> list[str]:
    lines = terms[:1]
    for term in terms[1:]:
        if width(f"{lines[-1]} {term}", 30, "Medium") <= room:
            lines[-1] += f" {term}"
        else:
            lines.append(term)
    return lines
