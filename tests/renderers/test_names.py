import pytest

from bot.table.player import Player
from renderers.common.text import name_of, shortened, width


@pytest.mark.parametrize("name", ["Sofía", "Дмитрий", "Νίκος", "Nguyễn", "x_X 99", ":-)"])
def test_a_name_that_the_font_can_draw_is_kept(name):
    assert name_of(Player(1, name, "username")) == name


@pytest.mark.parametrize("name", ["李小龍", "محمد", "🔥🔥", "(🔥)", "Li 小龍", "\u3164", " ", ""])
def test_a_name_that_the_font_cannot_draw_gives_way_to_the_username(name):
    assert name_of(Player(1, name, "username")) == "username"


@pytest.mark.parametrize(
    "name", ["𝓐𝓵𝓮𝔁", "Ａｌｅｘ", "🔥 Alex ❤️", "Al\u200bex\n", "\u202eAlex\0", "Alex\u0336\u0489"]
)
def test_ornaments_are_dropped_when_real_letters_remain(name):
    assert name_of(Player(1, name, "username")) == "Alex"


def test_a_player_with_nothing_drawable_still_has_a_name():
    assert name_of(Player(1, "李", "龍")) == "Player"


def test_only_a_name_too_long_for_its_room_ends_in_an_ellipsis():
    assert shortened("Maya", 28, 190) == "Maya"
    short = shortened("Bartholomew the Magnificent", 28, 190)
    assert short.startswith("Bartholom") and short.endswith("…") and width(short, 28) <= 190
