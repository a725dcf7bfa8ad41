"""A copied board may end in `--starts X` or `--turn second`, and pastes back anywhere."""

import re
from collections.abc import Mapping

from ..english import quoted
from ..errors import AmbiguousBoardError
from .characters import MAX_CHARACTERS

FLAG = r"\s--(starts|turn)[ =](\w{1,6})"
_LAST_FLAG = re.compile(rf"{FLAG}\s{{0,9}}\Z")


def split_flags(text: str, **given: str | None) -> tuple[str, dict[str, str]]:
    """The text without its flags, and those together with any that were `given` some other way."""
    flags = {name: value for name, value in given.items() if value is not None}
    while "--" in text and (flag := _LAST_FLAG.search(text[-40:])):
        name, value = flag.groups()
        if (flags.get(name) or value).lower() != value.lower():
            both = f"{quoted(flags[name])} and {quoted(value)}"
            raise AmbiguousBoardError(f"`{name}` is given as both {both}.")
        flags[name], text = value, text.removesuffix(flag[0])
        if len(text) > MAX_CHARACTERS:  # It is about to be refused.
            break
    return text, flags


def with_flags(text: str, flags: Mapping[str, str]) -> str:
    return " ".join([text, *(f"--{name} {value}" for name, value in flags.items())])
