"""An image, as the bytes that are sent."""

from io import BytesIO

from PIL import Image

from renderers.common.scene import Picture

_MOST_BYTES = 150_000
_MOST_PIXELS_AT_FINEST = 800_000


def _steps(first: int, slope: float) -> list[int]:
    """A quantisation table, coarser for finer detail."""
    return [
        min(255, round(first + slope * (across + down))) for down in range(8) for across in range(8)
    ]


# For brightness, then colour. JPEG's standard tables are meant for photographs: for the same
# number of bytes, they stray further from flat colour and letters than these do.
_QUALITIES = (
    [_steps(4, 1.5), _steps(5, 4)],
    [_steps(6, 2.5), _steps(7, 7)],
    [_steps(8, 4), _steps(9, 10)],
    [_steps(10, 7), _steps(12, 16)],
    [_steps(12, 12), _steps(16, 28)],
)


def encode(image: Image.Image) -> Picture:
    """The finest JPEG that is small enough. The felt's gradients make PNG slow and large."""
    finest = 0 if image.width * image.height <= _MOST_PIXELS_AT_FINEST else 1
    for tables in _QUALITIES[finest:]:
        data = BytesIO()
        # Colour is kept at full resolution (4:4:4), or red and blue ranks would smear.
        image.save(data, "JPEG", qtables=tables, subsampling=0)
        if data.tell() < _MOST_BYTES:
            break
    return Picture(data.getvalue(), "jpg")
