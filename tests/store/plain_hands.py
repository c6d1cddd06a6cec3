"""A stored hand as plain JSON, for checks that share no records with the bot."""

import json

from bot.store.compression import decompress


def plain_deal(deal, players):
    """Of a finished hand, without its deck and salts."""
    return json.loads(decompress(deal)[0]) | {"players": json.loads(players)}


def plain_facts(facts):
    """Pairs of a tag and its fields."""
    grouped = json.loads(decompress(facts)[0])
    return [(tag, grouped[tag].pop(0)) for tag in grouped["order"]]
