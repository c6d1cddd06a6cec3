import dataclasses
import pickle
from dataclasses import FrozenInstanceError, dataclass, field
from inspect import signature
from typing import NamedTuple

import pytest

from bot.frozen import quick_init, quick_replace, replace


def record():
    @dataclass(frozen=True, slots=True)
    class Base:
        positions: tuple = field(kw_only=True)
        burnt: int = field(kw_only=True, default=1)

    @dataclass(frozen=True, slots=True)
    class Record(Base):
        seat: int
        board: int = 0

    return Record


def test_a_quick_record_takes_the_same_arguments_and_stays_frozen():
    usual, quick = record(), quick_init(record())
    assert signature(quick) == signature(usual)
    made = quick(3, positions=(4,))
    assert repr(made) == repr(usual(3, positions=(4,)))
    with pytest.raises(FrozenInstanceError):
        made.seat = 4
    with pytest.raises(TypeError):
        quick(3, 0, (4,))


def test_a_quick_record_keeps_its_factories_and_its_checks():
    @quick_init
    @dataclass(frozen=True, slots=True)
    class Filled:
        rules: dict = field(default_factory=dict)

    @quick_init
    @dataclass(frozen=True, slots=True)
    class Checked:
        chips: int

        def __post_init__(self):
            raise ValueError

    assert Filled().rules == {}
    with pytest.raises(ValueError):
        Checked(1)


def test_a_quick_replace_changes_only_the_named_fields_of_a_copy():
    @quick_replace
    class Pair(NamedTuple):
        seat: int
        chips: int

    pair = Pair(1, 2)
    assert (pair._replace(chips=5).chips, pair._replace(seat=0), pair) == (5, (0, 2), (1, 2))
    with pytest.raises(KeyError):
        pair._replace(cards=5)


@quick_init
@dataclass(frozen=True, slots=True)
class Pair:
    first: int
    second: tuple = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Triple(Pair):
    third: int


@pytest.mark.parametrize("made", [Pair(1, (2,)), Triple(1, (2,), third=3)])
def test_a_quick_record_and_one_that_extends_it_come_back_whole_from_a_pickle(made):
    assert pickle.loads(pickle.dumps(made)) == made


@pytest.mark.parametrize("made", [Pair(1, (2,)), Triple(1, (2,), third=3)])
def test_the_quick_replace_gives_what_the_standard_one_does(made):
    for changes in ({}, {"second": (5,)}, {"second": (), "first": 9}):
        assert replace(made, **changes) == dataclasses.replace(made, **changes)
    with pytest.raises(TypeError):
        replace(made, fourth=4)
