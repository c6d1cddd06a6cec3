"""Dealer's choice: who picks each orbit's game, and when it changes. A mixed game rotates."""

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.mixes import DEALERS_CHOICE, POKER_GAMES, game_name
from bot.table.commands import AdvisedRefusal, SetGame
from bot.table.events import OrbitBegan
from bot.table.formats import blinds, bomb_pots
from bot.table.formats.state import DealersChoice
from bot.table.hosting import require_host
from bot.table.player import Player
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase


def fitting(table: Table) -> tuple[str, ...]:
    """The listed games with a seat for everyone, and for those who are waiting if any has."""
    listed = _choice(table).games
    crowds = (min(table.size, len(table.seats) + len(table.waiting)), len(table.seats))
    seats = {key: GAMES[key].seats(table.rules) for key in listed}
    fits = (tuple(key for key in listed if seats[key] >= crowd) for crowd in crowds)
    return next(filter(None, fits), POKER_GAMES[:1])


def chooser(table: Table) -> Player | None:
    """Between two orbits, the next hand's button. Before there is one, the host."""
    choice = table.choice
    if choice is None or choice.rotating or choice.hands or table.in_hand or table.match:
        return None
    if table.positions is None:
        return table.host
    positions = blinds.upcoming(table)
    return blinds.ready(table)[positions.order[-1]].player if positions else None


def picked(table: Table) -> bool:
    """A pick does not outlast its maker's turn to choose."""
    player = chooser(table)
    return bool(player and _choice(table).picked_at == _chair(table, player))


def awaited(table: Table) -> Player | None:
    """The person whose pick the next deal waits for."""
    player = chooser(table)
    undecided = table.positions and not picked(table)
    return player if player and undecided and not player.computer and fitting(table)[1:] else None


def pick(step: Step, game: str) -> Step:
    table, player = step.table, chooser(step.table)
    if player is None:
        raise Refusal("No game is being chosen now. The button picks when this orbit ends.")
    if player.id != step.user:
        raise Refusal("It's {name}'s choice. Yours comes with the button.", name=player.marked)
    if game not in fitting(table):
        raise Refusal("That game no longer fits this table. Pick another.")
    return step.change(game=game, choice=replace(_choice(table), picked_at=_chair(table, player)))


def before_deal(step: Step) -> Step:
    """Count this hand, first beginning an orbit if one is due. A bomb pot does not move the
    button, so it is not counted."""
    choice = step.table.choice
    if choice is None:
        return step
    if not choice.hands:
        choice = replace(choice, orbits=choice.orbits + 1) if choice.mix else choice
        orbit = _next_orbit(step, choice)
        step = step.change(game=orbit.game).tell(orbit)
        # One hand more than there are players, or the same button would always pick.
        hands = len(blinds.ready(step.table)) + (not choice.rotating)
        choice = replace(choice, hands=hands, picked_at=None)
    counted = not bomb_pots.is_next(step.table)
    return step.change(choice=replace(choice, hands=choice.hands - counted))


def set_listed(step: Step, game: str, wanted: bool) -> Step:
    require_host(step, phrase("change the list of games"))
    choice = _free_choice(step.table)
    games = tuple(key for key in choice.games if key != game) + ((game,) if wanted else ())
    if len(games) < 2 or game not in POKER_GAMES:
        cause = phrase("The list needs two poker games. To play just one, change the game.")
        raise AdvisedRefusal(cause, step.table.id, SetGame(step.table.game, {}))
    return step.change(choice=replace(choice, games=games))


def set_rotating(step: Step, rotating: bool) -> Step:
    require_host(step, phrase("change how the game is chosen"))
    return step.change(choice=replace(_free_choice(step.table), rotating=rotating))


def _next_orbit(step: Step, choice: DealersChoice) -> OrbitBegan:
    if choice.mix:
        return OrbitBegan(choice.round.game, limit=choice.round.limit)
    table = step.table
    fits, player = fitting(table), chooser(table)
    if choice.rotating:
        after = choice.games.index(table.game) + 1 if table.game in choice.games else 0
        order = (choice.games * 2)[after if table.positions else 0 :]
        return OrbitBegan(next((key for key in order if key in fits), fits[0]))
    if player and player.computer:
        return OrbitBegan(step.request.rng.choice(fits), player.id)
    if player and picked(table) and table.game in fits:
        return OrbitBegan(table.game, player.id)
    return OrbitBegan(table.game if table.game in fits else fits[0])


def _chair(table: Table, player: Player) -> int:
    return table.seat(player.id).chair if table.positions else -1


def _choice(table: Table) -> DealersChoice:
    if table.choice is None:
        cause = phrase("This table no longer plays dealer's choice.")
        raise AdvisedRefusal(cause, table.id, SetGame(DEALERS_CHOICE, {}))
    return table.choice


def _free_choice(table: Table) -> DealersChoice:
    if table.mix:
        cause = phrase("The games of {mix} are fixed.", mix=game_name(table.mix))
        raise AdvisedRefusal(cause, table.id, SetGame(DEALERS_CHOICE, {}))
    return _choice(table)
