// A question as the fragment of a link, which no server is sent.

const TEXTS = /** @type {const} */ (["claim", "vary", "values", "repeat", "until", "is", "scene"]);

/** @param {Partial<Question>} question */
export function linkTo(question) {
  const parts = new URLSearchParams();
  if (question.beside) parts.set("beside", "1");
  for (const field of question.ask ?? []) parts.append("ask", field);
  for (const key of TEXTS) {
    if (question[key] || key === "scene") parts.set(key, question[key] ?? "");
  }
  return `#${parts}`;
}

/**
 * @param {string} fragment
 * @param {string} scene For a link that has none.
 * @returns {Question}
 */
export function questionIn(fragment, scene) {
  const parts = new URLSearchParams(fragment.slice(1));
  const texts = Object.fromEntries(TEXTS.map((key) => [key, parts.get(key) ?? ""]));
  const rest = { ask: parts.getAll("ask"), beside: parts.has("beside"), scene: parts.get("scene") ?? scene };
  return /** @type {Question} */ ({ ...texts, ...rest });
}
