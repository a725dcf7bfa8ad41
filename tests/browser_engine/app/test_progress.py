"""What the browser keeps: games, scores and mistakes, across tabs, links and files."""

import json
import re

import pytest

from browser_engine.app.play.identity import NEW_ID
from tests.released.answers import score_on
from tests.visitor import BRIDGE, Visitor, applied, ask

PAIR = "game=classic&opponent=human"
ONE_FROM_LOSING = "game=classic&moves=1.5.2.3"


def score(saved, query=PAIR):
    return score_on(Visitor("play", query, saved))


def won(saved=None):
    return Visitor("play", PAIR, saved).play(1, 4, 2, 5, 3)


def changes(query, saved=None):
    return ask({"page": "play", "query": query, "saved": saved})["saved"]


def restored(file, saved=None):
    reply = ask({"page": "restore", "query": "", "file": file, "saved": saved})
    return applied(reply["saved"], saved), reply["say"]


def test_the_same_moves_played_twice_are_two_games():
    assert score(won(won().saved).saved) == [2, 0, 0]


def test_a_game_counts_once_through_reloads_and_undoing():
    visitor = won()
    visitor.go(visitor.query).press("undo").play(9, 6)
    assert "X wins" in visitor.text
    assert score_on(visitor) == [1, 0, 0]


def test_a_late_reply_undoes_nothing_that_another_tab_has_saved():
    late = changes("game=corrupted") + changes(f"{ONE_FROM_LOSING}.9&by=move")
    saved = applied(late, won().saved)
    assert (score(saved), score(saved, "game=classic")) == ([1, 0, 0], [0, 0, 1])


def test_a_game_finished_in_two_tabs_at_once_counts_once():
    tab = Visitor("play", PAIR).play(1, 4, 2, 5)
    before, other = tab.saved, f"{PAIR}&moves=1.4.2.5.9.6&id={tab.parameters['id']}&by=move"
    assert score(applied(changes(other, before), tab.play(3).saved)) == [1, 0, 0]


def test_a_reply_is_the_same_each_time_until_its_game_is_named():
    message = json.dumps({"page": "play", "query": f"{PAIR}&moves=1&by=move"})
    assert BRIDGE.answer(message) == BRIDGE.answer(message)
    assert json.loads(BRIDGE.answer(message))["query"].endswith(f"id={NEW_ID}")


@pytest.mark.parametrize("more", ["", "&scored=1", "&id=friends"])
def test_a_link_to_a_finished_game_never_counts(more):
    visitor = Visitor("play", f"game=classic&moves=1.4.2.5.3{more}")
    assert "You win" in visitor.text
    assert score_on(visitor.go(visitor.query).press("undo").play(3)) == [0, 0, 0]


@pytest.mark.parametrize("more", ["", "&scored=1"])
def test_a_game_that_was_sent_unfinished_counts_for_whoever_finishes_it(more):
    link = won().press("undo").play(9).query
    assert score_on(Visitor("play", link + more).play(6)) == [0, 0, 1]


def test_a_game_still_counts_after_seeing_how_a_friend_finished_it():
    mine = Visitor("play", PAIR).play(1, 4, 2, 5)
    friends = Visitor("play", mine.query).play(9, 6)
    assert score_on(mine.go(friends.query).go("").play(3)) == [1, 0, 0]


@pytest.mark.parametrize("link", ["game=classic", ONE_FROM_LOSING, "game=wild", "board=OOO"])
def test_opening_a_link_leaves_the_unfinished_game(link):
    visitor = Visitor("play", PAIR).play(9, 8, 7)
    assert visitor.go(link).go("").board == "......OXO"


def test_an_unfinished_game_outlasts_others_until_it_is_forgotten():
    visitor = Visitor("play", PAIR).play(9, 8, 7)
    visitor.go("game=corrupted&opponent=human").play(5)
    visitor = won(visitor.saved).press("again")
    assert "Resume your unfinished game" in visitor.text
    assert "Unfinished: 3 moves against another person" in visitor.text
    assert "nfinished" not in visitor.press("forget-1").go(PAIR).text
    assert "Unfinished: 1 move against" in visitor.go("game=corrupted").text


def test_only_the_latest_unfinished_games_are_kept():
    visitor = Visitor("play", PAIR)
    for cell in range(1, 8):
        visitor.go(PAIR).play(cell)
    kept = json.loads(visitor.saved)["unfinished"]["classic"].values()
    assert [visitor.go(query).parameters["moves"] for query in kept] == list("34567")


def test_a_mistake_made_on_another_try_is_kept():
    visitor = Visitor("play", ONE_FROM_LOSING).play(9).press("retry-1").play(7)
    assert visitor.board == "OOXXX.O.."
    visitor.play(8)
    assert score_on(visitor) == [0, 0, 1]
    assert score_on(Visitor("puzzles", "kind=mistakes", visitor.saved)) == [0, 2]


def test_the_first_releases_unfinished_game_outlasts_the_next():
    released = json.dumps({"format": 1, "game": f"{PAIR}&moves=9.8.7"})
    assert "Unfinished: 3 moves" in won(released).text
    assert "Unfinished: 3 moves" in won(restored(released)[0]).text


def test_a_game_that_the_first_release_counted_is_not_counted_again():
    scores = {"classic": {"human": [1, 0, 0]}}
    released = json.dumps({"format": 1, "game": f"{PAIR}&scored=1&moves=1.4.2.5", "scores": scores})
    assert score_on(Visitor("play", "", released).play(3)) == [1, 0, 0]


