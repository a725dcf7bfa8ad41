"""A board on which the reader chooses a move, in play and in puzzles."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..analysis import Analysis
from ..model import EMPTY, Move, MoveKind, Player
from ..text import cells_by_label, hands
from ..view import Action, BoardView, badge, destination, piece_icon, style_of
from .refused_taps import Options, why_not
from .request import Request


class Hint(NamedTuple):
    text: str
    moves: list[Move]
    """Those to mark on the board."""


class Picker:
    """Each cell offers at most one action, so one click or key is never ambiguous.

    Where a player may place different pieces, `tool` says which. Where pieces slide, `pick` says
    which is in hand.
    """

    def __init__(
        self,
        request: Request,
        analysis: Analysis,
        moves: list[Move],
        *,
        play: Callable[[Move], str],
        view: Callable[..., str],
        last: Move | None = None,
        hints: Sequence[Move] = (),
    ) -> None:
        """`play(move)` is the query that plays a move, and `view(**changes)` one that does not."""
        self.analysis, self.names, self.game = analysis, analysis.names, analysis.game
        self._play, self.view, self._hints = play, view, hints
        self._moves = [move for move in moves if move.kind is not MoveKind.SWAP]
        self._swap = next((move for move in moves if move.kind is MoveKind.SWAP), None)
        self.hint = hint = hints[0] if hints else None
        """The first of the moves that are marked. Its piece is put in hand."""
        self._last = last
        self._with_values = request.parameters.switch("values")
        self.revealed = request.parameters.switch("reveal")
        self.pieces = list(
            dict.fromkeys(self._placed(m) for m in moves if m.kind is MoveKind.PLACE)
        )
        if self.game.pieces.has_hands:
            self.pieces.sort(key=self.game.pieces.symbols.index)
        tool = self._placed(hint) if hint else request.parameters.get("tool")
        self.tool = tool if tool in self.pieces else next(iter(self.pieces), "")
        pick = (
            hint.source
            if hint
            else request.parameters.number("pick", self.game.topology.size, 0) - 1
        )
        self.pick = pick if pick in self._sources else None

    def _placed(self, move: Move) -> str:
        return self.game.pieces[move.piece].top.symbol

    @cached_property
    def _sources(self) -> set[int]:
        return {move.source for move in self._moves if move.source is not None}

    @cached_property
    def board(self) -> BoardView:
        actions = [
            action for cell in range(self.game.topology.size) if (action := self._action(cell))
        ]
        lit = (self._last.cell,) if self._last else ()
        return BoardView(self.analysis.reading, actions, lit)

    def _action(self, cell: int) -> Action | None:
        moves = [move for move in self._moves if move.cell == cell and self._is_in_hand(move)]
        if cell in self._sources and (self.pick is None or not moves):
            return self._pick_action(cell)
        if not moves:
            return self._indirect_action(cell)
        move = moves[-1]
        label = self.names.move_title(move)
        style = style_of(self.game, move) + (" hinted" if move in self._hints else "")
        if move.also_chosen_at:
            style += " landing"
        sign = ""
        if move.sends:
            words, sign = destination(self.game, self.analysis.state, move)
            label = f"{label}, which {words}"
        return self._valued(Action(cell, self._play(move), label, style, sign), [move])

    def _indirect_action(self, cell: int) -> Action | None:
        """A move to some other cell, such as a drop, which anywhere in its column makes."""
        if self.analysis.state.board[cell] == EMPTY:
            for move in self._moves:
                if cell in move.also_chosen_at and self._is_in_hand(move):
                    return Action(cell, self._play(move), self.names.move_title(move), "indirect")
        return None

    def _is_in_hand(self, move: Move) -> bool:
        """A second tap on a piece that has been picked up may corrupt or cover it."""
        if move.source is not None:
            return self.pick == move.source
        is_at_hand = move.kind is not MoveKind.PLACE or self._placed(move) == self.tool
        return is_at_hand and self.pick in (None, move.cell)

    def _pick_action(self, cell: int) -> Action:
        if cell == self.pick:
            return Action(cell, self.view(), "Put down", "pick picked")
        action = Action(cell, self.view(pick=cell + 1), "Pick up", "pick")
        return self._valued(action, [move for move in self._moves if move.source == cell])

    def _valued(self, action: Action, moves: list[Move]) -> Action:
        """The action with the value of the best of its moves painted on, if values are shown."""
        if not self._with_values:
            return action
        first = next(each for each in self.analysis.moves if each.move in moves)
        return action._replace(
            label=f"{action.label}, {first.short_value.lower()}",
            style=f"{action.style} {first.payoff}{' best' if first.best else ''}",
            content=badge(first),
        )

    def refusal(self, cell: int) -> str:
        """What to say to a tap on a cell that has no action."""
        return why_not(
            Options(self.game, self.analysis.state, self._moves, self.pick is not None), cell
        )

    def is_barred(self, cell: int) -> bool:
        """Whether a cell with no action is empty, though pieces are being placed all round it."""
        is_placing = bool(self.pieces) and self.pick is None and self.game.topology.is_flat
        return is_placing and self.analysis.state.board[cell] == EMPTY

    @property
    def swap(self) -> Action | None:
        """It has a button of its own, as a tap on the piece may mean something else."""
        if not (move := self._swap):
            return None
        label, style = "Swap: make that piece yours", "main" if move in self._hints else ""
        return self._valued(Action(move.cell, self._play(move), label, style), [move])

    @property
    def tools(self) -> list[tuple[str, str, str, bool]]:
        """The name, icon and query of each piece that may be chosen, and whether it is."""
        return [
            (
                self.names.piece(piece).indefinite_name,
                piece_icon(self.names.piece(piece)),
                self.view(tool=piece),
                piece == self.tool and self.pick is None,
            )
            for piece in (self.pieces if len(self.pieces) > 1 else ())
        ]

    @property
    def guidance(self) -> str:
        """How to make the kinds of move that are not obvious."""
        if self.pick is not None:
            covers = any(self._is_in_hand(m) and m.kind is MoveKind.PLACE for m in self._moves)
            tool = self.names.piece(self.tool).indefinite_name if covers else ""
            again = f" Or choose it again, to cover it with {tool}." if covers else ""
            return f"Now choose where it goes.{again}"
        verbs = {move.kind: move.name.verb for move in self._moves}
        if any(move.sends for move in self._moves):
            return "The sign in a cell shows which board it sends your opponent to."
        if MoveKind.SLIDE in verbs and self.tool:
            tool = self.names.piece(self.tool).indefinite_name
            return f"Choose where to place {tool}, or a piece of yours to {verbs[MoveKind.SLIDE]}."
        if MoveKind.SLIDE in verbs:
            return f"Choose a piece to {verbs[MoveKind.SLIDE]}."
        if any(move.also_chosen_at for move in self._moves):
            return "Choose a column. Your piece falls to the arrow."
        if MoveKind.CONVERT in verbs:
            choices = "an empty cell, or a piece" if MoveKind.PLACE in verbs else "a piece"
            return f"Choose {choices} to {verbs[MoveKind.CONVERT]} it."
        return ""

    @property
    def cards(self) -> list[int]:
        """The cells, in the order that their labels are laid out."""
        return cells_by_label(self.game)

    @property
    def hands(self) -> dict[Player, list[str]]:
        return hands(self.analysis.state.board, self.game)
