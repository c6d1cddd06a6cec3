"""Seeded random deals of Goat, against a second reading of the rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.contract import Misdeal, Move, Setup, Sheet
from bot.games.dominoes.variants import GOAT
from bot.games.tiles import TILES
from bot.text.phrases import Refusal
from tests.games.dealing import Played, random_setup
from tests.games.goat_lockstep import as_play, forced_moves, plain, reference_deal

DEALS = 2000
RARE_PATHS = (
    *(f"{why} {tile}" for why in ("lone", "led", "finishing") for tile in ("6-6", "0-0")),
    *(f"waiting {what}" for what in ("starts", "grows", "recorded", "wiped")),
    "misdeal",
    "tied fish",
    "tied fish on a carry",
    "carry charged",
    "own fish",
    "part fish",
    "two doubles",
    "out on two doubles",
    "tied heaviest losers",
    "one goat",
    "two goats",
)


def choose(rng, options, hoarding):
    """Keeping doubles back is what brings their rules into play at the end."""
    plain_tiles = [option for option in options if option.pieces[0][0] != option.pieces[0][2]]
    pairs = [option for option in options if len(option.pieces) == 2]
    return rng.choice((plain_tiles or pairs or options) if hoarding else options)


def compare_deal(seed, **on_the_sheet):
    """Gives the names of the rules that the deal needed, and how it ended."""
    rng = Random(seed)
    setup, deck = random_setup(rng, "goat"), rng.sample(TILES, len(TILES))
    setup = replace(setup, sheet=replace(setup.sheet, **on_the_sheet))
    deal = reference_deal(setup, deck)
    if deal is None:
        with pytest.raises(Misdeal):
            Played(setup, deck)
        return {"misdeal"}, None
    played, hoarding = Played(setup, deck), rng.random() < 0.5
    while deal.turn is not None:
        decision = played.decision
        plays = [as_play(deal, option.pieces, option.least) for option in decision.options]
        assert decision.seat == deal.turn
        assert Counter(plays) == Counter(deal.plays(deal.turn))
        assert list(map(plain, decision.on_timeout.pieces)) == [deal.timeout_tile()]
        tiles = (rng.choice(played.state.hands[deal.turn]),)
        end = rng.choice(deal.ends) if deal.ends else 0
        if as_play(deal, tiles, end) not in plays:
            with pytest.raises(Refusal):
                played.play(Move(decision.seat, "play", end, tiles))

        option = choose(rng, decision.options, hoarding)
        deal.play(*as_play(deal, option.pieces, option.least))
        played.play(Move(decision.seat, "play", option.least, option.pieces))
        assert tuple(sorted(played.state.line.ends)) == deal.ends
    assert played.over
    assert forced_moves(played.facts) == deal.forced

    view = played.view()
    after = Sheet(tuple(deal.scores), tuple(deal.waiting), deal.carry, deal.next_leader)
    assert view.scored.sheet == after
    assert list(view.scored.goats) == deal.goats
    assert [sorted(map(plain, p.shown)) for p in view.players] == list(map(sorted, deal.hands))
    assert all(a[1] == b[0] for a, b in zip(view.line.tiles, view.line.tiles[1:], strict=False))
    for charge in view.scored.charges:
        added = deal.scores[charge.side] - view.sheet.scores[charge.side]
        assert added == (charge.points + charge.waited if charge.recorded else 0)
    return deal.paths | {f"{len(setup.stacks)} players"}, view.scored


def compare_with_ties(seed):
    """Ties between two losers are too rare to wait for, so the sheet is arranged to make them."""
    paths, scored = compare_deal(seed)
    if scored and len(scored.charges) == 2:
        one, other = scored.charges
        if one.own == other.own:
            paths |= compare_deal(seed, carry=7)[0]
        if seed % 10 == 0:
            scores = [1, 1, 1]
            scores[one.side], scores[other.side] = 501 - one.points, 501 - other.points
            paths |= compare_deal(seed, scores=tuple(scores), waiting=(0, 0, 0))[0]
    return paths


def test_every_play_draw_knock_and_score_agrees_with_the_reference():
    reached = Counter(path for seed in range(DEALS) for path in compare_with_ties(seed))
    assert {path: reached[path] for path in RARE_PATHS if reached[path] < 5} == {}
    assert min(reached[f"{count} players"] for count in (2, 3, 4)) > DEALS // 4


@pytest.mark.parametrize("withheld", range(8))
def test_the_first_lead_falls_through_the_doubles_to_the_heaviest_tile(withheld):
    """A random deal almost never has every double in the boneyard."""
    order = ["1-1", "2-2", "3-3", "4-4", "5-5", "6-6", "0-0", "6-3"]
    others = ["1-0", "2-0", "3-0", "4-0", "5-0", "6-0", "2-1", "5-4", "3-1", "4-1", "5-1", "6-1"]
    dealt = [*order[withheld:], *others, "6-2"][:14]
    deck = dealt + [tile for tile in TILES if tile not in dealt]
    setup = Setup("goat", (0, 0))
    assert GOAT.first_lead(tuple(dealt)) == order[withheld]
    assert [option.pieces for option in Played(setup, deck).decision.options] == [(dealt[0],)]
    assert reference_deal(setup, deck).first_lead() == plain(order[withheld])
