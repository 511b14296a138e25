// A very small port of NetHack 3.6.7: webs, leashes and a lich's touch. It knows nothing of what checks it.

/**
 * @typedef {{x: number, y: number}} Spot
 * @typedef {{name: string, level: number, cries: string[], breathless?: boolean, cold?: [number, number]}} Species
 * @typedef {Spot & {species: Species, level: number, hp: number, tameness: number, asleep: boolean}} Monster
 * @typedef {Spot & {seen: boolean}} Web
 * @typedef {{beatitude: string, pet?: Monster}} Leash
 * @typedef {{hp: number, ac: number, strength: number, resistsCold: boolean, stuck: number, leashes: Leash[]}} Hero
 * @typedef {{floor: boolean[][], webs: Web[], monsters: Monster[]}} Level
 */

const [COLUMNS, ROWS] = [78, 21];

/** A species' `cries` are its growl, yelp and whimper, as far as it has them. @type {Species[]} */
export const SPECIES = [
  { name: "little dog", level: 2, cries: ["growls!", "yelps!", "whines."] },
  { name: "kitten", level: 2, cries: ["hisses!", "yowls!", "whimpers."] },
  { name: "pony", level: 3, cries: ["neighs!"] },
  { name: "lich", level: 11, cries: ["screams!"], breathless: true, cold: [1, 10] },
  { name: "demilich", level: 14, cries: ["screams!"], breathless: true, cold: [3, 4] },
];

/** How long a web holds the hero. Strength 18/01 counts as 19, so 68 is 18/50, and anyone stronger tears it. */
const WEB_HOLDS = [
  { strength: 3, least: 6, most: 11 },
  { strength: 5, least: 4, most: 9 },
  { strength: 8, least: 4, most: 7 },
  { strength: 11, least: 2, most: 5 },
  { strength: 14, least: 2, most: 3 },
  { strength: 17, least: 1, most: 2 },
  { strength: 68, least: 1, most: 1 },
];

/** The square of the straight-line distance. @type {(a: Spot, b: Spot) => number} */
const squared = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
/** The distance in king's moves. @type {(a: Spot, b: Spot) => number} */
const steps = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** NetHack's dice, on the Mulberry32 generator. */
export class Rng {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
  }

  /** @param {number} limit */
  #below(limit) {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % limit;
  }

  /** From 0 to `limit - 1`. @param {number} limit */
  rn2(limit) {
    return this.#below(limit);
  }

  /** From 1 to `sides`. @param {number} sides */
  rnd(sides) {
    return this.rn2(sides) + 1;
  }

  /** The total of `count` dice. @param {number} count @param {number} sides */
  d(count, sides) {
    return Array.from({ length: count }, () => this.#below(sides) + 1).reduce((sum, die) => sum + die, 0);
  }
}

/** A game in progress. Each of the hero's commands returns whether it took time. */
export class Game {
  /** @type {string[]} */
  log = [];

  /** @param {Rng} rng @param {Level} level @param {Hero & Spot} hero */
  constructor(rng, level, hero) {
    this.rng = rng;
    this.level = level;
    this.hero = hero;
  }

