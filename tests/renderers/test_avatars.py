from dataclasses import replace

import pytest
from PIL import Image

from bot.table.player import Player
from renderers.common import palette
from renderers.common.avatar import draw_avatar, initials_of
from renderers.common.scene import Scene, Sitter
from renderers.poker.seat import plate_in
from tests.avatars import plain, saved
from tests.renderers.looking import holds, of_kind, parts_of

PINK, LIME = (255, 0, 200), (150, 255, 0)
MAYA = Player(7, "Maya Lin", "maya")


def drawn(player=MAYA, avatar=None):
    return draw_avatar(Sitter(0, player, 1000, avatar=avatar), 72)


def seats(scene, avatar=None):
    sitters = tuple(replace(sitter, avatar=avatar) for sitter in scene.sitters)
    return of_kind(parts_of(replace(scene, sitters=sitters)), "seat")


@pytest.mark.parametrize("size", [(128, 128), (1, 1), (300, 40)])
def test_an_avatar_of_any_shape_is_cut_round(size):
    image = drawn(avatar=saved(Image.new("RGB", size, PINK), "PNG"))
    assert image.size == (72, 72) and image.getpixel((3, 3))[3] == 0
    assert image.getpixel((36, 3)) == image.getpixel((3, 36)) == (*PINK, 255)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animated_avatar_shows_its_first_frame(kind):
    first, second = (Image.new("RGB", (64, 64), colour) for colour in (PINK, LIME))
    image = drawn(avatar=saved(first, kind, save_all=True, append_images=[second], lossless=True))
    assert holds(image, PINK) and not holds(image, LIME)


def test_what_is_not_a_small_picture_gives_initials():
    whole = saved(Image.effect_noise((64, 64), 50), "PNG")
    huge = saved(Image.new("1", (2000, 2000)), "PNG")
    for data in (b"", b"<html>Not found</html>", whole[:200], huge):
        assert drawn(avatar=data) == drawn()


@pytest.mark.parametrize(
    ("name", "username", "initials"),
    [
        ("maya", "x", "M"),
        ("Maya van der Berg", "x", "MB"),
        ("дмитрий Иванов", "x", "ДИ"),
        ("🔥 [Alex] ❤️", "x", "A"),
        ("李小龍", "_bruce", "B"),
        ("🔥🔥", "fire", "F"),
        (":-)", "smile", "S"),
        ("ßo", "x", "S"),
        ("🔥", "._.", ""),
    ],
)
def test_initials_come_from_the_name_or_else_the_username(name, username, initials):
    player = Player(1, name, username)
    assert initials_of(player) == initials
    assert drawn(player).getpixel((36, 36))[3] == 255


def test_a_members_colour_outlasts_a_change_of_name_and_is_never_the_computers():
    def colour(user, name):
        return drawn(Player(user, name)).getpixel((36, 4))[:3]

    colours = [colour(user << 22, "Ann") for user in range(1, 40)]
    assert colours == [colour(user << 22, "Zed") for user in range(1, 40)]
    assert len(set(colours)) > 5 and palette.BLURPLE not in colours
    assert colour(-1, "Ada") == palette.BLURPLE


def test_former_members_all_look_alike():
    assert drawn(Player(-1001, "Former member")) == drawn(Player(-1002, "Former member"))


@pytest.mark.parametrize("count", [2, 6, 10])
def test_an_avatar_is_at_each_seat_and_takes_nothing_from_the_name_plate(play, count):
    scene = play([1000] * count)
    for bare, pictured in zip(seats(scene), seats(scene, plain(PINK)), strict=True):
        plate = plate_in(bare.box._replace(left=0, top=0)).corners
        assert holds(pictured.image, PINK) and not holds(bare.image, PINK)
        assert pictured.image.crop(plate) == bare.image.crop(plate)


def test_the_lobby_shows_avatars():
    (seat,) = seats(Scene("Hold'em", 9, (Sitter(1, MAYA, 1000),)), plain(PINK))
    assert holds(seat.image, PINK)


def test_a_folded_players_avatar_is_faded(play):
    folded = seats(play([1000] * 3, "fold"), plain(PINK))
    assert [holds(seat.image, PINK) for seat in folded] == [True, True, False]
