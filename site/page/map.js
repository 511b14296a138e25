// The map, and the brushes that it is edited with. It is one stop for Tab, and the arrow keys move within it.

import { choice } from "./controls.js";
import { button, el, render } from "./dom.js";
import { asTable, asText } from "./fields.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** These have buttons. The other terrains and traps share a menu. */
const AT_HAND = ["floor", "wall", "side wall", "web"];

export class MapEditor {
  #chosen = "hero";
  #cursor = [0, 0];
  /** @type {Square[][]} */
  #squares = [];
  /** @type {Tool[]} */
  #creatures = [];

  /**
   * @param {HTMLFieldSetElement} root
   * @param {Tool[]} brushes
   * @param {(edit: Edit) => void} edit
   */
  constructor(root, brushes, edit) {
    this.root = root;
    this.brushes = brushes;
    this.edit = edit;
  }

  /**
   * While the text gives no map, the last one stays, and cannot be edited.
   * @param {View | undefined} view
   */
  show(view) {
    this.root.disabled = !view?.squares;
    if (!view?.squares) return;
    this.#squares = view.squares;
    const monsters = Object.entries(asTable(view.filled?.monsters)).map(([key, monster]) => ({
      brush: { monster: key },
      name: `${asText(asTable(monster).species)} (${key})`,
      symbol: key,
    }));
    this.#creatures = [{ brush: "hero", name: "hero", symbol: "@" }, ...monsters];
    this.#draw();
  }

  /** Scrolls a map that is too wide, so that the hero is in the middle. */
  centre() {
    const [level, hero] = [this.root.querySelector(".level"), this.root.querySelector('[title*="] hero"]')];
    if (!level || !hero) return;
    const [frame, square] = [level.getBoundingClientRect(), hero.getBoundingClientRect()];
    level.scrollBy(square.x - frame.x - (frame.width - square.width) / 2, 0);
  }

  #draw() {
    const tools = [...this.#creatures, ...this.brushes];
    const tool = tools.find(({ name }) => name === this.#chosen) ?? tools[0];
    const choose = (/** @type {string} */ name) => {
      this.#chosen = name;
      this.#draw();
    };
    const atHand = tools.filter((it) => this.#creatures.includes(it) || AT_HAND.includes(it.name));
    const others = tools.filter((it) => !atHand.includes(it)).map(({ name }) => name);
    const buttons = atHand.map(({ name, symbol }) =>
      button(name, () => choose(name), {
        "data-key": `brush ${name}`,
        "data-symbol": symbol,
        "aria-pressed": String(name === tool.name),
      }),
    );
    const menu = { key: "brush", label: "another brush", names: others, placeholder: "other…" };
    const rows = this.#squares.map((row, y) =>
      el("div", {}, ...row.map((square, x) => this.#square(square, [x, y], tool))),
    );
    render(
      this.root,
      el("div", { class: "level", role: "group", "aria-label": "Map" }, el("div", {}, ...rows)),
      el(
        "div",
        { class: "brushes", role: "group", "aria-label": "Brushes" },
        ...buttons,
        choice(menu, others.includes(tool.name) ? tool.name : "", choose),
      ),
      el("p", { class: "hint" }, "Pick a brush and click a square, or use the arrow keys and Enter."),
    );
  }

  /**
   * @param {Square} square
   * @param {[number, number]} at
   * @param {Tool} tool
   */
  #square({ symbol, terrain, things }, at, { brush }) {
    const [x, y] = at;
    const label = `[${at}] ${[...things, terrain].join(", ")}`;
    const stop = this.#squares[this.#cursor[1]]?.[this.#cursor[0]] ? this.#cursor : [0, 0];
    const paint = () => {
      this.#cursor = at;
      this.edit({ paint: [brush, at] });
    };
    return button(symbol, paint, {
      "data-at": String(at),
      "data-terrain": terrain,
      class: things.length > 0 && "occupied",
      title: label,
      "aria-label": label,
      tabindex: String(stop) === String(at) ? 0 : -1,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const step = STEPS[event.key];
        if (!step || event.altKey) return;
        event.preventDefault();
        this.#moveTo(x + step[0], y + step[1]);
      },
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #moveTo(x, y) {
    const square = this.root.querySelector(`[data-at="${x},${y}"]`);
    if (!(square instanceof HTMLElement)) return;
    this.#cursor = [x, y];
    this.#draw();
    square.focus();
  }
}
