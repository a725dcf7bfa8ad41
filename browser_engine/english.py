"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Give "1 move" or "2,000 moves"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def points(share: float, places: int = 0) -> str:
    """Give a difference of shares in percentage points: "+14" or "−2.5"."""
    return f"{100 * share:+z.{places}f}".replace("-", "−")


def sentence(text: str) -> str:
    """Capitalise the first letter and leave the rest, which may hold marks."""
    return text[:1].upper() + text[1:]


def quoted(text: str, longest: int = 40) -> str:
    """Quote a user's text for a message: short, and with nothing a terminal would obey."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:longest])
    return f"“{shown}{'…' if len(text) > longest else ''}”"
