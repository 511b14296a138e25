// Short notices, and copying to the clipboard.

import { byId } from "./dom.js";

const SHOWN_MS = 4000;
let timer = 0;

/** @param {string} text */
export function tell(text) {
  byId("toast").textContent = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => byId("toast").replaceChildren(), SHOWN_MS);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied");
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    const box = byId("to-copy", HTMLTextAreaElement);
    box.value = text;
    byId("by-hand", HTMLDialogElement).showModal();
    box.select();
  }
}
