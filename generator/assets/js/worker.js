// Runs the engine, off the page's thread. `engine.js` holds the other end.

import { addArchive, bootPython } from "./boot.js";

let booting;
let lastProgress;
let answer;
let load;

function progress(stage, done) {
  lastProgress = { type: "progress", stage, done };
  postMessage(lastProgress);
}

/** A page may ask for this before it is listening. `start` then tells it what it has missed. */
function boot({ runtime, sizes }) {
  booting ??= bootPython(runtime, sizes, (done) =>
    progress(done < 1 ? "Downloading the engine" : "Starting the engine", done),
  );
  return booting;
}

async function start({ runtime, site }) {
  if (lastProgress) postMessage(lastProgress);
  const python = await boot({ runtime, sizes: site.runtime });
  const { Bridge } = python.pyimport("browser_engine.app.bridge");
  answer = Bridge(JSON.stringify(site), progress).answer;
  load = (archive, what) =>
    addArchive(python, archive, runtime, site.runtime, (done) =>
      progress(`${done < 1 ? "Downloading" : "Starting"} ${what}`, done),
    );
}

async function replyTo(request) {
  const reply = JSON.parse(answer(JSON.stringify(request)));
  if (!reply.needs) return reply;
  const what = reply.needs.endsWith(".proof.zip") ? "strategy" : reply.needs.replace(".zip", "");
  await load(reply.needs, `the ${what}`);
  return replyTo(request);
}

addEventListener("message", async ({ data }) => {
  if (data.boot) return boot(data.boot).catch(() => {});
  postMessage({ type: "heard" });
  try {
    if (data.start) await start(data.start);
    postMessage({ type: "reply", reply: await replyTo(data.request) });
  } catch (error) {
    // A Python traceback ends with its cause.
    postMessage({ type: "failure", message: String(error.message).trim().split("\n").at(-1) });
  }
});
