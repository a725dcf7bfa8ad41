"""The licence notices of everything that the runtime bundles."""

from importlib import metadata, resources
from string import Template

from generator.runtime.download import fetch
from generator.runtime.errors import FetchError
from generator.runtime.material import installed_theme
from generator.runtime.packages import IFRAME_WORKER, PYODIDE


def notices() -> str:
    """Return the notices as Markdown, under second-level headings."""
    theme = installed_theme()
    return Template(_text("notices.md")).substitute(
        inside_pyodide=_text("notices-pyodide.md").strip(),
        pyodide_version=PYODIDE.version,
        jinja2_version=metadata.version("jinja2"),
        jinja2_licence=_installed_licence("jinja2"),
        markupsafe_version=metadata.version("markupsafe"),
        markupsafe_licence=_installed_licence("markupsafe"),
        tomlkit_version=metadata.version("tomlkit"),
        tomlkit_licence=_installed_licence("tomlkit"),
        material_name=theme.title,
        material_version=metadata.version(theme.distribution),
        material_licence=_installed_licence(theme.distribution),
        iframe_worker_version=IFRAME_WORKER.version,
        iframe_worker_licence=fetch(IFRAME_WORKER)["LICENSE"].decode().strip(),
    )


def _text(name: str) -> str:
    return resources.files("generator.runtime").joinpath(name).read_text("utf-8")


def _installed_licence(distribution: str) -> str:
    for file in metadata.files(distribution) or ():
        if file.name.startswith("LICENSE"):
            return file.read_text("utf-8").strip()
    raise FetchError(
        f"The installed {distribution} has no licence file, and the site must carry its notice. "
        "Reinstall it with pip."
    )
