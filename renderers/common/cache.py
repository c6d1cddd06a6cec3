"""Images that are kept to be used again, within a number of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL import Image

from bot.text import language

P = ParamSpec("P")

_BYTES_AN_ENTRY = 1000
"""Besides its pixels: the objects, the key and a pointer to each row."""


def cached(megabytes: float) -> Callable[[Callable[P, Image.Image]], Callable[P, Image.Image]]:
    """As `lru_cache`, for a function whose images differ in size. They are shared between
    pictures, so copy one before drawing on it. Each language has its own."""

    def decorate(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        room, lock = megabytes * 1e6, threading.Lock()

        @wraps(draw)
        def remembered(*args: P.args, **options: P.kwargs) -> Image.Image:
            nonlocal room
            key = language.current(), args, *options.items()
            with lock:
                if (image := images.get(key)) is not None:
                    images.move_to_end(key)
                    return image
                image = images[key] = draw(*args, **options)
                room -= _bytes_of(image)
                while room < 0:
                    room += _bytes_of(images.popitem(last=False)[1])
                return image

        return remembered

    return decorate


def _bytes_of(image: Image.Image) -> int:
    # Pillow gives every colour pixel four bytes, with or without transparency.
    return image.width * image.height * (1 if image.mode == "L" else 4) + _BYTES_AN_ENTRY
