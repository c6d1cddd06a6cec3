"""`python -m benchmarks [NAME ...]`, from the project's root."""

import argparse
from importlib import import_module

_NAMES = (
    "replay",
    "picture",
    "requests",
    "history",
    "storage",
    "privacy",
    "standings",
    "collusion",
    "equity",
    "tournaments",
    "poker_players",
    "variant_players",
    "goat_players",
    "domino_players",
    "thinking",
    "heavy",
    "load",
    "large_tournament",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(_NAMES)}")
for name in parser.parse_args().names or _NAMES:
    if name not in _NAMES:
        parser.error(f"there is no benchmark called {name}")
    benchmark = import_module(f"benchmarks.{name}")
    print(f"\n{benchmark.__doc__}", flush=True)
    benchmark.run()
