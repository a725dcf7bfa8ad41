"""Keeps each answer as it comes, so that a run that was stopped, or killed, loses next to nothing.

The next run starts from the beginning, asks the same questions, and finds their answers here.
"""

import hashlib
import inspect
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from browser_engine import Game
from browser_engine.solving import Bitboards, Budget, ThreatSearch
from generator.errors import FileError
from generator.prover.boards import BoardNumbers
from generator.prover.defences import DefenceFinder
from generator.prover.moves import Answer, MoveLister, Question
from generator.runtime.cache import cache_dir

_ANSWERERS = (MoveLister, DefenceFinder, BoardNumbers, ThreatSearch, Bitboards, Budget)


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript("""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS answers (question TEXT PRIMARY KEY, answer TEXT);
        """)

    def __contains__(self, question: Question) -> bool:
        return self._row(question) is not None

    def __getitem__(self, question: Question) -> Answer:
        return Answer(*json.loads(self._row(question)[0]))

    def __setitem__(self, question: Question, answer: Answer) -> None:
        with self._database:
            row = json.dumps(question), json.dumps(answer)
            self._database.execute("INSERT OR IGNORE INTO answers VALUES (?, ?)", row)

    def _row(self, question: Question) -> Any:
        query = "SELECT answer FROM answers WHERE question = ?"
        return self._database.execute(query, [json.dumps(question)]).fetchone()


def journal_path(game: Game) -> Path:
    """Named after all that answers depend on, so other rules or other code start a new journal."""
    code = [Path(inspect.getfile(each)).read_bytes() for each in _ANSWERERS]
    recipe = repr((game.topology.cells, game.lines, Bitboards(game).symmetries, code))
    return cache_dir() / "proofs" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.sqlite"


@contextmanager
def open_journal(game: Game) -> Iterator[Journal]:
    path = journal_path(game)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    try:
        with closing(sqlite3.connect(path)) as database:
            yield Journal(database)
    except sqlite3.Error as error:
        raise _unusable(path, error) from None


def _unusable(path: Path, reason: object) -> FileError:
    return FileError(
        f"Cannot keep the search's work in {path}: {reason}. Delete that file if it is damaged, "
        "or set OXO_CACHE_DIR to a folder that you can write to."
    )
