// The form for what is asked about a scene. Each control is an option of `touchstone odds`.

import { list, number, text, toggle } from "./controls.js";
import { el } from "./dom.js";
import { asList, asTable } from "./fields.js";
import { section } from "./scene-form.js";

/**
 * @param {import("./scene-form.js").Form} form
 * @param {Question} question
 * @param {(change: Partial<Question>) => void} ask
 */
export function questionForm({ fields, edit }, question, ask) {
  const { given, filled } = fields.view;
  const under = (/** @type {string} */ path, /** @type {string[]} */ keys) => keys.map((key) => `${path}.${key}`);
  const ofCreatures = [
    ...under("hero", fields.keysOf("Hero")),
    ...fields.monsters.flatMap((key) => under(`monsters.${key}`, fields.keysOf("Monster"))),
  ];
  const ofActions = asList(given.actions).flatMap((it, index) => under(`actions.${index}`, Object.keys(asTable(it))));
  const inputs = [...ofCreatures, ...under("place", fields.keysOf("Place")), ...ofActions, "rules"];
  const outputs = [...ofCreatures, "answer", "time_passed"];

  const controls = [
    fields.control(
      "rules",
      fields.schema.properties?.rules ?? {},
      { given: given.rules, filled: filled?.rules },
      (rules) => edit({ set: ["rules", rules] }),
    ),
    toggle({ key: "beside", label: "3.6.7 beside 5.0" }, question.beside, (beside) => ask({ beside })),
    text({ key: "--vary", label: "vary", names: inputs, placeholder: "a field" }, question.vary, (vary) =>
      ask({ vary }),
    ),
    text({ key: "values", label: "over", placeholder: "all, or 1..9, or a,b" }, question.values, (values) =>
      ask({ values }),
    ),
    text({ key: "--until", label: "repeat until", names: outputs, placeholder: "a field" }, question.until, (until) =>
      ask({ until }),
    ),
    text({ key: "is", label: "is", placeholder: "a value, or 1..9" }, question.is, (is) => ask({ is })),
    number(
      { key: "--repeat", label: "times to repeat", placeholder: question.until ? "no end" : "1" },
      question.repeat,
      (repeat) => ask({ repeat }),
    ),
    list({ key: "--ask", label: "ask only for", names: outputs, placeholder: "a field" }, question.ask, (fields) =>
      ask({ ask: fields }),
    ),
  ];
  return section("question", "Question", el("div", { class: "fields pairs" }, ...controls));
}
