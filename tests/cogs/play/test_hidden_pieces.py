"""In every game, a hidden card or tile reaches only its owner.

Each deal is checked in two ways. Nobody is sent the name of a piece that the rules keep from them,
which this file works out from the deck and the moves. And the deal is played again with other
hidden pieces, when Ann and a spectator must be sent exactly the same. That catches what follows
from a piece, such as a hand's rank, a picture or a button's id.
"""

import logging
import re
from contextlib import asynccontextmanager
from itertools import accumulate
from random import Random

import pytest

from bot.games.catalog import GAMES, variant_of
from bot.games.contract import Setup
from bot.games.mixes import POKER_GAMES
from tests.cogs.steps.goat import begin_match, plays
from tests.decks import layout
from tests.games.dealing import Played, random_deal
from tests.games.twin_deals import twins
from tests.marks import mostly_long
from tests.reading import pieces_in
from tests.room import buttons, open_room

DEALT_ON = [key for key in POKER_GAMES if variant_of(key).draws or variant_of(key).has_bring_in]
"""The games in which players get more cards as the hand goes on."""
POKER = [key for key in POKER_GAMES if key not in DEALT_ON]

BEST_CARDS = ("As", "Ks", "Ah", "Kh", "Ad", "Kd", "Ac")
BEST_TILES = ("6-6", "5-5", "4-4", "3-3", "2-2", "1-1", "0-0")
BOARD = ("Qs", "Js", "Ts", "6d", "9c")
OPENING = ("1-1", "2-1", "2-0", "0-0", "1-0")
"""Ann leads, and Bob has to draw twice for the last of these."""

LOOKS = (
    ("cards", {}),
    ("recap", {}),
    ("account export", {}),
    ("history", {}),
    ("history", {"export": "phh"}),
    ("history", {"export": "stars"}),
    ("verify", {"number": 1}),
    ("hand", {"number": 1}),
)
SUGGESTIONS = (("discard", "cards"), ("tile", "tile"), ("tile", "end"))
_BY_CHANCE = re.compile(
    r"[0-9a-f]{32,}|(?<=seal `)[0-9a-f]{8}(?=`)|\d{10,}|\d{4}[-/]\d\d[-/]\d\d[T ][\d:.]+"
)
"""Seals whole and short, salts, Discord's ids and times."""


class Audience:
    """Three players and a spectator, who is an admin, and all that each of them is sent."""

    def __init__(self, room):
        self.room = room
        self.players = room.ann, room.bob, room.cy
        self.members = *self.players, room.admin
        self.public, self.own = set(), {member.name: set() for member in self.members}
        self.sent = {member.name: [] for member in self.members}

    def seat_a_fourth(self):
        dee = self.room.member("dee")
        self.players, self.members = (*self.players, dee), (*self.members, dee)
        self.own["dee"], self.sent["dee"] = set(), []

    def arrive(self):
        """After the setting of the house rules, whose explanations name tiles."""
        self._changes = {member.name: self.room.watch(member) for member in self.members}

    def check(self):
        """Whatever has come since the last check."""
        for name, changes in self._changes.items():
            for message in changes():
                self._receive(name, "message", f"{message.everything}\n{message.controls}")
                for _, _, picture in message.pictures:
                    self._receive(name, "picture", repr(self.room.drawn[picture][-1]))

    def _receive(self, name, kind, text):
        leaked = pieces_in(text) - self.public - self.own[name]
        assert not leaked, f"{name} was sent {leaked} in this {kind}: {text}"
        self.sent[name].append((kind, _BY_CHANCE.sub("", text)))

    async def type_a_move(self):
        for member in (self.room.ann, self.room.admin):
            for command, option in SUGGESTIONS:
                offered = await member.autocomplete(self.room.channel, command, option, "")
                self._receive(member.name, "suggestion", repr(offered))

    async def pry(self, *members):
        """Every command that tells of the hand. Ann goes through each step of its history."""
        room = self.room
        self.check()
        await self.type_a_move()
        for member in members:
            for command, options in LOOKS:
                await room.do(member, command, **options)
                self.check()
            while "Next" in buttons(history := room.last_private(member)):
                await room.click(member, "Next" if member is room.ann else "End", history)
                self.check()
        await room.bob.slash(room.channel, "hand", number=1, public=True)
        self.check()

    async def sit_down(self):
        """Ann plays from her DM and Bob from his panel, and no second hand is dealt."""
        ann, bob, *_ = self.players
        await self.room.do(ann, "table pause")
        self.check()
        if "Play here" in buttons(self.room.dm(ann)):
            await self.room.click(ann, "Play here", self.room.dm(ann))
            self.check()
        await self.room.do(bob, "cards")

    def saw(self, member, kind):
        return pieces_in(" ".join(text for how, text in self.sent[member] if how == kind))


