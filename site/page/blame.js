// Finds the part of the page that a refusal is about.

import { byId } from "./dom.js";

/**
 * The control with the key that the refusal starts with, or else the nearest thing that holds that key.
 * @param {Refusal} refusal
 */
export function culprit({ message }) {
  const parts = message.split(":")[0].split(".");
  const keys = parts.map((_, index) => parts.slice(0, parts.length - index).join("."));
  return keys.map((key) => byId("setup").querySelector(`[data-key="${CSS.escape(key)}"]`)).find(Boolean);
}

/** @param {Refusal[]} refusals */
export function mark(refusals) {
  for (const marked of document.querySelectorAll("[data-refused]")) marked.removeAttribute("data-refused");
  for (const refusal of refusals) culprit(refusal)?.setAttribute("data-refused", "");
}

/**
 * Puts the focus on the control at fault, or failing that on the line of the text.
 * @param {Refusal} refusal
 */
export function goTo(refusal) {
  const text = byId("text", HTMLTextAreaElement);
  const found = culprit(refusal);
  const control = found?.matches("input") ? found : found?.querySelector("input, select, textarea, button");
  const target = control instanceof HTMLElement && control.matches(":enabled") ? control : text;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  target.focus();
  if (target === text && refusal.line) {
    const lines = text.value.split("\n").slice(0, refusal.line);
    const end = lines.join("\n").length;
    text.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  }
}
