from browser_engine.solving import TimeLeft


def said(*reports):
    """Each report is the time, and the fraction done."""
    time_left = TimeLeft(iter(time for time, _ in reports).__next__)
    return [time_left.added_to("Working", done) for _, done in reports]


def test_the_estimate_waits_for_enough_to_go_on_and_is_rounded():
    assert said((0, 0), (1, 0.01), (3, 0.02), (12, 0.5), (20, 1)) == [
        "Working",
        "Working",
        "Working, about 2 minutes left",
        "Working, about 15 seconds left",
        "Working",
    ]


def test_each_piece_of_work_is_timed_from_its_own_start():
    *_, begun, later = said((0, 0), (600, 0.9), (601, 0.25), (611, 0.5))
    assert (begun, later) == ("Working", "Working, about 20 seconds left")
