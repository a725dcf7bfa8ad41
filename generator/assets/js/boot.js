// Starts Python inside a module worker.
//
// There are no static imports and every byte arrives through `fetch`, so that a site opened from
// file:// can inline this module and supply the files by overriding `fetch`.

const WASM = "pyodide.asm.wasm";
const STDLIB = "python_stdlib.zip";
const ENGINE = "engine.zip";
export const BOOT_FILES = ["pyodide.mjs", "pyodide.asm.mjs", WASM, STDLIB, ENGINE];

// Stands in for pyodide-lock.json. With no packages, Pyodide has nothing to ask a CDN for.
const LOCK_FILE = {
  info: { abi_version: "2026_0", arch: "wasm32", platform: "emscripten_5_0_3", python: "3.14.2" },
  packages: {},
};

const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);

// How long to wait with no byte arriving, or for Python to start after the last one.
const PATIENCE_MS = 60_000;
// Each report repaints the page, which competes with the start.
const REPORT_EVERY_MS = 200;

/**
 * Downloads and starts Pyodide, with /engine.zip on `sys.path`.
 *
 * @param {string | URL} base The folder that holds the runtime's files.
 * @param {Record<string, number>} sizes The length in bytes of each, by name.
 * @param {(fraction: number) => void} [onProgress] Told how much has arrived, from 0 to 1.
 * @returns {Promise<object>} Pyodide. A rejection's message is fit to show a reader.
 */
export async function bootPython(base, sizes, onProgress = () => {}) {
  const folder = asFolder(base);
  const downloads = new Downloads(folder, BOOT_FILES, sizes, onProgress);
  try {
    const [{ loadPyodide }, { default: createPyodideModule }, wasm, stdlib, engine] =
      await downloads.unlessStalled(
        Promise.all([
          importModule(downloads, "pyodide.mjs"),
          importModule(downloads, "pyodide.asm.mjs"),
          compileWasm(downloads),
          downloads.archive(STDLIB),
          downloads.archive(ENGINE),
        ]),
      );
    const options = { indexURL: folder.href, lockFileContents: LOCK_FILE, createPyodideModule };
    const pyodide = await start(() => loadPyodide(options), wasm, stdlib, downloads);
    putOnPath(pyodide, ENGINE, engine);
    return pyodide;
  } finally {
    downloads.close();
  }
}

/**
 * Downloads one more archive of modules, and puts it on a running Pyodide's `sys.path`.
 *
 * The last three arguments, and a rejection's message, are as for `bootPython`.
 */
export async function addArchive(pyodide, name, base, sizes, onProgress = () => {}) {
  const downloads = new Downloads(asFolder(base), [name], sizes, onProgress);
  try {
    putOnPath(pyodide, name, await downloads.unlessStalled(downloads.archive(name)));
  } finally {
    downloads.close();
  }
}

function asFolder(base) {
  return new URL(String(base).replace(/\/?$/, "/"), globalThis.location?.href);
}

function putOnPath(pyodide, name, archive) {
  pyodide.FS.writeFile(`/${name}`, archive, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, `/${name}`);
}

/** The one file in a zip made by `wrap` in `runtime/archive.py`. Rejects if that is damaged. */
export async function unwrap(zip) {
  const header = new DataView(zip.buffer, zip.byteOffset);
  const start = 30 + header.getUint16(26, true);
  const deflated = zip.subarray(start, start + header.getUint32(18, true));
  const [checksum, length] = [zip.subarray(14, 18), zip.subarray(22, 26)];
  // Framed as gzip, so that the browser checks the checksum and the length too.
  const gzip = new ReadableStream({
    start(stream) {
      for (const part of [GZIP_HEADER, deflated, checksum, length]) stream.enqueue(part);
      stream.close();
    },
  });
  const inflated = new Response(gzip.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await inflated.arrayBuffer());
}

/** Parallel downloads that share one progress figure and one watchdog. */
class Downloads {
  #folder;
  #sizes;
  #total;
  #onProgress;
  #received = 0;
  #nextReport = 0;
  #pending = new Set();
  #abort = new AbortController();
  #timer;
  #giveUp;
  #stalled = new Promise((_, reject) => (this.#giveUp = reject));

  constructor(folder, names, sizes, onProgress) {
    this.#folder = folder;
    this.#sizes = sizes;
    this.#total = names.reduce((sum, name) => sum + sizes[name], 0);
    this.#onProgress = onProgress;
    this.#rearm();
  }

