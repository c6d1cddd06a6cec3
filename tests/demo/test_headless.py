import re

import pytest
from PIL import Image

from bot.games.catalog import GAMES
from bot.games.mixes import DEALERS_CHOICE, MIXES
from tests.marks import mostly_long


@pytest.mark.parametrize("game", mostly_long([*GAMES, DEALERS_CHOICE, *MIXES], "holdem", "goat"))
def test_it_plays_exactly_the_hands_asked_for_and_saves_their_pictures(
    start_demo, tmp_path, scratch, game
):
    own_database, out = tmp_path / "own.db", tmp_path / "new" / "pictures"
    demo = start_demo(
        *("--headless", "--game", game, "--hands", "2", "--out", str(out)),
        HOMEGAME_DATABASE=str(own_database),
    )
    channel, errors = demo.communicate(timeout=120)

    assert (demo.returncode, errors) == (0, "")
    assert re.findall(r"\*\*Hand (\d+)\*\*", channel) == ["1", "2"]
    assert "The table is closed" in channel
    assert not re.search("Your (cards|tiles)", channel)
    assert {"hand-001-table", "hand-002-table", "hand-001-ann"} <= {p.stem for p in out.iterdir()}
    for picture in out.iterdir():
        with Image.open(picture) as image:
            image.load()
    assert not own_database.exists()
    assert not list(scratch.iterdir())


def test_an_error_in_the_bots_log_fails_the_run(start_demo):
    no_pictures = (
        "from cogs.live.messages import table_picture as p; p.draw_table = lambda _: 1 / 0"
    )
    demo = start_demo("--headless", "--hands", "1", prelude=no_pictures)
    _, errors = demo.communicate(timeout=120)

    assert demo.returncode == 1
    assert "The bot logged an error" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--headless", "--hands", "0"), "a whole number from 1"),
        (("--headless", "--out", "taken"), "it is a file"),
        (("--hands", "2"), "go with --headless"),
        (("--game", "goat", "--players", "5"), "Goat seats at most 4"),
        (("--show", "tournament", "--game", "goat"), "is of one card game"),
        (("--show", "tournament", "--players", "5"), "goes with neither"),
    ],
)
def test_a_bad_argument_is_answered_with_its_cause(start_demo, tmp_path, arguments, cause):
    (tmp_path / "taken").touch()
    demo = start_demo(*arguments)
    _, errors = demo.communicate(timeout=120)

    assert demo.returncode == 2
    assert cause in errors.splitlines()[-1]
    assert "Traceback" not in errors


def test_without_its_extra_the_demo_says_how_to_install_it(start_demo):
    demo = start_demo(prelude="import sys; sys.modules['simcord'] = None")
    _, errors = demo.communicate(timeout=120)

    assert demo.returncode == 2
    (line,) = errors.splitlines()
    assert "pip install '.[demo]'" in line
