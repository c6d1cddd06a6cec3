import os

import pytest

from tests.standin import StandIn


@pytest.fixture
async def standin():
    async with StandIn().serving() as serving:
        yield serving


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working directory, empty, with none of the developer's own settings."""
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "HOMEGAME_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path
