"""The buttons that page through `/club flags`."""

from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, require_admin
from cogs.flags import flags


async def _page(click: Click) -> Answer:
    require_admin(click.interaction, "see the club's flags")
    return await click.instead(await flags(click.desk, click.interaction, click.press.amount))


HANDLERS: Handlers = {"flags": _page}
