// The page's end of the worker: starts it, watches it, and replaces it if it dies.

import { assets } from "./page.js";
import { prefetchEngine } from "./prefetch.js";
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
  #prefetching = Promise.resolve();
  /** The requests that are in hand or waiting. All are told how the one in hand is getting on. */
  #jobs = new Set();
  #progress = null;
  #becomeReady;

  hasAnswered = false;

  /** Resolves at the engine's first answer. */
  ready = new Promise((resolve) => (this.#becomeReady = resolve));

  get started() {
    return this.#worker !== null;
  }

  /** Resolves once every request and download begun so far has been settled. */
  get idle() {
    return Promise.all([this.#queue, this.#prefetching]);
  }

  /** Downloads the engine for a later page, without running it. */
  prefetch() {
    this.#prefetching = prefetchEngine();
  }

  /**
   * Answers a request, after any that are waiting. Resolves to null if it is cancelled.
   *
   * @param {(stage: string, done: number) => void} [onProgress]
   */
  ask(request, onProgress = () => {}) {
    const job = { onProgress };
    this.#jobs.add(job);
    if (this.#progress) onProgress(...this.#progress);
    const answer = this.#queue
      .then(() => (this.#jobs.has(job) ? this.#answer(request) : null))
      .finally(() => {
        this.#jobs.delete(job);
        this.#progress = null;
      });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** The worker holds no state, so one that dies is replaced and asked again. */
  async #answer(request) {
    const wasRunning = this.started;
    try {
      return await this.#send(request);
    } catch (error) {
      this.#stop();
      if (!wasRunning) throw error;
      return this.#answer(request);
    }
  }

  /** Abandons every request. Python cannot be interrupted, so its worker goes too. */
  cancel() {
    this.#jobs.clear();
    this.#stop();
    this.#cancel();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #report(stage, done) {
    this.#progress = [stage, done];
    for (const { onProgress } of this.#jobs) onProgress(stage, done);
  }

  async #send(request) {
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
        if (data.type === "progress") this.#report(data.stage, data.done);
        if (data.type === "reply") {
          this.hasAnswered = true;
          this.#becomeReady();
          resolve(data.reply);
        }
        if (data.type === "failure") reject(new Error(data.message));
      };
      allow(start ? STARTING_MS : ACKNOWLEDGE_MS);
      this.#worker.postMessage({ start, request: { today: today(), ...request } });
    }).finally(() => clearTimeout(timer));
  }
}

/** The date where the reader is, as in 2027-01-31. */
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** One worker serves the whole page. It starts when it is first asked something. */
export const engine = new Engine();

if (document.querySelector("[data-prefetch-engine]")) engine.prefetch();
