"""boot.js in a Chromium module worker."""

from importlib import resources

import pytest

from generator.runtime import PYODIDE

BOOT = resources.files("generator").joinpath("assets/js/boot.js").read_text("utf-8")
WASM = "pyodide.asm.wasm"

WORKER = """
onmessage = async ({ data: { base, sizes, prelude, lab } }) => {
  const progress = [];
  try {
    (0, eval)(prelude);
    const globals = () => [fetch, WebAssembly.instantiateStreaming];
    const before = globals();
    const pyodide = await bootPython(base, sizes, (fraction) => progress.push(fraction));
    const restored = globals().every((value, index) => value === before[index]);
    const answer = pyodide.runPython("import jinja2, toy; toy.ANSWER");
    const labProgress = [];
    if (lab) await addArchive(pyodide, "lab.zip", base, sizes, (done) => labProgress.push(done));
    postMessage({ answer, progress, restored, labProgress, edited: lab && pyodide.runPython(lab) });
  } catch (error) {
    postMessage({ error: error.message });
  }
};
"""

EDIT_TOML = """
import tomlkit
document = tomlkit.parse("rows = 3  # Tall.")
document["rows"] = 4
tomlkit.dumps(document)
"""

START_WORKER = """
({ url, ...message }) => new Promise((resolve, reject) => {
  const worker = new Worker(url, { type: "module" });
  worker.onmessage = (event) => resolve(event.data);
  worker.onerror = reject;
  worker.postMessage(message);
})
"""


@pytest.fixture
def boot(browser, server, runtime):
    runtime = runtime.for_download()
    server.files.update(runtime.files)
    server.files.update({"index.html": b"", "worker.js": (BOOT + WORKER).encode()})
    server.types.update(
        {"index.html": "text/html", "worker.js": "text/javascript", WASM: "application/wasm"}
    )
    sizes = {name: len(data) for name, data in runtime.files.items()}
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/index.html")
        yield lambda base=server.url, prelude="", lab="": page.evaluate(
            START_WORKER,
            {"url": "worker.js", "base": base, "sizes": sizes, "prelude": prelude, "lab": lab},
        )


def test_it_boots_asking_for_each_file_once_and_not_for_the_labs(boot, server):
    outcome = boot()
    assert (outcome.get("error"), outcome["answer"], outcome["restored"]) == (None, 42, True)
    assert outcome["progress"] == sorted(outcome["progress"])
    assert outcome["progress"][-1] == 1
    asked = [path for path in server.requests if path != "favicon.ico"]
    assert sorted(asked) == sorted(["index.html", "worker.js", *PYODIDE.hashes, "engine.zip"])


def test_every_byte_comes_through_fetch(boot, server):
    prelude = """
        const real = fetch;
        globalThis.fetch = (url) => real(url.replace("/nowhere/", "/"));
    """
    outcome = boot(f"{server.url}/nowhere/", prelude, lab=EDIT_TOML)
    assert (outcome["answer"], outcome["edited"]) == (42, "rows = 4  # Tall.")
    assert outcome["labProgress"][-1] == 1


def test_a_fault_in_the_labs_archive_is_named(boot, server):
    server.files["lab.zip"] = bytes(len(server.files["lab.zip"]))
    assert boot(lab=EDIT_TOML)["error"] == "lab.zip is damaged."
    server.files["lab.zip"] = b"PK"
    assert boot(lab=EDIT_TOML)["error"].startswith("lab.zip is incomplete")
    del server.files["lab.zip"]
    assert boot(lab=EDIT_TOML)["error"].startswith("lab.zip is missing")


@pytest.mark.parametrize("name", [*PYODIDE.hashes, "engine.zip"])
def test_a_missing_or_truncated_file_is_named(boot, server, name):
    server.files[name] = server.files[name][:1000]
    assert boot()["error"].startswith(f"{name} is incomplete")
    del server.files[name]
    assert boot()["error"].startswith(f"{name} is missing")


def test_a_dropped_connection_is_named(boot, server):
    server.cut_short.add(WASM)
    assert boot()["error"].startswith(f"{WASM} was cut short")


@pytest.mark.parametrize("name", [WASM, "pyodide.mjs", "python_stdlib.zip"])
def test_a_damaged_file_of_the_right_length_is_named(boot, server, name):
    server.files[name] = bytes(len(server.files[name]))
    assert name in boot()["error"]


def test_one_wrong_byte_in_an_archive_is_noticed(boot, server):
    archive = bytearray(server.files["engine.zip"])
    archive[len(archive) // 2] ^= 1
    server.files["engine.zip"] = bytes(archive)
    assert boot()["error"] == "engine.zip is damaged."


def test_a_wrong_mime_type_is_named(boot, server):
    server.types[WASM] = "text/plain"
    assert f"{WASM} as text/plain" in boot()["error"]


def test_a_stalled_download_is_given_up(boot):
    prelude = """
        const wait = setTimeout;
        globalThis.setTimeout = (action) => wait(action, 10);
        globalThis.fetch = () => new Promise(() => {});
    """
    assert "engine.zip stalled" in boot(prelude=prelude)["error"]
