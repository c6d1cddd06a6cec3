"""A second reading of Goat's rules, sharing nothing with the bot's, for the tests to compare.

A tile is `(low, high)`. A play is `(tiles, ends)`: the set put down and the two ends, in order of
size, that it leaves. Players and sides are counted from 0.
"""

from dataclasses import dataclass, field

BONUS = {(6, 6): 50, (0, 0): 25}
FIRST_LEADS = [(n, n) for n in (1, 2, 3, 4, 5, 6, 0)]
DEFAULTS = {
    "target": 100,
    "lead": "partner",
    "lead_double": True,
    "draw": False,
    "two_doubles": False,
    "bonuses": True,
    "full_fish": True,
    "rule_13": True,
}


def weight(tile):
    return sum(tile), max(tile)


def doubles(hand):
    return [tile for tile in hand if tile[0] == tile[1]]


def needs_new_deal(hands):
    return any(len(doubles(hand)) >= 5 for hand in hands)


@dataclass
class Deal:
    hands: list
    boneyard: list
    rules: dict
    scores: list
    waiting: list
    carry: int = 0
    leader: int | None = None
    turn: int | None = None
    ends: tuple | None = None
    led: tuple | None = None
    next_leader: int | None = None
    goats: list = field(default_factory=list)
    # Draws and knocks so far: ("draw", player, tile) and ("knock", player).
    forced: list = field(default_factory=list)
    # The names of the rules that this deal has needed.
    paths: set = field(default_factory=set)

    def __post_init__(self):
        self.rules = DEFAULTS | self.rules
        self.turn = self.leader
        if self.leader is None:
            self.turn = next(p for p, hand in enumerate(self.hands) if self.first_lead() in hand)

    def side(self, player):
        return player % 2 if len(self.hands) == 4 else player

    def first_lead(self):
        held = [tile for hand in self.hands for tile in hand]
        return next((tile for tile in FIRST_LEADS if tile in held), max(held, key=weight))

    def leads(self, hand):
        if self.leader is None:
            return [self.first_lead()]
        if self.rules["lead_double"] and any(tile not in BONUS for tile in doubles(hand)):
            return doubles(hand)
        return hand

    def plays(self, player):
        hand = self.hands[player]
        if self.ends is None:
            return {(frozenset([tile]), tile) for tile in self.leads(hand)}
        found = set()
        for joined, other in (self.ends, self.ends[::-1]):
            for tile in hand:
                if joined in tile:
                    found.add((frozenset([tile]), tuple(sorted((sum(tile) - joined, other)))))
        pair = frozenset((end, end) for end in self.ends)
        if self.rules["two_doubles"] and len(pair) == 2 and pair <= set(hand):
            found.add((pair, self.ends))
        return found

    def timeout_tile(self):
        return max((tile for tiles, _ in self.plays(self.turn) for tile in tiles), key=weight)

    def play(self, tiles, ends):
        player = self.turn
        assert (tiles, ends) in self.plays(player)
        if self.ends is None:
            (self.led,) = tiles
        if len(tiles) == 2:
            self.paths.add("two doubles")
        self.ends = ends
        self.hands[player] = [tile for tile in self.hands[player] if tile not in tiles]
        self.turn = None
        if not self.hands[player]:
            self.go_out(player, tiles)
            return
        count = len(self.hands)
        for step in range(1, count + 1):
            following = (player + step) % count
            while self.can_draw() and not self.plays(following):
                self.hands[following].append(self.boneyard.pop(0))
                self.forced.append(("draw", following, self.hands[following][-1]))
            if self.plays(following):
                self.turn = following
                return
            if not any(self.plays(p) for p in range(count)):
                break
            self.forced.append(("knock", following))
        self.fish(player)

    def can_draw(self):
        return self.rules["draw"] and bool(self.boneyard)

    def bonus(self, tile, why):
        if not self.rules["bonuses"] or tile not in BONUS:
            return 0
        self.paths.add(f"{why} {tile[0]}-{tile[1]}")
        return BONUS[tile]

    def values(self):
        values = [0] * len(self.scores)
        for player, hand in enumerate(self.hands):
            lone = self.bonus(hand[0], "lone") if len(hand) == 1 else 0
            values[self.side(player)] += lone or sum(sum(tile) for tile in hand)
        return values

    def go_out(self, finisher, tiles):
        count, values = len(self.hands), self.values()
        after = [self.side((finisher + step) % count) for step in range(1, count)]
        charges = {side: values[side] for side in after if side != self.side(finisher)}
        heaviest = [side for side in charges if charges[side] == max(charges.values())]
        extra = self.carry + self.bonus(self.led, "led")
        extra += sum(self.bonus(tile, "finishing") for tile in tiles)
        if extra and len(heaviest) > 1:
            self.paths.add("tied heaviest losers")
        if len(tiles) == 2:
            self.paths.add("out on two doubles")
        charges[heaviest[0]] += extra
        partner_leads = count == 4 and self.rules["lead"] == "partner"
        self.next_leader = (finisher + 2) % 4 if partner_leads else finisher
        self.charge(charges)

    def fish(self, maker):
        values, lead = self.values(), self.bonus(self.led, "led")
        self.next_leader = maker
        if values.count(max(values)) > 1:
            self.paths.add("tied fish on a carry" if self.carry else "tied fish")
            self.carry += sum(values) + lead
            return
        loser = values.index(max(values))
        everything = self.rules["full_fish"] or loser == self.side(maker)
        if not self.rules["full_fish"]:
            self.paths.add("own fish" if everything else "part fish")
        self.charge({loser: (sum(values) if everything else values[loser]) + lead + self.carry})

    def charge(self, charges):
        if self.carry:
            self.paths.add("carry charged")
        self.carry = 0
        for side, waiting in enumerate(self.waiting):
            self.waiting[side] = 0
            if side not in charges:
                self.paths.update(["waiting wiped"] if waiting else [])
            elif self.rules["rule_13"] and self.scores[side] == 0 and charges[side] < 13:
                self.paths.add("waiting grows" if waiting else "waiting starts")
                self.waiting[side] = waiting + charges[side]
            else:
                self.paths.update(["waiting recorded"] if waiting else [])
                self.scores[side] += waiting + charges[side]
        if max(self.scores) > self.rules["target"]:
            self.goats = [s for s, score in enumerate(self.scores) if score == max(self.scores)]
            self.paths.add("two goats" if len(self.goats) > 1 else "one goat")
