"""Parts of messages, given inputs that would take too long to play."""

import re
from datetime import date
from typing import get_args

import discord
import pytest

from bot.club.members import Name
from bot.club.nights import Night, NightPot, Sitting, Span, Taking
from bot.table.events import NoticeKind
from cogs.core.text import plain
from cogs.core.tokens import describe
from cogs.live.messages.events import NOTICES
from cogs.live.messages.night_graph import night_art
from cogs.recap.messages import night_recap


def test_a_crowds_books_fit_a_message_and_still_sum_to_zero():
    nets = [(user - 45) * 10**10 for user in range(1, 90)]
    sittings = [Sitting(1, u, 0, 9, 10**12, 10**12 + net, 0) for u, net in enumerate(nets, 1)]
    takings = [Taking(1, s.user, "holdem", s.buy_out, s.net, max(s.net, 0)) for s in sittings[::11]]
    names = {sitting.user: Name("*" * 32, "star") for sitting in sittings}
    night = Night(
        date(2026, 1, 2), tuple(sittings), (NightPot(1, "holdem", tuple(takings)),), names
    )
    message = night_recap([Span(n, 10**18 + n, 0, 9) for n in range(50)], night)
    told = re.findall(r"(?:\*|others) ([+−][\d,]+)", message.text)
    assert len(told) == 40 and "49 others even" in message.text and len(message.text) < 7000
    assert sum(int(net.replace("−", "-").replace(",", "")) for net in told) == 0
    assert len(message.file.text.splitlines()) == 90


def test_a_stacks_line_steps_up_at_a_rebuy_and_breaks_while_its_owner_is_gone():
    hands = [(0, -100), (150, 50), None, (140, -10), None, (320, 20)]
    pots = tuple(
        NightPot(n, "holdem", (Taking(n, 1 if own else 2, "holdem", *own or (9, 0), 9),))
        for n, own in enumerate(hands, 1)
    )
    names = {1: Name("ann", "ann"), 2: Name("bob", "bob")}
    night = Night(None, tuple(Sitting(1, user, 0, 9, 1, 1, 0) for user in names), pots, names)
    line = night_art(night).args[0].lines[0]
    assert line.points == (
        (0, 100),
        (1, 0),
        (1, 100),
        (2, 150),
        (3, 150),
        (4, 140),
        (5, 300),
        (6, 320),
    )
    assert line.breaks == (6,)


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@123456789012345678>",
        "<t:1:R>",
        "[free](https://x.example)",
        "discord.gg/abc",
        "||x|| **y** `z`",
        "# big",
        "> quote\n- list",
        "\u202ekcab",
    ],
)
def test_a_members_text_stays_text(name):
    bare = re.sub(r"\\.", "", plain(name))
    assert not re.search(r"@\w|<[@#t:]|://|\.gg|[*|`\[\n\u202e]|^[#>-]", bare)
    assert re.sub(r"\\(.)|\u200b", r"\1", plain(name)) == " ".join(
        name.replace("\u202e", "").split()
    )


def test_the_log_names_the_field_that_discord_refused_but_not_what_it_held():
    class Response:
        status, reason = 400, "Bad Request"

    errors = {"components": {"0": {"_errors": [{"message": 'Value "As Kd" is too long'}]}}}
    error = discord.HTTPException(Response, {"code": 50035, "message": "Invalid", "errors": errors})
    assert describe(error) == "Discord answered 400 (code 50035, components.0)"


def test_every_kind_of_notice_has_its_sentence():
    kinds = {kind for group in get_args(NoticeKind) for kind in get_args(group)}
    assert "paused" in kinds and kinds == set(NOTICES)
