from random import Random

import pytest

from browser_engine import Game, OxoError, load_game, solve
from browser_engine.analysis import analyse_moves
from generator.proofs import check_proof, proof_file, read_lines, read_proof
from generator.proofs.checker import Play, has_forced_win
from tests.plain_proofs import PlainProofs, as_text, empty_cells, put, random_game

QUBIC, EMPTY = load_game("qubic"), "." * 64
OPENING = f"{EMPTY} 1\nO..X{EMPTY[4:]} 13\n"


@pytest.fixture
def read(tmp_path):
    def read_text(text, game=QUBIC, encoding="utf-8"):
        (tmp_path / "my.proof").write_bytes(text.encode(encoding))
        return read_proof(read_lines(tmp_path / "my.proof"), tmp_path / "my.proof", game)

    return read_text


@pytest.mark.parametrize(
    ("seed", "result"), [(4, "first"), (7, "first"), (9, "draw"), (16, "draw")]
)
def test_a_best_strategy_is_a_proof_only_if_the_game_is_won(read, seed, result):
    game = random_game(seed)
    report = check_proof(read(as_text(PlainProofs(game).best_strategy()), game))
    assert (solve(game).result, report.unanswered is None) == (result, result == "first")


@pytest.mark.slow
def test_a_changed_strategy_is_judged_as_the_plain_judge_does(read):
    verdicts = []
    for seed in (3, 4, 7, 13):
        game, chance = random_game(seed), Random(seed)
        plain = PlainProofs(game)
        moves = plain.best_strategy()
        for board in chance.sample(sorted(moves), 8):
            changed = moves | {board: chance.choice(empty_cells(board))}
            for each in (changed, {key: moves[key] for key in moves if key != board}):
                verdicts.append(check_proof(read(as_text(each), game)).unanswered is None)
                assert verdicts[-1] == plain.is_proof(each)
    assert set(verdicts) == {True, False}


def test_forced_wins_are_those_of_the_plain_judge_even_through_counter_threats():
    game, chance, found = random_game(0), Random(0), []
    plain, lines = PlainProofs(game), [sum(1 << cell for cell in line) for line in game.lines]
    for _ in range(600):
        board, play = game.start.board, Play()
        for ply, cell in enumerate(chance.sample(range(12), chance.choice([4, 6]))):
            board, play = put(board, cell, "OX"[ply % 2]), play.then(1 << cell)
        if not plain.wins(board, "O"):
            found.append((plain.has_forced_win(board), bool(plain.wins(board, "X"))))
            assert has_forced_win(lines, play) == found[-1][0]
    assert len(set(found)) == 4


def test_the_play_that_is_named_leads_to_the_line_that_was_removed(read):
    game = random_game(4)
    moves = PlainProofs(game).best_strategy()
    removed = max(moves, key=lambda board: board.count("O"))
    del moves[removed]
    verdict, board, _ = str(check_proof(read(as_text(moves), game))).splitlines()
    play = verdict.partition("After ")[2].partition(",")[0]
    assert analyse_moves(play, game).board == board == removed


@pytest.mark.parametrize(
    ("toml", "text", "fault"),
    [
        ("", "OX....... 5", "no move for the empty board"),
        ("", "......... 5", "After 5.1, no move is listed"),
        ("rows = 1\ncolumns = 3", "... 1\nOX. 3", "After 1.2.3, the game is drawn"),
        (
            "rows = 1\ncolumns = 5\nlines = [[2, 3, 1], [2, 4], [2, 5]]",
            "..... 1",
            "After 1.2, X has two threats",
        ),
    ],
)
def test_each_kind_of_failure_is_named(read, toml, text, fault):
    assert fault in str(check_proof(read(text, Game(toml))))


def test_one_orientation_is_enough_even_inside_out(read):
    """Cell 22 is an inner cell, which no turn or reflection takes to a corner."""
    listed = read(f"{put(put(EMPTY, 21, 'O'), 22, 'X')} 26").listed
    assert (1 << 0, 1 << 3) in listed


def test_a_line_that_is_never_reached_is_not_counted(read):
    report = check_proof(read("." * 27 + " 14\nOX" + "." * 25 + " 3", load_game("cube")))
    assert report.unanswered is None
    assert "by 1 strategic move and 26 forced wins" in str(report)
    assert "Line 2 is never reached" in str(report)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (OPENING.replace("\n", "\r\n"), "utf-8-sig"),
        (OPENING.replace("\n", "\r").rstrip(), "utf-16"),
        (OPENING.replace(" ", "\t").lower(), "utf-8"),
        ("board;cell\n" + OPENING.replace(" ", ";") + ";\n", "utf-8"),
        (f'"{EMPTY}",1\n"O..X{EMPTY[4:]}","13"\n', "utf-8"),
        ("# Café\n\n" + OPENING.replace("\n", "  # good\n").replace("...", "…"), "cp1252"),
        (OPENING.replace(".", "-").replace("\n", "\n\ufeff"), "utf-8"),
        (OPENING + OPENING + f"{EMPTY} 64", "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(read, text, encoding):
    def moves(proof):
        return len(proof.rows), {marks: cell for marks, (_, cell) in proof.listed.items()}

    assert moves(read(text, encoding=encoding)) == moves(read(OPENING))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (EMPTY, "Line 3 .* does not end with the number of a cell"),
        (f"{EMPTY} ²", "does not end with the number"),
        (f"{EMPTY[1:]} 1", "a board of 63 cells, not 64"),
        (f"Q{EMPTY[1:]} 2", "has “Q” in its board"),
        (f"O{EMPTY[1:]} 2", "has 1 O and 0 X"),
        (f"{EMPTY} 0", "numbered from 1 to 64"),
        (f"{EMPTY} 65", "numbered from 1 to 64"),
        (f"OX{EMPTY[2:]} 2", "plays cell 2, which is taken"),
        (f"{EMPTY} 2", "Lines 1 and 3 .* disagree"),
        (f"X..O{EMPTY[4:]} 2", "Lines 2 and 3 .* disagree"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(read, line, fault):
    with pytest.raises(OxoError, match=fault):
        read(OPENING + line)


def test_a_file_with_no_moves_or_too_many_is_refused(read, monkeypatch):
    with pytest.raises(OxoError, match="no strategic moves"):
        read("# Nothing yet\n")
    monkeypatch.setattr(proof_file, "MOST_ROWS", 1)
    with pytest.raises(OxoError, match="more than 1 moves"):
        read(OPENING)


def test_a_game_that_threats_do_not_suit_needs_a_table(oxo):
    refused = oxo("check", "--game=misere", "--format=proof", "-", input="......... 5", status=1)
    assert "BOARD TURN MOVE SECURES" in refused.stderr


@pytest.mark.slow
def test_the_command(oxo):
    check = "check", "-", "--game"
    assert "This is a proof" in oxo(*check, "cube", input="." * 27 + " 14").stdout
    assert "After 1.2, no move" in oxo(*check, "qubic", input=OPENING, status=1).stdout
    assert "not a proof" in (
        oxo(*check, "classic", "--format", "proof", input="......... 5", status=1).stdout
    )
    assert "no data file" in oxo(*check, "cube", "--format", "data", input="", status=1).stderr
    assert "for data files" in oxo(*check, "qubic", "--partial", input="", status=2).stderr
