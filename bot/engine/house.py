"""What all tables share."""

from dataclasses import dataclass
from random import Random

from bot.engine.clock import Clock
from bot.engine.journal import Journal
from bot.engine.stage import Stage


@dataclass(frozen=True, slots=True)
class House:
    journal: Journal
    stage: Stage
    clock: Clock
    rng: Random
    pace: float
