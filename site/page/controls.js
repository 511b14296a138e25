// Labelled controls. Each has the `data-key` that a refusal would name it by.

import { byId, el, typingIn } from "./dom.js";

/**
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {string} [hint]
 * @property {string} [placeholder] What holds if it is left blank.
 * @property {string[]} [names] What it completes.
 * @property {boolean} [prefixed] Whether other words may come before a name, as before an item's.
 */

/** No more of a list is drawn, so that a link cannot tie the page up. */
export const MOST_ENTRIES = 200;

/** @typedef {Event & { target: HTMLInputElement }} Typing */

/**
 * @param {Control} control
 * @param {string} kind
 * @param {Node} input
 */
function labelled({ key, label, hint }, kind, input) {
  return el("label", { class: `field ${kind}`, "data-key": key, title: hint }, el("span", {}, label), input);
}

/**
 * Every box shares one list of names, which is filled for the one that has the focus.
 * @param {Control} control
 * @param {string} typed
 */
function suggest({ names = [], prefixed }, typed) {
  const words = typed.split(" ");
  for (const split of prefixed ? words.keys() : [0]) {
    const [before, rest] = [words.slice(0, split), words.slice(split).join(" ").toLowerCase()];
    const found = names.filter((name) => name.toLowerCase().includes(rest));
    byId("names").replaceChildren(...found.map((name) => new Option("", [...before, name].join(" "))));
    if (found.length > 0) return;
  }
}

/**
 * @param {Control} control
 * @param {string} value
 * @param {(input: HTMLInputElement) => void} change
 * @param {Record<string, unknown>} [more]
 */
function box(control, value, change, more) {
  return el("input", {
    value,
    placeholder: control.placeholder,
    list: control.names && "names",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onfocus: (/** @type {Typing} */ { target }) => suggest(control, target.value),
    oninput: (/** @type {Typing} */ { target }) => {
      suggest(control, target.value);
      change(target);
    },
    ...more,
  });
}

/** @typedef {(control: Control, value: string, change: (text: string) => void) => HTMLElement} TextControl */

/** @type {TextControl} */
export function text(control, value, change) {
  return labelled(
    control,
    "text",
    box(control, value, (input) => change(input.value)),
  );
}

/** @type {TextControl} */
export function number(control, value, change) {
  return labelled(
    control,
    "number",
    box(control, value, (input) => change(input.value), { type: "number" }),
  );
}

/** @type {TextControl} */
export function lines(control, value, change) {
  const oninput = (/** @type {Typing} */ { target }) => change(target.value);
  const { placeholder } = control;
  return labelled(control, "wide", el("textarea", { value, placeholder, oninput, rows: 3, spellcheck: "false" }));
}

/**
 * One of the names, or none if there is a placeholder. A value that is no name is shown too, as the text has it.
 * @type {TextControl}
 */
export function choice(control, given, change) {
  const { names = [], placeholder } = control;
  const value = names.find((name) => name === given) ?? names.find((name) => name === given.toLowerCase()) ?? given;
  const values = new Set([...(placeholder === undefined ? [] : [""]), ...names, value]);
  const options = [...values].map((name) => el("option", { value: name }, name || placeholder));
  const oninput = (/** @type {Typing} */ { target }) => change(target.value);
  return labelled(control, value ? "choice" : "choice unset", el("select", { oninput, value }, ...options));
}

/**
 * @param {Control} control
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle({ key, label, hint }, checked, change) {
  const oninput = (/** @type {Typing} */ { target }) => change(target.checked);
  const input = el("input", { type: "checkbox", checked, oninput });
  return el("label", { class: "toggle", "data-key": key, title: hint }, input, label);
}

/** @typedef {(control: Control, values: string[], change: (values: string[]) => void) => HTMLElement} ListControl */

/**
 * Any number of the names.
 * @type {ListControl}
 */
export function several({ key, label, hint, names = [] }, given, change) {
  const values = given.map((value) => value.toLowerCase());
  const toggles = names.map((name) =>
    toggle({ key: `${key}=${name}`, label: name }, values.includes(name), (checked) =>
      change(checked ? [...values, name] : values.filter((other) => other !== name)),
    ),
  );
  const summary = el("summary", { title: hint }, label, el("small", {}, values.join(", ") || "none"));
  return el("details", { class: "wide", "data-key": key }, summary, el("div", { class: "fields" }, ...toggles));
}

/**
 * A box for each entry, and a blank one for the next.
 * @type {ListControl}
 */
export function list(control, values, change) {
  const { key, label, hint } = control;
  const typedIn = (/** @type {Element | null} */ group) => [...(group?.querySelectorAll("input") ?? [])];
  // An entry that has just been emptied keeps its box for as long as the list is being typed in.
  const group = typingIn()?.parentElement;
  const entries =
    group?.dataset.key === key ? typedIn(group).map((input) => input.value) : values.slice(0, MOST_ENTRIES);
  const boxes = (entries.at(-1) === "" ? entries : [...entries, ""]).map((entry, index) =>
    box(
      control,
      entry,
      (input) => change(typedIn(input.parentElement).flatMap(({ value }) => (value.trim() ? [value] : []))),
      { "aria-label": `${label} ${index + 1}`, "data-key": `${key}.${index}` },
    ),
  );
  return el("div", { class: "field list", "data-key": key, title: hint }, el("span", {}, label), ...boxes);
}
