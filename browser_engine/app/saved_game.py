"""An unfinished game as the browser keeps it: the query of its address."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

_SETTINGS = ("board", "starts", "turn", "opponent")


class SavedGame:
    """Reads the query without playing it, so a damaged one gives no error here."""

    def __init__(self, query: str) -> None:
        self.query = query
        self.parameters: Mapping[str, str] = dict(parse_qsl(query))
        codes = self.parameters.get("moves", "")
        self.moves = codes.split(".") if codes else []
        """Those that were undone too, as they can be redone."""

    @property
    def moves_shown(self) -> int:
        plies = {str(ply): ply for ply in range(len(self.moves))}
        return plies.get(self.parameters.get("at", ""), len(self.moves))

    def shared_moves(self, other: "SavedGame") -> int | None:
        """How many moves the two begin with in common. None if they were not set up alike."""
        if any(self.parameters.get(name) != other.parameters.get(name) for name in _SETTINGS):
            return None
        pairs = enumerate(zip(self.moves, other.moves, strict=False))
        shorter = min(len(self.moves), len(other.moves))
        return next((ply for ply, (ours, theirs) in pairs if ours != theirs), shorter)
