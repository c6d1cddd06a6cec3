"""What the renderers are handed, for each picture that the bot sends."""

import asyncio
import pickle
from collections import defaultdict


class WatchedDrawing:
    """A place for the bot to draw: a thread, which is sent what a worker process would be."""

    def __init__(self):
        self.inputs = defaultdict(list)
        """From a picture's bytes to the arguments of each call that drew them."""
        self.one_in = 1
        """A long test that looks at no picture has only so many drawn, and the last sent again."""
        self._calls, self._last = 0, {}

    async def __call__(self, draw, /, *args):
        self._calls += 1
        if self._calls % self.one_in and draw in self._last:
            return self._last[draw]
        draw, args = pickle.loads(pickle.dumps((draw, args)))
        picture = self._last[draw] = await asyncio.to_thread(draw, *args)
        self.inputs[picture.data].append(args)
        return picture
