// Runs the command that the page is compared with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @param {string[]} words */
export function touchstone(...words) {
  const command = process.env.TOUCHSTONE ?? assert.fail("run this as `cargo test --test site -- --ignored`");
  return spawnSync(command, words, { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * `touchstone odds` on a scene's text.
 * @param {string} scene
 * @param {string[]} options
 */
export function oddsOf(scene, ...options) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "touchstone-"));
  writeFileSync(join(folder.path, "scene.toml"), scene);
  return touchstone("odds", join(folder.path, "scene.toml"), ...options);
}
