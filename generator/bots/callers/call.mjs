// Calls somebody's JavaScript function for each question, as `call.py` does for Python.
// Usage: node call.mjs FILE NAME

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";

const [file, name] = [resolve(process.argv[2]), process.argv[3]];
const [outer, ...inner] = name.split(".");

// The function's own `console.log` must not meet the answers.
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/** What a plain script or a CommonJS module has under the name, whether or not it exports it. */
function fromScript(source) {
  const module = { exports: {} };
  const given = { module, exports: module.exports, require: createRequire(file) };
  Object.assign(given, { __filename: file, __dirname: dirname(file) });
  const found = `typeof ${outer} === "undefined" ? module.exports.${outer} : ${outer}`;
  const script = compileFunction(`${source}\n;return ${found}`, Object.keys(given), {
    filename: file,
  });
  return () => script(...Object.values(given));
}

async function load() {
  let run;
  try {
    run = fromScript(readFileSync(file, "utf8"));
  } catch {
    // It is an ES module, or else importing it will say what is wrong.
    run = async () => (await import(pathToFileURL(file)))[outer];
  }
  let [owner, found] = [undefined, await run()];
  for (const key of inner) [owner, found] = [found, found?.[key]];
  if (typeof found === "function") return [owner, found];
  console.error(`${process.argv[2]} has no function ${name}. An ES module must export it.`);
  process.exit(1);
}

/** JSON has no typed arrays, maps, sets or infinities. */
function plain(_, value) {
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value].map(String);
  return value === Infinity || value === -Infinity ? Math.sign(value) * Number.MAX_VALUE : value;
}

const [owner, choose] = await load();
// A second parameter with a default, such as `depth = 0`, is often for something else.
const takesAMark =
  choose.length > 1 || /^[^,)]*,\s*((mark|player)\b|\w+\s*=\s*["'][OX]["'])/.test(choose);
for await (const question of createInterface({ input: process.stdin })) {
  const result = await choose.apply(owner, JSON.parse(question).slice(0, takesAMark ? 2 : 1));
  answer(`${JSON.stringify(result ?? null, plain)}\n`);
}
