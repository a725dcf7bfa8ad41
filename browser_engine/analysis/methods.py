"""Says which way a game is answered."""

from ..solving import Method, Solution

_SENTENCES = {
    Method.SWEEP: "This game is solved in full, by a sweep of all its boards at once.",
    Method.GRAPH: "This game is solved in full, by working back through all its positions.",
    Method.SEARCH: (
        "This game has too many positions to list, so they are not counted, and each is searched "
        "when it is needed."
    ),
}


def how_answered(solution: Solution) -> str:
    return _SENTENCES[solution.method]
