// A page that the engine draws. Its whole state is its address: every control names the query to
// show next, so Back, reloading and sharing need nothing more.

import { builtView } from "./built-view.js";
import { element, isModified, on } from "./dom.js";
import { engine } from "./engine.js";
import { HeadStart } from "./head-start.js";
import { Status } from "./status.js";
import { load } from "./storage.js";
import { fillView, swapView } from "./view.js";

export class LivePage {
  name;
  /** In another site's frame, the address stays as it was given, and nothing saved is read. */
  isEmbedded;
  #view;
  #announcer;
  #status;
  #headStart = null;
  /** The latest thing asked for. An answer to anything older is thrown away. */
  #wanted = null;
  #shownQuery = null;
  /** The reply on screen, which may have parts still to be filled in. */
  #shown = null;

  constructor(container) {
    this.name = container.dataset.live;
    this.isEmbedded = this.name === "embed";
    this.#view = container.querySelector(".oxo-view");
    this.#announcer = container.querySelector("[data-announce]");
    this.#status = new Status(container.querySelector(".oxo-status"));
    on(this.#view, "click", "a[href]", (link, event) => this.#follow(link, event));
    on(this.#view, "click", "[data-go]", (control) => {
      // While an answer is awaited, the controls on screen belong to a position that has gone.
      // Some still hold if the page is only adding to what it shows.
      if (this.busy && !(this.#wanted.isFollowUp && control.closest("[data-any-time]"))) return;
      if (!engine.hasAnswered) control.classList.add("oxo-kept");
      this.show(control.dataset.go, { push: "push" in control.dataset });
    });
    on(this.#view, "click", "[data-refusal]", (cell) => this.#refuse(cell.dataset.refusal));
    on(this.#view, "click", "[data-reopen]", () => this.show(currentQuery()));
    on(this.#view, "submit", "form[data-settings]", (form, event) => {
      event.preventDefault();
      this.show(`${new URLSearchParams(new FormData(form, event.submitter))}`, { push: true });
    });
    on(this.#view, "change", "[data-instant]", (control) => control.form.requestSubmit());
    addEventListener("popstate", () => {
      if (currentQuery() !== this.#shownQuery || this.busy) this.show(currentQuery());
    });
    if (this.name === "play") {
      this.#headStart = new HeadStart(container, currentQuery(), () => this.#markBusy());
    }
    this.show(currentQuery());
  }

  get busy() {
    return this.#wanted !== null;
  }

  /** Shows the view for a query. With `push`, Back returns to the present one. */
  show(query, { push = false } = {}) {
    const { busy } = this;
    this.#wanted = { query, push };
    if (!busy) this.#work();
  }

  #refuse(reason) {
    const guidance = this.#view.querySelector(".oxo-guidance");
    guidance.replaceChildren(element("b", {}, reason));
    if (!this.isEmbedded) guidance.scrollIntoView({ block: "nearest" });
    this.#announcer.textContent = reason;
  }

  #follow(link, event) {
    if (isModified(event) || link.download || link.pathname !== location.pathname) return;
    if (link.hash && link.search === location.search) return;
    event.preventDefault();
    this.show(link.search.slice(1), { push: true });
  }

  async #work() {
    this.#markBusy();
    const said = [];
    while (this.#wanted) {
      const asked = this.#wanted;
      this.#status.begin(() => engine.cancel());
      const { reply, error } = await this.#answer(asked.query);
      if (reply) document.dispatchEvent(new CustomEvent("oxo:reply", { detail: reply }));
      if (this.#wanted !== asked) continue;
      const next = reply?.then_query;
      this.#wanted = typeof next === "string" ? { query: next, isFollowUp: true } : null;
      this.#status.clear();
      const retry = () => this.show(asked.query, asked);
      if (error) this.#status.fail(error.message, retry);
      if (reply === null) this.#status.cancelled(retry);
      if (reply) {
        this.#display(reply, asked.push);
        said.push(reply.say);
        const kept = this.#headStart?.shown(reply);
        if (kept) this.#wanted ??= { query: kept };
      } else {
        this.#headStart?.failed();
        this.#view.querySelector(".oxo-kept")?.classList.remove("oxo-kept");
      }
    }
    this.#markBusy();
    this.#announcer.textContent = said.join(" ").trim();
    this.#fill(this.#shown);
  }

  /** Asks for the slow parts of a view one by one, until the reader wants another. */
  async #fill(shown) {
    const isCurrent = () => this.#shown === shown && !this.busy;
    let query = shown?.fill_query;
    while (query && isCurrent()) {
      const request = { page: this.name, query, saved: load() };
      const reply = await engine.ask(request).catch((error) => {
        if (isCurrent()) this.#status.fail(error.message, () => this.show(currentQuery()));
      });
      if (reply && isCurrent()) fillView(reply.html);
      query = reply?.fill_query;
    }
  }

  #markBusy() {
    if (this.busy || this.#headStart?.awaitsEngine) this.#view.setAttribute("aria-busy", "true");
    else this.#view.removeAttribute("aria-busy");
  }

  async #answer(query) {
    try {
      const built = this.name === "lookup" && !engine.started && (await builtView(query));
      const early = built || (await this.#headStart?.answer(query));
      if (early) return { reply: early };
      const progress = (stage, done) => this.#status.progress(stage, done);
      const saved = this.isEmbedded ? null : load();
      return { reply: await engine.ask({ page: this.name, query, saved }, progress) };
    } catch (error) {
      return { error };
    }
  }

  #display(reply, push) {
    // A frame shares its history with the page around it, and could scroll that page too.
    if (this.isEmbedded) return swapView(this.#view, reply.html);
    this.#shown = reply;
    const address = reply.query ? `?${reply.query}` : location.pathname;
    const isNew = push && reply.query !== this.#shownQuery;
    history[isNew ? "pushState" : "replaceState"](null, "", address);
    this.#shownQuery = currentQuery();
    document.title = reply.title;
    swapView(this.#view, reply.html, reply.part);
    if (reply.bring_into_view) {
      document.getElementById(reply.bring_into_view)?.scrollIntoView({ block: "nearest" });
    } else if (isNew && this.#view.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }
}

function currentQuery() {
  return location.search.slice(1);
}
