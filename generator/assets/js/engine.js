// The page's end of the worker: starts it, watches it, and replaces it if it dies.

import { assets } from "./page.js";
import site from "./site.js";
import { spawnWorker } from "./spawn.js";

// A worker that has died says nothing, so silence is the only sign. An idle one answers at once.
const ACKNOWLEDGE_MS = 1_500;
const WORKING_MS = 20_000;
const STARTING_MS = 90_000;

export class Engine {
  #worker = null;
  #cancel = () => {};
  #queue = Promise.resolve();

  get started() {
    return this.#worker !== null;
  }

  /** Resolves once every request made so far has been settled. */
  get idle() {
    return this.#queue;
  }

  /**
   * Answers a request, after any that are waiting. Resolves to null if it is cancelled.
   *
   * @param {(stage: string, done: number) => void} [onProgress]
   */
  ask(request, onProgress = () => {}) {
    const answer = this.#queue.then(() => this.#answer(request, onProgress));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** The worker holds no state, so one that dies is replaced and asked again. */
  async #answer(request, onProgress) {
    const wasRunning = this.started;
    try {
      return await this.#send(request, onProgress);
    } catch (error) {
      this.#stop();
      if (!wasRunning) throw error;
      return this.#answer(request, onProgress);
    }
  }

  /** Abandons the work in hand. Python cannot be interrupted, so its worker goes too. */
  cancel() {
    this.#stop();
    this.#cancel();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #send(request, onProgress) {
    const start = this.started ? null : { runtime: new URL("runtime/", assets).href, site };
    this.#worker ??= await spawnWorker();
    let timer;
    return new Promise((resolve, reject) => {
      const allow = (ms) => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error("The engine stopped answering.")), ms);
      };
      this.#cancel = () => resolve(null);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || "The engine's script could not be loaded."));
      };
      this.#worker.onmessage = ({ data }) => {
        allow(start ? STARTING_MS : WORKING_MS);
        if (data.type === "progress") onProgress(data.stage, data.done);
        if (data.type === "reply") resolve(data.reply);
        if (data.type === "failure") reject(new Error(data.message));
      };
      allow(start ? STARTING_MS : ACKNOWLEDGE_MS);
      this.#worker.postMessage({ start, request });
    }).finally(() => clearTimeout(timer));
  }
}

/** One worker serves the whole page. It starts when it is first asked something. */
export const engine = new Engine();