  /** Asks for a file, and resolves once the server has agreed to send it. */
  async open(name) {
    this.#pending.add(name);
    let response;
    try {
      response = await fetch(new URL(name, this.#folder).href, { signal: this.#abort.signal });
    } catch (cause) {
      throw new Error(`${name} could not be downloaded. Check your connection.`, { cause });
    }
    if (!response.ok) {
      const fault =
        response.status === 404 ? "is missing from this site" : "could not be downloaded";
      throw new Error(`${name} ${fault} (the server answered ${response.status}).`);
    }
    return response;
  }

  /** Reads a response to its end, and checks that all of the file came. */
  async read(name, response) {
    const chunks = [];
    let length = 0;
    try {
      const reader = response.body.getReader();
      for (let step = await reader.read(); !step.done; step = await reader.read()) {
        chunks.push(step.value);
        length += step.value.length;
        this.#advance(step.value.length);
      }
    } catch (cause) {
      throw new Error(`${name} was cut short. Check your connection.`, { cause });
    }
    const expected = this.#sizes[name];
    if (length !== expected) {
      throw new Error(
        `${name} is incomplete or out of date: it has ${length} bytes instead of ${expected}.`,
      );
    }
    this.#pending.delete(name);
    return chunks;
  }

  /** The whole of a file. Not a Blob, which would be copied to another process and back. */
  async bytes(name) {
    const chunks = await this.read(name, await this.open(name));
    const whole = new Uint8Array(this.#sizes[name]);
    let offset = 0;
    for (const chunk of chunks) {
      whole.set(chunk, offset);
      offset += chunk.length;
    }
    return whole;
  }

  /** An archive of modules, which travels inside a compressed zip. */
  async archive(name) {
    return unwrap(await this.bytes(name)).catch((cause) => {
      throw new Error(`${name} is damaged.`, { cause });
    });
  }

  unlessStalled(promise) {
    return Promise.race([promise, this.#stalled]);
  }

  close() {
    clearTimeout(this.#timer);
    this.#abort.abort();
  }

  #advance(length) {
    if (this.#abort.signal.aborted) return;
    this.#received += length;
    this.#rearm();
    const done = Math.min(1, this.#received / this.#total);
    if (done < 1 && performance.now() < this.#nextReport) return;
    this.#nextReport = performance.now() + REPORT_EVERY_MS;
    this.#onProgress(done);
  }

  #rearm() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const names = [...this.#pending].join(", ");
      this.#giveUp(
        new Error(names ? `The download of ${names} stalled.` : "Python took too long to start."),
      );
    }, PATIENCE_MS);
  }
}

async function importModule(downloads, name) {
  const code = new Blob([await downloads.bytes(name)], { type: "text/javascript" });
  const url = URL.createObjectURL(code);
  try {
    return await import(url);
  } catch (cause) {
    throw new Error(`${name} is damaged, or this browser cannot run it.`, { cause });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Compiles the WebAssembly while it is still arriving. */
async function compileWasm(downloads) {
  const response = await downloads.open(WASM);
  const type = response.headers.get("Content-Type");
  if (type?.toLowerCase() !== "application/wasm") {
    throw new Error(
      `The server sends ${WASM} as ${type ?? "no type"}, but browsers need application/wasm.`,
    );
  }
  const copy = response.clone();
  const compiling = (async () => WebAssembly.compileStreaming(response))();
  // A truncated file fails both ways, and its length is the better explanation.
  compiling.catch(() => {});
  await downloads.read(WASM, copy);
  try {
    return await compiling;
  } catch (cause) {
    throw new Error(`${WASM} is damaged, or this browser cannot run it.`, { cause });
  }
}

/**
 * Runs `load` on files that are already here.
 *
 * Pyodide has no option to be handed them, and it hangs if its WebAssembly fails to instantiate.
 * So the two globals that it goes through are replaced until it has started.
 */
async function start(load, wasm, stdlib, downloads) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (resource, options) => {
    if (String(resource).endsWith(STDLIB)) return new Response(stdlib);
    if (String(resource).endsWith(WASM)) return new Response();
    return fetch(resource, options);
  };
  const starting = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then(
        (instance) => ({ instance, module: wasm }),
        (error) => {
          reject(error);
          throw error;
        },
      );
    load().then(resolve, reject);
  }).catch((cause) => {
    throw new Error(
      `Python could not start: ${STDLIB} may be damaged, or the browser short of memory.`,
      { cause },
    );
  });
  try {
    return await downloads.unlessStalled(starting);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
