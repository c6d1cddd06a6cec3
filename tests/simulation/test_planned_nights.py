from collections import Counter

from tests.simulation.planned_nights import simulate_plans


def test_each_reminder_and_opening_happens_once_through_crashes(no_logged_errors):
    tally = sum(map(simulate_plans, range(5)), Counter())
    met = ("crash with a table unclaimed", "failed commit", "failed post", "missed", "deserted")
    assert all(tally[one] for one in met), tally
