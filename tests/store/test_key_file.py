"""The key is made once, and a file that may still be wanted is never written over."""

import errno
import os
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.store.key_file import load_or_make


@pytest.fixture
def database(tmp_path):
    return tmp_path / "club.db"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "club.db.key"


def test_a_key_is_made_once_for_its_owner_alone_and_never_shown(database, usual, no_logged_errors):
    key = load_or_make(database)
    assert load_or_make(database) == key != load_or_make(database.with_name("other.db"))
    assert usual.stat().st_mode & 0o777 == 0o600
    assert repr(key.secret) not in repr(key)


def test_a_key_that_cannot_be_read_this_time_is_there_the_next(database, usual, no_logged_errors):
    key = load_or_make(database)
    with patch.object(Path, "open", side_effect=OSError(errno.EIO, "Input/output error")):
        assert load_or_make(database) != key
    assert f"{usual}: Input/output error" in no_logged_errors.pop()
    assert load_or_make(database) == key


def test_a_link_to_a_disk_that_is_not_mounted_is_left_alone(database, usual, no_logged_errors):
    usual.symlink_to("unmounted/key")
    load_or_make(database)
    assert "Cannot use the key file" in no_logged_errors.pop()
    assert usual.is_symlink()


@pytest.mark.parametrize("damage", [b"", b"abc", b"\xff" * 65])
def test_a_damaged_key_is_set_aside_for_a_new_one(database, usual, damage, no_logged_errors):
    usual.write_bytes(damage)
    assert load_or_make(database) == load_or_make(database)
    assert Path(f"{usual}.damaged").read_bytes() == damage


def test_a_setting_that_names_some_other_file_harms_neither_it_nor_the_key(
    database, tmp_path, no_logged_errors
):
    key, notes = load_or_make(database), tmp_path / "notes.txt"
    notes.write_text("mine")
    for chosen, cause in ((notes, "does not hold a Homegame key"), (tmp_path, "is not a file")):
        assert load_or_make(database, chosen) == key
        assert cause in no_logged_errors.pop()
    assert notes.read_text() == "mine"


def test_a_key_moves_to_the_place_that_it_is_given(database, usual, tmp_path, no_logged_errors):
    key, chosen = load_or_make(database), tmp_path / "secrets" / "key"
    assert load_or_make(database, chosen) == key and not usual.exists()
    assert load_or_make(database, chosen) == key


def test_a_full_disk_leaves_no_half_of_a_key(database, tmp_path, no_logged_errors):
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        load_or_make(database)
    assert "No space left" in no_logged_errors.pop()
    assert list(tmp_path.iterdir()) == []
