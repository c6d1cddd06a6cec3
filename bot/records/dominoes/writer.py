"""A deal of dominoes as the fields of a PHH record."""

from itertools import zip_longest

from bot.games.contract import setup_of
from bot.games.dominoes.facts import Drew, Laid, Recounted
from bot.games.dominoes.variants import VARIANTS
from bot.games.facts import Dealt, Facts, Received
from bot.games.tiles import UNKNOWN_TILE
from bot.records.actions import spell


def domino_fields(facts: Facts) -> dict[str, object]:
    setup = setup_of(facts)
    sheet, variant = setup.sheet, VARIANTS[setup.game]
    fields: dict[str, object] = {"variant": f"_{setup.game}", "_rules": setup.rules}
    fields["_scores"] = sheet.scores
    if variant.low_is_good:
        fields |= {"_waiting": sheet.waiting, "_carry": sheet.carry}
    if sheet.leader is not None:
        fields["_leader"] = sheet.leader + 1
    recounted = next((fact for fact in facts if isinstance(fact, Recounted)), None)
    if recounted:
        dealt, drawn = dict(enumerate(recounted.dealt)), recounted.drawn
    else:
        # The deal was broken off, so its hands were never turned up.
        dealt, drawn = {}, ()
        for fact, following in zip_longest(facts, facts[1:]):
            seen = following.pieces if isinstance(following, Received) else ()
            if isinstance(fact, Dealt):
                dealt[fact.seat] = seen or (UNKNOWN_TILE,) * fact.count
            elif isinstance(fact, Drew):
                drawn += seen or (UNKNOWN_TILE,)
    deals = [f"d dh p{seat + 1} {spell(hand)}" for seat, hand in dealt.items()]
    if boneyard := variant.undealt(len(setup.stacks), setup.rules):
        fields["_boneyard"] = spell(drawn + (UNKNOWN_TILE,) * (boneyard - len(drawn)))
    fields["actions"] = deals + [_laid(fact) for fact in facts if isinstance(fact, Laid)]
    return fields


def _laid(laid: Laid) -> str:
    end = "" if laid.end is None else f" {laid.against or laid.end}"
    return f"p{laid.seat + 1} play {spell(laid.tiles)}{end}"
