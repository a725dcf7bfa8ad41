// Writes a .pyc file beside each .py file in a folder, using the Pyodide next to this script.
// Usage: node compile.mjs FOLDER OPTIMISATION_LEVEL

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";

const DEFINE_COMPILER = `
import importlib.util, marshal

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552

def bytecode(buffer, path, level):
    source = buffer.to_bytes()
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)

bytecode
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

const [folder, level] = process.argv.slice(2);
const bytecode = pyodide.runPython(DEFINE_COMPILER);
const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".py"));
for (const path of paths.sort()) {
  const source = new Uint8Array(readFileSync(join(folder, path)));
  const compiled = bytecode(source, path.replaceAll(sep, "/"), Number(level));
  writeFileSync(join(folder, `${path}c`), compiled.toJs());
}
