"""Ratings at a game that is played in matches, folded from the matches' results."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.club import places
from bot.club.places import Places, Score
from bot.store import finishes
from bot.store.database import Sql
from bot.store.finishes import Finish

_NEWCOMER = 1000
_SCALE = 40


def scores(results: Iterable[Finish]) -> list[Score]:
    """A rating is the skill that a player almost surely has, so one lucky match leads nobody."""
    model, played = PlackettLuce(), Counter[int]()
    skills: defaultdict[int, PlackettLuceRating] = defaultdict(model.rating)
    for _, match in groupby(results, lambda one: one.contest):
        sides = [list(side) for _, side in groupby(match, lambda one: one.side)]
        teams = [[skills[one.user] for one in side] for side in sides]
        rated = model.rate(teams, ranks=[side[0].place for side in sides])
        for side, team in zip(sides, rated, strict=True):
            skills.update((one.user, skill) for one, skill in zip(side, team, strict=True))
            played.update(one.user for one in side)
    return [
        Score(user, round(_NEWCOMER + _SCALE * skill.ordinal()), played[user])
        for user, skill in skills.items()
    ]


async def table(sql: Sql, server: int, game: str) -> Places:
    return await places.ranked(sql, server, scores(await finishes.of_matches(sql, server, game)))
