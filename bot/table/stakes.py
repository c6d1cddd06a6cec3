"""The blinds and the buy-in that a table plays for."""

import unicodedata
from dataclasses import dataclass

from bot.text.amounts import read_amount
from bot.text.refusal import Refusal


@dataclass(frozen=True, slots=True)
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
    def blinds(self) -> str:
        ante = f", ante {self.ante:,}" if self.ante else ""
        return f"{self.small_blind:,}/{self.big_blind:,}{ante}"

    @property
    def buyins(self) -> str:
        if self.min_buyin == self.max_buyin:
            return f"{self.min_buyin:,}"
        return f"{self.min_buyin:,} to {self.max_buyin:,}"

    @property
    def label(self) -> str:
        return f"{self.name}: {self.blinds}"

    def read_buyin(self, text: str) -> int:
        named = {"min": self.min_buyin, "max": self.max_buyin}
        chips = read_amount(text, big_blind=self.big_blind, named=named)
        if not self.min_buyin <= chips <= self.max_buyin:
            raise Refusal(
                f"The buy-in at these stakes is {self.buyins}, not {chips:,}."
                " /stakes list has the others."
            )
        return chips


FIRST_STAKES = Stakes("default", 5, 10, 0, 400, 2000)


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
