"""Explains why no game reaches a board."""

from collections import Counter
from collections.abc import Sequence

from ..english import counted, listed
from ..game import Game
from ..model import EMPTY, MARKS, PLAYERS, SENT, VACANT, Mark, Player, State
from ..solving import Solution
from ..text import Names, names_of


def why_impossible(
    board: str, game: Game, solution: Solution, starters: Sequence[Mark], turns: Sequence[Player]
) -> str:
    """The reason, for whichever of the starting marks and turns comes closest to working."""
    if misplaced := [cell for cell in sorted(game.topology.missing) if board[cell] != EMPTY]:
        return f"Cell {misplaced[0] + 1} is missing from this board, so it must be left empty."
    namings = [names_of(game, starts) for starts in starters]
    for names in namings:
        cells = names.marks(board)
        for turn in PLAYERS:
            if game.pieces.can_make(cells) and solution.reaches(State(cells, turn)):
                # Which mark that is may depend on who started.
                return f"On this board it can only be the {turn} player's turn."
    for turn in (turns[0], turns[0].other):
        for names in namings:
            position = State(names.marks(board), turn)
            if game.traits.counts_can_arise(position):
                return _despite_the_counts(position, names)
    return _wrong_counts(board, namings)


def _wrong_counts(board: str, namings: list[Names]) -> str:
    game = namings[0].game
    counts = Counter(board)
    if namings[0].by_label:
        held = [counts[namings[0].marks(mark)] for mark in MARKS]
        return (
            f"The counts are impossible: the first player holds {held[0]} and the second "
            f"{held[1]}, but they take turns."
        )
    for piece in game.pieces.in_play:
        used = sum(map(namings[0].marks(board).count, game.pieces.holding(piece)))
        if piece.supply and used > piece.supply.pieces:
            name = namings[0].piece(piece.symbol).indefinite_name
            return f"This has {name} {used} times, but the game has only {piece.supply.pieces}."
    if ages := _how_ages_are_written(board, game):
        return ages
    plain_marks = [mark for mark in MARKS if mark in game.pieces.symbols]
    tally = listed(
        piece.indefinite_name
        if piece.supply and counts[piece.symbol] == 1
        else counted(counts[piece.symbol], piece.name, piece.plural_name)
        for piece in game.pieces.writable
        if piece.symbol not in VACANT and (counts[piece.symbol] or piece.symbol in plain_marks)
    )
    if len(namings) == 1 and game.owns_marks:
        tally += f" when {namings[0].starts} starts"
    return f"The piece counts are impossible: taking turns never gives {tally}."


def _how_ages_are_written(board: str, game: Game) -> str:
    """An explanation, if the board has two marks of one age."""
    if not any(piece.lasts and board.count(piece.symbol) > 1 for piece in game.pieces.writable):
        return ""
    letters = [listed(symbols) for symbols in game.pieces.counting_as.values()]
    return (
        "Marks vanish in this game, so each is written by its age, from the newest to the oldest: "
        f"{'; '.join(letters)}. Or give the moves in order."
    )


def _despite_the_counts(position: State, names: Names) -> str:
    game = names.game
    if game.traits.sends and SENT not in position.board:
        return (
            "No order of legal moves reaches this board with a free choice of where to play. Put "
            f"{SENT} in an empty cell of the board to which the last move sent the player."
        )
    if not game.traits.ends_at_first_line or game.pieces.can_pile:
        return "No order of legal moves reaches this board."
    by_mark = [lines for mark in MARKS if (lines := game.lines_of(position.board, mark))]
    if len(by_mark) > 1:
        which = listed(names.lines[line] for line in sorted(lines[0] for lines in by_mark))
        owners = "sides" if game.owns_marks else "marks"
        return f"Both {owners} have lines ({which}), but the game ends at the first."
    if not by_mark or _could_have_just_ended(game, position):
        return "No order of legal moves reaches this board."
    lines = by_mark[0]
    which = listed(names.lines[line] for line in lines)
    which = f"at least one of {which}" if len(lines) > 1 else which
    return f"Play went on after the game ended: {which} was complete before the last move."


def _could_have_just_ended(game: Game, position: State) -> bool:
    """Whether the last move could have been made on a board with the right counts and no line."""
    mover = position.turn.other
    return any(
        not any(game.lines_of(earlier, mark) for mark in MARKS)
        and game.traits.counts_can_arise(State(earlier, mover))
        for move in game.all_moves[mover]
        for earlier in move.undo(position.board)
    )
