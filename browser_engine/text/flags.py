"""A copied board may end in `--starts X` or `--turn second`, and pastes back anywhere."""

import re
from collections.abc import Mapping

from ..english import quoted
from ..errors import AmbiguousBoardError

FLAG = r"\s--(starts|turn)[ =](\w{1,6})"
_ENDING_A_LINE = re.compile(rf"(?:{FLAG}\s{{0,9}}?){{1,4}}(?=[\r\n\u2028]|\Z)")


def split_flags(text: str, **given: str | None) -> tuple[str, dict[str, str]]:
    """The text without its flags, and those together with any that were `given` some other way."""
    flags = {name: value for name, value in given.items() if value is not None}
    if "--" not in text:
        return text, flags
    for name, value in re.findall(FLAG, "".join(run[0] for run in _ENDING_A_LINE.finditer(text))):
        if (flags.get(name) or value).lower() != value.lower():
            both = f"{quoted(flags[name])} and {quoted(value)}"
            raise AmbiguousBoardError(f"`{name}` is given as both {both}.")
        flags[name] = value
    return _ENDING_A_LINE.sub("", text), flags


def with_flags(text: str, flags: Mapping[str, str]) -> str:
    return " ".join([text, *(f"--{name} {value}" for name, value in flags.items())])
