"""What the renderers are handed, for each picture that the bot sends."""

import asyncio
from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from renderers.common.picture import Picture


@contextmanager
def watch_drawing():
    """Yields a dict from a picture's bytes to the arguments of each call that drew them."""
    inputs, to_thread = defaultdict(list), asyncio.to_thread

    async def watched(call, /, *args, **options):
        result = await to_thread(call, *args, **options)
        if isinstance(result, Picture):
            inputs[result.data].append((*call.args, *call.keywords.values(), *args))
        return result

    with patch.object(asyncio, "to_thread", watched):
        yield inputs
