"""Finds the proof that comes with a game's rules, if one does.

`games/ID.proof` is a strategy for `games/ID.toml`. It is used only if `games/proofs.sha256` lists
it, which `make prove` does once the checker has passed it.
"""

from functools import cache
from pkgutil import get_data

from ..archives import IN_BROWSER, opened
from ..game import Game

PROOF_SUFFIX = ".proof"
PROOF_DIGESTS = "proofs.sha256"


def checked_proofs() -> dict[str, str]:
    """The SHA-256 that each proof had when it was last checked in full, by the file's name."""
    rows = map(str.split, _data(PROOF_DIGESTS).splitlines())
    return {name: digest for digest, name in rows}


def proof_name(game: Game) -> str | None:
    """A proof goes with the rules, whatever the game is called."""
    return next(
        (name for name in checked_proofs() if _game(name).mechanics == game.mechanics), None
    )


def proof_text(name: str) -> str:
    if IN_BROWSER:  # Each is in an archive of its own, which few readers need.
        return opened(f"{name}.zip").get_data(name).decode()
    return _data(name)


@cache
def _game(name: str) -> Game:
    return Game(_data(name.removesuffix(PROOF_SUFFIX) + ".toml"))


def _data(name: str) -> str:
    return (get_data("browser_engine", f"games/{name}") or b"").decode()
