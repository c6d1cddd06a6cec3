"""A replayed deal of dominoes in words, with its arithmetic."""

from collections.abc import Iterator
from itertools import pairwise

from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Drew, Gain, Knocked, Laid, Scored
from bot.games.dominoes.variants import VARIANTS, sides_of
from bot.games.facts import Received, Shown
from bot.records.narrator import Narrator, series
from bot.text.phrases import Phrase, all_of, phrase, plural, sentences


class DominoNarrator(Narrator):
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
                case Laid(_, (tile,), end, against):
                    joined = against or end
                    yield phrase(
                        "{name} plays {tile} on the {end}.", name=name, tile=tile, end=joined
                    )
                case Laid(_, tiles):
                    yield phrase("{name} plays {tiles}.", name=name, tiles=all_of(tiles))
                case Knocked():
                    yield phrase("{name} knocks.", name=name)
                case Shown():
                    yield phrase("{name} is left with {tiles}.", **values)
                case Scored() if VARIANTS[self.game.key].low_is_good:
                    yield from self._charges(fact)
                case Scored():
                    yield from self._gains(fact)
            if isinstance(fact, Laid) and fact.points:
                yield phrase("{name} scores {points}.", name=name, points=fact.points)

    def _ending(self, scored: Scored) -> Phrase:
        hands = zip(self.names, scored.values, strict=True)
        held = series(f"{holder} {value}" for holder, value in hands)
        values = {"name": self.names[scored.seat], "held": held}
        if scored.ending == "out":
            return phrase("{name} goes out. The hands count: {held}.", **values)
        if VARIANTS[self.game.key].low_is_good:
            return phrase("{name} makes a fish. The hands count: {held}.", **values)
        return phrase("{name} blocks the game. The hands count: {held}.", **values)

    def _gains(self, scored: Scored) -> Iterator[Phrase]:
        if scored.ending != "target":
            yield self._ending(scored)
            tie = phrase("It is a tie for the fewest pips, so nobody scores for the block.")
            yield self._gain(scored.gain) if scored.gain else tie
        yield self._sheet(scored.sheet)
        if scored.goats:
            (winner,) = set(range(len(scored.sheet.scores))) - set(scored.goats)
            yield phrase("The match is over, and is won by {side}.", side=self._side(winner))
        elif scored.sheet.leader is not None:
            yield phrase("{name} leads next.", name=self.names[scored.sheet.leader])

    def _gain(self, gain: Gain) -> Phrase:
        points = _added_up(
            phrase("{points} in the other hands", points=gain.others),
            phrase("{points} in their own", points=gain.own),
            phrase("{points} for the capicúa", points=gain.capicua),
        )
        values = {"side": self._side(gain.side), "points": points, "total": gain.points}
        if gain.rounding:
            return phrase("Scored by {side}: {points}, which rounds to {total}.", **values)
        return phrase("Scored by {side}: {points}.", **values)

    def _charges(self, scored: Scored) -> Iterator[Phrase]:
        yield self._ending(scored)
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
        points = _added_up(
            phrase("{points} in hand", points=charge.own),
            phrase("{points} in the other hands", points=charge.others),
            phrase("{points} for the lead", points=charge.lead),
            phrase("{points} for the finish", points=charge.finish),
            phrase("{points} carried", points=charge.carry),
            phrase("{points} that was waiting", points=charge.waited),
        )
        values = {"side": self._side(charge.side), "points": points}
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
        return all_of(self.names[seat] for seat in sides_of(self.game.key, len(self.names))[side])


def _added_up(first: Phrase, *extras: Phrase) -> Phrase:
    """Each has its `points`. Extras that are nothing are left out."""
    parts = [first, *(extra for extra in extras if extra.values["points"])]
    total = sum(int(str(part.values["points"])) for part in parts)
    return series((series(parts, " + "), total), " = ") if parts[1:] else first
