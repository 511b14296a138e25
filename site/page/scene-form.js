// The form for a scene's actions, hero, monsters, traps, floor and place.

import { choice, MOST_ENTRIES } from "./controls.js";
import { button, el } from "./dom.js";
import { asList, asTable, asText } from "./fields.js";

/** @import { Fields } from "./fields.js" */
/** @typedef {{ fields: Fields, edit: (edit: Edit) => void }} Form */

/** The fields that are not folded away, by their table's type. @type {Record<string, string[]>} */
const FIRST = {
  Hero: "role race level hp ac luck strength form wielding wearing carrying intrinsics inventory".split(" "),
  Monster: "species hp tameness leash asleep trapped hidden".split(" "),
  Place: "branch level".split(" "),
};

/**
 * @param {string} key
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function section(key, title, ...children) {
  return el("section", { class: "card", "data-key": key }, el("h2", {}, title), ...children);
}

/** @param {Form} form */
export function sceneForm(form) {
  const { fields, edit } = form;
  return [
    actions(form),
    section("hero", "Hero", ...table(form, "hero", "Hero")),
    section(
      "monsters",
      "Monsters",
      ...fields.monsters.map((key) =>
        el(
          "section",
          { class: "entry", "data-key": `monsters.${key}` },
          el("h3", {}, key),
          el("div", {}, ...table(form, `monsters.${key}`, "Monster")),
          remover(`monster ${key}`, () => edit({ remove: key })),
        ),
      ),
      button("Add a monster", () => edit({ add: "dog" })),
    ),
    section("place", "Place", ...table(form, "place", "Place")),
    section("traps", "Traps and items on the floor", ...traps(form), ...floor(form)),
  ];
}

/**
 * @param {string} what
 * @param {() => void} remove
 */
function remover(what, remove) {
  return button("×", remove, { class: "remove", "aria-label": `Remove ${what}`, title: `Remove ${what}` });
}

/**
 * @param {Form} form
 * @param {string} path
 * @param {string} type
 */
function table({ fields, edit }, path, type) {
  const [given, filled] = [fields.view.given, fields.view.filled].map((file) =>
    path.split(".").reduce((outer, key) => asTable(outer[key]), asTable(file)),
  );
  const control = (/** @type {string} */ key) =>
    fields.control(
      `${path}.${key}`,
      fields.type(type).properties?.[key] ?? {},
      { given: given[key], filled: filled[key] },
      (value) => edit({ set: [`${path}.${key}`, value] }),
    );
  // The map says where a creature is.
  const more = fields.keysOf(type).filter((key) => !FIRST[type].includes(key) && key !== "at");
  const summary = el("summary", {}, "more", el("small", {}, more.filter((key) => key in given).join(", ")));
  return [
    el("div", { class: "fields" }, ...FIRST[type].map(control)),
    el("details", {}, summary, el("div", { class: "fields" }, ...more.map(control))),
  ];
}

/**
 * A row for each table of a list. An edit gives the whole list.
 * @param {Form} form
 * @param {string} path
 * @param {Table[]} entries
 * @param {(entry: Table, replace: (entry: Table) => void, key: string) => [HTMLElement | null, Schema]} start
 *   What a row starts with, and the schema of its other fields.
 */
function rows({ fields, edit }, path, entries, start) {
  return entries.slice(0, MOST_ENTRIES).map((entry, index) => {
    const key = `${path}.${index}`;
    const replace = (/** @type {Table} */ changed) => edit({ set: [path, entries.with(index, changed)] });
    const [first, { properties = {} }] = start(entry, replace, key);
    const controls = Object.entries(properties).map(([name, schema]) =>
      fields.control(`${key}.${name}`, schema, { given: entry[name] }, (value) =>
        replace({ ...entry, [name]: value === null || value === false ? undefined : value }),
      ),
    );
    return el(
      "div",
      { class: "entry", "data-key": key },
      el("div", { class: "fields" }, first, ...controls),
      path !== "traps" && remover(key, () => edit({ set: [path, entries.toSpliced(index, 1)] })),
    );
  });
}

/** @param {Form} form */
function actions(form) {
  const { fields, edit } = form;
  const verbs = new Map(fields.type("Action").oneOf?.map((verb) => [verb.properties?.do.const ?? "", verb]));
  const given = asList(fields.view.given.actions).map(asTable);

  /** An action with another verb keeps what still applies, and guesses at what it must have. */
  const recast = (/** @type {Table} */ action, /** @type {string} */ verb) => {
    const { properties = {}, required = [] } = verbs.get(verb) ?? {};
    const [monster, item] = [fields.monsters[0], asList(asTable(fields.view.filled?.hero).carrying)[0]];
    /** @type {Table} */
    const guesses = { toward: "east", who: monster, pet: monster, item };
    const kept = Object.keys(properties).map((key) => [
      key,
      action[key] ?? (required.includes(key) ? guesses[key] : undefined),
    ]);
    return { ...Object.fromEntries(kept), do: verb };
  };
  return section(
    "actions",
    "Actions",
    ...rows(form, "actions", given, (action, replace, key) => {
      const { description, properties: { do: _, ...properties } = {} } = verbs.get(asText(action.do)) ?? {};
      const control = { key: `${key}.do`, label: "do", hint: description, names: [...verbs.keys()].sort() };
      return [choice(control, asText(action.do), (verb) => replace(recast(action, verb))), { properties }];
    }),
    button("Add an action", () => edit({ set: ["actions", [...given, given.at(-1) ?? recast({}, "move")]] })),
  );
}

/**
 * The text need not list a web, so these are the traps as they were read. The map adds and removes them.
 * @param {Form} form
 */
function traps(form) {
  const { at: _at, kind: _kind, ...properties } = form.fields.type("Trap").properties ?? {};
  const { filled, squares } = form.fields.view;
  const entries = asList(squares && filled?.traps).map((trap) =>
    Object.fromEntries(Object.entries(asTable(trap)).filter(([, value]) => value !== false)),
  );
  return rows(form, "traps", entries, (trap) => [
    el("span", { class: "wide" }, `${asText(trap.kind)} at ${asText(trap.at)}`),
    { properties },
  ]);
}

/** @param {Form} form */
function floor(form) {
  const { given, filled } = form.fields.view;
  const lying = asList(given.floor).map(asTable);
  const added = { at: asTable(filled?.hero).at, item: "dagger" };
  return [
    ...rows(form, "floor", lying, () => [null, form.fields.type("Lying")]),
    button("Lay an item down", () => form.edit({ set: ["floor", [...lying, added]] })),
  ];
}
