"""Looking into the bot's database, and tampering with it, as another program might."""

import sqlite3
from contextlib import closing
from pathlib import Path

NAMES = ("zelda_q", "Zéldinha", "Queen Z")


def query(room, sql, *values):
    with closing(sqlite3.connect(room.settings.database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def traces(room, *wanted):
    """In the bytes of the file and its log. SQLite keeps an id as eight bytes, or as a varint."""
    files = (Path(f"{room.settings.database}{end}") for end in ("", "-wal"))
    data = b"".join(file.read_bytes() for file in files if file.exists())
    forms = [str(one).encode() for one in wanted]
    for number in (one for one in wanted if isinstance(one, int)):
        high = bytes(0x80 | number >> shift & 0x7F for shift in range(57, 7, -7))
        forms += [number.to_bytes(8), high + bytes([number & 0xFF])]
    return [form for form in forms if form in data]


def meddle(room, *statements):
    with closing(sqlite3.connect(room.settings.database)) as connection:
        connection.executescript(";".join(statements))
