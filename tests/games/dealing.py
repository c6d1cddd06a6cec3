"""Hands played straight through the rules, with no table."""

from bot.games.catalog import GAMES
from bot.games.contract import Dealing, Deciding, Move, Setup
from bot.games.poker.blinds import forced_bets
from bot.games.poker.button import first_positions
from tests.decks import StackedRandom, layout


def setup_for(stacks, game="holdem", blinds=(5, 10), ante=0, straddlers=(), **rules):
    positions = first_positions(range(len(stacks)), len(stacks) - 1)
    posts = forced_bets(positions, dict(enumerate(stacks)), blinds, ante, rules, straddlers)
    return Setup(game, tuple(stacks), rules, posts, blinds[0], blinds[1], 2 * blinds[1])


class Played:
    def __init__(self, setup, deck):
        self.game, self.deck = GAMES[setup.game], deck
        self.state, self.facts = self.game.begin(setup)
        self._deal()

    @property
    def status(self):
        return self.game.status(self.state)

    @property
    def decision(self):
        (decision,) = self.status.decisions
        return decision

    @property
    def over(self):
        return not isinstance(self.status, Deciding)

    def view(self, seat=None):
        return self.game.view(self.facts, seat)

    def play(self, move):
        self._apply(move)
        self._deal()

    def then(self, script):
        """Moves by whoever is to act: `f`, `c` to check or call, or an amount to raise to."""
        for word in script.split():
            decision = self.decision
            if word == "f":
                self.play(Move(decision.seat, "fold"))
            elif word == "c":
                option = decision.option("check", "call")
                self.play(Move(decision.seat, option.verb, option.least))
            else:
                self.play(Move(decision.seat, "raise" if self.view().price else "bet", int(word)))
        return self

    def offer(self):
        """Who is to act, the call, and the raises on offer."""
        decision = self.decision
        more = decision.option("bet", "raise")
        raises = (more.least, more.most) if more and more.offered else None
        return decision.seat, decision.option("check", "call").least, raises

    def _apply(self, move):
        self.state, facts = self.game.play(self.state, move)
        self.facts += facts

    def _deal(self):
        while isinstance(wanted := self.status, Dealing):
            pieces = tuple(self.deck[position] for position in wanted.positions)
            self._apply(Move(wanted.seat, wanted.verb, pieces=pieces))


def hand(stacks, *holes, board="", **options):
    setup, rng = setup_for(stacks, **options), StackedRandom()
    deck = list(GAMES[setup.game].pieces)
    rng.coming.append(layout(*holes, board=board))
    rng.shuffle(deck)
    return Played(setup, deck)


def random_setup(rng, key):
    game = GAMES[key]
    count = rng.randint(2, game.most_seats)
    stacks = [rng.randint(1, rng.choice((12, 60, 2000))) for _ in range(count)]
    rules = {rule.name: rng.choice(list(rule.choices)) for rule in game.house_rules}
    straddlers = [seat for seat in range(count) if rng.random() < 0.6]
    return setup_for(stacks, key, ante=rng.choice((0, 0, 3)), straddlers=straddlers, **rules)


def random_move(rng, decision):
    passive = [option for option in decision.options if option.verb in ("check", "call")]
    option = rng.choice([*decision.options, *passive * 3])
    amount = rng.choice((option.least, option.least, rng.randint(option.least, option.most)))
    return Move(decision.seat, option.verb, amount, option.pieces)
