// Runs the engine, off the page's thread. `engine.js` holds the other end.

import { addArchive, bootPython } from "./boot.js";

let answer;
let loadLab;
let labIsLoaded = false;

async function start({ runtime, site }) {
  const progress = (stage, done) => postMessage({ type: "progress", stage, done });
  const python = await bootPython(runtime, site.runtime, (done) =>
    progress(done < 1 ? "Downloading the engine" : "Starting the engine", done),
  );
  const { Bridge } = python.pyimport("browser_engine.app.bridge");
  answer = Bridge(JSON.stringify(site), progress).answer;
  loadLab = () =>
    addArchive(python, "lab.zip", runtime, site.runtime, (done) =>
      progress(done < 1 ? "Downloading the lab" : "Starting the lab", done),
    );
}

addEventListener("message", async ({ data }) => {
  postMessage({ type: "heard" });
  try {
    if (data.start) await start(data.start);
    if (data.request.page === "lab" && !labIsLoaded) {
      await loadLab();
      labIsLoaded = true;
    }
    postMessage({ type: "reply", reply: JSON.parse(answer(JSON.stringify(data.request))) });
  } catch (error) {
    // A Python traceback ends with its cause.
    postMessage({ type: "failure", message: String(error.message).trim().split("\n").at(-1) });
  }
});
