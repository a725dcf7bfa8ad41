"""What a program may ask about a position, or about a whole game."""

from collections.abc import Iterator

from .. import analysis, solving
from ..analysis import Analysis, Reading
from ..errors import AmbiguousBoardError, wrong_type
from ..solving import DEFAULT_EFFORT, Effort, Progress, Solution, complete_solution, solution_for
from ..stats import listing
from .arguments import BoardLike, GameLike, as_game, as_names, as_text, as_word
from .position import Position


def solve(game: GameLike, progress: Progress | None = None) -> Solution:
    """Solve a game in full if it is within the limits, and otherwise search it."""
    return solving.solve(as_game(game), progress)


def analyse(
    board: Position | BoardLike,
    game: GameLike | None = None,
    *,
    starts: str | None = None,
    turn: str | None = None,
    seconds: float = DEFAULT_EFFORT.seconds,
) -> Analysis:
    """Analyse a position, or a board of `game`, solving the game first if need be.

    `seconds` limits the search in a game that would take long to solve in full, and has not been.
    """
    starts, turn = as_word("starts", starts), as_word("turn", turn)
    if isinstance(seconds, str | None):
        raise wrong_type("`seconds`", "a number", seconds)
    if not isinstance(board, Position):
        text = as_text(board)
        return analysis.analyse(text, as_game(game), starts=starts, turn=turn, seconds=seconds)
    if game is not None and as_game(game).toml != board.game.toml:
        raise AmbiguousBoardError(f"This is a position of {board.game.name}. Leave out `game`.")
    if starts or turn:
        raise AmbiguousBoardError("A Position has its own `starts` and `turn`. Leave them out.")
    solution = solution_for(board.game).with_effort(Effort(seconds))
    return Analysis(board.reading, solution, starter_is_known=True)


def all_positions(
    game: GameLike, *, starts: str = "O", up_to_symmetry: bool = False
) -> Iterator[Position]:
    """Every position in the game's solution, finished ones included."""
    names = as_names(game, starts)
    solution = complete_solution(names.game)
    listed = (position for position, _ in listing(solution)) if up_to_symmetry else None
    positions = listed or solution.every_position()
    return (Position.of(Reading(position, names)) for position in positions)


def all_lines(game: GameLike) -> list[tuple[int, ...]]:
    """The cells of each line, numbered from 1."""
    return sorted(tuple(cell + 1 for cell in line) for line in as_game(game).lines)
