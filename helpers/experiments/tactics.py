"""Recognises the two winning shapes that Corrupted's chapters name."""

from generator.chapters.example import Example


def is_mixed_fork(example: Example) -> bool:
    """Whether the player who has just moved threatens both a clean line and poison."""
    return {threat.isdigit() for threat in example.threats} == {True, False}


def has_filled_lock(example: Example) -> bool:
    """Whether the player who has just moved has a clean piece in the gap of a locked pair."""
    victim = example.position.turn
    filled = sorted(victim.other.mark + 2 * victim.mark.lower())
    return any(
        sorted(example.board[cell] for cell in line) == filled for line in example.game.lines
    )
