"""An image, as the bytes that are sent."""

from io import BytesIO

from PIL import Image

from renderers.scene import Picture

_QUALITY = 88


def encode(image: Image.Image) -> Picture:
    # The felt's gradients make PNG slow and large. Colour is kept at full resolution (4:4:4),
    # or red and blue ranks would smear.
    data = BytesIO()
    image.save(data, "JPEG", quality=_QUALITY, subsampling=0)
    return Picture(data.getvalue(), "jpg")
