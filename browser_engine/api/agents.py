"""Makes a bot of an agent that lives in another library's copy of the game."""

from collections.abc import Callable
from typing import Any

from ..errors import MoveError, wrong_type
from ..game import Game
from ..model import State
from ..solving import solution_for
from .bots import Bot, BotError
from .choices import actions_of, moves_meant
from .position import Position


def agent_bot(choose: Callable[[list[int]], Any]) -> Bot:
    """`choose` is given actions that lead from the start to the position, to play in its own copy
    of the game. It returns its action, or a score for each. Actions are numbered from 0."""
    if not callable(choose):
        raise wrong_type("`choose`", "a function", choose)

    def bot(position: Position) -> list[str]:
        actions = actions_of(position.game)
        answer = choose([actions.index(code) for code in _route(position)])
        try:
            return moves_meant(_with_codes(answer, actions), position, from_zero=False)
        except MoveError as error:
            raise BotError(position, str(error)) from error

    return bot


def _with_codes(answer: Any, actions: list[str]) -> Any:
    def code(action: Any) -> str:
        action = action.item() if hasattr(action, "item") else action
        if not isinstance(action, int) or not 0 <= action < len(actions):
            raise MoveError(f"{action!r} is not an action from 0 to {len(actions) - 1}.")
        return actions[action]

    if isinstance(answer, dict):
        return {code(action): score for action, score in answer.items()}
    is_scores = isinstance(answer, list | tuple) or getattr(answer, "ndim", 0) > 0
    return answer if is_scores else code(answer)


def _route(position: Position) -> list[str]:
    """Found backwards from the position. In a game that cannot repeat, no step is wasted."""
    game, solution = position.game, solution_for(position.game)
    leads_to: dict[State, State | None] = {position.reading.position: None}
    waiting = list(leads_to)
    while game.start not in leads_to:
        for parent in game.parents(later := waiting.pop()):
            if parent not in leads_to and solution.reaches(parent):
                leads_to[parent] = later
                waiting.append(parent)
    codes, at = [], game.start
    while after := leads_to[at]:
        codes.append(next(move.code for move in game.moves(at) if Game.play(at, move) == after))
        at = after
    return codes
