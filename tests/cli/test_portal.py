"""What the operator sets in Discord's developer portal."""

from tests.cli.test_doctor import channel, doctor
from tests.process.member import Member

POLICY = "https://example.com/privacy"


async def test_an_entry_point_command_is_kept_and_is_not_called_stale(standin, folder):
    channel(standin, "poker")
    standin.rest.entry_point = {"id": "7", "name": "launch", "type": 4, "handler": 2}
    first = await standin.launch(folder)
    await first.says("Connected as")
    assert "Synced" in first.log and await first.stop() == 0

    assert "Discord has all" in await doctor(standin, folder, 0)
    second = await standin.launch(folder)
    await second.says("Connected as")
    assert "Synced" not in second.log


async def test_the_doctor_covers_public_bot_and_the_privacy_policy(standin, folder):
    report = await doctor(standin, folder, 1)
    assert "note  Public Bot is on" in report and "Privacy Policy URL" in report

    standin.rest.application = {"bot_public": False, "privacy_policy_url": POLICY}
    report = await doctor(standin, folder, 1)
    assert "ok    Public Bot is off" in report and POLICY in report
    assert "Privacy Policy URL" not in report


async def test_help_links_to_the_applications_privacy_policy(standin, folder):
    standin.rest.application = {"privacy_policy_url": POLICY}
    poker, ann = standin.backend.create_channel(standin.guild.id, "poker"), Member(standin, "Ann")
    await (await standin.launch(folder)).says("Connected as")

    shown = await ann.type(poker.id, "help").answered()
    links = [(b["label"], b.get("url")) for row in shown.components for b in row["components"]]
    assert ("Privacy policy", POLICY) in links
