import pytest

from bot.games.catalog import GAMES
from renderers.common.rules_chart import draw_chart


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_games_chart_is_under_150_kb(game):
    assert len(draw_chart(game.chart, game.betting).data) < 150_000


def test_notes_are_not_drawn_as_a_ranking():
    chart = GAMES["goat"].chart
    assert draw_chart(chart, ranked=False) != draw_chart(chart)
