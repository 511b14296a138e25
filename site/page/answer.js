// An answer's tables and notes. Every cell is as the command wrote it: all that is added is a bar for each percentage.

import { button, el } from "./dom.js";
import { copy } from "./notices.js";

/** @param {Answer} answer */
export function shown({ tables, notes, wikitext, markdown }) {
  return [
    ...tables.map(table),
    ...notes.map((note) => el("p", { class: "note" }, note)),
    el(
      "div",
      { class: "buttons" },
      button("Copy as wikitext", () => copy(wikitext)),
      button("Copy as Markdown", () => copy(markdown)),
    ),
  ];
}

/** @param {string[][]} rows */
function table([headings, ...rows]) {
  const cell = (/** @type {string} */ text, /** @type {number} */ column) => {
    const heading = headings[column];
    return el("td", { "data-heading": heading }, heading === "percent" && text !== "" && bar(text), text);
  };
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map(cell)))),
  );
}

/** @param {string} percent Such as "12.50%" or "<0.01%". */
function bar(percent) {
  const fill = el("span");
  fill.style.width = percent.replace(/[<>]/, "");
  return el("span", { class: "bar" }, fill);
}
