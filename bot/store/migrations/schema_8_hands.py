"""Schema 8's hands: compressed, with their players apart, and encrypted while they are open."""

import json
import logging
from typing import Any

from bot.store import encryption
from bot.store.compression import compress, pack_deck
from bot.store.encryption import Key
from bot.store.migrations.migration import Migration, naming_the_row

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 200
_ROWS_BETWEEN_REPORTS = 25 * _ROWS_AT_ONCE
_BOARD = (1, 2, 3, 5, 7)
"""After the hole cards, in every game that schema 7 dealt."""

_BEFORE = """
ALTER TABLE moves RENAME TO old_moves;
ALTER TABLE hands RENAME TO old_hands;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    status TEXT NOT NULL CHECK (status IN ('open', 'finished', 'void')),
    dealt_at REAL NOT NULL,
    game TEXT NOT NULL,
    tournament INTEGER NOT NULL,
    players TEXT NOT NULL, -- the only column that names anybody
    deal BLOB, -- encrypted while it is open, and dropped if it is void
    facts BLOB, -- once it has finished
    UNIQUE (server, number)
);

-- The journal of open hands, encrypted. A finished hand needs only its facts.
CREATE TABLE moves (
    hand_id INTEGER NOT NULL REFERENCES hands,
    sequence INTEGER NOT NULL,
    move BLOB NOT NULL,
    PRIMARY KEY (hand_id, sequence)
) WITHOUT ROWID
"""
_AFTER = """
DROP TABLE old_moves;
DROP TABLE old_hands;

CREATE INDEX void_hands ON hands (server, number) WHERE status = 'void';
-- Without it, the foreign key would read every hand for each table that is deleted.
CREATE INDEX hands_of_a_table ON hands (table_id);

CREATE TRIGGER hand_is_over AFTER UPDATE OF status ON hands WHEN new.status != 'open' BEGIN
    DELETE FROM moves WHERE hand_id = new.id;
    UPDATE hands SET deal = NULL WHERE id = new.id AND new.status = 'void';
END
"""
# As bytes, since damaged text would fail the query for every row beside it.
_OLD = f"""SELECT id, server, number, table_id, status, dealt_at, CAST(deal AS BLOB),
    CAST(facts AS BLOB) FROM old_hands WHERE id > ? ORDER BY id LIMIT {_ROWS_AT_ONCE}"""
_OLD_MOVES = "SELECT sequence, CAST(move AS BLOB) FROM old_moves WHERE hand_id = ?"


async def migrate(migration: Migration, key: Key) -> None:
    await migration.script(_BEFORE)
    ((total,),) = await migration.run("SELECT count(*) FROM old_hands")
    last = done = 0
    while rows := await migration.run(_OLD, last):
        new, moves = [], []
        for row in rows:
            last, status = row[0], row[4]
            old_moves = await migration.run(_OLD_MOVES, last) if status == "open" else []
            with naming_the_row("hands", last):
                hand, salts = _hand(key, row)
            new.append(hand)
            moves += [
                (last, place, encryption.encrypt_move(salts, place, move.decode(errors="replace")))
                for place, move in old_moves
                if salts
            ]
        await migration.run_each(f"INSERT INTO hands VALUES ({', '.join('?' * 11)})", new)
        await migration.run_each("INSERT INTO moves VALUES (?, ?, ?)", moves)
        done += len(rows)
        if done % _ROWS_BETWEEN_REPORTS == 0:
            log.info("Upgrading the database: %d of %d hands are done.", done, total)
    await migration.script(_AFTER)


def _hand(key: Key, row: Any) -> tuple[tuple[object, ...], str]:
    """Its new row, and its salts. What was unreadable stays so, and a damaged deal is emptied."""
    _, server, _, table_id, status, dealt_at, old_deal, facts = row
    if old_facts := _parsed(facts):
        facts = compress(_json(_grouped(_with_positions(old_facts))))
    if not (deal := _parsed(old_deal)):
        return (*row[:6], "", False, "[]", None if status == "void" else b"", facts), ""
    players, deck, salts = deal["players"], deal["deck"], "".join(deal["salts"])
    for player in players:
        if player.get("level") == "normal":
            del player["level"]
    emptied = deal | {"players": [], "deck": [], "salts": ""}
    public = {"salt_source" if name == "salts" else name: emptied[name] for name in emptied}
    packed = compress(_json(public)) + pack_deck(deck) + bytes.fromhex(salts)
    if status == "open":
        label = encryption.hand_label(server, table_id, dealt_at)
        packed = encryption.encrypt_deal(key, label, packed)
    columns = deal["setup"]["game"], deal.get("tournament", False), _json(players).decode()
    # A backup of schema 7 has had the decks of its open hands emptied.
    kept = status == "finished" or (status == "open" and deck)
    return (*row[:6], *columns, packed if kept else None, facts), salts


def _parsed(text: bytes | None) -> Any:
    try:
        return json.loads((text or b"").decode())
    except ValueError:
        return None


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _grouped(facts: list[Any]) -> dict[str, list[Any]]:
    grouped = {"order": [tag for tag, _ in facts]}
    for tag, fields in facts:
        grouped.setdefault(tag, []).append(fields)
    return grouped


def _with_positions(facts: list[Any]) -> list[Any]:
    """A dealing fact gains its positions in the deck, and a ranked hand loses its words."""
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
