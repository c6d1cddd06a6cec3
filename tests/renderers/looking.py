"""What tests see in a picture."""

from itertools import combinations

from renderers.common.picture import BENEATH
from renderers.poker import table


def parts_of(scene):
    return table.parts_of(scene, scene.play)


def holds(image, colour):
    return colour in {pixel[:3] for _, pixel in image.getcolors(1 << 20)}


def assert_apart(boxes, size):
    for kind, box in boxes:
        assert box.left >= 0 and box.right <= size[0], kind
        assert box.top >= 0 and box.bottom <= size[1], kind
    for (kind, box), (other_kind, other) in combinations(boxes, 2):
        assert not box.overlaps(other), (kind, box, other_kind, other)


def assert_parts_apart(parts, size):
    assert_apart([(part.kind, part.box) for part in parts if part.kind not in BENEATH], size)


def of_kind(parts, kind):
    return [part for part in parts if part.kind == kind]
