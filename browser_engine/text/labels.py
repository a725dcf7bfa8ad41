"""Boards written as each player's labels, such as `2,7/1` in Pick 15."""

import re

from ..english import listed, quoted
from ..errors import MalformedBoardError
from ..game import Game
from ..model import EMPTY, MARKS, PLAYERS, Player
from .characters import normalised

_HAND = "(?:nothing|([^;]+?))"
_HOLDINGS = re.compile(rf"The first player holds {_HAND}; the second holds {_HAND}\.?")
"""As `Names.holdings` puts it."""


def takes_labels(game: Game) -> bool:
    """Whether two lists of labels say everything about a board of this game."""
    return bool(game.labels) and game.owns_marks and game.pieces.symbols == EMPTY + "".join(MARKS)


def read_labels(text: str, game: Game) -> str:
    """The board on which the first player holds the labels before the `/`, as O."""
    if in_words := _HOLDINGS.fullmatch(text.strip()):
        text = "/".join((hand or "").replace(" and ", ",") for hand in in_words.groups())
    plain = normalised(text)  # That would turn a label such as ² or µ into something else.
    hands = (plain if all(normalised(each) == each for each in game.labels) else text).split("/")
    if len(hands) != 2:
        raise MalformedBoardError(
            "Write what the first player holds, a /, then what the second holds, "
            f"as in {game.labels[0]}/{game.labels[-1]}."
        )
    cell_of = {game.labels[cell].casefold(): cell for cell in game.topology.cells}
    cells = [EMPTY] * game.topology.size
    for mark, hand in zip(MARKS, hands, strict=True):
        for label in re.findall(r"""[^\s,;+"'“”‘’()\[\]{}]+""", hand.strip().removesuffix("-")):
            if label.casefold() not in cell_of:
                choices = listed(game.labels[cell] for cell in cells_by_label(game))
                raise MalformedBoardError(
                    f"{quoted(label)} is not in this game. Choose from {choices}, "
                    "with commas between."
                )
            if cells[cell_of[label.casefold()]] != EMPTY:
                raise MalformedBoardError(f"{label} is claimed twice.")
            cells[cell_of[label.casefold()]] = mark
    return "".join(cells)


def looks_like_labels(text: str) -> bool:
    """Whether text that spells no board is better explained as labels than as cells."""
    return normalised(text).count("/") == 1 or bool(re.fullmatch(r"(?=.*[1-9])[\d\W]+", text))


def hands(board: str, game: Game) -> dict[Player, list[str]]:
    """The labels that each player holds, in order."""
    return {
        player: [game.labels[cell] for cell in cells_by_label(game) if board[cell] == player.mark]
        for player in PLAYERS
    }


def write_labels(board: str, game: Game) -> str:
    return "/".join(",".join(hand) for hand in hands(board, game).values())


def cells_by_label(game: Game) -> list[int]:
    """The cells in the order of their labels, short ones first so that 9 comes before 10."""
    return sorted(game.topology.cells, key=lambda c: (len(game.labels[c]), game.labels[c]))


def target_sum(game: Game) -> int | None:
    """What the labels of every line add up to, if they are numbers and all the sums agree."""
    if not game.labels or not all(re.fullmatch("-?[0-9]+", label) for label in game.labels):
        return None
    sums = {sum(int(game.labels[cell]) for cell in line) for line in game.lines}
    return sums.pop() if len(sums) == 1 else None
