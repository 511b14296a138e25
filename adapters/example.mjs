// The adapter for the port in game.mjs: it sets a scene up, calls the game, and reads it back. It needs Node.js 26.
//
//     touchstone check -- node adapters/example.mjs

import { createInterface } from "node:readline";
import { Game, Rng, SPECIES } from "./game.mjs";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{map: string, hero: Json & {carrying: string[]}, monsters: Record<string, Json>, traps: Json[]}} Scene
 */

/** The game's own generator, but for the first rolls, which the tape gives. It lists every roll. */
class GuidedRng extends Rng {
  /** @type {Json[]} */
  rolls = [];

  /** @param {number} seed @param {number[]} tape */
  constructor(seed, tape) {
    super(seed);
    this.tape = tape;
  }

  /** @param {number} limit */
  rn2(limit) {
    return this.#roll({ below: limit }, 0, limit - 1, super.rn2(limit));
  }

  /** @param {number} count @param {number} sides */
  d(count, sides) {
    return this.#roll({ dice: [count, sides] }, count, count * sides, super.d(count, sides));
  }

  /** @param {Json} roll @param {number} least @param {number} most @param {number} own */
  #roll(roll, least, most, own) {
    const taped = this.tape[this.rolls.length];
    const value = least <= taped && taped <= most ? taped : own;
    this.rolls.push({ ...roll, value });
    return value;
  }
}

/** @type {(owner: string, names: string) => string[]} */
const fields = (owner, names) => names.split(/\s+/).map((name) => `${owner}.${name}`);

/** No scene is drawn outside this. What it lacks is what would bear on its rules, or be changed by them. */
const HELLO = {
  protocol: 1,
  mode: "guided",
  rules: ["3.6.7"],
  actions: ["move", "apply", "touch"],
  parts: [{ do: "move", who: "hero" }, { do: "apply", item: "leash" }, { do: "touch", who: "monster", on: "hero" }],
  only: {
    species: SPECIES.map(({ name }) => name),
    items: ["leash"], traps: ["web"], intrinsics: ["cold resistance"], forms: [], terrain: [],
  },
  lacks: [
    "place", "floor", "traps.*.yours",
    ...fields("hero", `luck record kills frozen_turns blind deaf confused stunned hallucinating fumbling levitating
      hidden wielding riding stuck_to engulfed_by`),
    ...fields("monsters.*", "name saddled trapped frozen_turns invisible marked hidden blind cancelled misled"),
  ],
};

/** @param {string} item */
const beatitudeOf = (item) => item.match(/^(blessed|cursed)/)?.[0] ?? "uncursed";

/** The game counts 18/01 as 19, 18/** as 118, and 19 as 119. @param {string} text */
function strengthOf(text) {
  const [points, percent = 0] = text.replace("**", "100").split("/").map(Number);
  return points > 18 ? points + 100 : points + percent;
}

/** @param {Scene} scene @param {Rng} rng */
function setUp({ map, hero, monsters, traps }, rng) {
  const level = {
    floor: map.split("\n").map((row) => Array.from(row, (symbol) => symbol === ".")),
    webs: traps.map(({ at: [x, y], seen }) => ({ x, y, seen })),
    monsters: Object.values(monsters).map(({ at: [x, y], species, level, hp, tameness, asleep }) => (
      { x, y, species: SPECIES.filter(({ name }) => name === species)[0], level, hp, tameness, asleep }
    )),
  };
  // A scene has a leash in use as a field of its pet, and this game has it in the pack.
  const worn = Object.values(monsters).map(({ leash }, i) => ({ beatitude: leash, pet: level.monsters[i] }));
  const free = hero.carrying.map((item) => ({ beatitude: beatitudeOf(item) }));
  return new Game(rng, level, {
    x: hero.at[0], y: hero.at[1], hp: hero.hp, ac: hero.ac, stuck: hero.stuck_turns,
    strength: strengthOf(hero.strength),
    resistsCold: hero.intrinsics.includes("cold resistance"),
    leashes: [...worn.filter(({ beatitude }) => beatitude), ...free],
  });
}

/** Gives whether time passed. @param {Game} game @param {Scene} scene @param {Json} action */
function perform(game, scene, { do: verb, toward = "", item, who }) {
  const [dx, dy] = offset(toward);
  if (verb === "move") return game.walk(dx, dy);
  if (verb === "apply") return game.applyLeash(beatitudeOf(item), dx, dy);
  game.touch(game.level.monsters[Object.keys(scene.monsters).indexOf(who)]);
  return true;
}

/** All the state that the game can change, as a patch on the scene. @param {Game} game @param {Scene} scene */
function readBack({ hero, level }, scene) {
  const health = (/** @type {number} */ hp) => (hp > 0 ? { hp } : { hp: 0, fate: "dead" });
  const carrying = hero.leashes.filter(({ pet }) => !pet).map(({ beatitude }) => `${beatitude} leash`);
  const monsters = Object.keys(scene.monsters).map((key, i) => {
    const { hp, tameness, asleep } = level.monsters[i];
    const leash = hero.leashes.find(({ pet }) => pet === level.monsters[i])?.beatitude ?? null;
    return [key, { ...health(hp), tameness, asleep, leash }];
  });
  return {
    hero: { at: [hero.x, hero.y], ...health(hero.hp), stuck_turns: hero.stuck, carrying },
    monsters: Object.fromEntries(monsters),
    traps: level.webs.map(({ x, y, seen }) => ({ at: [x, y], kind: "web", seen })),
  };
}

/** @param {string} toward */
function offset(toward) {
  const has = (/** @type {string} */ word) => Number(toward.includes(word));
  return [has("east") - has("west"), has("south") - has("north")];
}

/** Whether the hero steps at a monster. @param {Scene} scene @param {Json} action */
function bumps({ hero, monsters }, { toward }) {
  const [dx, dy] = offset(toward);
  return Object.values(monsters).some(({ at }) => at[0] === hero.at[0] + dx && at[1] === hero.at[1] + dy);
}

/** Whether a wall may hide a leashed pet, which the messages would then call "it". @param {Scene} scene */
function mayHideAPet({ map, hero, monsters }) {
  return Object.values(monsters).some(({ at, leash }) => {
    const span = (/** @type {0 | 1} */ i) => [Math.min(at[i], hero.at[i]), Math.max(at[i], hero.at[i]) + 1];
    return leash && map.split("\n").slice(...span(1)).some((row) => /[^.]/.test(row.slice(...span(0))));
  });
}

/** @param {{touchstone?: 1, id: number, scene: Scene, action: Json, tapes: number[][], seeds: number[]}} request */
function answer({ touchstone, id, scene, action, tapes, seeds }) {
  if (touchstone) return HELLO;
  // No declaration rules out a wall in the middle of a room, so those scenes are declined.
  if (action.do === "move" && mayHideAPet(scene)) return { id, unsupported: "line of sight is not ported" };
  if (action.do === "move" && bumps(scene, action)) return { id, unsupported: "swapping places is not ported" };
  const runs = tapes.map((tape, i) => {
    const rng = new GuidedRng(seeds[i], tape);
    const game = setUp(scene, rng);
    const time_passed = perform(game, scene, action);
    return { rolls: rng.rolls, messages: game.log, time_passed, changes: readBack(game, scene) };
  });
  return { id, runs };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