@pytest.fixture
def audience(tmp_path, caplog, no_logged_errors):
    for name in ("bot", "cogs", "renderers"):
        caplog.set_level(logging.DEBUG, name)

    @asynccontextmanager
    async def gather(seed):
        caplog.clear()
        async with open_room(tmp_path / f"{seed}.db") as room:
            yield (watching := Audience(room))
        ours = (r for r in caplog.records if r.name.startswith(("bot", "cogs", "renderers")))
        # A backup is made in the background, and named after its own database.
        told = (record.getMessage() for record in ours if record.name != "bot.backups.schedule")
        watching.log = [_BY_CHANCE.sub("", line) for line in told]
        assert not pieces_in(" ".join(watching.log))

    return gather


def assert_the_same_to_others(one, other):
    assert one.own["cy"] != other.own["cy"]
    assert one.sent["admin"] == other.sent["admin"]
    assert one.sent["ann"] == other.sent["ann"] and one.log == other.log
    # A piece would be noticed in either kind, since their owner's are.
    for kind in ("message", "picture"):
        assert one.saw("bob", kind) == one.own["bob"] | one.public


def shuffled(pieces, seed, without=()):
    rest = [piece for piece in pieces if piece not in without]
    return Random(seed).sample(rest, len(rest))


def whole_deck(game, placed, seed):
    rest = shuffled(GAMES[game].pieces, seed, without=placed.values())
    return {place: placed.get(place) or rest.pop() for place in range(len(GAMES[game].pieces))}


async def play_poker(audience, game, seed, showdown):
    """Ann cannot be beaten. Either both fold to her first bet, or Cy to her last and Bob mucks."""
    room, variant, (ann, bob, cy) = audience.room, GAMES[game].variant, audience.players
    counts = accumulate(street.board for street in variant.streets)
    out_by = {street.key: count for street, count in zip(variant.streets, counts, strict=True)}
    board = BOARD[: max(out_by.values()) if showdown else next(filter(None, out_by.values()), 0)]
    best = [piece for piece in BEST_CARDS + BEST_TILES if piece in variant.pieces][: variant.hole]
    mucks = any(rule.name == "showdown" for rule in variant.house_rules)
    must_show = showdown and not mucks
    bobs = shuffled(variant.pieces, 0 if must_show else seed, (*best, *board))[: variant.hole]
    holes = best, bobs, shuffled(variant.pieces, seed, (*best, *board, *bobs))[: variant.hole]
    for member, hole in zip(audience.players, holes, strict=True):
        audience.own[member.name].update(hole)

    await room.seat(*audience.players, game=game)
    if mucks:
        await room.set_rules(ann, Showdown="Muck")
    audience.arrive()
    placed = layout(*map(" ".join, holes), board=" ".join(board))
    room.rng.coming += [{2: "As"}, whole_deck(game, placed, seed)]
    await room.do(ann, "table start")
    await audience.sit_down()
    if showdown:
        await audience.pry(ann)
    while not (table := room.read()).winners:
        audience.public.update(board[: out_by.get(table.street, 0)])
        await room.do(bob, "reveal")
        await room.do(ann, "raise", to="lots")
        audience.check()
        if table.to_discard:
            await audience.type_a_move()
            member = getattr(room, table.to_discard[0])
            thrown = holes[audience.players.index(member)][variant.kept :]
            assert (await room.do(member, "discard", cards=" ".join(thrown))).move
            continue
        member, offered = getattr(room, table.to_act), buttons(room.table)
        last_street = table.street in (None, variant.streets[-1].key)
        folds = table.street != "pre-flop" and (not showdown or (member is cy and last_street))
        wanted = ("Bet ", "Call", "Check") if member is ann else ("Call", "Check")
        labels = [label for start in wanted for label in offered if label.startswith(start)]
        await room.click(member, "Fold" if folds and member is not ann else labels[0])

    assert list(dict(table.winners)) == ["ann"]
    assert table.mucked == ({"bob"} if showdown and mucks else set())
    audience.public.update(bobs[: variant.kept] if must_show else ())
    audience.public.update(best[: variant.kept] if showdown else ())
    await audience.pry(room.admin, ann if showdown else bob)
    await room.do(ann, "table close")
    audience.check()


