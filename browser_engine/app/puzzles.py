"""`puzzles/`: positions to win or to save, played out to the end."""

from functools import cached_property

from ..analysis import Analysis
from ..errors import AddressError
from ..moves import Move
from ..opponents import trappy
from ..position import Position
from ..puzzles import KINDS, LEVELS, Puzzle, answers, graded_puzzles
from ..reading import Reading, query_of
from ..reasons import explain
from ..record import Record
from ..view.links import encode
from ..view.renderer import render
from ..voice import voice_of
from ..words import counted, quoted, sentence
from .picker import Picker
from .request import Reply, Request

_OWN_MISTAKES = "mistakes"
_HELD_FOR = 12
"""A draw that could go on for ever is saved once it has lasted this many plies."""


class _Set:
    """The puzzles of one game, kind and level, and which of them the reader has solved."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.kind = request.choice("kind", (*KINDS, _OWN_MISTAKES), KINDS[0])
        self.level = request.choice("level", LEVELS, LEVELS[0])
        self.settings = {"game": request.game.id, "kind": self.kind, "level": self.level}
        self.settings |= request.links.extra

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        request = self._request
        if self.kind != _OWN_MISTAKES:
            return graded_puzzles(request.solution, self.kind)[self.level]
        entries = request.saved.entries("mistakes", request.saved_name)
        positions = [Position(entry[:-2], int(entry.endswith("1"))) for entry in reversed(entries)]
        return [Puzzle(self.kind, each) for each in positions if self._is_playable(each)]

    def _is_playable(self, position: Position) -> bool:
        """Saved positions are checked, as storage can be damaged."""
        game, solution = self._request.game, self._request.solution
        sound = len(position.board) == game.grid.size and not position.board.strip(game.pieces)
        return sound and solution.reaches(position) and not solution.is_over(position)

    def _entry(self, position: Position) -> str:
        board, turn = self._request.game.canonical(position)
        return f"{self.kind} {board} {turn}"

    def mark_solved(self, position: Position) -> None:
        self._request.saved.remember("solved", self._request.saved_name, self._entry(position))

    @property
    def unsolved(self) -> list[Position]:
        solved = set(self._request.saved.entries("solved", self._request.saved_name))
        return [each.position for each in self.puzzles if self._entry(each.position) not in solved]

    def query_after(self, position: Position | None) -> str:
        """The next puzzle, going round, and preferring one that is not yet solved."""
        every = [puzzle.position for puzzle in self.puzzles]
        first = every.index(position) + 1 if position in every else 0
        unsolved = set(self.unsolved)
        later = sorted(every[first:] + every[:first], key=lambda each: each not in unsolved)
        reading = Reading(later[0], voice_of(self._request.game))
        return encode(self.settings | query_of(reading, self._request.solution))


class _Attempt:
    """The reader's way through one puzzle. A wrong move is explained, and not played."""

    def __init__(self, request: Request, puzzles: _Set) -> None:
        self.solution, self.kind = request.solution, puzzles.kind
        self.start = request.reading()
        self.side, self.voice = self.start.position.turn, self.start.voice
        self.goal = self.solution.value(self.start.position)
        hopeless = (
            self.goal.score(self.side) < (self.kind == "win") or self.goal.result == "unknown"
        )
        if hopeless or self.solution.is_over(self.start.position):
            raise AddressError(f"{quoted(self.start.board)} is not a puzzle of this kind.")
        self.settings = puzzles.settings | query_of(self.start, self.solution)
        self.settings |= {name: request.parameters.get(name, "") for name in ("tool", "reveal")}
        self.helped = request.switch("helped") or request.switch("hint")
        self.record, self.objection = Record(request.game, self.start.position), ""
        for move in Record.read(
            request.game, self.start.position, request.parameters.get("moves", "")
        ).moves:
            self.objection = self._objection(move)
            if self.objection:
                break
            self.record.add(move)
        if not self.solved and self.record.position.turn != self.side:
            self.record.add(trappy(self.solution, self.record.position)[0])

    def _objection(self, move: Move) -> str:
        position = self.record.position
        if position.turn != self.side or move in self.right:
            return ""
        value = dict(self.solution.move_values(position))[move]
        if value.result == "unknown":
            return "The search finds no forced win after that. Try again."
        if value.result == self.goal.result:
            return "That wins too, but more slowly. Try again."
        why = explain(self.voice, self.solution, position, move, value)
        return f"No: {self.voice.move(move, self.side)} fails. {why} Try again."

    @property
    def right(self) -> list[Move]:
        return answers(self.solution, self.kind, self.record.position)

    @property
    def solved(self) -> bool:
        endless = self.goal.winner is None and "slide" in self.record.game.kinds
        held = endless and len(self.record.moves) >= _HELD_FOR
        return held or not self.record.legal_moves

    @property
    def task(self) -> str:
        player = self.voice.players[self.side]
        if self.kind == _OWN_MISTAKES:
            return sentence(f"{player} to move and {'draw' if self.goal.winner is None else 'win'}")
        if self.kind == "save":
            return f"Find the only move that saves {player}"
        if (plies := self.goal.plies) is None:
            return sentence(f"{player} to move and win")
        aim = "win in" if plies % 2 else f"make {self.voice.players[1 - self.side]} lose within"
        return sentence(f"{player} to move and {aim} {counted((plies + 1) // 2, 'move')}")

    def query(self, record: Record | None = None, **changes: object) -> str:
        query = self.settings | {"moves": str(record or self.record), "helped": "1" * self.helped}
        return encode(
            {name: str(value) for name, value in (query | changes).items() if value != ""}
        )

    def after(self, move: Move) -> str:
        return self.query(self.record.after(move))


