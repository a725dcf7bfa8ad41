"""The parameters of an address, checked as they are used."""

from collections.abc import Collection, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl

from ..english import listed, quoted
from ..errors import AddressError
from ..view import encode

Choice = TypeVar("Choice", bound=str)

MAX_QUERY = 250_000


class Parameters(dict[str, str]):
    def __init__(self, query: str) -> None:
        if len(query) > MAX_QUERY:
            raise AddressError(f"An address may be at most {MAX_QUERY:,} characters long.")
        for name, value in parse_qsl(query):
            if self.setdefault(name, value) != value:
                raise AddressError(f"The address gives {quoted(name)} twice, differently.")

    def choice(self, name: str, choices: Collection[Choice], default: Choice) -> Choice:
        value = self.get(name, default)
        for choice in choices:
            if choice == value:
                return choice
        raise AddressError(f"`{name}` must be {listed(choices, 'or')}, not {quoted(value)}.")

    def switch(self, name: str) -> bool:
        return self.choice(name, ("0", "1"), "0") == "1"

    def number(self, name: str, highest: int, default: int) -> int:
        text = self.get(name, str(default))
        if not (text.isascii() and text.isdecimal() and len(text) < 12 and int(text) <= highest):
            raise AddressError(f"`{name}` must be a number up to {highest}, not {quoted(text)}.")
        return int(text)


def without_blanks(parameters: Mapping[str, object]) -> str:
    """The query for these parameters. Setting one to "" leaves it out."""
    return encode({name: str(value) for name, value in parameters.items() if value != ""})
