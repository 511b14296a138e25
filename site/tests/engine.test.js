// The WebAssembly alone, on more scenes than are worth clicking through.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, respond } from "../page/engine/engine.js";
import { questionIn } from "../page/link.js";
import { oddsOf } from "./command.js";

initSync({ module: readFileSync(new URL("../dist/engine/engine_bg.wasm", import.meta.url)) });

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} request
 * @returns {Calls[Name][1]}
 */
function call(name, request) {
  const { Ok, Err } = JSON.parse(respond(JSON.stringify({ do: name, ...request })));
  assert.equal(Err, undefined);
  return Ok;
}

const scenes = call("claims", {}).flatMap(({ scene }) => scene ?? []);
const edited = (/** @type {string} */ scene, /** @type {Edit} */ edit) => call("edit", { scene, edit });

test("each claim's scene has the command's answer", () => {
  assert.ok(scenes.length > 100);
  for (const scene of scenes) {
    const { wikitext } = call("answer", { question: questionIn("", scene), rules: null });
    assert.equal(wikitext, oddsOf(scene, "--format=wikitext").stdout, scene);
  }
});

test("a click that puts the hero where the hero is changes no scene", () => {
  for (const scene of scenes) {
    const { filled } = call("view", { scene });
    const { at } = /** @type {{ hero: { at: [number, number] } }} */ (filled).hero;
    assert.deepEqual(call("view", { scene: edited(scene, { paint: ["hero", at] }) }).filled, filled, scene);
  }
});

test("an edit keeps the text's own spelling and comments", () => {
  const scene = "[HERO]\nLuck = 1 # for now\n[monsters]\nd = { species = 'dog' }\n";
  assert.equal(edited(scene, { set: ["hero.luck", 2] }), scene.replace("1", "2"));
  assert.equal(edited(scene, { set: ["place.level", null] }), scene);
  assert.match(edited(scene, { set: ["monsters.d.hp", 3] }), /d = \{ species = 'dog' ?, hp = 3 \}/);
});

test("pasted text is kept whole, whatever quotes it has", () => {
  for (const text of ["a\nb", "\na'\n'", "a\n'''\n[place]", 'a\\\n"""']) {
    const { given } = call("view", { scene: edited("", { set: ["hero.inventory", text] }) });
    assert.deepEqual(given, { hero: { inventory: text } });
  }
});

test("a steed goes with its rider, and is ridden no more once it is removed", () => {
  const scene = "map = '@.'\n[hero]\nriding = 'u'\n[monsters.u]\nspecies = 'pony'\n";
  const moved = edited(scene, { paint: ["hero", [1, 0]] });
  assert.equal(moved, scene.replace("'@.'", "'''\n.@\n'''"));
  assert.deepEqual(call("view", { scene: edited(moved, { remove: "u" }) }).given.hero, {});
});