def test_restoring_adds_to_what_is_there_and_only_once():
    old = json.dumps({"format": 1, "scores": {"classic": {"human": [0, 4, 0]}}})
    visitor = won(old).go(ONE_FROM_LOSING).play(9).go(PAIR).play(9, 8, 7)
    saved, said = restored(visitor.saved, won().saved)
    assert said == "Your progress is restored."
    assert json.loads(restored(visitor.saved, saved)[0]) == json.loads(saved)
    assert score(saved) == [2, 4, 0]
    assert Visitor("play", "", saved).board == "......OXO"
    assert "OOX.X.... 0" in json.loads(saved)["mistakes"]["classic"]


@pytest.mark.parametrize(
    "file", ["", "\x00PK", "[]", '{"format": 1}', '{"format": 2, "scores": {}}', '{"scores": {}}']
)
def test_a_file_that_is_not_progress_changes_nothing(file):
    saved = won().saved
    after, said = restored(file, saved)
    assert after == saved
    assert said.endswith("Nothing was changed.")


def sent_back_and_forth(*cells):
    """Each person makes a move and sends the link. Returns the last to move, then the other."""
    mover, other = Visitor("play", PAIR), Visitor("play", PAIR)
    for cell in cells:
        other.go(mover.play(cell).query)
        mover, other = other, mover
    return other, mover


def mistakes_of(visitor):
    return json.loads(visitor.saved).get("mistakes", {}).get("classic", [])


def test_a_game_sent_back_and_forth_counts_once_for_both():
    for each in sent_back_and_forth(1, 2, 5, 9, 7, 4, 3):
        assert score_on(each) == score_on(each.go(each.query)) == [1, 0, 0]
        assert "nfinished" not in each.go(PAIR).text


def test_each_of_two_people_keeps_only_their_own_mistakes():
    winner, loser = sent_back_and_forth(1, 2, 5, 9, 7, 4, 3)
    assert (mistakes_of(winner), mistakes_of(loser)) == ([], ["O........ 1"])


def test_mistakes_in_a_link_against_the_engine_are_not_the_readers():
    visitor = Visitor("play", "game=classic&moves=1.2.3.5.4.8&at=4").play(8)
    while visitor.cells:
        visitor.play(visitor.cells[0])
    assert "OX....... 0" not in mistakes_of(visitor)


def test_a_reply_is_kept_before_it_is_answered_and_an_older_link_is_not():
    _, waiting = sent_back_and_forth(1, 2, 5, 9)
    older = waiting.query.replace("1.2.5.9", "1.2")
    assert waiting.go(older).press("undo").go("").board == "OX..O...X"


def test_the_last_reply_counts_after_trying_others_while_waiting():
    waiting, friend = sent_back_and_forth(1, 2, 5, 9, 7, 4)
    waiting.play(6)
    assert score_on(waiting.go(friend.play(3).query)) == [1, 0, 0]


def test_undone_moves_stay_undone_and_can_be_redone():
    visitor = Visitor("play", "game=classic").play(1, 2).press("undo")
    assert visitor.go("").board == "O...X...."
    assert "Unfinished: 2 moves" in visitor.go("game=classic").text
    assert visitor.go("").press("redo").go("").board == "OOX.X...."


def test_games_just_begun_never_push_out_one_under_way():
    saved = Visitor("play", "game=classic").play(1, 2).saved
    for cell in range(1, 10):  # The build stores these replies, knowing nothing of the reader.
        saved = applied(changes(f"game=classic&moves={cell}"), saved)
    page = Visitor("play", "game=classic", saved)
    assert re.findall(r"Unfinished: (\d) moves", page.text) == list("422222")


def test_a_game_is_listed_once_as_it_gets_under_way():
    visitor = Visitor("play", "game=classic").play(1, 2)
    assert visitor.go("game=classic").text.count("Unfinished") == 1


def test_a_game_says_when_it_has_counted_already():
    note, visitor = "This game has counted once already", won()
    assert note not in visitor.text
    assert note not in visitor.go(visitor.query).text
    assert note in visitor.press("undo").text
    assert note in visitor.play(3).said
    assert note in visitor.press("undo").play(9).text
    assert note in visitor.play(6).go(visitor.query).text
    assert note not in visitor.press("again").play(1).text


def test_a_game_says_when_it_came_finished():
    note, visitor = "already over when you opened it", Visitor("play", won().query)
    assert note in visitor.text
    assert note in visitor.press("undo").play(9).text


def test_a_file_brings_back_its_last_game_unless_one_is_under_way_here():
    file = won().saved
    for here in (None, Visitor("play", "game=wild").saved, Visitor("play", "moves=1").saved):
        reply = ask({"page": "restore", "query": "", "file": file, "saved": here})
        assert (
            Visitor("play", reply["then_query"], applied(reply["saved"], here)).board == "OOOXX...."
        )
    here = Visitor("play", PAIR).play(9, 8, 7).saved
    assert Visitor("play", "", restored(file, here)[0]).board == "......OXO"


def test_restoring_keeps_whichever_copy_of_a_game_has_gone_further():
    visitor = Visitor("play", PAIR).play(9, 8)
    earlier, later = visitor.saved, visitor.play(7).saved
    for file, here in ((earlier, later), (later, earlier)):
        assert Visitor("play", "", restored(file, here)[0]).board == "......OXO"


def test_restoring_says_which_games_it_had_no_room_for():
    visitor = Visitor("play", PAIR)
    for cell in range(1, 6):
        visitor.go(PAIR).play(cell)
    said = restored(Visitor("play", PAIR).play(9).saved, visitor.saved)[1]
    assert "no room for 1 unfinished game" in said