  /** The hero steps, or struggles in a web. @param {number} dx @param {number} dy */
  walk(dx, dy) {
    const { hero, level } = this;
    const [from, to] = [{ x: hero.x, y: hero.y }, { x: hero.x + dx, y: hero.y + dy }];
    // A step off the level's edge wastes the move, and is not even a struggle.
    if (to.x >= COLUMNS || to.y < 0 || to.y >= ROWS) return true;
    if (hero.stuck > 0) return this.#spend(--hero.stuck ? "You are stuck to the web." : "You disentangle yourself.");
    if (!level.floor[to.y]?.[to.x] || this.#monsterAt(to)) return false;
    Object.assign(hero, to);
    // Only a step away from the pet strains its leash, however far off it is.
    for (const leash of hero.leashes) {
      if (leash.pet && squared(to, leash.pet) > squared(from, leash.pet)) this.#strain(leash, leash.pet);
    }
    const web = level.webs.find((web) => steps(web, to) === 0);
    if (web) this.#enter(web);
    return true;
  }

  /** The hero holds out a free leash. @param {string} beatitude @param {number} dx @param {number} dy */
  applyLeash(beatitude, dx, dy) {
    const { x, y, leashes } = this.hero;
    const leash = leashes.find((leash) => !leash.pet && leash.beatitude === beatitude);
    if (!leash) return this.#refuse("You don't have that object.");
    if (leashes.filter(({ pet }) => pet).length >= 2) return this.#refuse("You cannot leash any more pets.");
    if (dx === 0 && dy === 0) return this.#refuse("Leash yourself?  Very funny...");
    const monster = this.#monsterAt({ x: x + dx, y: y + dy });
    if (!monster) return this.#spend("There is no creature there.");
    const { name } = monster.species;
    if (monster.tameness === 0) return this.#spend(`The ${name} cannot be leashed!`);
    if (leashes.some(({ pet }) => pet === monster)) return this.#spend(`This ${name} is already leashed.`);
    leash.pet = monster;
    monster.asleep = false;
    return this.#spend(`You slip the leash around your ${name}.`);
  }

  /** A monster reaches for the hero, if it has a cold touch. @param {Monster} monster */
  touch({ species: { name, cold }, level }) {
    const { hero, rng } = this;
    if (!cold) return;
    const target = Math.max(10 + level + (hero.ac < 0 ? -rng.rnd(-hero.ac) : hero.ac), 1);
    const die = rng.rnd(20);
    if (die >= target) return void this.log.push(`The ${name} ${die === target ? "just misses" : "misses"}!`);
    this.log.push(`The ${name} touches you!`, "You're covered in frost!");
    if (hero.resistsCold) return void this.log.push("The frost doesn't seem cold!");
    const damage = rng.d(...cold) - (hero.ac < 0 ? rng.rnd(-hero.ac) : 0);
    hero.hp -= Math.max(damage, 1);
    if (hero.hp <= 0) this.log.push("You die...");
  }

  /** @param {Web} web */
  #enter(web) {
    if (web.seen && this.rng.rn2(5) === 0) return void this.log.push("You escape a web.");
    web.seen = true;
    this.log.push("You stumble into a spider web!");
    const hold = WEB_HOLDS.find(({ strength }) => this.hero.strength <= strength);
    if (hold) {
      this.hero.stuck = hold.least + this.rng.rn2(hold.most - hold.least + 1);
    } else {
      this.log.push("You tear through a web!");
      this.level.webs = this.level.webs.filter((other) => other !== web);
    }
  }

  /** @param {Leash} leash @param {Monster} pet */
  #strain(leash, pet) {
    const [distance, { name, breathless }] = [steps(this.hero, pet), pet.species];
    if (distance < 4) return;
    if (leash.beatitude === "cursed" && !breathless) {
      pet.hp -= distance < 6 ? this.rng.rnd(2) : pet.hp;
      this.#choke(leash, pet);
    } else if (distance < 6) {
      this.log.push("You pull on the leash.");
      if (!pet.asleep) this.#cry(pet);
    } else {
      this.log.push(`The ${name}'s leash snaps loose!`);
      leash.pet = undefined;
    }
  }

  /** @param {Leash} leash @param {Monster} pet */
  #choke(leash, pet) {
    const { name } = pet.species;
    if (pet.hp > 0) {
      this.log.push(`The ${name} is choked by the leash!`);
      if (this.rng.rn2(pet.tameness) > 0) pet.tameness--;
    } else {
      this.log.push(`Your leash chokes the ${name} to death!`, "You hear the rumble of distant thunder...");
      leash.pet = undefined;
    }
  }

  /** A growl carries furthest, and a whimper least. @param {Monster} pet */
  #cry(pet) {
    const [cry, { name, level, cries }] = [this.rng.rn2(3), pet.species];
    if (!cries[cry]) return;
    this.log.push(`The ${name} ${cries[cry]}`);
    for (const monster of this.level.monsters) {
      if (squared(monster, pet) < level * [18, 12, 6][cry]) monster.asleep = false;
    }
  }

  /** @param {Spot} spot */
  #monsterAt(spot) {
    return this.level.monsters.find((monster) => monster.hp > 0 && steps(monster, spot) === 0);
  }

  /** Ends a command that took time. @param {string} message */
  #spend(message) {
    this.log.push(message);
    return true;
  }

  /** Ends a command that took none. @param {string} message */
  #refuse(message) {
    this.log.push(message);
    return false;
  }
}
