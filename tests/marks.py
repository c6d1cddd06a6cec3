import pytest


def mostly_long(cases, *quick):
    """Parameters for a test that is slow in each case. Only the quick run without `-m long`."""
    assert all(case in cases for case in quick), quick
    return [
        pytest.param(
            *case if isinstance(case, tuple) else [case],
            marks=() if case in quick else pytest.mark.long,
        )
        for case in cases
    ]
