"""What a release left in a browser is judged by what the pages show of it."""

from tests.released.answers import progress_on, score_on, shown_by, visit
from tests.released.releases import assert_keeps, each_case, each_release, fixture


@each_release
def test_the_latest_game_opens_with_its_score(release):
    released = fixture(release, "storage")
    visitor = visit("play/", released["storage"])
    assert_keeps(shown_by(visitor) | progress_on(visitor), released["shown"])


@each_release
def test_a_finished_game_from_the_lab_opens_and_is_not_counted_again(release):
    released = fixture(release, "storage")["finished_lab_game"]
    visitor = visit("play/", released["storage"])
    assert_keeps(shown_by(visitor) | progress_on(visitor), released["shown"])


@each_case("storage", "progress")
def test_scores_solved_puzzles_and_mistakes_are_shown(release, question, released):
    storage = fixture(release, "storage")["storage"]
    assert progress_on(visit(question, storage)) == released


@each_release
def test_nothing_is_lost_when_another_game_is_saved(release):
    released = fixture(release, "storage")
    another = visit("play/?game=notakto&opponent=human", released["storage"]).play(1, 2, 3)
    assert score_on(visit("play/", another.saved)) == [0, 0, 1]
    for address, progress in released["progress"].items():
        assert progress_on(visit(address, another.saved)) == progress, address
