"""The stand-in is as strict as it claims, or the tests that rest on it would prove little."""

import json

import aiohttp
import pytest

from tests.process.limits import Limit
from tests.process.member import Member
from tests.standin import TOKEN, StandIn, until

DEFER = {"type": 6}


class Client:
    """The bot's side, without discord.py's retries."""

    def __init__(self, standin, session):
        self.standin, self.session = standin, session
        self.channel = standin.backend.create_channel(standin.guild.id, "poker").id
        self.member = Member(standin, "Ann")
        self.messages = standin.backend.messages[self.channel]

    async def call(self, method, path, **body):
        url, headers = f"{self.standin.url}/api/v10{path}", {"Authorization": f"Bot {TOKEN}"}
        async with self.session.request(method, url, headers=headers, **body) as response:
            text = await response.text()
            return response, json.loads(text) if text else None

    async def post(self, **fields):
        path = f"/channels/{self.channel}/messages"
        return await self.call("POST", path, json={"content": "Hello", **fields})

    async def tapped(self):
        _, posted = await self.post()
        return self.member.tap(self.messages[int(posted["id"])], "button")

    async def defer(self, asked):
        path = f"/interactions/{asked.record.id}/{asked.record.token}/callback"
        return await self.call("POST", path, json=DEFER)

    async def edit(self, asked):
        application = self.standin.backend.application_id
        path = f"/webhooks/{application}/{asked.record.token}/messages/@original"
        return await self.call("PATCH", path, json={"content": "Edited"})


@pytest.fixture
async def client():
    async with StandIn().serving() as standin, aiohttp.ClientSession() as session:
        yield Client(standin, session)


async def test_a_channels_sixth_request_in_five_seconds_gets_a_429_that_discord_py_retries(client):
    answers = [await client.post() for _ in range(6)]

    assert [response.headers["X-RateLimit-Remaining"] for response, _ in answers] == [*"432100"]
    response, body = answers[-1]
    assert (response.status, body["global"], len(client.messages)) == (429, False, 5)
    assert 0 < body["retry_after"] <= 5
    assert response.headers["Via"] and response.headers["Content-Type"] == "application/json"


async def test_the_global_limit_counts_every_request_but_an_interactions(client):
    rest = client.standin.rest
    rest.limits.overall = Limit(rest.limits.overall.requests, 60)
    asked = await client.tapped()
    answers = [await client.call("GET", "/users/@me") for _ in range(50)]

    assert [response.status for response, _ in answers] == [200] * 49 + [429]
    assert answers[-1][1]["global"]
    assert (await client.defer(asked))[0].ok and (await client.edit(asked))[0].ok
    assert [call.counted for call in rest.calls] == [True] * 51 + [False] * 2


async def test_an_acknowledgement_is_timed_and_one_after_three_seconds_is_refused(client):
    prompt, late = await client.tapped(), await client.tapped()
    await client.defer(prompt)
    await until(lambda: late.missed)
    _, refusal = await client.defer(late)

    assert 0 < prompt.acknowledged_after < 3
    assert (refusal["code"], late.acknowledged_after) == (10062, None)


async def test_a_token_lasts_fifteen_minutes(client):
    asked = await client.tapped()
    await client.defer(asked)

    client.standin.rest.age_tokens(14 * 60)
    assert (await client.edit(asked))[0].ok
    client.standin.rest.age_tokens(60)
    assert (await client.edit(asked))[1]["code"] == 50027


async def test_only_an_enforced_nonce_brings_back_the_first_message(client):
    _, first = await client.post(nonce="1", enforce_nonce=True)
    _, repeat = await client.post(nonce="1", enforce_nonce=True, content="Changed")
    assert (repeat["id"], repeat["content"]) == (first["id"], "Hello")

    client.standin.backend.delete_message(client.channel, int(first["id"]))
    assert (await client.post(nonce="1", enforce_nonce=True))[1]["code"] == 10008
    assert (await client.post(nonce="1"))[0].ok
    assert (await client.post(nonce="1" * 26))[0].status == 400


async def test_an_upload_keeps_its_name_size_and_alt_text(client):
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", json.dumps({"attachments": [{"id": 0, "description": "Felt"}]}))
    form.add_field("files[0]", b"picture", filename="table.png")
    _, posted = await client.call("POST", f"/channels/{client.channel}/messages", data=form)

    (file,) = posted["attachments"]
    assert (file["filename"], file["size"], file["description"]) == ("table.png", 7, "Felt")


async def test_each_token_has_a_limit_of_its_own(client):
    client.standin.rest.limits.per_token = Limit(5, 60)
    busy, other = await client.tapped(), await client.tapped()
    await client.defer(busy)
    await client.defer(other)
    answers = [await client.edit(busy) for _ in range(6)]

    assert [response.status for response, _ in answers] == [200] * 5 + [429]
    assert not answers[-1][1]["global"]
    assert (await client.edit(other))[0].ok
