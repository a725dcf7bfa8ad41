"""Results as data sets spell them. A spelling with several meanings is never guessed at."""

import re
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from browser_engine.english import listed, quoted
from browser_engine.model import Mark, Player


class Truth(NamedTuple):
    """How a position turns out, in every way that a file might describe it."""

    winner: Player | None
    starts: Mark
    turn: Player

    @property
    def mark(self) -> Mark | None:
        if self.winner is None:
            return None
        return self.starts if self.winner is Player.FIRST else self.starts.other


class Subject(StrEnum):
    """Whose win a result speaks of."""

    CROSS = "X"
    NOUGHT = "O"
    DRAW = "draw"
    FIRST = "first"
    SECOND = "second"
    MOVER = "mover"
    OPPONENT = "opponent"


class Meaning(NamedTuple):
    subject: Subject
    denied: bool = False

    def __str__(self) -> str:
        return f"not-{self.subject}" if self.denied else self.subject

    def holds(self, truth: Truth) -> bool:
        winners: dict[Subject, Player | None] = {
            Subject(truth.starts): Player.FIRST,
            Subject(truth.starts.other): Player.SECOND,
            Subject.DRAW: None,
            Subject.FIRST: Player.FIRST,
            Subject.SECOND: Player.SECOND,
            Subject.MOVER: truth.turn,
            Subject.OPPONENT: truth.turn.other,
        }
        return (truth.winner is winners[self.subject]) != self.denied


MEANINGS = [Meaning(subject, denied) for denied in (False, True) for subject in Subject]

UCI_SPELLINGS = {"positive": Meaning(Subject.CROSS), "negative": Meaning(Subject.CROSS, True)}
"""The classes of the UCI endgame data set, whose question is whether X has won."""
_DRAWS = ("d", "draw", "drawn", "tie", "tied", "stalemate")
_A_WIN = re.compile(
    r"(?:win(?:for)?|wonby)?(?:player)?([ox]|first|second)(?:player)?(?:wins?|won)?"
)
_SOMEBODYS_VIEW = re.compile(r"true|false|yes|no|wins?|won|loss|loses?|lost|[wl]")


def spelling_of(text: str) -> str:
    """The same for `X_Win` and `x win`, and for `+1` and `1.0`."""
    text = text.strip().lower()
    if number := re.fullmatch(r"\+?(-?\d+)(\.0*)?", text):
        return number[1]
    return text if re.search(r"\d", text) else re.sub(r"[\s_-]", "", text) or text


@lru_cache(maxsize=256)
def plain_meaning(spelling: str) -> Meaning | None:
    """What a spelling means wherever it is found."""
    if spelling in _DRAWS:
        return Meaning(Subject.DRAW)
    if win := _A_WIN.fullmatch(spelling):
        return Meaning(Subject(win[1].upper() if len(win[1]) == 1 else win[1]))
    return UCI_SPELLINGS.get(spelling)


def is_somebodys_view(spelling: str) -> bool:
    """Whether this is a result that does not say whose, and not a slip."""
    return bool(_SOMEBODYS_VIEW.fullmatch(spelling))


def read_meanings(text: str) -> dict[str, Meaning]:
    """The value of `--results`, such as `1=X,-1=O,0=draw`. Raises `ValueError`."""
    by_name = {str(meaning).lower(): meaning for meaning in MEANINGS}
    meanings: dict[str, Meaning] = {}
    for pair in text.split(","):
        spelling, equals, name = pair.rpartition("=")
        if not equals or name.strip().lower() not in by_name:
            raise ValueError(
                f"{quoted(pair)} is not SPELLING=MEANING. A meaning is {listed(Subject, 'or')}, "
                "or one of those after not-."
            )
        meaning = by_name[name.strip().lower()]
        if meanings.setdefault(spelling_of(spelling), meaning) != meaning:
            raise ValueError(f"{quoted(spelling)} is given two meanings.")
    return meanings


def likeliest_meanings(seen: Mapping[str, Counter[Truth]]) -> dict[str, Meaning]:
    """For each spelling, the meaning to offer: the one that best tells its rows from the rest."""
    everything = sum(seen.values(), Counter[Truth]())

    def fit(meaning: Meaning, own: Counter[Truth]) -> int:
        """Rows that it gets right, less the rows spelt otherwise that it would also describe."""
        return sum(
            2 * own[truth] - everything[truth] for truth in everything if meaning.holds(truth)
        )

    return {spelling: max(MEANINGS, key=partial(fit, own=own)) for spelling, own in seen.items()}
