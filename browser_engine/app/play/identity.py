"""Tells one playing of a game from another, so that each counts once for each reader.

The ID is in the address from the first move on. So it is the same in every tab and after Undo,
and a friend who is sent the link has no result for it yet.
"""

import re
from zlib import crc32

from ...english import quoted
from ...errors import AddressError
from ...play import History
from ..parameters import Parameters

NEW_ID = "id-to-be-drawn"
"""`storage.js` puts a random ID in its place throughout a reply, which can thus be made early."""

_DEFINING = ("game", "rules", "board", "starts", "turn", "side", "opponent", "moves")


def id_of(parameters: Parameters, history: History) -> str:
    """The ID is "" until a move is made."""
    if "id" in parameters:
        # Scripts put keys that are numbers before all others, and the oldest must come first.
        if not re.fullmatch("[a-z][a-z0-9-]{0,39}", id := parameters["id"]):
            raise AddressError(f"{quoted(id)} is not the `id` of a game.")
        return id
    if not history.moves:
        return ""
    return NEW_ID if len(history.moves) == 1 else link_id(parameters)


def link_id(parameters: Parameters) -> str:
    """For a game under way whose link has no ID. It is the same game each time it is opened."""
    text = "&".join(parameters.get(name, "") for name in _DEFINING)
    return f"k{crc32(text.encode(errors='replace')):08x}"
