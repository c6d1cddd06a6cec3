"""What a finished six-handed hand adds to the whole file, beside the same hand as plain JSON."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import report
from bot.store import codec
from bot.stored import TAGS
from tests.store.six_handed import bytes_a_hand

_HANDS = 600
_TABLES = (1, 30)
"""A row grows when its hand ends, which fills pages less well if later hands lie beside it."""
_MOST_BYTES = 3000
_FINISHED = "SELECT players, deal, facts FROM hands WHERE status = 'finished'"


def run() -> None:
    for tables in _TABLES:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "club.db"
            size = asyncio.run(bytes_a_hand(path, tables, _HANDS))
            with closing(sqlite3.connect(path)) as connection:
                rows = connection.execute(_FINISHED).fetchall()
        plain = size + (_table_bytes([_plain(*row) for row in rows]) - _table_bytes(rows)) / len(
            rows
        )
        figures = f"{size:,.0f} bytes a hand beside {plain:,.0f}"
        report(f"Tables: {tables}", figures, f"{_MOST_BYTES:,} bytes", size < _MOST_BYTES)
    began = time.process_time()
    count = sum(len(codec.load_facts(facts)) for _, _, facts in rows)
    each = 1000 * (time.process_time() - began) / len(rows)
    print(f"  A hand has {count / len(rows):.0f} facts, which load in {each:.2f} ms.")


def _plain(players: str, packed: bytes, facts: bytes) -> tuple[str, str, str]:
    """As the first release wrote it."""
    deal = codec.load_deal(packed, players)
    fields = json.loads(codec.dump(deal)) | {"salts": deal.salts}
    del fields["salt_source"]
    pairs = [(TAGS[type(one)], json.loads(codec.dump(one))) for one in codec.load_facts(facts)]
    return "", json.dumps(fields, separators=(",", ":")), json.dumps(pairs, separators=(",", ":"))


def _table_bytes(rows: list[tuple[str, str, str]]) -> int:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE hands (players, deal, facts)")
        connection.executemany("INSERT INTO hands VALUES (?, ?, ?)", rows)
        return len(connection.serialize())
