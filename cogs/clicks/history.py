"""The buttons of past hands."""

from bot.history.past_hands import Recollection
from cogs import past
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages.history import hand_step, proof_message


async def _recall(click: Click) -> Recollection:
    return await past.recall(click.desk, click.interaction, click.press.hand)


async def _page(click: Click) -> Answer:
    return await click.instead(await past.page(click.desk, click.interaction, click.press.amount))


async def _open(click: Click) -> Answer:
    return hand_step(await _recall(click), 0)


async def _step(click: Click) -> Answer:
    return await click.instead(hand_step(await _recall(click), click.press.amount))


async def _verify(click: Click) -> Answer:
    return proof_message(await _recall(click))


async def _export(click: Click) -> Answer:
    return await past.export(click.desk, click.interaction, click.press.topic, click.press.amount)


HANDLERS: Handlers = {
    "history": _page,
    "hand": _open,
    "step": _step,
    "publish": lambda click: past.publish(click.desk, click.interaction, click.press.hand),
    "verify": _verify,
    "export": _export,
}
