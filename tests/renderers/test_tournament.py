from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from renderers.club.tournament import Standing, TournamentStatus, draw_status, parts_of, size_of
from renderers.common import palette
from tests.renderers.looking import assert_parts_apart, holds, of_kind

MARA = Standing(1, "Mara", "mara", 31_450, "2 bounties", 650)
THEO = Standing(2, "Theo", "theo", None, "", 0)
PLAIN = TournamentStatus(
    "Hold'em", "Level 3", "4:20 left", 0.25, "100/200", "Next", 1000, (MARA, THEO)
)
NAMES = ("W" * 32, "日本語", "🎉🎉", "Z\u0301\u0302\u0303algo\n")
CROWDED = TournamentStatus(
    *["W" * 100] * 3,
    1,
    *["Blinds 500,000,000,000/1,000,000,000,000 " * 2] * 2,
    16 * 10**12,
    tuple(
        Standing(
            n + 1, NAMES[n % 4], "", (10**13, 9_999_999, None)[n % 3], "Åg" * 40 * (n % 2), 8**n
        )
        for n in range(16)
    ),
)
EMPTY = TournamentStatus("", "", "", 0, "", "", 0, ())


def only(kind, **changes):
    (part,) = of_kind(parts_of(replace(PLAIN, **{"rows": (MARA,), **changes})), kind)
    return part.image


@pytest.mark.parametrize("status", [PLAIN, CROWDED, EMPTY], ids=["plain", "crowded", "empty"])
def test_nothing_is_covered_cut_off_or_too_small_for_a_phone(status):
    parts, data = parts_of(status), draw_status(status).data
    size = Image.open(BytesIO(data)).size
    assert size == size_of(status) and len(data) < 150_000
    assert_parts_apart(parts, size)
    assert len(of_kind(parts, "name")) == len(status.rows)
    assert min(part.box.height for part in parts if part.kind != "bar") * 350 / size[0] >= 12


@pytest.mark.parametrize(("progress", "share"), [(-1, 0), (0, 0), (0.25, 0.25), (1, 1), (7, 1)])
def test_the_bar_fills_as_the_level_passes(progress, share):
    bar = only("bar", progress=progress)
    lit = sum(bar.getpixel((x, bar.height // 2))[:3] == palette.GOLD for x in range(bar.width))
    assert lit == share * bar.width


def test_a_name_that_cannot_be_drawn_gives_way_to_the_username():
    assert only("name", rows=(replace(MARA, name="日本語", username="Mara"),)) == only("name")


def test_a_player_who_is_out_is_faded_and_one_who_is_all_in_is_not():
    for kind in ("name", "chips"):
        assert holds(only(kind, rows=(replace(MARA, stack=None),)), palette.FADED)
        assert holds(only(kind, rows=(replace(MARA, stack=0),)), palette.WHITE)


def test_only_a_place_that_pays_has_a_medal_and_a_prize():
    assert len(of_kind(parts_of(PLAIN), "prize")) == 1
    assert holds(only("place"), palette.GOLD)
    assert not holds(only("place", rows=(replace(MARA, prize=0),)), palette.GOLD)
