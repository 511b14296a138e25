// One rule behind Touchstone's protocol: the damage of a lich's cold touch.
//
//     touchstone check -- node adapters/example.mjs
//
// It needs Node.js 26.

import { createInterface } from "node:readline";

const COLD_DICE = { lich: [1, 10], demilich: [3, 4], "master lich": [3, 6], "arch-lich": [5, 6] };
const TAPE_ENDED = Symbol("Touchstone will come back with a longer tape");

/** Stands in for the port's generator: it answers from a tape, and notes each roll. */
class Dice {
  rolls = [];

  /** @param {number[]} tape */
  constructor(tape) {
    this.tape = tape;
  }

  /** @param {object} roll @returns {number} */
  roll(roll) {
    if (this.rolls.push(roll) > this.tape.length) throw TAPE_ENDED;
    return this.tape[this.rolls.length - 1];
  }
}

/** The port's rule. @param {any} scene @param {any} lich @param {Dice} dice @returns {number} */
function coldDamage({ hero, place }, lich, dice) {
  const armour = () => (hero.ac < 0 ? -1 - dice.roll({ below: -hero.ac }) : hero.ac);
  const faces = 9 + armour() + lich.level + (hero.frozen_turns ? 4 : 0) - (lich.blind ? 2 : 0) - (lich.trapped ? 2 : 0);
  const unseen = !lich.blind && hero.intrinsics.includes("invisibility") ? 2 : 0;
  if (!dice.roll({ chance: [Math.min(Math.max(faces - unseen, 0), 20), 20] })) return 0;
  if (lich.cancelled || hero.intrinsics.includes("cold resistance")) return 0;
  const [count, sides] = COLD_DICE[lich.species];
  let damage = dice.roll({ dice: [place.midnight ? 2 * count : count, sides] });
  if (hero.ac < 0) damage = Math.max(damage + armour(), 1);
  return hero.intrinsics.includes("half physical damage") ? Math.ceil(damage / 2) : damage;
}

/** @param {any} request @returns {object} */
function answer({ touchstone, id, scene, action, tapes }) {
  if (touchstone) return { protocol: 1, mode: "tape", rules: ["3.6.7"], actions: ["touch"], fields: ["hero.hp"] };
  const { hero } = scene;
  const lich = scene.monsters[action.who];
  const hasPotion = [hero.wielding, ...hero.carrying].some((item) => item?.includes("potion"));
  if (hasPotion) return { id, unsupported: "potions that freeze are not ported" };
  if (!lich || !Object.hasOwn(COLD_DICE, lich.species) || action.toward || lich.misled || hero.form || hero.wearing.length) {
    return { id, unsupported: "only a lich's touch on an unarmoured human is ported" };
  }
  const runs = tapes.map((tape) => {
    const dice = new Dice(tape);
    try {
      return { changes: { hero: { hp: Math.max(hero.hp - coldDamage(scene, lich, dice), 0) } }, rolls: dice.rolls };
    } catch (thrown) {
      if (thrown !== TAPE_ENDED) throw thrown;
      return { rolls: dice.rolls };
    }
  });
  return { id, runs };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