def puzzles(request: Request) -> Reply:
    chosen = _Set(request)
    title = f"Puzzles · {request.game.name}"
    if "board" not in request.parameters:
        if chosen.puzzles:
            return puzzles(request.redirected(chosen.query_after(None)))
        html = render("puzzles.html", request=request, chosen=chosen, attempt=None)
        return Reply(html, title, encode(chosen.settings), "There are no puzzles here.")
    attempt = _Attempt(request, chosen)
    record = attempt.record
    won = attempt.goal.winner is None or not record.endless
    if attempt.solved and won and not attempt.helped:
        chosen.mark_solved(attempt.start.position)
    analysis = Analysis(Reading(record.position, attempt.voice), request.solution)
    hint = None
    if request.switch("hint") and not attempt.solved:
        hint = request.solution.best_move(record.position)
    picker = Picker(
        request,
        analysis,
        [] if attempt.solved else record.legal_moves,
        play=attempt.after,
        view=attempt.query,
        last=record.moves[-1] if record.moves else None,
        hint=hint,
    )
    message = _message(attempt, analysis, hint, won)
    html = render(
        "puzzles.html",
        request=request,
        chosen=chosen,
        attempt=attempt,
        analysis=analysis,
        picker=picker,
        message=message,
    )
    return Reply(html, title, attempt.query(), message or attempt.task)


def _message(attempt: _Attempt, analysis: Analysis, hint: Move | None, won: bool) -> str:
    voice, record = attempt.voice, attempt.record
    if attempt.solved and not won:
        return "Play went round in circles, which is a draw. Start again and look for a faster way."
    if attempt.solved:
        ending = voice.ending(record.position, analysis.outcome) if analysis.outcome else ""
        return f"Solved{' with help' * attempt.helped}. {ending or 'You have held the draw.'}"
    if hint:
        return f"Try {voice.move(hint, attempt.side)}."
    if attempt.objection or not record.moves:
        return attempt.objection
    opponent = 1 - attempt.side
    reply = f"{voice.players[opponent]} replies by {voice.move(record.moves[-1], opponent)}"
    return f"Right. {sentence(reply)}. Keep going."
