import subprocess
import sys

from PIL import Image

from renderers.common.cache import cached


@cached(megabytes=1)
def square(name, side=300, mode="RGBA"):
    return Image.new(mode, (side, side))


def test_the_image_used_longest_ago_goes_when_the_bytes_run_out():
    first, second = square("first"), square("second")
    assert square("first") is first
    square("third")
    assert square("first") is first and square("second") is not second


def test_masks_are_counted_at_a_byte_a_pixel():
    masks = [square(number, mode="L") for number in range(10)]
    assert all(square(number, mode="L") is mask for number, mask in enumerate(masks))


def test_an_image_larger_than_the_cache_is_drawn_and_not_kept():
    assert square("huge", 600) is not square("huge", 600)
    assert square("small") is square("small")


def test_drawing_loads_neither_discord_nor_the_store():
    script = (
        "import importlib, pkgutil, sys, bot.runtime.worker_process, renderers\n"
        "for module in pkgutil.walk_packages(renderers.__path__, 'renderers.'):\n"
        "    importlib.import_module(module.name)\n"
        "print(*{'discord', 'aiohttp', 'sqlite3', 'renderers.families'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [
        b"renderers.families"
    ]
