"""A copy of the database shows no live card, and the loss of the key costs only the open hands."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.games.catalog import GAMES
from bot.store import hands
from bot.store.backups import back_up
from bot.store.compression import pack_deck
from bot.store.database import Database, snapshot
from bot.store.key_file import load_or_make, usual_path
from tests.cogs.steps.database import query
from tests.cogs.steps.goat import begin_match, one_tap, two_for_a_wager
from tests.cogs.steps.tournament import begin_tournament
from tests.cogs.steps.variants import stay
from tests.store.schema_7 import DATABASE

PIECE = re.compile(rb'"(?:[2-9TJQKA][cdhs]|[0-6]-[0-6])"[],]')
"""As JSON lists one. Random bytes are unlikely to match, where a bare name would."""


def all_bytes(*paths):
    files = (Path(f"{path}{ending}") for path in paths for ending in ("", "-wal"))
    return b"".join(file.read_bytes() for file in files if file.exists())


def found(data, deck, *salts):
    forms = [pack_deck(deck)[1:11], " ".join(deck[:5]).encode(), "".join(deck[:5]).encode()]
    forms += [form for salt in salts for form in (salt.encode(), bytes.fromhex(salt))]
    return [form for form in forms if form in data]


async def open_hand(room, number=1):
    path = room.settings.database
    async with snapshot(path) as sql:
        return await hands.read_open(sql, load_or_make(path), room.guild.id, number)


async def play_into(room, game):
    """Past a discard or a laid tile, in a game that has one."""
    members = room.ann, room.bob, room.cy
    if not GAMES[game].betting:
        members = (*members, room.admin)[: max(3, GAMES[game].least_seats)]
        await room.seat(*members, game=game)
        await begin_match(room, members)
        return await one_tap(room, members)
    await room.start(*members, game=game)
    if not (variant := GAMES[game].variant).board_size and len(variant.streets) > 1:
        return await stay(room, members, "all", until=lambda: room.view().hand.play.turns[3:])
    for _ in range(8):
        if not (table := room.read()).to_discard:
            member = getattr(room, table.to_act)
            await room.play((member, "call" if "Call" in str(table.controls) else "check"))
            if table.street is None:
                return None
            continue
        deal, _ = await open_hand(room)
        member, variant = getattr(room, table.to_discard[0]), GAMES[game].variant
        thrown = deal.deck[members.index(member) :: 3][variant.kept : variant.hole]
        assert (await room.do(member, "discard", cards=" ".join(thrown))).move
    return None


@pytest.mark.parametrize("game", GAMES)
async def test_no_file_holds_a_live_deck_salt_or_piece(room, tmp_path, game):
    await play_into(room, game)
    path, copy = room.settings.database, tmp_path / "copy.db"
    await back_up(path, copy)
    (deal, moves), data = await open_hand(room), all_bytes(path, copy)
    assert any(move.pieces for move in moves) and b'"name":"ann"' in data
    assert (
        found(data, deal.deck, deal.salt_source, *deal.salts, load_or_make(path).secret.hex()) == []
    )
    assert PIECE.findall(data) == []
    assert len(query(room, "SELECT DISTINCT length(move) FROM moves")) == 1


async def test_the_search_finds_the_deck_of_a_hand_that_is_over(room):
    await room.start(room.ann, room.bob)
    deal, _ = await open_hand(room)
    await room.play((room.bob, "fold"))
    assert len(found(all_bytes(room.settings.database), deal.deck, deal.salt_source)) == 2


async def test_the_upgrade_encrypts_open_hands_leaves_no_plain_copy_and_shrinks_the_file(tmp_path):
    path = shutil.copyfile(DATABASE, tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute("SELECT server, number, deal FROM hands WHERE status = 'open'")
        deals = {(server, number): json.loads(deal) for server, number, deal in rows}
    assert deals and PIECE.search(all_bytes(path))
    database = Database(path)
    await database.open()
    try:
        data = all_bytes(path)
        for hand, old in deals.items():
            deal, _ = await hands.read_open(database.reader, database.key, *hand)
            assert (list(deal.deck), list(deal.salts)) == (old["deck"], old["salts"])
            assert found(data, deal.deck, *deal.salts) == []
        assert PIECE.findall(data) == []
        assert len(data) < 0.75 * DATABASE.stat().st_size
    finally:
        await database.close()


LOSSES = {
    "missing": Path.unlink,
    "another": lambda key: key.write_text("ab" * 32),
    "damaged": lambda key: key.write_text(key.read_text()[:40]),
    "unreadable": lambda key: (key.unlink(), key.mkdir()),
}


def told(room, words):
    return any(words in room.read(post) for post in room.posts)


@pytest.mark.parametrize("loss", LOSSES)
async def test_without_the_key_only_the_open_hand_is_lost(room, loss, no_logged_errors):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.play((bob, "fold"), (ann, "raise", 300))
    LOSSES[loss](usual_path(room.settings.database))
    await room.restart()
    if loss == "unreadable":
        assert "Cannot use the key file" in no_logged_errors.pop()
    assert told(room, "Hand 2 is void") and told(room, "a key that the bot no longer has")
    assert await room.chips(ann, bob) == [(9000, 1005), (9000, 995)]
    assert (await room.do(ann, "verify", number=1)).verified
    assert query(room, "SELECT deal, facts FROM hands WHERE number = 2") == [(None, None)]
    await room.play((getattr(room, room.to_act), "fold"))
    assert (await room.do(ann, "verify", number=3)).verified


async def test_a_wagered_match_goes_on_without_the_key(room):
    members = await two_for_a_wager(room)
    await one_tap(room, members)
    before = await room.chips(*members)
    usual_path(room.settings.database).unlink()
    await room.restart()
    assert told(room, "a key that the bot no longer has")
    await one_tap(room, members)
    assert room.read().hand == 2 and await room.chips(*members) == before


async def test_a_tournament_goes_on_without_the_key(room):
    await begin_tournament(room, room.ann, room.bob)
    await room.play((room.bob, "allin"))
    before = await room.chips(room.ann, room.bob)
    usual_path(room.settings.database).unlink()
    await room.restart()
    assert told(room, "a key that the bot no longer has")
    await room.play((getattr(room, room.to_act), "fold"))
    assert room.read().hand == 3 and await room.chips(room.ann, room.bob) == before


async def test_a_paused_table_says_that_its_hand_is_void_and_waits(room):
    await room.start(room.ann, room.bob)
    await room.do(room.ann, "table pause")
    usual_path(room.settings.database).unlink()
    await room.restart()
    assert told(room, "Hand 1 is void") and told(room, "a key that the bot no longer has")
    assert query(room, "SELECT status FROM hands") == [("void",)]


async def test_a_hand_goes_on_when_the_key_is_given_another_place(room, tmp_path):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "raise", 300))
    room.settings = replace(room.settings, key_file=tmp_path / "elsewhere" / "key")
    for _ in range(2):
        await room.restart()
    await room.play((room.ann, "call"))
    assert room.read().hand == 1 and not usual_path(room.settings.database).exists()
