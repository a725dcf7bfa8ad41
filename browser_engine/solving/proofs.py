"""Finds the proof that comes with a game's rules, if one does.

`games/ID.proof` or `games/ID.table.proof` is a strategy for `games/ID.toml`. It is used only if
`games/proofs.sha256` lists it, which `make prove` does once the checker has passed it.
"""

from functools import cache
from pkgutil import get_data

from ..archives import IN_BROWSER, opened
from ..game import Game
from ..rules import read_rules

PROOF_SUFFIX = ".proof"
TABLE_SUFFIX = f".table{PROOF_SUFFIX}"
TABLE_HEADING = "format 2"
SHORT_WIN = 3
"""In plies. A table lists no move where the win is as near as this."""
PROOF_DIGESTS = "proofs.sha256"


def checked_proofs() -> dict[str, str]:
    """The SHA-256 that each proof had when it was last checked in full, by the file's name."""
    rows = map(str.split, _data(PROOF_DIGESTS).splitlines())
    return {name: digest for digest, name in rows}


def proof_name(game: Game) -> str | None:
    """A proof goes with the rules, whatever the game is called."""
    alike = (name for name in checked_proofs() if _size(name) == game.topology.size)
    return next((name for name in alike if _game(name).mechanics == game.mechanics), None)


def proof_text(name: str) -> str:
    if IN_BROWSER:  # Each is in an archive of its own, which few readers need.
        return opened(f"{name}.zip").get_data(name).decode()
    return _data(name)


@cache
def _size(name: str) -> int:
    """This is far quicker to find than the compiled game."""
    return read_rules(_rule_file(name)).board.size


@cache
def _game(name: str) -> Game:
    return Game(_rule_file(name))


def _rule_file(name: str) -> str:
    return _data(name.partition(".")[0] + ".toml")


def _data(name: str) -> str:
    return (get_data("browser_engine", f"games/{name}") or b"").decode()
