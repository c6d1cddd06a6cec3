"""The chips that players put up for a match, which the table holds in escrow."""

from collections.abc import Collection, Mapping

from bot.frozen import replace
from bot.games.dominoes.variants import VARIANTS, sides_of
from bot.games.dominoes.view import DominoView
from bot.table.events import Escrowed, MatchEnded, Share
from bot.table.formats.state import Match
from bot.table.step import Step


def put_up(step: Step, user: int, chips: int) -> Step:
    return step.change_format(wagers={**step.table.wagers, user: chips}).pay(user, chips, "wager")


def give_back(step: Step, user: int) -> Step:
    wagers = step.table.wagers
    rest = {other: chips for other, chips in wagers.items() if other != user}
    return step.change_format(wagers=rest).pay(user, -wagers[user], "wager")


def note_stopping(step: Step, users: Collection[int]) -> Step:
    """They are cutting short any match that they are in."""
    if (match := step.table.match) is None:
        return step
    stopping = (player.id for player in match.players if player.id in users)
    return step.change_format(match=replace(match, stopped_by=(*match.stopped_by, *stopping)))


def note_departures(step: Step) -> Step:
    """Whoever has given up their seat has stopped playing. Someone who was kicked had no choice."""
    table = step.table
    gone = (user for user in table.wagers if table.find(user) is None)
    return note_stopping(step, [user for user in gone if table.mark(user) not in table.kicked])


def shares(match: Match, goats: Collection[int], took: Mapping[int, int]) -> tuple[Share, ...]:
    """`goats` are sides, and `took` is by place. If nobody takes anything, nobody pays."""
    wager, found = match.wager if took else 0, []
    sides = len(sides_of(match.game, len(match.players)))
    for at, player in enumerate(match.players):
        side, chips = at % sides, took.get(at, 0)
        goat = side in goats
        found.append(Share(player.id, chips - wager, chips, goat, 1 + goat, side, int(bool(wager))))
    return tuple(found)


def call_off(step: Step) -> Step:
    """End any match undecided, and give every wager back. A player who stops it while they are
    behind has lost it, or that would be a way to save a rating."""
    table, match = step.table, step.table.match
    if match and not table.wagered and len(set(scores := _scores_now(step, match))) > 1:
        result = shares(match, VARIANTS[match.game].losing(scores), {})
        if any(one.singled_out and one.user in match.stopped_by for one in result):
            step = step.emit(MatchEnded(result, match.game))
    if table.wagered:
        step = step.emit(Escrowed({user: -chips for user, chips in table.wagers.items()}))
    for user in table.wagers:
        step = give_back(step, user)
    return step.change_format(match=None) if table.match else step


def _scores_now(step: Step, match: Match) -> tuple[int, ...]:
    """All Fives scores during a deal, before anything is on the match's sheet."""
    view = step.hand.view(None) if step.hand and step.table.in_hand else None
    return (view.sheet_now if isinstance(view, DominoView) else match.sheet).scores
