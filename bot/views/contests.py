"""An admin may not suspend an opponent out of a match or a tournament."""

from bot.text.phrases import Refusal
from bot.views.table import TableView


def require_no_contest(view: TableView, admin: int, member: int) -> None:
    """A match or a tournament goes on without a suspended player, who then loses by timeouts."""
    if view.practice:
        return
    match, event = view.match, view.tournament
    if match and match.running and {admin, member} <= {player.id for player in match.everyone}:
        raise Refusal(
            "You're in a match with that member, so until it ends another admin must suspend them."
        )
    if event and event.started:
        still_in = (entrant.player.id for entrant in event.entrants if not entrant.out)
        if {admin, member} <= {*still_in, *event.may_reenter}:
            raise Refusal(
                "You're both still in a tournament, so another admin must suspend that member."
            )
