"""The few inner names that tests through the real bot need, to make a large case a small one."""

from bot.club import nights, privacy
from bot.history import data_export


def limit_export(monkeypatch, size):
    monkeypatch.setattr(data_export, "LARGEST", size)


def limit_erasure_batch(monkeypatch, rows):
    monkeypatch.setattr(privacy, "_BATCH", rows)


def limit_books_read_at_once(monkeypatch, rows):
    monkeypatch.setattr(nights, "_MOST_ROWS_AT_ONCE", rows)
