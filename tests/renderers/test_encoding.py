import asyncio
from io import BytesIO

from PIL import Image, JpegImagePlugin

from bot.runtime.process_pool import ProcessPool
from renderers.families import draw_table
from tests.renderers.deals import domino_poker, scene_of

FULL, HALF = 0, 2
"""Pillow's names for 4:4:4 and 4:2:0."""


async def test_colour_is_at_half_resolution_only_while_other_pictures_wait():
    scene, pool = scene_of(domino_poker((100, 100))), ProcessPool(most_workers=1, backlog=8)
    try:
        pictures = await asyncio.gather(*(pool(draw_table, scene) for _ in range(4)))
    finally:
        await pool.close()
    colours = [JpegImagePlugin.get_sampling(Image.open(BytesIO(one.data))) for one in pictures]
    assert HALF in colours[:-1] and colours[-1] == FULL
