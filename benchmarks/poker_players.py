"""Computer poker players on duplicate deals, in big blinds per 100 hands with 95% intervals."""

from collections import Counter
from statistics import median, quantiles

from benchmarks.poker_players_duel import TIMES, computer, duel, play_hand
from benchmarks.poker_players_scripts import SCRIPTS, always_call, always_raise
from benchmarks.report import report
from bot.players.levels import LEVELS, Style

FIRST_SEED = 5_000_000
"""The players were tuned on seeds below 20,000, and never on these."""

_PLAYERS = SCRIPTS | {level: computer(level) for level in LEVELS}
_GAMES = ("holdem", "omaha", "pineapple", "irish", "domino-poker")
_DECKS = {
    # By game, in the order above: more where the edge is small or the swings are large.
    ("hard", "always-call"): (150, 200, 150, 150, 600),
    ("hard", "always-raise"): (500, 1000, 700, 700, 400),
    ("hard", "random"): (300, 400, 300, 300, 600),
    ("hard", "tight-aggressive"): (1500, 1600, 2400, 2400, 1500),
    ("hard", "normal"): (900, 900, 900, 900, 1500),
    ("normal", "easy"): (250, 250, 200, 200, 600),
}
_TABLE = ("tight-aggressive", "normal", "tight-aggressive", "normal", "easy")
_STYLES = {
    "tight": Style(loose=-1),
    "loose": Style(loose=1),
    "meek": Style(bold=-1),
    "bold": Style(bold=1),
    "plain": Style(sly=-1),
    "sly": Style(sly=1),
}


def _seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def _row(what, game, hero, field, decks):
    won, error = duel(game, hero, [_PLAYERS[name] for name in field], _seeds(decks))
    hands = decks * (len(field) + 1)
    figures = f"{won:+.1f} ± {error:.1f} over {hands:,} hands"
    report(f"{game}, {what}", figures, "above zero", won > error)


def _times(what):
    for level, times in TIMES.items():
        typical, slow = median(times), quantiles(times, n=100, method="inclusive")[-1]
        print(
            f"  {what}, {level}: median {1000 * typical:.1f} ms, 99th percentile {1000 * slow:.0f}"
            f" ms, worst {1000 * max(times):.0f} ms, of {len(times):,} decisions",
            flush=True,
        )
    TIMES.clear()


def _ten_way():
    """Nobody folds but the computer, and one player makes the pot large."""
    for game in _GAMES[:-1]:
        for level in ("normal", "hard"):
            for seed in _seeds(10):
                first = always_raise if seed % 2 else always_call
                play_hand(game, [first, *[always_call] * 8, _PLAYERS[level]], seed)
    _times("ten-way pots")


def _styles(level, hands):
    """Six-handed Hold'em, with one leaning in each seat and the button going round."""
    names, counts = list(_STYLES), Counter()
    for seed in _seeds(hands):
        names = [*names[1:], names[0]]
        played = play_hand("holdem", [computer(level, _STYLES[name]) for name in names], seed)
        moves = [(names[t.acted.seat], bool(t.board), t.acted.verb) for t in played.view().turns]
        before = {(name, verb) for name, later, verb in moves if not later}
        counts.update({(name, "plays") for name, verb in before if verb in ("call", "raise")})
        counts.update((name, "raises") for name, verb in before if verb == "raise")
        counts.update((name, "moves") for name, later, _ in moves if later)
        counts.update((n, "bets") for n, later, v in moves if later and v in ("bet", "raise"))
    for name in _STYLES:
        print(
            f"  {level}, {name}: plays {counts[name, 'plays'] / hands:.0%} of hands and raises"
            f" {counts[name, 'raises'] / hands:.0%}; bets or raises in"
            f" {counts[name, 'bets'] / counts[name, 'moves']:.0%} of later moves",
            flush=True,
        )


def run():
    for place, game in enumerate(_GAMES):
        for (hero, rival), decks in _DECKS.items():
            _row(f"{hero} against {rival}", game, _PLAYERS[hero], [rival], decks[place])
    _row("hard at a table of six", "holdem", _PLAYERS["hard"], _TABLE, 300)
    _times("those hands")
    _ten_way()
    _styles("hard", 900)
    for lean in (-1, 1):
        styled = computer("hard", Style(lean, lean, lean))
        _row(f"hard with every leaning at {lean} against normal", "holdem", styled, ["normal"], 700)


if __name__ == "__main__":
    run()
