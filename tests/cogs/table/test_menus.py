"""More…, its forms, and the buttons that answers offer."""

import pytest

from bot.games.catalog import GAMES
from tests.cogs.steps.goat import begin_match
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, form_values, said


async def tap(room, member, *labels):
    for label in labels:
        result = await room.click(member, label, room.last_private(member))
    return result


def offered(room, member):
    return list(buttons(room.last_private(member)))


async def test_more_is_short_and_keeps_the_hosts_tools_on_a_page_of_their_own(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, buyins=(1500, 1500))
    seat = [
        "Top up…",
        "Sit out",
        "Leave",
        "Rules",
        "House rules",
        "My hands",
        "Dispute",
        "My seat…",
    ]
    before = len(room.private(ann))
    await room.more(ann)
    assert offered(room, ann) == [*seat, "Host…"]
    assert room.answer(ann).seal == room.read(room.dm(ann)).seal
    await tap(room, ann, "Host…", "Pause")
    assert room.read().paused and "Pause" not in offered(room, ann)
    await tap(room, ann, "Resume", "Back")
    assert offered(room, ann) == [*seat, "Host…"] and len(room.private(ann)) == before + 1
    await room.more(room.cy)
    assert offered(room, room.cy) == ["Join", "Rules", "House rules", "My hands"]
    assert room.answer(room.cy).seal is None


async def test_more_shows_the_stack_as_it_is_and_tops_up_when_the_hand_ends(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.play((bob, "raise", 300), (ann, "allin"))
    await room.more(bob)
    assert "Your stack is **700**" in room.answer(bob)
    await tap(room, bob, "Top up to 1,000")
    await room.play((bob, "fold"))
    assert await room.chips(bob) == [(8700, 1000)]

    assert "can't top up to 9,000" in await room.fill(
        bob, await room.more(bob, "Top up…"), {"Bring my stack up to": "9k"}
    )
    form = await room.more(bob, "Top up…")
    await room.restart()
    await room.fill(bob, form, {"Bring my stack up to": "1.5k"})
    await room.play((ann, "fold"))
    assert await room.chips(bob) == [(8205, 1500)]


async def test_a_top_up_is_by_an_amount_or_to_one_and_not_both(room):
    await room.seat(room.ann, buyins=(500,))
    assert "not both" in await room.do(room.ann, "table topup", amount="5", to="900")
    for options, stack in (({"amount": "100"}, 600), ({"to": "900"}, 900), ({}, 1000)):
        await room.do(room.ann, "table topup", **options)
        assert await room.chips(room.ann) == [(10_000 - stack, stack)]


async def test_no_button_of_more_takes_a_panel_away_for_good(room):
    ann = room.ann
    await room.start(ann, room.bob)
    await room.do(ann, "cards")
    panel = room.panel(ann)
    for label in ("My hands", "Rules"):
        await room.click(ann, "More…", panel)
        assert (await room.click(ann, label, panel)).followups
        assert panel.id in [one.id for one in room.panels(ann)]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_each_rule_is_in_a_form_that_changes_nothing_if_sent_as_it_came(room, game):
    ann, fields = room.ann, set()
    await room.seat(ann, game=game)
    if any(rule.name == "bomb_pots" for rule in GAMES[game].house_rules):
        await room.set_rules(ann, **{"Bomb pots": "on call"})
    await room.do(ann, "table settings")
    for label in offered(room, ann)[:-1]:
        form = await tap(room, ann, label)
        fields |= set(form_values(form))
        assert "as it was" in await room.fill(ann, form, {})
    titles = {str(rule.title) for rule in GAMES[game].house_rules if rule.name != "pot_limit"}
    assert fields >= {"Clock", *titles}


async def test_a_forms_rules_are_changed_all_together_or_not_at_all(room):
    ann = room.ann
    await room.seat(ann, game="goat")
    changes = {"Clock": "2m", "Target": "300", "Wager": "9k"}
    answer = await room.fill(ann, await room.more(ann, "House rules", "General…"), changes)
    assert "Nothing was changed. Wager: " in answer and "2,000" in answer
    form = await tap(room, ann, "General…")
    assert form_values(form) == {"Clock": "45 seconds", "Target": "100", "Wager": ""}
    await room.fill(ann, form, changes | {"Wager": "1k"})
    form = await tap(room, ann, "General…")
    assert form_values(form) == {"Clock": "2 minutes", "Target": "300", "Wager": "1,000"}


async def test_house_rules_shows_what_is_in_force_apart_from_what_will_change(room):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob, game="goat")
    await begin_match(room, [ann, bob])
    await room.set_rules(ann, Target="300", Clock="2m")
    now, later = (await room.do(bob, "table settings")).split("Changing when this match ends")
    assert "Target: 100" in now and "Clock: 45 seconds" in now
    assert "Target: 300" in later and "Clock: 2 minutes" in later and "Wager" not in later


