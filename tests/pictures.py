"""What the renderers are handed, for each picture that the bot sends."""

import asyncio
import pickle
from collections import Counter, defaultdict
from functools import partial

from bot.text import language
from renderers.common.picture import Picture


class WatchedDrawing:
    """A place for the bot to draw: a thread, which is sent what a worker process would be.

    Drawing is a third of a test's time, so the first of each kind and then `one_in` so many are
    drawn at once. The rest are sent as a number, and drawn if the test downloads them.
    """

    def __init__(self):
        self.inputs = defaultdict(list)
        """From the bytes that were sent to the arguments of each call that gave them."""
        self.one_in = 4
        self._calls, self._put_off = Counter(), {}

    async def __call__(self, draw, /, *args):
        draw, args = pickle.loads(pickle.dumps((draw, args)))
        self._calls[draw] += 1
        if (self._calls[draw] - 1) % self.one_in:
            picture = Picture(b"picture %d" % len(self._put_off), "jpg")
            self._put_off[picture.data] = partial(language.call_in, language.current(), draw, *args)
        else:
            picture = await asyncio.to_thread(draw, *args)
        self.inputs[picture.data].append(args)
        return picture

    def finished(self, sent):
        """The file that these bytes are, or stand for."""
        return self._put_off[sent]().data if sent in self._put_off else sent
