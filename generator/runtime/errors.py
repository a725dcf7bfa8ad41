"""What can go wrong while supplying the runtime."""

from browser_engine.errors import OxoError


class FetchError(OxoError):
    """A package's files could not be had, or are not the pinned ones."""


class CacheError(OxoError):
    """The cache folder cannot be used."""


class CompileError(OxoError):
    """Python sources could not be turned into bytecode."""
