// The claims and errata, to browse and search.

import { byId, el } from "./dom.js";
import { linkTo } from "./link.js";

const ERRATA = ["wrong", "incomplete", "silent"];

/**
 * @param {Claim} claim
 * @param {boolean} opens Whether it links to its scene.
 */
export function card({ id, says, game, standings, scene }, opens) {
  const rulesets = (/** @type {Claim["standings"]} */ alike) => alike.map(({ rules }) => rules).join(", ");
  const verdicts = [...Map.groupBy(standings, ({ verdict }) => verdict)].map(([verdict, alike]) =>
    el("span", { class: "verdict", "data-verdict": verdict }, `${verdict} in ${rulesets(alike)}`),
  );
  const entry = (/** @type {string} */ term, /** @type {string | null} */ text) =>
    text ? [el("dt", {}, term), el("dd", {}, text)] : [];
  const rules = [...Map.groupBy(standings, ({ rule }) => rule)].flatMap(([rule, alike]) =>
    entry(`The rule in ${rulesets(alike)}`, rule),
  );
  const grounds = standings.flatMap(({ rules, evidence, sources }) =>
    entry(`Evidence in ${rules}`, [evidence, ...sources].join("; ")),
  );
  return el(
    "article",
    { class: "card claim" },
    el(
      "header",
      {},
      el("h2", {}, id),
      ...verdicts,
      opens && scene && el("a", { href: linkTo({ scene, claim: id }) }, "Open its scene"),
    ),
    el("dl", {}, ...entry("The page says", says), ...entry("The game", game)),
    el("details", {}, el("summary", {}, "rule and evidence"), el("dl", {}, ...rules, ...grounds)),
  );
}

/** @param {Claim[]} claims */
export function browse(claims) {
  const words = byId("words", HTMLInputElement);
  const [page, verdict] = ["page", "verdict"].map((id) => byId(id, HTMLSelectElement));
  const options = (/** @type {string[]} */ names) => [...new Set(names)].map((name) => new Option(name));
  const verdictsOf = (/** @type {Claim} */ claim) => claim.standings.map(({ verdict }) => verdict);
  page.append(new Option("all", ""), ...options(claims.map(({ page }) => page)));
  verdict.append(new Option("all", ""), new Option("errata", ERRATA.join()), ...options(claims.flatMap(verdictsOf)));

  const entries = claims.map((claim) => {
    const texts = [claim.id, claim.says, claim.game, ...claim.standings.flatMap((it) => [it.rule, ...it.sources])];
    return { claim, text: texts.join(" ").toLowerCase(), element: card(claim, true) };
  });
  const filter = () => {
    const sought = words.value.toLowerCase().split(/\s+/);
    for (const { claim, text, element } of entries) {
      const isOnPage = !page.value || page.value === claim.page;
      const hasVerdict = !verdict.value || verdictsOf(claim).some((it) => verdict.value.split(",").includes(it));
      element.hidden = !(isOnPage && hasVerdict && sought.every((word) => text.includes(word)));
    }
    const count = entries.filter(({ element }) => !element.hidden).length;
    byId("count").textContent = `${count} of ${claims.length} claims`;
  };
  byId("found").append(...entries.map(({ element }) => element));
  byId("filters").oninput = filter;
  filter();
}
