"""The `homegame` command.

A subcommand is a module here with a one-line docstring, `add_arguments` and `run`. It imports what
is heavy inside `run`, since `--help` loads them all.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.cli import run_bot
from bot.cli.errors import as_failure

_SUBCOMMANDS = ("demo", "doctor", "audit", "backup", "restore", "replay")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe has no suit symbols.
        sys.stdout.reconfigure(errors="replace")
    try:
        words = sys.argv[1:] if argv is None else argv
        arguments = _parser(words).parse_args(words)
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        failure = as_failure(error)
        if failure is None:
            raise
        print(f"homegame: {failure}", file=sys.stderr)
        return failure.status


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="homegame",
        description="Deals a group's game night on Discord. With no command, it runs the bot.",
        epilog="Settings come from the environment or .env: DISCORD_TOKEN, HOMEGAME_DATABASE,"
        " HOMEGAME_BACKUPS, HOMEGAME_KEY_FILE, HOMEGAME_LOG_LEVEL and HOMEGAME_PACE.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=run_bot.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name in _needed(words):
        module = import_module(f"bot.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _needed(words: Sequence[str]) -> Sequence[str]:
    """No command waits for another's imports. Help, and the answer to a typo, name them all."""
    return words[:1] if not words or words[0] in _SUBCOMMANDS else _SUBCOMMANDS


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print(f"homegame {version('homegame')}")
        except PackageNotFoundError:
            print("homegame (not installed)")
        parser.exit()
