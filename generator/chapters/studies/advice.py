"""The five rules of "How never to lose", as code, so that the build can check them."""

from generator.chapters.spot import Spot

_CENTRE, _CORNERS, _EDGES = "5", "1379", "2468"


def advised_moves(spot: Spot) -> list[str]:
    """Every move that the rules allow. The first rule that applies decides."""
    free = spot.options.keys()
    theirs = {str(n) for n, mark in enumerate(spot.board, 1) if mark == "XO"[spot.position.turn]}
    corners = [cell for cell in _CORNERS if cell in free]

    def nearness(corner: str) -> int:
        """How many of their marks share a side of the board with this corner."""
        sides = (side for side in ("123", "147", "369", "789") if corner in side)
        return sum(len(theirs & set(side)) for side in sides)

    if urgent := spot.wins or spot.threats:
        return urgent
    if _CENTRE in free:
        return [_CENTRE]
    if theirs in ({"1", "9"}, {"3", "7"}):
        return [cell for cell in _EDGES if cell in free]
    nearest = max(map(nearness, corners), default=0)
    return [corner for corner in corners if nearness(corner) == nearest] or list(free)


def endings(spot: Spot, player: int) -> list[Spot]:
    """How every game ends in which `player` follows the rules and the other does anything."""
    if spot.outcome:
        return [spot]
    codes = advised_moves(spot) if spot.position.turn == player else spot.options
    return [end for code in codes for end in endings(spot.then(code), player)]
