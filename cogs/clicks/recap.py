"""The buttons under a recap. Their table has closed, so its id rides in the press's `amount`."""

from bot.club import nights
from bot.club.default_rules import HouseRules
from bot.engine.choice import Choice
from bot.engine.tournament.record import Terms
from bot.games.catalog import GAMES
from bot.table.stakes import Stakes
from bot.text.refusal import Refusal, quoted
from cogs import recap
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, server
from cogs.messages.message import Message, lines
from cogs.messages.text import plain
from cogs.opening import open_table


async def _same_again(click: Click) -> Answer:
    """Hosts choose only among the club's stakes, so these are taken as they now stand."""
    desk, interaction, club = click.desk, click.interaction, server(click.interaction)
    terms = await desk.club.nights.terms(club, interaction.channel_id or 0, click.press.amount)
    named = quoted(terms.stakes.name)
    offered = await desk.club.stakes.all(club)
    stakes = next((one for one in offered if one.key == terms.stakes.key), None)
    if stakes is None:
        raise Refusal(f"An admin has removed the stakes {named}. Choose others with /table open.")
    game, rules = GAMES[terms.game], HouseRules(terms.rules, terms.clock)
    seats = terms.size if terms.size <= game.most_seats else None
    kind = _kind(terms, stakes)
    await open_table(desk, interaction, terms.game, rules, stakes, seats, terms.practice, kind=kind)
    edited = f"The stakes {plain(named)} are now {stakes.blinds}, buy-in {stakes.buyins}."
    way_in = "Register" if terms.tournament else "Join"
    opened = f"The table is open again, and you're its host. Tap **{way_in}** to sit down."
    return Message(lines(opened, edited * (stakes != terms.stakes)))


def _kind(terms: nights.Terms, stakes: Stakes) -> Choice | Terms | None:
    if terms.tournament:
        old = Terms(**terms.tournament["terms"])
        buyin = max(stakes.min_buyin, min(old.buyin, stakes.max_buyin))
        return Terms(buyin, old.seconds, old.bounty * buyin // old.buyin, old.reentries)
    if terms.choice:
        return Choice(tuple(terms.choice["games"]), terms.choice["rotating"])
    return None


HANDLERS: Handlers = {
    "again": _same_again,
    "recap": lambda click: recap.of_table(click.desk, click.interaction, click.press.amount),
    "tonight": lambda click: recap.of_tonight(click.desk, click.interaction),
}
