"""From a Goat record's fields to its players, its score sheet and its boneyard."""

from bot.games.catalog import AnyGame
from bot.games.contract import Setup, Sheet
from bot.games.dominoes.scoring import side_count
from bot.games.dominoes.state import HAND_SIZE
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces, known
from bot.games.tiles import TILES
from bot.records.actions import read_action, written_tiles
from bot.records.fields import MOST_ACTIONS, Fields, array, chips, chips_each, described
from bot.text.refusal import Refusal

_BY_SIDE = ("_scores", "_waiting")


def goat_setup(fields: Fields, game: AnyGame, rules: Rules) -> Setup:
    rows = {name: chips_each(fields, name) for name in _BY_SIDE if name in fields}
    leader = chips(fields["_leader"], "_leader", least=1) if "_leader" in fields else None
    players, settled = _dealt_in(fields, game)

    def misfit(count: int) -> str | None:
        sides = side_count(count)
        for name, row in rows.items():
            if len(row) != sides:
                return f"{name} should have an entry for each of {sides} sides, not {len(row):,}."
        if leader and leader > count:
            return f"_leader: there is no p{leader}, as the deal has {count} players."
        return None

    # A record that stops among its deals may have players still to come.
    counts = range(players, (players if settled else game.most_seats) + 1)
    count = next((count for count in counts if not misfit(count)), None)
    if count is None:
        raise Refusal(misfit(players) or "")
    scores, waiting = (rows.get(name, ()) for name in _BY_SIDE)
    carry = chips(fields.get("_carry", 0), "_carry")
    sheet = Sheet(scores, waiting, carry, leader - 1 if leader else None)
    return Setup(game.key, (0,) * count, rules, sheet=sheet)


def read_boneyard(fields: Fields, players: int) -> Pieces:
    """In drawing order. It may stop short."""
    written = fields.get("_boneyard", "")
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        written = ",".join(written)
    if not isinstance(written, str):
        raise Refusal(f'_boneyard should be tiles, as in "6-4,?-?", not {described(written)}.')
    try:
        tiles = written_tiles(written)
    except Refusal as unread:
        raise Refusal(f"_boneyard: {unread}") from None
    left = len(TILES) - HAND_SIZE * players
    if len(tiles) > left:
        raise Refusal(f"_boneyard: {players} players leave {left} tiles, not {len(tiles):,}.")
    for piece in tiles:
        if known([piece]) and tiles.count(piece) > 1:
            raise Refusal(f"_boneyard: {piece} is there twice.")
    return tiles


def _dealt_in(fields: Fields, game: AnyGame) -> tuple[int, bool]:
    """No field counts the players, so the deals do. Also gives whether a play follows them."""
    players = 2
    for action in array(fields, "actions")[:MOST_ACTIONS]:
        try:
            move = read_action(action, game.most_seats, game)
        except Refusal:
            # The playback will stop here and blame it, so the count need only fit the fields.
            return players, False
        if move and move.verb != "hole":
            return players, True
        if move and move.seat is not None:
            players = max(players, move.seat + 1)
    return players, False
