"""Avatars for members to have, in the size and format that the bot asks for."""

from io import BytesIO
from random import Random

from PIL import Image

_SIZE = (128, 128)


def saved(image: Image.Image, kind: str = "WEBP", **options: object) -> bytes:
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def plain(colour: tuple[int, int, int]) -> bytes:
    return saved(Image.new("RGB", _SIZE, colour), lossless=True)


def photograph(seed: int) -> bytes:
    """Blurred noise, which costs about as much to send and to draw as a face does."""
    noise = Image.frombytes("RGB", (20, 20), Random(seed).randbytes(20 * 20 * 3))
    return saved(noise.resize(_SIZE, Image.Resampling.BICUBIC), method=0)
