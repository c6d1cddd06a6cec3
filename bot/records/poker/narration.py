"""A replayed poker hand in words."""

from collections.abc import Iterable, Iterator

from bot.frozen import replace
from bot.games.contract import Finished, Status
from bot.games.facts import Fact, Received, Shown
from bot.games.pieces import Pieces, known, written
from bot.games.poker import facts
from bot.games.poker.game import Poker
from bot.games.poker.lows import name_low
from bot.games.poker.view import BOARD_NAMES
from bot.records.narrator import Narrator, series
from bot.text.phrases import Phrase, all_of, phrase

_POSTS = {
    "ante": phrase("{name} posts an ante of {chips}."),
    "dead ante": phrase("{name} posts an ante of {chips}."),
    "small blind": phrase("{name} posts the small blind, {chips}."),
    "big blind": phrase("{name} posts the big blind, {chips}."),
    "straddle": phrase("{name} posts a straddle of {chips}."),
    "post": phrase("{name} posts {chips} to come in."),
}
_ACTS = {
    ("fold", False): phrase("{name} folds."),
    ("check", False): phrase("{name} checks."),
    ("call", False): phrase("{name} calls {chips}."),
    ("call", True): phrase("{name} calls {chips} and is all-in."),
    ("bring in", False): phrase("{name} brings in for {chips}."),
    ("bring in", True): phrase("{name} brings in for {chips} and is all-in."),
    ("complete", False): phrase("{name} completes to {chips}."),
    ("complete", True): phrase("{name} completes to {chips} and is all-in."),
    ("bet", False): phrase("{name} bets {chips}."),
    ("bet", True): phrase("{name} bets {chips} and is all-in."),
    ("raise", False): phrase("{name} raises to {chips}."),
    ("raise", True): phrase("{name} raises to {chips} and is all-in."),
}
"""By the verb, and whether it is all-in."""
_HALVES = {
    "high": phrase("{chips}, the high half of {pot},"),
    "low": phrase("{chips}, the low half of {pot},"),
}


