"""Reads the libraries that the engine imports from the host's own installation.

The browser therefore runs the very Jinja2 that compiled the templates.
"""

from importlib import resources

LIBRARIES = ("jinja2", "markupsafe")


def library_sources() -> dict[str, bytes]:
    """Return the libraries' Python files, by archive path. Both packages are flat."""
    return {
        f"{package}/{file.name}": file.read_bytes()
        for package in LIBRARIES
        for file in resources.files(package).iterdir()
        if file.name.endswith(".py")
    }
