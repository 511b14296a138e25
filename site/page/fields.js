// The control for any key of a scene file, from the file's own schema. A new field needs no change here.

import * as controls from "./controls.js";

/** @param {Json | undefined} value @returns {Table} */
export const asTable = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});
/** @param {Json | undefined} value */
export const asList = (value) => (Array.isArray(value) ? value : []);
/** @param {Json | undefined} value */
export const asText = (value) => (value && typeof value === "object" ? JSON.stringify(value) : String(value ?? ""));

/** A number as a number and a square as a pair, and all else as it is, for the reader of scene files to judge. */
const meant = (/** @type {string} */ text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text);
const meantSquare = (/** @type {string} */ text) =>
  text
    .match(/^\W*?(\d+)\W+(\d+)\W*$/)
    ?.slice(1)
    .map(meant) ?? text;

/** What it means to leave out a key that has no value filled in. @type {Table} */
const UNSAID = { who: "hero", race: "human" };

export class Fields {
  /**
   * @param {Schema} schema
   * @param {View} view
   */
  constructor(schema, view) {
    this.schema = schema;
    this.view = view;
    this.monsters = Object.keys(asTable(view.given.monsters)).filter((key) => /^[a-z]$/i.test(key));
  }

  /** @param {string} name */
  type(name) {
    return this.schema.$defs?.[name] ?? {};
  }

  /** @param {string} name */
  keysOf(name) {
    return Object.keys(this.type(name).properties ?? {});
  }

  /**
   * Looks through references, and through "this or nothing".
   * @param {Schema} schema
   */
  resolve(schema) {
    const name = (schema.anyOf?.[0] ?? schema).$ref?.split("/").at(-1) ?? "";
    const found = name ? this.type(name) : schema;
    const names = found.enum ?? this.view.names[name] ?? (found.maxLength === 1 ? this.monsters : undefined);
    const isChoice = Boolean(found.enum) || found.maxLength === 1;
    return { name, kind: [found.type].flat()[0], items: found.items, names, isChoice };
  }

  /**
   * @param {string} key
   * @param {Schema} schema
   * @param {{ given: Json | undefined, filled?: Json }} values
   * @param {(value: Json) => void} set `null` takes the key out.
   */
  control(key, schema, { given, filled }, set) {
    const { name, kind, items, names, isChoice } = this.resolve(schema);
    const label = (key.split(".").at(-1) ?? "").replaceAll("_", " ");
    const hint = schema.description?.replaceAll("`", "");
    const control = {
      key,
      label,
      hint,
      names,
      placeholder: asText(filled ?? UNSAID[label]),
      prefixed: name === "Item",
    };
    /** @param {(text: string) => Json} read */
    const setTo = (read) => (/** @type {string} */ text) => set(text.trim() ? read(text) : null);

    if (kind === "boolean") return controls.toggle(control, (given ?? filled) === true, set);
    if (kind === "integer") return controls.number(control, asText(given), setTo(meant));
    if (name === "Square") {
      return controls.text({ ...control, placeholder: "column, row" }, asText(given), setTo(meantSquare));
    }
    if (items) {
      const entry = this.resolve(items);
      const list = { ...control, names: entry.names, placeholder: "add…", prefixed: entry.name === "Item" };
      return entry.isChoice
        ? controls.several(list, asList(given ?? filled).map(asText), set)
        : controls.list(list, asList(given).map(asText), (values) => set(values.length > 0 ? values : null));
    }
    if (key === "hero.inventory") {
      const placeholder = "Paste the game's listing, or a whole dumplog:\nb - a +0 dagger (weapon in hand)";
      return controls.lines({ ...control, placeholder }, asText(given), setTo(String));
    }
    return (isChoice ? controls.choice : controls.text)(control, asText(given), setTo(String));
  }
}