@pytest.mark.parametrize("game", mostly_long(POKER, "holdem", "irish", "domino-poker"))
async def test_an_uncontested_winners_pieces_and_the_undealt_ones_stay_hidden(audience, game):
    async with audience(1) as one:
        await play_poker(one, game, 1, showdown=False)
    assert one.saw("admin", "message") == one.public


@pytest.mark.parametrize("game", mostly_long(POKER, "holdem", "irish", "domino-poker"))
async def test_folded_mucked_and_discarded_pieces_stay_hidden(audience, game):
    async with audience(1) as one:
        await play_poker(one, game, 1, showdown=True)
    async with audience(2) as other:
        await play_poker(other, game, 2, showdown=True)
    assert_the_same_to_others(one, other)


async def play_dealt_on(audience, game, seed):
    """Each throws their first card in a draw. On the last street, the others fold to Ann's bet.
    Her own cards and all the up cards are the same whatever the seed."""
    room, variant, (ann, bob, _) = audience.room, variant_of(game), audience.players
    first = variant.streets[0]
    rounds = [False] * (variant.hole - first.up) + [True] * first.up
    rounds += [bool(street.up) for street in variant.streets[1:]]
    places = range(3 * len(rounds))
    fixed = zip(places, shuffled(variant.pieces, 0), strict=False)
    deck = whole_deck(game, {at: c for at, c in fixed if rounds[at // 3] or at % 3 == 0}, seed)

    def deal_up_to(street):
        for at in range(3 * (variant.hole + street)):
            audience.own[audience.players[at % 3].name].add(deck[at])
            audience.public.update([deck[at]] if rounds[at // 3] else [])

    await room.seat(*audience.players, game=game)
    audience.arrive()
    room.rng.coming += [{2: "As"}, deck]
    await room.do(ann, "table start")
    deal_up_to(0)
    await audience.sit_down()
    while (hand := room.view().hand).turns:
        seat, street = hand.turns[0].seat, hand.play.street_number
        member, drawing = audience.players[seat], hand.turns[0].secret
        deal_up_to(street - drawing)
        await room.do(bob, "reveal")
        audience.check()
        if drawing:
            await audience.type_a_move()
            assert (await room.do(member, "discard", cards=deck[3 * (street - 1) + seat])).move
        elif street < len(variant.streets) - 1 or not (member is ann or hand.play.price):
            await room.do(member, "call")
        else:
            await room.do(member, "bet", amount="min") if member is ann else await room.do(
                member, "fold"
            )

    assert list(dict(room.read().winners)) == ["ann"]
    await audience.pry(room.admin, ann, bob)
    await room.do(ann, "table close")
    audience.check()


@pytest.mark.parametrize("game", mostly_long(DEALT_ON, "stud", "single-draw"))
async def test_down_cards_and_those_thrown_and_drawn_stay_hidden(audience, game):
    async with audience(1) as one:
        await play_dealt_on(one, game, 1)
    async with audience(2) as other:
        await play_dealt_on(other, game, 2)
    assert_the_same_to_others(one, other)


def tile_deck(game, seed):
    """The opening can be played whatever the seed, which picks every other tile but Ann's."""
    anns = ["1-1", "2-2", "0-0", "5-1", "5-2", "5-0", "5-5"]
    rest = shuffled(GAMES[game].pieces, seed, without=(*anns, *OPENING))
    misfits = [tile for tile in rest if tile[-1] not in "01"]
    one = next(tile for tile in rest if tile[-1] == "1")
    others = [tile for tile in rest if tile not in (one, *misfits[:7])]
    hands = anns, ["2-1", *misfits[:6]], ["2-0", one, *others[:5]]
    placed = layout(*map(" ".join, hands)) | {21: misfits[6], 22: "1-0"}
    return list(whole_deck(game, placed, seed).values())


async def play_match(audience, game, seed, drawing):
    """With drawing, as far as the end of the opening. Without it, to the end of the deal."""
    room, deck = audience.room, tile_deck(game, seed)
    boneyard, laid = deck[21:], {member.name: 0 for member in audience.players}
    for seat, member in enumerate(audience.players):
        audience.own[member.name].update(deck[seat:21:3])

    async def lay(tile=None):
        member = getattr(room, room.to_act)
        offered = plays(room.dm(member))
        label = next(label for label in offered if label.startswith(tile or ""))
        await room.click(member, label, room.dm(member))
        audience.public |= pieces_in(label)
        laid[member.name] += 1
        table = room.read()
        for name, held in table.tiles_held.items():
            while len(audience.own[name]) < held + laid[name]:
                audience.own[name].add(boneyard.pop(0))
        if not table.to_act:
            audience.public.update(*audience.own.values())
        audience.check()
        if tile:
            await audience.type_a_move()

    await room.seat(*audience.players, game=game)
    await room.set_rules(room.ann, Target="500", **({"Drawing": "On"} if drawing else {}))
    audience.arrive()
    room.rng.coming.append(dict(enumerate(deck)))
    await begin_match(room, audience.players)
    await audience.sit_down()
    if drawing:
        for tile in OPENING:
            await lay(tile)
        await audience.pry(room.ann)
    else:
        while room.to_act:
            await lay()
        await audience.pry(room.admin, room.bob)


async def test_held_and_drawn_tiles_stay_hidden(audience, game="goat"):
    async with audience(1) as one:
        await play_match(one, game, 1, drawing=True)
    async with audience(2) as other:
        await play_match(other, game, 2, drawing=True)
    assert len(one.own["bob"]) == 9
    assert_the_same_to_others(one, other)


async def test_the_boneyard_stays_hidden_when_the_hands_are_turned_up(audience, game="goat"):
    async with audience(1) as one:
        await play_match(one, game, 1, drawing=False)
    assert one.saw("admin", "message") == one.public and len(one.public) == 21


async def play_points_match(audience, deal, moves, rules, to_the_end):
    """The rules alone play it alongside, to say who has been given which tile."""
    room, played = audience.room, Played(deal.state.setup, deal.deck)
    if len(played.state.hands) == 4:
        audience.seat_a_fourth()

    def note_tiles():
        for member, hand in zip(audience.players, played.state.hands, strict=True):
            audience.own[member.name].update(hand)
            audience.public.update(hand if played.over else ())

    await room.seat(*audience.players, game=played.game.key)
    if rules:
        await room.set_rules(room.ann, Set="Double-nine")
    audience.arrive()
    note_tiles()
    room.rng.coming.append(dict(enumerate(played.deck)))
    await begin_match(room, audience.players)
    await audience.sit_down()
    moves = iter(moves)
    while not played.over and (move := next(moves, to_the_end and played.decision.on_timeout)):
        end = f" on {move.against or move.amount}" if played.state.line.tiles else ""
        played.play(move)
        audience.public.update(move.pieces)
        note_tiles()
        assert (await room.do(audience.players[move.seat], "tile", tile=move.pieces[0] + end)).move
        audience.check()
        await audience.type_a_move()
    await audience.pry(room.admin, room.ann)


POINTS_MATCHES = pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        pytest.param("partner-dominoes", 4, {"set": "double-nine"}, marks=pytest.mark.long),
        pytest.param("draw-dominoes", 3, {}, marks=pytest.mark.long),
        ("all-fives", 3, {}),
    ],
)


@POINTS_MATCHES
async def test_tiles_stay_hidden_where_points_are_good(audience, game, players, rules):
    pairs = (twins(game, seed, 6, Setup(game, (0,) * players, rules)) for seed in range(50))
    deal, twin, moves = next(
        (deal, twin, moves)
        for deal, twin, moves in pairs
        if {*deal.state.hands[2]} != {*twin.state.hands[2]} and (rules or deal.state.drawn)
    )
    async with audience(1) as one:
        await play_points_match(one, deal, moves, rules, to_the_end=False)
    async with audience(2) as other:
        await play_points_match(other, twin, moves, rules, to_the_end=False)
    assert_the_same_to_others(one, other)


@pytest.mark.long
async def test_the_unused_tiles_of_double_nine_stay_hidden_when_hands_are_turned_up(audience):
    setup = Setup("partner-dominoes", (0,) * 4, {"set": "double-nine"})
    async with audience(1) as one:
        await play_points_match(one, random_deal(Random(1), setup), (), setup.rules, True)
    assert one.saw("admin", "message") == one.public and len(one.public) == 40
