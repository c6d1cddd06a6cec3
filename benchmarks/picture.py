"""Pictures, drawn and encoded, beside Pillow's default PNG of them (medians): one table of nine,
and then 300 tables of six in a worker process, which needs Linux."""

import asyncio
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count, islice
from math import log10
from pathlib import Path
from random import Random
from statistics import mean, median
from string import ascii_lowercase
from typing import Any

from PIL import Image, ImageChops, ImageStat

from benchmarks.report import report, seconds
from bot.games.pieces import CARDS
from bot.runtime.process_pool import ProcessPool
from bot.table.player import Player
from renderers.common.picture import Picture, encode
from renderers.common.scene import Scene, Sitter
from renderers.families import draw_seat, draw_table, paint_table
from tests.games.dealing import Played, random_move, setup_for

_NAMES = ("Maya", "Дмитрий", "Jonas", "Sofía", "Theo", "Priya", "Νίκος", "Lena", "Bartholomew")
_TABLES = 300
_ROUNDS = 12


def run() -> None:
    _one_table()
    asyncio.run(_go_round())


def _one_table() -> None:
    drawn, saved, sizes, fidelity = [], [], [], []
    for scene, _ in islice(_moments(0, _NAMES), 169):
        drawn.append(seconds(partial(draw_table, scene)))
        image, data = paint_table(scene).convert("RGB"), draw_table(scene).data
        saved.append(seconds(partial(image.save, BytesIO(), "PNG")))
        sizes.append(len(data))
        errors = ImageStat.Stat(ImageChops.difference(image, Image.open(BytesIO(data)))).rms
        fidelity.append(20 * log10(255 / mean(errors)))
    ours, baseline = 1000 * median(drawn), 1000 * median(saved)
    figures = f"{ours:.1f} ms, the PNG save alone {baseline:.0f}: {ours / baseline:.2f} of it"
    report(f"{len(drawn)} moments of play", figures, "a third", ours / baseline <= 1 / 3)
    figures = f"{max(sizes) / 1000:.0f} KB at most, and a PSNR of {min(fidelity):.1f} dB at least"
    report("Size", figures, "150 KB and 36 dB", max(sizes) < 150_000 and min(fidelity) >= 36)


async def _go_round() -> None:
    """Each table has its own names and stacks, and is drawn again only after all the others."""
    tables = [_moments(table, _names(table)) for table in range(_TABLES)]
    for table, moments in enumerate(tables):
        next(islice(moments, table % 17, None))
    pool = ProcessPool(most_workers=1, backlog=32, low_priority=False)
    worker = await pool(os.getpid)

    async def cost(
        draw: Callable[[Any], Picture], subjects: Sequence[object]
    ) -> tuple[float, float]:
        """Milliseconds of processor time for each picture, in the worker and in the bot."""
        theirs, ours = await pool(time.process_time), time.process_time()
        await asyncio.gather(*(pool(draw, subject) for subject in subjects))
        theirs, ours = await pool(time.process_time) - theirs, time.process_time() - ours
        return 1000 * theirs / len(subjects), 1000 * ours / len(subjects)

    public, private, memory = [], [], []
    for _ in range(_ROUNDS):
        scenes, seats = zip(*map(next, tables), strict=True)
        public.append(await cost(draw_table, scenes))
        private.append(await cost(draw_seat, seats))
        memory.append(_megabytes(worker))
    await pool.close()

    images, began = [paint_table(scene) for scene in scenes[:10]], time.process_time()
    for image in images:
        image.save(BytesIO(), "PNG")
    baseline, began = 100 * (time.process_time() - began), time.process_time()
    for image in images:
        encode(image)
    encoding = 100 * (time.process_time() - began)
    table, bots_share = map(median, zip(*public, strict=True))
    figures = (
        f"{table:.1f} ms of the worker's processor time ({encoding:.1f} to encode, and"
        f" {public[0][0]:.1f} in the first round) and {bots_share:.2f} of the bot's;"
        f" from a player's seat {median(ms for ms, _ in private):.1f};"
        f" the PNG save alone {baseline:.0f}"
    )
    report(f"Round {_TABLES} tables of six, {_ROUNDS} times", figures, "4 ms", table <= 4)
    figures = f"{memory[_ROUNDS // 2]:.0f} MB halfway, and {memory[-1]:.0f} at the end"
    report("The worker's memory", figures, "200 MB", memory[-1] < 200)


def _megabytes(process: int) -> float:
    pages = Path(f"/proc/{process}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _names(table: int) -> list[str]:
    rng = Random(table)
    return ["".join(rng.choices(ascii_lowercase, k=rng.randint(4, 14))).title() for _ in range(6)]


def _moments(table: int, names: Sequence[str]) -> Iterator[tuple[Scene, Scene]]:
    """After each move, the table as everyone sees it, and as the player who made it does."""
    rng, size = Random(table), len(names)
    for number in count(1):
        setup = setup_for([rng.randint(400, 2000) for _ in names])
        played = Played(setup, rng.sample(CARDS, len(CARDS)))
        while not played.over:
            played.play(move := random_move(rng, played.decision))
            view = played.view()
            sitters = tuple(
                Sitter(seat, Player(table * size + seat, name), view.players[seat].stack, seat)
                for seat, name in enumerate(names)
            )
            to_act = () if played.over else (played.decision.seat,)
            title = "No-limit Texas Hold'em · 5/10"
            scene = Scene(title, size, sitters, table + number, view, size - 1, to_act)
            yield scene, replace(scene, play=played.view(move.seat))
