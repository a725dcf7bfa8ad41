"""What a live page answers."""

from typing import NamedTuple

from .changes import Change


class Reply(NamedTuple):
    html: str
    title: str
    query: str
    """The address to show for this view."""
    say: str = ""
    """What a screen reader should announce."""
    then_query: str | None = None
    """A query to ask next without waiting for the reader, such as for the engine's move."""
    fill_query: str | None = None
    """A query to ask while the reader carries on. Its reply has new versions of some elements."""
    part: str = ""
    """The ID of the only element that has changed, if the reader may be busy in the others."""
    bring_into_view: str = ""
    """The ID of an element to scroll to, if it is off the screen."""
    saved: list[Change] | None = None
    """The changes, if any, to make to what the browser keeps."""
