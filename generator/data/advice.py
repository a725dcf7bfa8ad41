"""What `oxo check` says besides its findings: what it compared, and which option may be amiss."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from browser_engine import BoardError, Game, game_ids, load_game
from browser_engine.english import counted, listed, quoted, sentence
from browser_engine.model import MARKS, Mark
from browser_engine.solving import CompleteSolution, solution_for
from browser_engine.text import Notation, read_board, split_flags
from generator.data.check import COMPARED, Checker, FindingKind
from generator.data.layouts.boards import spells_board
from generator.data.layouts.row import Role, Row
from generator.data.results import UCI_SPELLINGS, Meaning, likeliest_meanings

_MOST_SPELLINGS = 8
_SHARE_TO_FIT = 0.95
"""How much of a sample another game or starter must explain, to be worth suggesting."""


def usual_starter(sample: Sequence[Row], solution: CompleteSolution) -> Mark:
    """O, except where numbers stand for the marks: then X, unless more of the rows fit O."""
    for row in sample:
        with suppress(BoardError):
            if read_board(split_flags(row.text)[0], solution.game).notation is not Notation.NUMBERS:
                return Mark.NOUGHT
    boards = [Row(row.number, row.text) for row in sample]
    return min(reversed(MARKS), key=lambda mark: _faults(boards, Checker(solution, mark)))


def columns_checked(checker: Checker) -> str:
    checked, unchecked = ["the boards"], []
    no_result_is_clear = checker.unclear and checker.unclear.keys() == checker.results.keys()
    for title, role in checker.columns:
        if role is None or (role is Role.RESULT and no_result_is_clear):
            unchecked.append(title)
        else:
            checked.append(f"{title} as {role}")
    text = f"Checked: {listed(checked)}."
    if unchecked:
        text += f" Not checked: {listed(unchecked)}."
    if not checker.compares_values:
        text += f" No column is headed {listed(COMPARED, 'or')}."
    return text


def on_spellings(checker: Checker) -> Iterator[str]:
    """How results were read where that was a choice, and how to settle those that were not."""
    unsettled = checker.results.keys() - checker.meanings.keys()
    assumed = [spelling for spelling in UCI_SPELLINGS if spelling in unsettled]
    if not assumed and not checker.unclear:
        return
    doubtful = [*checker.unclear, *assumed]
    if len(doubtful) > _MOST_SPELLINGS:
        examples = listed(map(quoted, doubtful[:3]))
        yield f"The results are spelt in {len(doubtful):,} unknown ways, such as {examples}."
        return
    likeliest = likeliest_meanings(checker.results)
    offer = {spelling: likeliest[spelling] for spelling in doubtful}
    usual = {spelling: UCI_SPELLINGS[spelling] for spelling in assumed}
    if assumed:
        yield "“positive” was read as a win for X, and “negative” as anything else."
    if checker.results.keys() == checker.unclear.keys() == {""}:
        yield "The column of results is empty."
        return
    if checker.unclear:
        spellings = listed(quoted(each) if each else "a blank" for each in checker.unclear)
        rows = sum(checker.results[spelling].total() for spelling in checker.unclear)
        yield sentence(
            f"{spellings} could mean more than one thing, so the result "
            f"of {counted(rows, 'row')} was not checked."
        )
    if checker.unclear or _agreeing(checker, offer) > _agreeing(checker, usual):
        flag = ",".join(
            f"{each}={meaning}" for each, meaning in {**checker.meanings, **offer}.items()
        )
        best = f" This fits best: --results={shlex.quote(flag)}" if flag.isprintable() else ""
        yield f"Say what is meant with --results.{best}"


def _agreeing(checker: Checker, meanings: Mapping[str, Meaning]) -> int:
    return sum(
        count
        for spelling, meaning in meanings.items()
        for truth, count in checker.results.get(spelling, {}).items()
        if meaning.holds(truth)
    )


def better_options(checker: Checker, sample: Sequence[Row]) -> str:
    """A suggestion, if the rows that failed are right with the other starter or in another game."""
    allowed = len(sample) * (1 - _SHARE_TO_FIT)
    if _faults(sample, Checker(checker.solution, checker.starts, checker.meanings)) <= allowed:
        return ""
    other = checker.starts.other
    if _faults(sample, Checker(checker.solution, other, checker.meanings)) <= allowed:
        return f"The rows that were tried are right if {other} starts: try --starts {other}."
    for game in map(load_game, game_ids()):
        if _could_be(game, checker.game, sample, allowed):
            solution = solution_for(game)
            if isinstance(solution, CompleteSolution) and (
                _faults(sample, Checker(solution, checker.starts, checker.meanings)) <= allowed
            ):
                return f"The rows that were tried are right in {game.name}: try --game {game.id}."
    return ""


def _could_be(game: Game, given: Game, sample: Sequence[Row], allowed: float) -> bool:
    """Whether a game is worth solving, to see if it is the file's."""
    if game.toml == given.toml or game.topology.size != given.topology.size:
        return False
    return sum(not spells_board(row.text, game) for row in sample) <= allowed


def _faults(rows: Sequence[Row], checker: Checker) -> int:
    return sum(
        each.kind is not FindingKind.DUPLICATE for row in rows for each in checker.check(row)
    )
