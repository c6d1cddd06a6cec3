"""Who picks the game at a dealer's-choice table, and when it changes."""

from dataclasses import replace
from random import Random

from bot.engine import bombs, cash
from bot.engine.choice import POKER_GAMES, Choice
from bot.engine.hosting import Asker, require_host
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.games.catalog import GAMES
from bot.text.refusal import Refusal


def fitting(table: Table) -> tuple[str, ...]:
    """The listed games with a seat for everyone, and for those who are waiting if any has."""
    listed = _choice(table).games
    crowds = (min(table.size, len(table.seats) + len(table.waiting)), len(table.seats))
    fits = (tuple(key for key in listed if GAMES[key].most_seats >= crowd) for crowd in crowds)
    return next(filter(None, fits), POKER_GAMES[:1])


def chooser(table: Table) -> Player | None:
    """Between two orbits, the next hand's button. Before there is one, the host."""
    choice = table.choice
    if choice is None or choice.rotating or choice.hands or table.in_hand:
        return None
    if table.positions is None:
        return table.host
    positions = cash.upcoming(table)
    chair = positions.order[-1] if positions else None
    return next((seat.player for seat in table.seats if seat.chair == chair), None)


def picked(table: Table) -> bool:
    """A pick does not outlast its maker's turn to choose."""
    player = chooser(table)
    return bool(player and _choice(table).picked_at == _chair(table, player))


def awaited(table: Table) -> Player | None:
    """The person whose pick the next deal waits for."""
    player = chooser(table)
    undecided = table.positions and not picked(table)
    return player if player and undecided and not player.computer and fitting(table)[1:] else None


def pick(table: Table, user: int, game: str) -> Answered:
    player = chooser(table)
    if player is None:
        raise Refusal("No game is being chosen now. The button picks when this orbit ends.")
    if player.id != user:
        raise Refusal(f"It's {player.marked}'s choice. Yours comes with the button.")
    if game not in fitting(table):
        raise Refusal("That game no longer fits this table. Pick another.")
    table = replace(
        table, game=game, choice=replace(_choice(table), picked_at=_chair(table, player))
    )
    return table, f"You pick {GAMES[game].name}."


def before_deal(table: Table, rng: Random) -> Table:
    """Count this hand, first beginning an orbit if one is due. A bomb pot does not move the
    button, so it is not counted."""
    choice = table.choice
    if choice is None:
        return table
    if not choice.hands:
        game, sentence = _next_game(table, choice, rng)
        table = replace(table, game=game).telling(sentence)
        # One hand more than there are players, or the same button would always pick.
        hands = sum(map(table.ready, table.seats)) + (not choice.rotating)
        choice = replace(choice, hands=hands, picked_at=None)
    return replace(table, choice=replace(choice, hands=choice.hands - (not bombs.is_next(table))))


def set_listed(table: Table, asker: Asker, game: str, wanted: bool) -> Answered:
    require_host(table, asker, "change the list of games")
    choice = _choice(table)
    games = tuple(key for key in choice.games if key != game) + (game,) * wanted
    if len(games) < 2 or game not in POKER_GAMES:
        raise Refusal("The list needs two poker games. To play just one, use /table game.")
    return replace(table, choice=replace(choice, games=games)), ""


def set_rotating(table: Table, asker: Asker, rotating: bool) -> Answered:
    require_host(table, asker, "change how the game is chosen")
    return replace(table, choice=replace(_choice(table), rotating=rotating)), ""


def _next_game(table: Table, choice: Choice, rng: Random) -> tuple[str, str]:
    fits, player = fitting(table), chooser(table)
    if choice.rotating:
        after = choice.games.index(table.game) + 1 if table.game in choice.games else 0
        order = (choice.games * 2)[after if table.positions else 0 :]
        game = next((key for key in order if key in fits), fits[0])
        return game, f"This orbit is {GAMES[game].name}."
    if player and (player.computer or (picked(table) and table.game in fits)):
        game = rng.choice(fits) if player.computer else table.game
        return game, f"{player.name} picks {GAMES[game].name} for this orbit."
    game = table.game if table.game in fits else fits[0]
    return game, f"This orbit is {GAMES[game].name}."


def _chair(table: Table, player: Player) -> int:
    return table.seat(player.id).chair if table.positions else -1


def _choice(table: Table) -> Choice:
    if table.choice is None:
        raise Refusal("This table no longer plays dealer's choice. /table game brings it back.")
    return table.choice
