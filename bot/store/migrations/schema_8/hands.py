"""Hands: a dealing fact gains its positions in the deck, and a ranked hand loses its words."""

from typing import Any

from bot.store.migrations.migration import Migration

_BOARD = (1, 2, 3, 5, 7)
"""After the hole cards, in every game that schema 7 dealt."""


async def migrate(migration: Migration) -> None:
    await migration.rewrite("hands", "facts", _with_positions)


def _with_positions(facts: list[Any]) -> list[Any]:
    players = len(facts[0][1]["setup"]["stacks"])
    dealt = taken = sum(fields["count"] for tag, fields in facts if tag == "Dealt")
    for tag, fields in facts:
        if tag == "Dealt":
            fields["positions"] = [fields["seat"] + players * n for n in range(fields.pop("count"))]
        elif tag == "Drew":
            fields["positions"] = [taken]
            taken += 1
        elif tag == "Opened":
            # A card was burned before each street, of either board.
            first, taken = taken + 1, taken + 1 + len(fields["pieces"])
            fields["positions"] = list(range(first, taken))
        elif tag == "Hunted":
            fields["positions"] = [dealt + offset for offset in _BOARD[-len(fields["pieces"]) :]]
        elif tag == "Ranked":
            del fields["words"]
    return facts
