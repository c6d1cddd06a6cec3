"""What the renderers are handed, for each picture that the bot sends."""

import asyncio
import pickle
from collections import defaultdict


class WatchedDrawing:
    """A place for the bot to draw: a thread, which is sent what a worker process would be."""

    def __init__(self):
        self.inputs = defaultdict(list)
        """From a picture's bytes to the arguments of each call that drew them."""

    async def __call__(self, draw, /, *args):
        draw, args = pickle.loads(pickle.dumps((draw, args)))
        picture = await asyncio.to_thread(draw, *args)
        self.inputs[picture.data].append(args)
        return picture
