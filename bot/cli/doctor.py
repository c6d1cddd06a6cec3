"""Check the token, commands, permissions and database, and say how to fix each."""

import argparse

from bot.cli.doctor_channel import Interrupted, channel_id, try_channel
from bot.cli.errors import Failure, no_token


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        type=channel_id,
        metavar="ID",
        help="also post, edit and delete each kind of message in this channel (its id or link),"
        " in a new thread of it and in the owner's DM",
    )
    parser.epilog = "It changes no table or setting, and can run beside the bot."


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from bot.app import Finding
    from bot.cli.backup_check import examine_backups
    from bot.cli.connection import explaining_failures, logged_in
    from bot.cli.doctor_checks import examine_database, examine_discord
    from bot.settings import load_settings

    settings, verdicts, status = load_settings(), [], 0

    def report(finding: Finding) -> None:
        verdicts.append(finding.verdict)
        _print_line(finding.verdict, finding.what)
        if finding.fix:
            _print_line("", finding.fix)

    async def examine() -> None:
        async for finding in examine_database(settings.database):
            report(finding)
        async for finding in examine_backups(settings):
            report(finding)
        if settings.token is None:
            raise no_token()
        async with logged_in(settings, settings.token.get_secret_value()) as client:
            async for finding in examine_discord(client):
                report(finding)
            if arguments.channel:
                await try_channel(client, arguments.channel, report)

    try:
        with explaining_failures():
            asyncio.run(examine())
    except Interrupted as stop:
        print(f"\n{stop}")
        return stop.status
    except Failure as failure:
        report(Finding("FAULT", str(failure)))
        status = failure.status
    faults = verdicts.count("FAULT")
    if not faults:
        print("\nAll is well.")
        return 0
    print(f"\n{faults} {'thing' if faults == 1 else 'things'} to fix.")
    return status or 1


def _print_line(lead: str, line: str) -> None:
    # Servers' and channels' names are members' text, and this is a terminal.
    print(f"{lead:6}{''.join(filter(str.isprintable, line))}", flush=True)
