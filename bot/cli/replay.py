"""Play hand records (.phh, .phhs) through the rules."""

import argparse
import os
import sys
import time
from collections import Counter
from contextlib import closing

_CLOSED_PIPE = 141
_REDRAW_SECONDS = 0.1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object for each hand")
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a record, or a folder: every record below it"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        return _replay(arguments.paths, as_json=arguments.json)
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        print(f"homegame: the output can't be written: {error.strerror}.", file=sys.stderr)
        return 1


def _replay(paths: list[str], *, as_json: bool) -> int:
    from bot.cli import replay_output
    from bot.games.contract import Finished
    from bot.records.files import record_files
    from bot.records.replay import Fault, replay_file

    files = [file for path in paths for file in record_files(path)]
    suits = _prints_suits()
    counts: Counter[str] = Counter()
    with closing(_Progress(len(files))) as progress:
        for done, file in enumerate(files):
            for hand in replay_file(file):
                replayed = hand.replayed
                if as_json:
                    progress.print(replay_output.as_json(hand))
                else:
                    progress.print(f"{replay_output.tell(hand, suits=suits)}\n")
                if replayed.missed:
                    counts["missed"] += 1
                    if as_json:
                        progress.warn(f"homegame: {replay_output.complaint(hand)}")
                if isinstance(replayed.outcome, Fault):
                    counts["errors"] += 1
                else:
                    counts["finished" if isinstance(replayed.outcome, Finished) else "open"] += 1
                progress.advance(done + hand.share)
    print("" if as_json else f"{_count(counts)}\n", end="", flush=True)
    return 1 if counts["errors"] or counts["missed"] else 0


def _count(counts: Counter[str]) -> str:
    hands = counts["finished"] + counts["open"] + counts["errors"]
    parts = [f"{counts['finished']:,} finished"]
    if counts["open"]:
        parts.append(f"{counts['open']:,} unfinished")
    parts.append(f"{counts['errors']:,} with an error" if counts["errors"] else "no errors")
    missed = f" {counts['missed']:,} missed the recorded stacks." if counts["missed"] else ""
    return f"{hands:,} hand{'' if hands == 1 else 's'}: {', '.join(parts)}.{missed}"


def _prints_suits() -> bool:
    try:
        "♣♦♥♠".encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


class _Progress:
    """A line on a terminal's stderr, kept out of the way of what else is printed."""

    def __init__(self, files: int) -> None:
        self._files = files
        self._hands = 0
        self._wanted = sys.stderr is not None and sys.stderr.isatty()
        self._shares_screen = sys.stdout is not None and sys.stdout.isatty()
        self._drawn = ""
        self._due = 0.0

    def close(self) -> None:
        self._erase()

    def advance(self, files_done: float) -> None:
        self._hands += 1
        if not self._wanted or (self._drawn and time.monotonic() < self._due):
            return
        self._due = time.monotonic() + _REDRAW_SECONDS
        line = f"Replaying: hand {self._hands:,}, {files_done / self._files:.0%}"
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        self._drawn = line

    def print(self, text: str) -> None:
        if self._shares_screen:
            self._erase()
        print(text)

    def warn(self, text: str) -> None:
        self._erase()
        print(text, file=sys.stderr)

    def _erase(self) -> None:
        # Spaces, because an old Windows console prints an escape code as it is.
        if self._drawn:
            print(f"\r{' ' * len(self._drawn)}\r", end="", file=sys.stderr, flush=True)
            self._drawn = ""
