"""What a release left in a browser is judged by what the pages show of it."""

from urllib.parse import parse_qsl, urlencode

from browser_engine import load_game
from tests.plain_solver import Rules
from tests.released.answers import progress_on, score_on, shown_by, visit
from tests.released.releases import assert_keeps, each_case, each_release, fixture
from tests.visitor import applied, ask


def listed_once(address, progress):
    """What a release showed, less each mistake that is a mirror image of one before it."""
    if "unsolved" not in progress:
        return progress
    link = dict(parse_qsl(address.partition("?")[2]))
    rules, firsts = Rules(link.get("rules") or load_game(link["game"]).toml), {}
    for puzzle in progress["unsolved"]:
        firsts.setdefault(rules.canonical(puzzle["board"]), puzzle)
    return progress | {"unsolved": list(firsts.values())}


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
    assert progress_on(visit(question, storage)) == listed_once(question, released)


@each_release
def test_nothing_is_lost_when_another_game_is_saved(release):
    released = fixture(release, "storage")
    another = visit("play/?game=notakto&opponent=human", released["storage"]).play(1, 2, 3)
    assert score_on(visit("play/", another.saved)) == [0, 0, 1]
    for address, progress in released["progress"].items():
        assert progress_on(visit(address, another.saved)) == listed_once(address, progress), address


@each_case("storage", "unfinished")
def test_an_unfinished_game_is_offered_and_opens(release, question, released):
    storage = fixture(release, "storage")["storage"]
    link = dict(parse_qsl(question.removeprefix("play/?")))
    another = urlencode({name: link[name] for name in link.keys() & {"game", "rules"}})
    assert f"id={link['id']}" in visit(f"play/?{another}", storage).html
    assert_keeps(shown_by(visit(question, storage)), released)


@each_release
def test_a_progress_file_is_restored_whole(release):
    """The file is the stored text."""
    released = fixture(release, "storage")
    reply = ask({"page": "restore", "query": "", "file": released["storage"], "saved": None})
    storage = applied(reply["saved"], None)
    latest = visit("play/", storage)
    assert_keeps(shown_by(latest) | progress_on(latest), released["shown"])
    for address, progress in released["progress"].items():
        assert progress_on(visit(address, storage)) == listed_once(address, progress), address