class PokerNarrator(Narrator):
    def lines(self) -> Iterator[Phrase]:
        assert isinstance(self.game, Poker)
        self._name_hand = self.game.variant.ranking.name
        self._streets = {street.key: street.name for street in self.game.variant.streets}
        self._twice = any(isinstance(fact, facts.Opened) and fact.board for fact in self.facts)
        self._pots: tuple[int, ...] = ()
        self._hands: dict[tuple[int, int, bool], Phrase] = {}
        """By seat, board and whether it is the low."""
        self._hi_lo = self.game.variant.low_under(self.setup.rules) is not None
        title, stacks = self.game.title(self.setup.rules), self._stacks(self.setup.stacks)
        if self.setup.bomb:
            title = phrase("{title}, bomb pot", title=title)
        yield phrase("{title}. Stacks: {stacks}.", title=title, stacks=stacks)
        yield from filter(None, map(self._line, self.facts))

    def ending(self, status: Status) -> Iterator[Phrase]:
        if isinstance(status, Finished):
            yield phrase("Final stacks: {stacks}.", stacks=self._stacks(status.stacks))
        yield from super().ending(status)

    def _line(self, fact: Fact) -> Phrase | None:
        name, chips = self.names[getattr(fact, "seat", 0)], self.unit.written
        cards = self._cards(getattr(fact, "pieces", ()))
        match fact:
            case facts.Acted(_, verb, added, total, all_in):
                amount = chips(added if verb == "call" else total)
                return replace(_ACTS[verb, all_in], values={"name": name, "chips": amount})
            case facts.Posted(_, kind, posted):
                return replace(_POSTS[kind], values={"name": name, "chips": chips(posted)})
            case Received(_, pieces) if any(known([piece]) for piece in pieces):
                return phrase("{name} is dealt {cards}.", name=name, cards=cards)
            case facts.Exposed(_, pieces) if known(pieces):
                return phrase("{name} has {cards} face up.", name=name, cards=cards)
            case facts.Discarded(count=0):
                return phrase("{name} stands pat.", name=name)
            case facts.Threw():
                return phrase("{name} discards {cards}.", name=name, cards=cards)
            case facts.Returned():
                return phrase("{name} takes back {n}, uncalled.", name=name, n=chips(fact.amount))
            case facts.CheckedDown():
                return phrase("The hand cannot go on, so it is checked down.")
            case facts.Collected(pots):
                self._pots = pots
            case facts.Voted(twice=True):
                return phrase("{name} says to run it twice.", name=name)
            case facts.Voted():
                return phrase("{name} says to run it once.", name=name)
            case facts.Opened(key, _, board):
                street = {"street": self._streets[key], "cards": cards}
                if board:
                    return phrase("Second {street:lower}: {cards}.", **street)
                if not cards:
                    return phrase("{street} ({pots}).", **street, pots=self._middle())
                return phrase("{street}: {cards} ({pots}).", **street, pots=self._middle())
            case Shown():
                return phrase("{name} shows {cards}.", name=name, cards=cards)
            case facts.Mucked():
                return phrase("{name} mucks.", name=name)
            case facts.Ranked(seat, best, board, low):
                named = name_low(best) if low else self._name_hand(best)
                hand = self._hands[seat, board, low] = named.full
                held = self._on(board, self._cards(best))
                return phrase("{name} has {cards}: {hand:lower}.", name=name, cards=held, hand=hand)
            case facts.BountyPaid(_, payers):
                values = {"name": name, "chips": chips(fact.amount), "payers": self._shares(payers)}
                return phrase("{name} collects the 7-2 bounty of {chips} from {payers}.", **values)
            case facts.Hunted():
                return phrase("Rabbit hunt: {cards} would have come.", cards=cards)
            case facts.Awarded():
                return self._award(fact)
        return None

    def _award(self, award: facts.Awarded) -> Phrase:
        pot, chips = self._pot_name(award.pot), self.unit.written(award.amount)
        pot = pot if award.pot else phrase("the {pot}", pot=pot)
        first, contested = award.shares[0][0], len(award.contenders) > 1
        values = {"pot": pot, "chips": chips}
        prize: str | Phrase = phrase("{pot} of {chips}", **values)
        if award.half:
            prize = self._on(award.board, replace(_HALVES[award.half], values=values))
        elif self._twice and contested:
            prize = self._on(award.board, phrase("{chips} of {pot}", **values))
        if contested and (hand := self._hands.get((first, award.board, award.half == "low"))):
            prize = phrase("{prize} with {hand:lower}", prize=prize, hand=hand)
            if self._hi_lo and not award.half:
                prize = phrase("{prize}, since no low qualifies", prize=prize)
        if len(award.shares) == 1:
            return phrase("{name} wins {prize}.", name=self.names[first], prize=prize)
        return phrase("{names} split {prize}.", names=self._shares(award.shares), prize=prize)

    def _shares(self, shares: Iterable[tuple[int, int]]) -> Phrase:
        return all_of(
            phrase("{name} ({chips})", name=self.names[seat], chips=self.unit.written(chips))
            for seat, chips in shares
        )

    def _on(self, board: int, what: str | Phrase) -> str | Phrase:
        on_board = phrase("{what} on the {board:lower}", what=what, board=BOARD_NAMES[board])
        return on_board if self._twice else what

    def _pot_name(self, number: int) -> Phrase:
        if number:
            return phrase("side pot {number}", number=number)
        return phrase("main pot") if len(self._pots) > 1 else phrase("pot")

    def _middle(self) -> Phrase:
        pots = enumerate(map(self.unit.written, self._pots or (0,)))
        return series((series((self._pot_name(n), chips), ": ") for n, chips in pots), "; ")

    def _stacks(self, stacks: tuple[int, ...]) -> Phrase:
        each = zip(self.names, map(self.unit.written, stacks), strict=True)
        return series(series(pair, " ") for pair in each)

    def _cards(self, pieces: Pieces) -> str:
        return written(pieces) if self.suits else " ".join(pieces)
