"""A replayed deal of Goat in words, with its arithmetic."""

from collections.abc import Iterator
from itertools import pairwise

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Drew, Knocked, Laid, Scored
from bot.games.dominoes.scoring import seats_of
from bot.games.facts import Received, Shown
from bot.records.narrator import Narrator, series
from bot.text.phrases import Phrase, all_of, phrase, plural, sentences


class GoatNarrator(Narrator):
    def lines(self) -> Iterator[Phrase]:
        title = self.game.title(self.setup.rules)
        yield sentences(phrase("{title}.", title=title), self._sheet(self.setup.sheet))
        for before, fact in pairwise(self.facts):
            name = self.names[getattr(fact, "seat", 0)]
            values = {"name": name, "tiles": " ".join(getattr(fact, "pieces", ()))}
            match fact:
                case Received() if isinstance(before, Drew):
                    yield phrase("{name} draws {tiles}.", **values)
                case Received():
                    yield phrase("{name} is dealt {tiles}.", **values)
                case Laid(_, (tile,), None):
                    yield phrase("{name} leads {tile}.", name=name, tile=tile)
                case Laid(_, (tile,), end):
                    yield phrase("{name} plays {tile} on the {end}.", name=name, tile=tile, end=end)
                case Laid(_, tiles):
                    yield phrase("{name} plays {tiles}.", name=name, tiles=all_of(tiles))
                case Knocked():
                    yield phrase("{name} knocks.", name=name)
                case Shown():
                    yield phrase("{name} is left with {tiles}.", **values)
                case Scored():
                    yield from self._result(fact)

    def _result(self, scored: Scored) -> Iterator[Phrase]:
        name, hands = self.names[scored.seat], zip(self.names, scored.values, strict=True)
        held = series(f"{holder} {value}" for holder, value in hands)
        if scored.ending == "out":
            yield phrase("{name} goes out. The hands count: {held}.", name=name, held=held)
        else:
            yield phrase("{name} makes a fish. The hands count: {held}.", name=name, held=held)
        if not scored.charges:
            yield phrase(
                "The heaviest sides are equal, so nobody loses and the points are carried."
            )
        yield from map(self._charge, scored.charges)
        yield self._sheet(scored.sheet)
        if scored.goats:
            yield plural(
                "The match is over. The goat: {sides}.",
                "The match is over. The goats: {sides}.",
                len(scored.goats),
                sides=series(map(self._side, scored.goats), "; "),
            )
        elif scored.sheet.leader is not None:
            yield phrase("{name} leads next.", name=self.names[scored.sheet.leader])

    def _charge(self, charge: Charge) -> Phrase:
        extras = (
            phrase("{points} in the other hands", points=charge.others),
            phrase("{points} for the lead", points=charge.lead),
            phrase("{points} for the finish", points=charge.finish),
            phrase("{points} carried", points=charge.carry),
            phrase("{points} that was waiting", points=charge.waited),
        )
        side, points = self._side(charge.side), phrase("{points} in hand", points=charge.own)
        if parts := [extra for extra in extras if extra.values["points"]]:
            points = series((series((points, *parts), " + "), charge.points + charge.waited), " = ")
        values = {"side": side, "points": points}
        if charge.recorded:
            return phrase("Charged to {side}: {points}.", **values)
        return phrase("Charged to {side}: {points}, which waits, being under 13.", **values)

    def _sheet(self, sheet: Sheet) -> Phrase:
        sides = map(self._side, range(len(sheet.scores)))
        scores = series(
            phrase("{side} {score} ({waiting} waiting)", side=side, score=score, waiting=waiting)
            if waiting
            else phrase("{side} {score}", side=side, score=score)
            for side, score, waiting in zip(sides, sheet.scores, sheet.waiting, strict=True)
        )
        carried = phrase("Carried: {carry}.", carry=sheet.carry) if sheet.carry else None
        return sentences(phrase("Scores: {scores}.", scores=scores), carried)

    def _side(self, side: int) -> Phrase:
        return all_of(self.names[seat] for seat in seats_of(side, len(self.names)))
