"""The bytes that a hand is stored as: how many, and that today's code always reads them."""

import random
from hashlib import sha256

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Began, Move, Setup
from bot.games.facts import Ended, Received
from bot.records import seal
from bot.store import codec, encryption
from bot.store.compression import DICTIONARY, PIECES
from bot.table.hand import Deal
from bot.table.player import Player
from tests.store.six_handed import bytes_a_hand

SETUP = Setup("holdem", (100, 200))
PLAYERS = '[{"id":7,"name":"Émile"},{"id":-1,"name":"Boris","level":"hard"}]'
DEAL = Deal(
    *(SETUP, (Player(7, "Émile"), Player(-1, "Boris", level="hard")), (0, 3), 9, 3, False, 45),
    *(("As", "2c", "6-4"), "ab" * seal.SEED_BYTES, "cd" * 32),
)
FACTS = Began(SETUP), Received(0, ("As",)), Ended((0, 300)), Received(1, ("2c",))
MOVE = Move(0, "discard", pieces=("As",))
KEY, LABEL = encryption.Key(bytes(range(32))), encryption.hand_label(1, 2, 3.5)

# As schema 8 wrote them. Never write these again to make a test pass: migrate the database instead.
STORED_DEAL = bytes.fromhex(
    "78bb9c9581de23b235008c27e4b60052ed895ed31920d574c8151dbdeb39636cf59b31a5f55b720a65106bfd0800"
    "ad2b81840333004dabababababababababababababababababababababababababababababababab"
)
STORED_FACTS = bytes.fromhex(
    "78bb9c9581dec352362315b790b8401222b1c003b5b58d505a1148f52e7a1d69805447225791b4a921892c8c7095"
    "4346d022084b6a35d03186a45400025e6f74"
)
OPEN_DEAL = bytes.fromhex(
    "5ab8c392f58ce5f853f90a69ca1e6f240b0cb9e4dafe2032088470868b9e93176fb88d528167f4efae4ad038b45d"
    "568f1dc82b23da95271445f4b6f39137049e5eddc03c470459aaa997ff7f0736421db11e1baf0379dc7a0a6b5e6f"
    "11c3efb232ddaf056b61f3901026b9e0e16e48fc904a3df3d950"
)
OPEN_MOVE = bytes.fromhex(
    "3e839abbc688b4d84c2e744f58c85b795741985609f1a75f6b0249fb2b49392e818f20b43ecba42f028c4e6f8cec"
    "83932e9f460366a05435769a4af9d2ba6adf984af0e58a084df7ee35216ec237dc41f1d44c3ef579173af52943b9"
    "522ce1f3aa957361d2f09d397b95761d70c2a9b2ca51e8fa10f47d4cceb07ff6c61a7d6802a585ca46a5634012e2"
    "1f217aa3369b74ee33ee1f874bcce09b1d6d"
)


def test_a_finished_hand_that_schema_8_wrote_is_read():
    assert codec.load_deal(STORED_DEAL, PLAYERS) == DEAL
    assert codec.load_facts(STORED_FACTS) == FACTS
    assert codec.dump_players(DEAL) == PLAYERS


def test_an_open_hand_that_schema_8_wrote_is_read():
    assert encryption.decrypt_deal(KEY, LABEL, OPEN_DEAL) == STORED_DEAL
    assert codec.load(Move, encryption.decrypt_move(DEAL.salt_source, 4, OPEN_MOVE)) == MOVE


def test_the_dictionary_the_pieces_places_and_a_seeds_salts_never_change():
    fixed = DICTIONARY + " ".join((*PIECES[:80], *seal.salts(DEAL.salt_source, 52))).encode()
    assert sha256(fixed).hexdigest()[:16] == "56fbc72da0edeaf0"


@pytest.mark.parametrize("game", GAMES)
def test_every_games_deck_is_stored_in_a_length_that_does_not_tell_its_order(game):
    rng, pieces, lengths = random.Random(0), GAMES[game].pieces, set()
    for _ in range(20):
        deck, seed = tuple(rng.sample(pieces, len(pieces))), rng.randbytes(seal.SEED_BYTES).hex()
        deal = Deal(SETUP, (), (), 9, 0, False, 45, deck, seed, "")
        assert codec.load_deal(codec.dump_deal(deal), "[]") == deal
        assert len(set(deal.salts)) == len(deck)
        lengths.add(len(codec.dump_deal(deal)))
    assert len(lengths) == 1


def test_a_deal_or_a_move_cannot_be_put_in_anothers_place():
    for label in ((9, 2, 3.5), (1, 9, 3.5), (1, 2, 9.5)):
        with pytest.raises(ValueError, match="belongs elsewhere"):
            encryption.decrypt_deal(KEY, encryption.hand_label(*label), OPEN_DEAL)
    for seed, sequence in ((DEAL.salt_source, 5), ("ac" * seal.SEED_BYTES, 4)):
        with pytest.raises(ValueError, match="belongs elsewhere"):
            encryption.decrypt_move(seed, sequence, OPEN_MOVE)


def test_facts_that_are_damaged_anywhere_are_refused_and_never_misread():
    for at in range(len(STORED_FACTS)):
        for damaged in (
            STORED_FACTS[:at],
            STORED_FACTS[:at] + b"\x55\xaa" + STORED_FACTS[at + 2 :],
        ):
            with pytest.raises(ValueError):
                codec.load_facts(damaged)


async def test_a_six_handed_hand_adds_under_three_kilobytes_to_the_file(tmp_path):
    assert await bytes_a_hand(tmp_path / "club.db", tables=1, hands=120) < 3000