async def test_the_game_and_the_stakes_are_changed_in_one_form(room):
    ann = room.ann
    await room.do(room.admin, "stakes set", name="big", small_blind="10", big_blind="20")
    await room.start(ann, room.bob)
    form = await room.more(ann, "Host…", "Change game…")
    await room.fill(ann, form, {"Game": "Omaha", "Stakes": "+big"})
    now, later = (await room.do(ann, "table settings")).split("Changing when this hand ends")
    assert "Hold'em" in now and "Game: Omaha" in later
    await room.play((room.bob, "fold"))
    assert room.read().game == "Pot-limit Omaha" and room.read().pot == 30


async def test_each_answer_offers_the_next_step_as_a_button(room):
    ann, bob = room.ann, room.bob
    await room.do(ann, "table join")
    await tap(room, ann, "Open a table", "Texas Hold'em")
    await room.do(bob, "table sitout")
    assert said(await tap(room, bob, "Join")).seated
    await room.do(bob, "table sitout")
    await tap(room, bob, "I'm back")
    await room.do(bob, "account delete")
    await tap(room, bob, "Leave")
    assert await room.chips(bob) == [(10_000, 0)] and offered(room, bob) == ["Join"]
    await room.do(ann, "table kick", member=bob)
    await tap(room, ann, "Let them back")
    assert (await room.do(bob, "table join")).seated


async def test_a_table_in_another_channel_is_offered_as_a_link(room):
    other = room.guild.create_text_channel("other")
    await room.seat(room.ann)
    for command in ("table leave", "account delete"):
        _, address, _ = (await room.do(room.ann, command, other)).controls[0]
        assert address.endswith(f"/{room.channel.id}")


async def test_a_tournament_is_opened_and_cancelled_by_taps(room):
    await room.do(room.ann, "tournament status")
    await tap(room, room.ann, "Open a one-hour Hold'em tournament", "Register for 1,000")
    assert await room.chips(room.ann) == [(9000, 1000)]
    await room.more(room.ann, "Host…", "Cancel tournament")
    assert await room.chips(room.ann) == [(10_000, 0)]

    await begin_tournament(room, room.ann, room.bob)
    await room.do(room.ann, "tournament cancel")
    await tap(room, room.ann, "Yes, cancel it")
    await room.click(room.bob, "Agree to cancel")
    await tap(room, room.bob, "Yes, cancel it")
    assert await room.chips(room.ann, room.bob) == [(10_000, 0)] * 2


async def test_a_question_whose_yes_is_refused_keeps_no_buttons(room):
    await room.seat(room.ann, room.bob)
    await room.more(room.ann, "Host…", "Close table")
    question = room.last_private(room.ann)
    await room.do(room.ann, "table host", member=room.bob)
    result = await room.click(room.ann, "Yes, close it", question)
    assert not result.followups and not said(result).controls
    assert said(result).refusal == "not the host"
