"""Applies the presses in an address's `draw`: tools, cells and commands, with spaces between."""

import re
from collections.abc import Mapping
from enum import StrEnum

from ...english import listed, quoted, sentence
from ...errors import AddressError
from ...rules import with_controls
from ...rules.draw import with_cell_toggled, with_group, with_next_piece, without_group
from ...rules.resize import with_cells_in_place
from ...rules.sketch import Sketch, Tool
from ...rules.write import with_value

MAX_PRESSES = 300
MARKED_AS = {
    Tool.MISSING: "removed",
    Tool.NOT_ON: "barred",
    Tool.NOT_FIRST: "barred as the first move",
}
GROUP_NOUNS = {Tool.EXTRA_LINES: "line", Tool.LINKS: "link"}


class Command(StrEnum):
    ADD = "add"
    """Makes a line of the cells that are picked."""
    CLEAR = "clear"
    REMOVE = "remove"
    """Followed by the cells of a line or a link, as in `remove:1,5`."""


class Drawing:
    """A rule file, the tool in hand, and the cells picked so far for a line or a link."""

    def __init__(self, toml: str) -> None:
        self.toml = toml
        self.tool = Tool.MISSING
        self.picked: list[int] = []
        self.said = ""
        """What the last press did, for a screen reader."""
        self.objection = ""
        """Why the last press passed over a piece, for everyone."""
        self.resizing = ""
        """What a change to the board's size did to the keys that name cells."""

    @property
    def state(self) -> str:
        """The presses that restore the tool and the picked cells. They edit nothing."""
        return "" if self.tool is Tool.MISSING else " ".join([self.tool, *map(str, self.picked)])

    def apply(self, presses: str) -> None:
        if len(presses.split()) > MAX_PRESSES:
            raise AddressError(f"`draw` may hold at most {MAX_PRESSES} presses.")
        for press in presses.split():
            self.objection = ""
            self.said = self._press(press)

    def choose(self, form: Mapping[str, str]) -> None:
        """Applies the menus. If they resize the board, all that is drawn on it keeps its place."""
        chosen = with_controls(self.toml, form)
        if chosen != self.toml:
            self.toml, self.resizing = with_cells_in_place(self.toml, chosen)
            self.picked, self.said = [], self.resizing.replace("`", "")

    def _press(self, press: str) -> str:
        if press in list(Tool):
            self.tool, self.picked = Tool(press), []
            return ""
        if re.fullmatch("[0-9]{1,9}", press):
            return self._tap(Sketch(self.toml), int(press))
        if press == Command.CLEAR:
            self.toml, self.picked = with_value(Sketch(self.toml).toml, self.tool.path, None), []
            return "Cleared."
        if press == Command.ADD:
            return self._add(Sketch(self.toml))
        if self.tool.groups_cells and re.fullmatch(
            f"{Command.REMOVE}:(-?[0-9]{{1,9}}(,|$))*", press
        ):
            cells = [int(cell) for cell in re.findall("-?[0-9]+", press)]
            return self._remove(Sketch(self.toml), cells)
        raise AddressError(f"{quoted(press)} is not a tool, a cell or a command for `draw`.")

    def _tap(self, sketch: Sketch, cell: int) -> str:
        if cell not in sketch.cells:  # The text has been changed since the board was drawn.
            return f"This board has no cell {cell}."
        cell = sketch.as_written(cell, self.tool)
        if self.tool.groups_cells:
            return self._pick(sketch, cell)
        if self.tool is Tool.START:
            self.toml, self.objection = with_next_piece(sketch, cell)
            piece = Sketch(self.toml).starting_pieces[cell - 1]
            return f"{self.objection} Cell {cell}: {piece.name}.".lstrip()
        self.toml = with_cell_toggled(sketch, self.tool, cell)
        now = "no longer" if cell in sketch.marked(self.tool) else "now"
        return f"Cell {cell} is {now} {MARKED_AS[self.tool]}."

    def _pick(self, sketch: Sketch, cell: int) -> str:
        self.picked = sorted(set(self.picked) ^ {cell})
        if self.tool is not Tool.LINKS or len(self.picked) < 2:
            return f"Picked: {listed(self.picked) or 'nothing'}."
        if not self._has_picked_group(sketch):
            return self._add(sketch)
        cells, self.picked = self.picked, []
        return self._remove(sketch, cells)

    def _add(self, sketch: Sketch) -> str:
        if not self.picked:
            return "Pick some cells first."
        is_new = not self._has_picked_group(sketch)
        cells, self.picked = self.picked, []
        if not is_new:
            return f"{self._name(cells)} is there already."
        self.toml = with_group(sketch, self.tool, cells)
        return f"{self._name(cells)} is added."

    def _remove(self, sketch: Sketch, cells: list[int]) -> str:
        self.toml = without_group(sketch, self.tool, cells)
        return f"{self._name(cells)} is removed."

    def _has_picked_group(self, sketch: Sketch) -> bool:
        return self.picked in map(sorted, sketch.groups(self.tool))

    def _name(self, cells: list[int]) -> str:
        return sentence(f"the {GROUP_NOUNS[self.tool]} {'–'.join(map(str, cells))}")
