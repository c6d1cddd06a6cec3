"""Whole nights on the engine as it is. `simulate` raises if a promise is broken at any step."""

import subprocess
import sys
from collections import Counter

import pytest

from bot.games.catalog import GAMES
from tests.simulation.night import simulate
from tests.standin import ROOT

EVENTS = (
    *(f"hand of {game}" for game in GAMES),
    *("real hand", "practice hand", "hand with a computer", "straddled hand", "void hand"),
    *("match played out", "wagered match played out", "Substitute", "AbandonMatch"),
    "deal where points are good",
    *("Join", "Leave", "TopUp", "Rebuy", "SitOut", "ComeBack", "Reveal", "Reveal refused"),
    *("SetGame", "SetRule", "SetStakes", "Pause", "Kick", "Close", "pick"),
    *("second click", "second click refused", "stale click refused", "illegal move refused"),
    *("click on another's button refused", "racing click", "racing click refused"),
    *(
        "grant",
        "take",
        "undo",
        "daily",
        "admin's void",
        "suspend",
        "limit",
        "season ended",
        "transfer: forfeit",
    ),
    *("deletion", "deletion refused", "purge"),
    *(
        "SetPremove",
        "SetPremove refused",
        "UseTimeBank",
        "TopUpTo",
        "KeepToppedUp",
        "UntilBlind",
        "CallLastHands",
        "HuntRabbit",
    ),
    *(
        "bomb pot",
        "two boards",
        "run twice",
        "SetRotation",
        "tournament paid out",
        "OfferChop",
        "AnswerChop",
    ),
    *(
        "cap",
        "deal under a limit",
        "TakeOffExcess",
        "Allow",
        "pause in a turn",
        "hand checked down",
    ),
    *("move that could not be saved", "clock set forward", "clock set back", "machine asleep"),
    *("RaiseDispute", "AnswerDispute refused", "hand void by a dispute", "hand undone"),
    *("hand corrected", "import"),
    *("hint", "computer gives way", "log in ru", "log in es"),
    *("two buy-ins at once", "overdraft refused at the commit"),
    *("failed statement", "failed commit", "failed landed commit", "failed write to a full disk"),
    *("send in an outage", "send to a deleted channel", "slow send", "dropped gateway", "lull"),
    *("silent gateway", "clean restart", "crash", "crash inside a transaction"),
    *("group commit", "undone within a group", "hand void for a lost key"),
)
AT_SEVERAL_TABLES = (
    *("night of several tables", "move in a night", "Merge", "split", "thread", "transfer: move"),
    *("balancing move", "final table", "hand for hand", "tournament paid out", "re-entry"),
    *("RebuyEarly", "AddOn", "DeclineRebuy", "crash inside a transaction", "failed commit"),
    "early end before a rebuy",
)


@pytest.mark.long
@pytest.mark.parametrize(("events", "large"), [(EVENTS, False), (AT_SEVERAL_TABLES, True)])
def test_every_promise_holds_through_every_kind_of_event(events, large):
    tally = Counter()
    # A change to the engine changes what a seed does, so the rarest events may need more nights.
    for seed in range(12):
        tally += simulate(seed, 1500, large).tally
        missing = [event for event in events if not tally[event]]
        if seed and not missing:
            return
    pytest.fail(f"These never happened: {missing}")


@pytest.mark.parametrize("large", [False, True])
def test_every_promise_holds_through_one_night(large):
    tally = simulate(12, 1500, large).tally
    assert tally["crash"] and tally["failed commit"] and tally["transfer: hand"]


def test_one_seed_gives_the_same_ledger_twice_and_another_does_not():
    first, again, other = simulate(100, 300), simulate(100, 300), simulate(101, 1)
    assert first == again
    assert first.tally["transfer: hand"] > 20
    assert first.ledger[: len(other.ledger)] != other.ledger


@pytest.mark.long
def test_the_long_run_works_where_its_workers_are_not_forked():
    spawning = (
        "import multiprocessing, runpy; multiprocessing.set_start_method('spawn');"
        " runpy.run_module('tests.simulation', run_name='__main__', alter_sys=True)"
    )
    command = [sys.executable, "-c", spawning, "50", "--jobs", "1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "1 of 1 seeds passed" in done.stdout
