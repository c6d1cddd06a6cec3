"""Play against computers in your browser, on a simulated Discord. No token is needed."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from bot.cli.errors import Misconfigured
from bot.games.catalog import GAMES
from bot.games.mixes import (
    DEALERS_CHOICE,
    MIXES,
    TOURNAMENT_GAMES,
    game_name,
    least_seats,
    most_seats,
)
from bot.text.language import ENGLISH, LANGUAGES

_USUAL_HANDS = 3
_USUAL_PLAYERS = 4
_MOST_HANDS = 10_000
_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        choices=[*GAMES, DEALERS_CHOICE, *MIXES],
        default="holdem",
        help="what to play (holdem)",
    )
    parser.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH, help="the language of the club (en)"
    )
    browser = parser.add_argument_group("in the browser")
    browser.add_argument(
        "--players",
        type=_whole_number(2, max(game.most_seats for game in GAMES.values())),
        metavar="N",
        help=f"how many sit at the practice table, counting you ({_USUAL_PLAYERS})",
    )
    browser.add_argument(
        "--show",
        choices=["table", "night", "tournament"],
        default="table",
        help="a practice table, the card of a planned night, or a tournament of 18 (table)",
    )
    browser.add_argument("--no-browser", action="store_true", help="only print the address")
    browser.add_argument(
        "--port", type=_whole_number(0, 65535), help="the port on 127.0.0.1 (any free one)"
    )
    headless = parser.add_argument_group("without a browser")
    headless.add_argument(
        "--headless", action="store_true", help="simulated members play, and the channel is printed"
    )
    how_many = f"how many hands they play ({_USUAL_HANDS})"
    headless.add_argument("--hands", type=_whole_number(1, _MOST_HANDS), metavar="N", help=how_many)
    headless.add_argument("--out", type=Path, metavar="DIR", help="save the pictures here")


def run(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise Misconfigured(
            "The demo needs its extra. Install again with it: pip install '.[demo]'"
        )
    if not arguments.headless and (arguments.hands or arguments.out):
        raise Misconfigured("--hands and --out go with --headless. Add it, or leave them out.")
    if arguments.headless and arguments.port is not None:
        raise Misconfigured("--headless serves no page. Leave out either it or --port.")
    if arguments.headless and arguments.players:
        raise Misconfigured("--headless has no practice table. Leave out either it or --players.")
    if arguments.show != "table" and (arguments.headless or arguments.players):
        raise Misconfigured(f"--show {arguments.show} goes with neither --headless nor --players.")
    name, most = game_name(arguments.game), most_seats(arguments.game, {})
    players = arguments.players or min(_USUAL_PLAYERS, most)
    if players > most:
        raise Misconfigured(f"{name} seats at most {most}. Give fewer --players.")
    if players < least_seats(arguments.game):
        raise Misconfigured(f"{name} needs {most} players. Leave out --players.")
    if arguments.show == "tournament" and arguments.game not in TOURNAMENT_GAMES:
        raise Misconfigured("A tournament is of one card game. Give another --game, such as omaha.")

    from bot.demo import browser, headless, stopping
    from bot.text.phrases import Refusal

    try:
        if arguments.headless:
            hands = arguments.hands or _USUAL_HANDS
            night = headless.play(arguments.game, hands, arguments.out, arguments.language)
            return stopping.run(night, if_stopped=130)
        visit = browser.serve(
            arguments.game,
            players,
            arguments.port,
            not arguments.no_browser,
            arguments.show,
            arguments.language,
        )
        return stopping.run(visit, if_stopped=0)
    except Refusal as refusal:
        raise Misconfigured(str(refusal)) from None
    except BrokenPipeError:
        # As under `| head`. Python's own flush on exit would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(typed)

    return read
