"""A nine-seat picture, drawn and encoded, beside Pillow's default PNG of it (medians)."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from math import log10
from random import Random
from statistics import mean, median

from PIL import Image, ImageChops, ImageStat

from benchmarks.report import report, seconds
from bot.games.pieces import CARDS
from bot.table.player import Player
from renderers.common.scene import Scene, Sitter
from renderers.families import draw_table, paint_table
from tests.games.dealing import Played, random_move, setup_for

_NAMES = ("Maya", "Дмитрий", "Jonas", "Sofía", "Theo", "Priya", "Νίκος", "Lena", "Bartholomew")


def run() -> None:
    drawn, saved, sizes, fidelity = [], [], [], []
    for scene in _scenes():
        drawn.append(seconds(partial(draw_table, scene)))
        image, data = paint_table(scene).convert("RGB"), draw_table(scene).data
        saved.append(seconds(partial(image.save, BytesIO(), "PNG")))
        sizes.append(len(data))
        errors = ImageStat.Stat(ImageChops.difference(image, Image.open(BytesIO(data)))).rms
        fidelity.append(20 * log10(255 / mean(errors)))
    ours, baseline = 1000 * median(drawn), 1000 * median(saved)
    figures = f"{ours:.0f} ms, the PNG save alone {baseline:.0f}: {ours / baseline:.2f} of it"
    report(f"{len(drawn)} moments of play", figures, "a third", ours / baseline <= 1 / 3)
    figures = f"{max(sizes) / 1000:.0f} KB at most, and a PSNR of {min(fidelity):.0f} dB at least"
    report("Size", figures, "150 KB", max(sizes) < 150_000)


def _scenes() -> Iterator[Scene]:
    rng = Random(0)
    for number in range(1, 6):
        setup = setup_for([rng.randint(400, 2000) for _ in _NAMES])
        played = Played(setup, rng.sample(CARDS, len(CARDS)))
        while not played.over:
            played.play(random_move(rng, played.decision))
            view = played.view()
            sitters = tuple(
                Sitter(seat, Player(seat, name), view.players[seat].stack, seat)
                for seat, name in enumerate(_NAMES)
            )
            to_act = () if played.over else (played.decision.seat,)
            yield Scene("No-limit Texas Hold'em · 5/10", 9, sitters, number, view, 8, to_act)
