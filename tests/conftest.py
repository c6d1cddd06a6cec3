import compileall
import gc
import logging
import os

import pytest

from tests.room import open_room


def pytest_sessionstart(session):
    """Tests start hundreds of processes. Where Python is told to write no bytecode, as it is in
    many containers, each would compile the whole bot again."""
    if not hasattr(session.config, "workerinput"):
        for package in ("bot", "cogs", "renderers", "tests"):
            compileall.compile_dir(session.config.rootpath / package, quiet=1)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for another process or a timeout."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Or each full collection would go through all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def no_logged_errors(caplog):
    """A test that expects an error takes it out of this list."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(record.getMessage())
    logging.getLogger().addHandler(handler)
    yield errors
    logging.getLogger().removeHandler(handler)
    assert errors == []


@pytest.fixture
async def room(tmp_path, no_logged_errors):
    async with open_room(tmp_path / "homegame.db") as room:
        yield room


@pytest.fixture
def drawn_from(room):
    """What the renderer was handed for a message's picture."""
    return lambda message: room.drawn[room.read(message).pictures[0][2]][-1][0]
