"""`homegame` with no subcommand, which runs the bot."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from bot.cli.errors import no_token
from bot.cli.stop_signal import StopSignal, interrupt


def run(arguments: argparse.Namespace) -> int:
    # Before the imports, which are most of the start-up.
    stop = StopSignal()

    from bot.cli.first_run import ask_for_token
    from bot.cli.logs import start_logging
    from bot.settings import ENV_FILE, load_settings

    settings = load_settings()
    token = settings.token
    if token is None:
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            raise no_token()
        with suppress(KeyboardInterrupt), stop.calling(interrupt):
            token = ask_for_token()
        if token is None and not stop.received:
            raise no_token()
    if token is not None:
        from bot.cli.connection import stay_connected

        start_logging(settings.log_level, token.get_secret_value())
        _keep_private(ENV_FILE, settings.database)
        stay_connected(settings, token.get_secret_value(), stop)
    return 0


def _keep_private(*paths: Path) -> None:
    """A copied `.env`, or a restored backup, may have come with anyone allowed to read it."""
    for path in paths:
        with suppress(OSError):
            if path.is_file():
                path.chmod(path.stat().st_mode & 0o700)
