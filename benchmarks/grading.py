"""`oxo grade`, with bots that take next to no time of their own."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import OXO, Row, run_in_turn
from browser_engine import OPPONENTS, Position, grade


def grading(scratch: Path) -> Iterator[Row]:
    """Each bot is a shell script that looks up a perfect move."""
    moves, asked = {}, []

    def perfect(position: Position) -> str:
        asked.append(position)
        return moves.setdefault(position.board, OPPONENTS["perfect"](position)[0])

    grade(perfect, "classic")
    cases = "".join(f"{board}) echo {move};;\n" for board, move in moves.items())
    answer = f"case $board in\n{cases}esac"
    (staying := scratch / "staying.sh").write_text(f"while read board mark; do {answer}; done")
    (leaving := scratch / "leaving.sh").write_text(f"read board mark; {answer}")
    commands = [(*OXO, "grade", "--run", shlex.join(["sh", str(b)])) for b in (staying, leaving)]
    once, afresh = run_in_turn(commands, 5)
    yield Row("oxo grade, a classic bot", once.seconds, note=f"{len(asked):,} questions")
    yield Row("oxo grade, the same bot started for each question", afresh.seconds)
