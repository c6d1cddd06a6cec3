"""The blinds and the buy-in that a table plays for."""

import unicodedata

from bot.stored import stored
from bot.text.amounts import read_amount
from bot.text.phrases import Phrase, Refusal, phrase


@stored("stakes")
class Stakes:
    name: str
    small_blind: int
    big_blind: int
    ante: int
    min_buyin: int
    max_buyin: int

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def usual_buyin(self) -> int:
        return max(self.min_buyin, min(100 * self.big_blind, self.max_buyin))

    @property
    def blinds(self) -> Phrase:
        both = phrase("{small}/{big}", small=self.small_blind, big=self.big_blind)
        return phrase("{blinds}, ante {ante}", blinds=both, ante=self.ante) if self.ante else both

    @property
    def buyins(self) -> Phrase:
        if self.min_buyin == self.max_buyin:
            return phrase("{chips}", chips=self.min_buyin)
        return phrase("{least} to {most}", least=self.min_buyin, most=self.max_buyin)

    @property
    def label(self) -> Phrase:
        return phrase("{name}: {blinds}", name=self.name, blinds=self.blinds)

    def read_buyin(self, text: str) -> int:
        named = {"min": self.min_buyin, "max": self.max_buyin}
        chips = read_amount(text, big_blind=self.big_blind, named=named)
        if not self.min_buyin <= chips <= self.max_buyin:
            raise Refusal(
                "The buy-in at these stakes is {range}, not {chips}. /stakes list has the others.",
                range=self.buyins,
                chips=chips,
            )
        return chips


FIRST_STAKES = Stakes("default", 5, 10, 0, 400, 2000)


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
