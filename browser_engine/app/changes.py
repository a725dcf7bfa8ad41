"""Changes to the JSON that the browser keeps. `storage.js` applies them just as `apply` does.

Another tab may write between a request and its reply, so a reply never holds the whole text. Each
change makes sense whatever is stored by then, and making it twice does no harm.
"""

from enum import StrEnum
from typing import Any, NotRequired, TypedDict


class Operation(StrEnum):
    PUT = "put"
    """Make `value` the newest entry of its table. None deletes the entry."""
    SWAP = "swap"
    """As PUT, but only if the entry is still `was`. None stands for no entry."""
    ADD = "add"
    """Make `value` the newest item of a list."""
    REMOVE = "remove"
    """Take `value` out of a list."""


class Change(TypedDict):
    operation: Operation
    path: list[str]
    """The keys that lead to an entry. A table that is missing or damaged on the way is made."""
    value: Any
    was: NotRequired[Any]
    limit: NotRequired[int]
    """How many of its newest the table or list then keeps."""


def apply(change: Change, data: dict[str, Any]) -> None:
    *parents, key = change["path"]
    table, value, limit = data, change["value"], change.get("limit", 0)
    for name in parents:
        if not isinstance(table.get(name), dict):
            table[name] = {}
        table = table[name]
    if change["operation"] in (Operation.ADD, Operation.REMOVE):
        stored = table.get(key)
        items = [item for item in stored if item != value] if isinstance(stored, list) else []
        table[key] = [*items, value][-limit:] if change["operation"] == Operation.ADD else items
    elif change["operation"] == Operation.PUT or table.get(key) == change.get("was"):
        table.pop(key, None)
        if value is not None:
            table[key] = value
        for oldest in list(table)[:-limit]:
            del table[oldest]
