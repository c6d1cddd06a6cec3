import re
from pathlib import Path
from random import Random

from bot.games.catalog import GAMES
from bot.games.poker import variants
from bot.games.poker.game import Poker
from bot.players import computer
from bot.players.levels import Mind
from tests.games.dealing import random_deal, random_setup

_PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"


def test_the_variant_in_the_docs_plays_with_no_other_change(monkeypatch):
    names = dict(vars(variants))
    exec(re.search(r"```python\n(.*?)```", _PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    monkeypatch.setitem(GAMES, "big-omaha", Poker(names["BIG_OMAHA"]))
    showdowns = 0
    for seed in range(20):
        rng = Random(seed)
        played = random_deal(rng, random_setup(rng, "big-omaha"))
        while not played.over:
            decision = played.status.decisions[0]
            view = played.view(decision.seat)
            played.play(computer.think(view, decision, Mind("easy"), seed).move)
        showdowns += any(len(player.shown) == 5 for player in played.view().players)
    assert showdowns > 5
