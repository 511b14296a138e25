// Serves site/dist to headless Chromium, and reads the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const DIST = join(import.meta.dirname, "../dist");
/** What even the plainest file server knows, which does not include WebAssembly. @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The page must not count on being at a server's root. */
const FOLDER = "/some/folder/";

export const files = new Map(
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(DIST, path), readFileSync(path)]),
);

const server = createServer(({ url = "" }, response) => {
  const name = url.slice(FOLDER.length) || "index.html";
  const file = url.startsWith(FOLDER) ? files.get(name) : undefined;
  response
    .writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
    .end(file);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const home = `http://127.0.0.1:${port}${FOLDER}`;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Opens the page for one test, which fails if the page logs an error or loads anything from elsewhere.
 * @param {import("node:test").TestContext} test
 * @param {{ link?: string, width?: number }} [options]
 */
export async function visit(test, { link = "", width = 1280 } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width, height: 800 }, permissions });
  /** @type {string[]} */
  const faults = [];
  context.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(new URL(link, home).href);
  return page;
}

/** Waits until the odds are those of all that has been typed. @param {Page} page */
export const settled = (page) => page.waitForSelector("#odds[aria-busy=false] #panels[aria-busy=false] .panel");

/**
 * @param {Page} page
 * @param {string} name
 * @param {number} [index]
 */
export async function copied(page, name, index = 0) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name }).nth(index).click();
  let text = "";
  while (!text) text = await page.evaluate(() => navigator.clipboard.readText());
  return text;
}

/**
 * Asserts that a panel shows what the command prints, cell for cell, and copies just that.
 * @param {Page} page
 * @param {(...format: string[]) => { stdout: string, stderr: string }} command
 * @param {number} [index]
 */
export async function assertAnswers(page, command, index = 0) {
  await settled(page);
  const { stdout: markdown, stderr } = command("--format", "markdown");
  assert.equal(stderr, "");
  const lines = markdown.split("\n").filter((line) => line && !line.startsWith("|---"));
  const cells = (/** @type {string} */ line) =>
    line
      .slice(2, -2)
      .split(" | ")
      .map((cell) => cell.replaceAll("<br>", "\n").replace(/\\(.)/g, "$1"));
  const shown = await page
    .locator(".panel")
    .nth(index)
    .locator("tr, .note")
    .evaluateAll((parts) =>
      parts.map((part) => (part.matches("tr") ? [...part.children].map((cell) => cell.textContent) : part.textContent)),
    );
  assert.deepEqual(
    shown,
    lines.map((line) => (line.startsWith("|") ? cells(line) : line)),
  );
  assert.equal(await copied(page, "Copy as Markdown", index), markdown);
  assert.equal(await copied(page, "Copy as wikitext", index), command("--format", "wikitext").stdout);
}
