// Replaces each .py file in a zip archive with its .pyc, using the Pyodide in this folder.
// Usage: node compile.mjs ARCHIVE OPTIMISATION_LEVEL

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const COMPILE = `
import importlib.util, marshal, zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552

with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for path in sources.namelist():
        if path.endswith(".py"):
            source = sources.read(path)
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
            compiled.writestr(path + "c", header + marshal.dumps(code))
`;

// Left to itself, Node quotes the offending line: a megabyte of minified code.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// Without a global `require`, Pyodide imports the `ws` package, which is not installed.
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import("./pyodide.mjs");
const pyodide = await loadPyodide({
  indexURL: process.cwd(),
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
});

const [archive, level] = process.argv.slice(2);
pyodide.FS.writeFile("/in.zip", readFileSync(archive));
pyodide.globals.set("level", Number(level));
pyodide.runPython(COMPILE);
writeFileSync(archive, pyodide.FS.readFile("/out.zip"));
