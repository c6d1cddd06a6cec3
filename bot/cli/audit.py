"""Check the ledger, read-only, also beside a running bot."""

import argparse
import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.store.audit import Audit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from bot.settings import load_settings
    from bot.store.audit import audit

    report = asyncio.run(audit(load_settings().database))
    print(_json(report) if arguments.json else _text(report))
    return 0 if report.ok else 1


def _json(report: "Audit") -> str:
    members = [member._asdict() for member in report.members]
    faults = {} if report.ok else {"faults": report.faults}
    return json.dumps({"ok": report.ok, "hands": report.hands, "members": members, **faults})


def _text(report: "Audit") -> str:
    counts = f"{_count(report.hands, 'finished hand')}, {_count(len(report.members), 'member')}"
    verdict = "balances" if report.ok else f"has {_count(len(report.faults), 'fault')}"
    faults = [f"  {fault}" for fault in report.faults]
    return "\n".join([*_holdings(report), f"The ledger {verdict} ({counts}).", *faults])


def _holdings(report: "Audit") -> list[str]:
    if not report.members:
        return []
    rows = [("Server", "User", "Bankroll", "At tables")] + [
        (str(m.server), str(m.user), f"{m.bankroll:,}", f"{m.at_tables:,}") for m in report.members
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [*("  ".join(map(str.rjust, row, widths)) for row in rows), ""]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
