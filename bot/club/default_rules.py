"""The house rules that a server's new tables start with, game by game."""

from dataclasses import field

from bot.games.house_rules import USUAL_CLOCK, Rules
from bot.store import clubs, codec, log
from bot.store.database import DatabaseClient
from bot.stored import stored


@stored("house rules")
class HouseRules:
    rules: Rules = field(default_factory=dict)
    clock: int = USUAL_CLOCK


class DefaultRules(DatabaseClient):
    async def of(self, server: int, game: str) -> HouseRules:
        saved = await clubs.house_rules(self._database.reader, server, game)
        return codec.load(HouseRules, saved) if saved else HouseRules()

    async def save(
        self, server: int, game: str, house_rules: HouseRules, entry: log.Entry
    ) -> log.Entry:
        async with self._database.transaction() as sql:
            await clubs.put_house_rules(sql, server, game, codec.dump(house_rules))
            return await log.add(sql, server, entry)
