"""What the cogs hold of a table leads to no hidden card, and mypy holds them to that."""

from pathlib import Path

from mypy import api

ROOT = Path(__file__).parents[2]
REACHES = ("table.state.hand.deal.deck", "table.hand.deal.deck", "table.view().hand.deal.deck")
COG = """
from bot.engine.registry import Registry

def peek(registry: Registry) -> None:
    table = registry.numbered(1)
    print(table.view().seats)
"""


def test_a_cog_that_reaches_for_a_deck_fails_mypy(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    cog = tmp_path / "cog.py"
    cog.write_text(COG + "".join(f"    print({reach})\n" for reach in REACHES))
    report, _, _ = api.run([str(cog)])
    first = COG.count("\n") + 1
    refused = {int(line.split(":")[-3]) for line in report.splitlines() if "no attribute" in line}
    assert refused == set(range(first, first + len(REACHES)))
