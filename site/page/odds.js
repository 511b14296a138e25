// Keeps the odds in step with the question. A new question stops the work on the last.

import { shown } from "./answer.js";
import { culprit, goTo, mark } from "./blame.js";
import { button, el } from "./dom.js";
import { Remote } from "./remote.js";

const BESIDE = ["3.6.7", "5.0"];
/** A worker takes a while to stop, so a slow question is not started afresh at every key. */
const PAUSE_MS = 200;
const STOPPED = "Stopped. Repeat fewer times, vary over fewer values, or ask only for one field.";

export class Odds {
  #remotes = BESIDE.map(() => new Remote());
  /** @type {Question | undefined} */
  #latest;
  /** @type {Question | undefined} */
  #lastAnswered;

  /**
   * @param {HTMLElement} root
   * @param {(question: Question) => void} restore
   */
  constructor(root, restore) {
    this.root = root;
    this.restore = restore;
  }

  #stop() {
    for (const remote of this.#remotes) remote.stop(STOPPED);
  }

  /** @param {Question} question */
  async ask(question) {
    this.#latest = question;
    this.#stop();
    if (this.root.ariaBusy === "true") {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (question !== this.#latest) return;
    } else {
      // The old answer stays in view, so that the page does not jump at each key.
      const stop = button("Stop", () => this.#stop());
      this.root.prepend(el("p", { class: "working" }, "Working out every roll… ", stop));
      this.root.ariaBusy = "true";
    }
    const rulesets = question.beside ? BESIDE : [null];
    const results = await Promise.all(
      rulesets.map((rules, index) => this.#remotes[index].call("answer", { question, rules })),
    );
    if (question !== this.#latest) return;

    const panels = results.map(({ Ok, Err }, index) => {
      const heading = rulesets[index] && el("h2", {}, rulesets[index]);
      return el("section", { class: "panel" }, heading, ...(Ok ? shown(Ok) : [this.#refused(Err)]));
    });
    this.root.replaceChildren(...panels);
    this.root.ariaBusy = "false";
    mark(results.flatMap(({ Err }) => Err ?? []));
    if (results.every(({ Ok }) => Ok)) this.#lastAnswered = question;
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const [{ message, line }, earlier] = [refusal, this.#lastAnswered];
    const advice = "No answer is given where it could be wrong. Change what this names, or ask about less.";
    return el(
      "div",
      { class: "refusal", role: "alert" },
      el("p", { class: "cause" }, message),
      line !== null && el("p", { class: "hint" }, `This is at line ${line} of the scene's text.`),
      message.startsWith("unsupported") && el("p", { class: "hint" }, advice),
      el(
        "div",
        { class: "buttons" },
        (line !== null || culprit(refusal)) && button("Go to it", () => goTo(refusal)),
        earlier && button("Back to the last answer", () => this.restore(earlier)),
      ),
    );
  }
}
