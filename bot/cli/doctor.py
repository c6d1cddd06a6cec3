"""Check the token, commands, permissions and database, and say how to fix each."""

import argparse
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """Only a `FAULT` stops a game."""

    verdict: Literal["ok", "note", "FAULT"]
    what: str
    fix: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It changes nothing, and can run beside the bot."


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from bot.cli.failure import Failure
    from bot.cli.serve import no_token
    from bot.settings import load_settings

    settings, findings, status = load_settings(), list[Finding](), 0

    async def examine() -> None:
        from bot.cli.doctor_database import examine_database
        from bot.cli.doctor_discord import examine_discord

        async for finding in examine_database(settings.database):
            findings.append(_printed(finding))
        if settings.token is None:
            raise no_token()
        async for finding in examine_discord(settings, settings.token.get_secret_value()):
            findings.append(_printed(finding))

    from bot.cli.connection import explaining_failures

    try:
        with explaining_failures():
            asyncio.run(examine())
    except Failure as failure:
        findings.append(_printed(Finding("FAULT", str(failure))))
        status = failure.status
    faults = sum(finding.verdict == "FAULT" for finding in findings)
    print(f"\n{faults} thing{'s' * (faults > 1)} to fix." if faults else "\nAll is well.")
    return status or int(bool(faults))


def _printed(finding: Finding) -> Finding:
    for lead, line in ((finding.verdict, finding.what), ("", finding.fix)):
        # Servers' and channels' names are members' text, and this is a terminal.
        if line:
            print(f"{lead:6}{''.join(filter(str.isprintable, line))}", flush=True)
    return finding
