"""Hands as the writers get them, and what the tests of both writers ask of the text."""

import json
import re
import warnings
from random import Random

from pokerkit import HandHistory

from bot.cli.replay_output import as_json
from bot.games.facts import Ended, Received, Shown, seen_by
from bot.games.poker.facts import Exposed, Opened
from bot.records.past_hand import PastHand
from bot.records.replay import Fault, FiledHand, Replayed, replay_hand
from bot.records.split_hands import split_hands
from bot.text.phrases import Refusal
from tests.games.random_hands import CHAIRS

_CARD = "[2-9TJQKA][cdhs]"
AWKWARD_NAMES = (
    'a "quote" \\ and \'\'\' """',
    "x\n[2]\nvariant = 'FT'\r\n",
    "\x00\x1b\x7f\x85\u2028\u202e\t",
    "Ann: folds\nAnn: raises 10 to 20",
    "Seat 1: Bo (999 in chips)",
    "PokerStars",
    "Ann collected 5 from pot",
    "Dealt to Ann [As Ad]",
    "Ann",
    "ann",
    "Ann",
    "Ann 2",
    "",
    "🃏",
    "देवी",
    "李 # 明",
)


def past(facts, seat=None, positions=None, names=None):
    count = len(facts[0].setup.stacks)
    chairs = positions.order if positions else tuple(range(count))
    return PastHand(
        number=41,
        server=1,
        table=3,
        dealt_at=1_700_000_000.5,
        names=tuple(names or (f"N{chair}" for chair in chairs)),
        chairs=chairs,
        size=CHAIRS,
        button=positions.button if positions else count - 1,
        seal="0f" * 32,
        seat=seat,
        facts=seen_by(facts, seat),
    )


def with_shows(hand, seed):
    """Some of those whose cards stayed down then show one or more, as they may at a table."""
    rng = Random(seed)
    up = {fact.seat for fact in hand.facts if isinstance(fact, Shown)}
    shows = tuple(
        Shown(fact.seat, fact.pieces[: rng.randint(1, len(fact.pieces))], by_choice=True)
        for fact in hand.facts
        if isinstance(fact, Received) and fact.seat not in up and rng.random() < 0.25
    )
    return hand._replace(facts=hand.facts + shows)


def readers(hand):
    return (None, *range(len(hand.setup.stacks)))


def one_reading(hand, seed, names=None):
    return past(hand.facts, Random(seed).choice(readers(hand)), hand.positions, names)


def final_stacks(facts):
    return next(list(fact.stacks) for fact in facts if isinstance(fact, Ended))


def cards_in(text):
    """Whole words only: "Ace" and "Three" begin like cards."""
    runs = re.findall(rf"\b(?:{_CARD})+\b", text)
    return set(re.findall(_CARD, "".join(runs)))


def cards_seen(facts, seat):
    return {
        card
        for fact in facts
        if isinstance(fact, Opened | Shown | Exposed)
        or (isinstance(fact, Received) and fact.seat == seat)
        for card in fact.pieces
    }


def replay_text(text):
    """Every hand in the text of a .phh or a .phhs."""
    try:
        return [replay_hand(hand) for hand in split_hands(text, many=True)]
    except Refusal as refusal:
        return [Replayed(Fault(refusal.phrase))]


def printed(replayed):
    """What `replay --json` prints of it."""
    fields = json.loads(as_json(FiledHand("", "", replayed)))
    del fields["file"], fields["hand"]
    return fields


def pokerkit_stacks(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, state = HandHistory.loads(text)
    assert not state.status
    return list(state.stacks)
