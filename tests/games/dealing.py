"""Hands played straight through the rules, with no table."""

from contextlib import suppress

from bot.games.catalog import GAMES
from bot.games.contract import Dealing, Deciding, Misdeal, Move, Post, Setup, Sheet
from bot.games.dominoes.variants import sides_of
from bot.games.house_rules import in_force
from bot.games.options import STAYS
from bot.games.pieces import read_cards
from bot.games.poker.blinds import forced_bets, has_blinds, setup_without_blinds, spread
from bot.games.poker.button import first_positions
from bot.games.tiles import read_tiles
from tests.decks import StackedRandom, layout


def setup_for(stacks, game="holdem", blinds=(5, 10), ante=0, straddlers=(), **rules):
    if isinstance(blinds, str):  # Short deck's house rule of that name.
        rules["blinds"], blinds = blinds, (5, 10)
    if not has_blinds(full := in_force(GAMES[game].house_rules, rules)):
        return setup_without_blinds(game, tuple(stacks), full, blinds, ceiling=400)
    positions = first_positions(range(len(stacks)), len(stacks) - 1)
    posts = forced_bets(positions, dict(enumerate(stacks)), blinds, ante, rules, straddlers)
    return Setup(game, tuple(stacks), rules, posts, blinds[0], blinds[1], 2 * blinds[1])


def bomb_setup(stacks, game="holdem", **rules):
    antes = tuple(Post(seat, "ante", 20) for seat in range(len(stacks)))
    return Setup(game, tuple(stacks), rules, antes, 5, 10, 20, bomb=True)


def domino_setup(stacks, **rules):
    ante, least, most = spread(rules, (5, 10), ceiling=400)
    posts = tuple(Post(seat, "ante", ante) for seat in range(len(stacks)) if ante)
    return Setup("domino-poker", tuple(stacks), rules, posts, min_bet=least, max_bet=most)


class Played:
    def __init__(self, setup, deck):
        self.game, self.deck = GAMES[setup.game], deck
        self.state, self.facts = self.game.begin(setup)
        self.status, self._taken = self.game.status(self.state), ()
        self._deal()

    @property
    def decision(self):
        (decision,) = self.status.decisions
        return decision

    @property
    def over(self):
        return not isinstance(self.status, Deciding)

    @property
    def undealt(self):
        pack = self.deck[: len(self.game.pack(self.facts[0].setup.rules))]
        return tuple(piece for place, piece in enumerate(pack) if place not in self._taken)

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
                option = decision.option(*STAYS)
                self.play(Move(decision.seat, option.verb, option.least))
            else:
                self.play(
                    Move(decision.seat, "bet" if decision.option("bet") else "raise", int(word))
                )
        return self

    def shove(self):
        """Everyone puts in all that they may, until the betting is over."""
        while not self.over and self.status.decisions[0].option(*STAYS):
            _, _, raises = self.offer()
            self.then(str(raises[1]) if raises else "c")
        return self

    def agree(self):
        for decision in self.status.decisions:
            self.play(Move(decision.seat, "twice"))
        return self

    def offer(self):
        """Who is to act, the call, and the raises on offer."""
        decision = self.decision
        more = decision.option("bet", "raise")
        raises = (more.least, more.most) if more and more.offered else None
        return decision.seat, decision.option(*STAYS).least, raises

    def _apply(self, move):
        self.state, facts = self.game.play(self.state, move)
        self.facts += facts
        self.status = self.game.status(self.state)

    def _deal(self):
        while isinstance(wanted := self.status, Dealing):
            pieces = wanted.taken_from(self.deck)
            self._taken += wanted.positions
            self._apply(Move(wanted.seat, wanted.verb, pieces=pieces))


def second_board(holes, cards):
    """Positions as docs/fairness.md gives them."""
    dealt, cards = sum(len(read_cards(hole)) for hole in holes if cards), cards.split()
    offsets = {0: (), 1: (9,), 2: (9, 11), 5: (9, 10, 11, 13, 15)}[len(cards)]
    return {dealt + offset: card for offset, card in zip(offsets, cards, strict=True)}


def hand(stacks, *holes, board="", second="", **options):
    setup, rng = setup_for(stacks, **options), StackedRandom()
    deck = list(GAMES[setup.game].pieces)
    rng.coming.append(layout(*holes, board=board) | second_board(holes, second))
    rng.shuffle(deck)
    return Played(setup, deck)


def tile_hand(setup, *hands, boneyard=""):
    """With these tiles for each seat, and these to be drawn first."""
    dealt = [tile for turn in zip(*map(read_tiles, hands), strict=True) for tile in turn]
    dealt += read_tiles(boneyard) if boneyard else ()
    return Played(
        setup, dealt + [tile for tile in GAMES[setup.game].pack(setup.rules) if tile not in dealt]
    )


def random_deal(rng, setup):
    while True:
        with suppress(Misdeal):
            return Played(setup, random_deck(rng, GAMES[setup.game], setup.rules))


def random_deck(rng, game, rules=None):
    pack = game.pack(rules or {})
    return [piece for _ in range(game.shuffles) for piece in rng.sample(pack, len(pack))]


def random_sheet(rng, players, target, game="goat"):
    """Blank, or in mid-match: often with a side yet to score, or with several near the target."""
    if rng.random() < 0.2:
        return Sheet()
    sides = len(sides_of(game, players))
    if game != "goat":
        scores = tuple(rng.choice((0, 0, 35, target - 15, target - 5)) for _ in range(sides))
        return Sheet(scores, leader=rng.randrange(players))
    choices = rng.choice(((0,), (0, 0, 13, 60, target), (target - 2,)))
    scores = tuple(rng.choice(choices) for _ in range(sides))
    waiting = tuple(0 if score else rng.choice((0, 5, 18)) for score in scores)
    return Sheet(scores, waiting, rng.choice((0, 0, 4, 40)), rng.randrange(players))


def random_setup(rng, key):
    game = GAMES[key]
    count = rng.randint(game.least_seats, game.most_seats)
    stacks = [rng.randint(1, rng.choice((12, 60, 2000))) for _ in range(count)]
    rules = {rule.name: rng.choice(list(rule.choices)) for rule in game.house_rules}
    if not game.betting:
        return Setup(key, (0,) * count, rules, sheet=random_sheet(rng, count, rules["target"], key))
    if key == "domino-poker":
        amounts = {name: rng.choice(("usual", 0, 3, 25, 900)) for name in rules}
        return domino_setup(stacks, **amounts)
    if rules.get("boards") == 2 and (rng.random() < 0.7 or count > game.seats(rules)):
        rules["boards"] = 1
    if "ante" in rules:
        return setup_for(stacks, key, rng.choice(((5, 10), (2, 10), (8, 10), (10, 10))), **rules)
    if rules.get("bomb_pots") == "on call" and rng.random() < 0.5:
        return bomb_setup(stacks, key, **rules)
    straddlers = [seat for seat in range(count) if rng.random() < 0.6]
    return setup_for(stacks, key, ante=rng.choice((0, 0, 3)), straddlers=straddlers, **rules)


def random_move(rng, decision):
    passive = [option for option in decision.options if option.verb in ("check", "call", "twice")]
    option = rng.choice([*decision.options, *passive * 3])
    least = option.covering or option.least
    amount = rng.choice((least, option.least, rng.randint(option.least, option.most)))
    return Move(decision.seat, option.verb, amount, option.pieces, option.against)
