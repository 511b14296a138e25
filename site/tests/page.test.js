// The page in headless Chromium, used as a visitor would, against the command's answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { linkTo, questionIn } from "../page/link.js";
import { assertAnswers, copied, files, settled, visit } from "./browser.js";
import { oddsOf, touchstone } from "./command.js";

/** @import { Page } from "playwright-core" */

const example = (/** @type {string} */ name) =>
  readFileSync(new URL(`../../scenes/${name}.toml`, import.meta.url), "utf8");
const COCKATRICE = example("touch-cockatrice");

/** @type {(page: Page, key: string) => import("playwright-core").Locator} */
const control = (page, key) => page.locator(`[data-key="${key}"]`).locator("input, select, textarea").first();
/** @type {(page: Page, at: string) => import("playwright-core").Locator} */
const square = (page, at) => page.locator(`[data-at="${at}"]`);
/** @type {(...words: string[]) => (...format: string[]) => ReturnType<typeof touchstone>} */
const odds =
  (...words) =>
  (...format) =>
    touchstone("odds", ...words, ...format);
/** @type {(scene: string, ...options: string[]) => (...format: string[]) => ReturnType<typeof touchstone>} */
const about =
  (scene, ...options) =>
  (...format) =>
    oddsOf(scene, ...options, ...format);

/** @param {Page} page */
async function sceneOn(page) {
  await settled(page);
  return page.locator("#text").inputValue();
}

test("it is under 1.5 MB gzipped", (t) => {
  const size = [...files.values()].reduce((total, file) => total + gzipSync(file).length, 0);
  t.diagnostic(`${size} bytes`);
  assert.ok(files.has("engine/engine_bg.wasm") && size < 1_500_000, `${size} bytes`);
});

test("it opens on the web example, with bars to scale", async (t) => {
  const page = await visit(t);
  await settled(page);
  t.diagnostic(`the first odds showed after ${Math.round(await page.evaluate(() => performance.now()))} ms`);
  await assertAnswers(page, odds("web"));
  const shares = await page
    .locator(".bar")
    .evaluateAll((bars) => bars.map((bar) => Math.round((20 * bar.children[0].clientWidth) / bar.clientWidth) / 20));
  assert.deepEqual(shares, [1, 0.25, 0.25, 0.25, 0.25]);
});

test("every situation has the command's answer", async (t) => {
  const page = await visit(t);
  await settled(page);
  const groups = await page.locator("optgroup").evaluateAll((all) => all.map((it) => it.getAttribute("label")));
  assert.deepEqual(groups, ["Web", "Leash", "Ceiling", "Touch attack"]);
  for (const option of await page.locator("optgroup option").all()) {
    const link = (await option.getAttribute("value")) ?? "";
    await page.locator("#situation").selectOption(link);
    const { scene, vary, repeat, until, is, ask, beside } = questionIn(link, "");
    const options = [
      vary && `--vary=${vary}`,
      repeat && `--repeat=${repeat}`,
      until && `--until=${until}=${is}`,
      beside ? "--set=rules=3.6.7" : "",
      ...ask.map((field) => `--ask=${field}`),
    ];
    await assertAnswers(page, about(scene, ...options.filter(Boolean)));
  }
});

test("the form, the text and the odds stay in step, key by key", async (t) => {
  const page = await visit(t);
  await control(page, "hero.form").pressSequentially("owlb");
  assert.equal(await page.locator("#names option").getAttribute("value"), "owlbear");
  await page.keyboard.type("ear");
  await assertAnswers(page, odds("web", "--set", "hero.form=owlbear"));
  assert.equal(await sceneOn(page), `${example("web-strength-10")}form = "owlbear"\n`);

  await page.getByText("The scene's text").click();
  await page.locator("#text").fill(COCKATRICE);
  await assertAnswers(page, about(COCKATRICE));
  assert.equal(await control(page, "hero.form").inputValue(), "");
  await control(page, "hero.ac").fill("3");
  assert.equal(await sceneOn(page), COCKATRICE.replace("ac = -8", "ac = 3"));
});

test("a list completes items, and keeps its other entries as one is emptied", async (t) => {
  const page = await visit(t);
  const entry = (/** @type {number} */ number) => page.getByLabel(`carrying ${number}`);
  await entry(1).fill("cursed leas");
  assert.equal(await page.locator("#names option").getAttribute("value"), "cursed leash");
  await entry(2).fill("dagger");
  await entry(1).fill("");
  assert.match(await sceneOn(page), /carrying = \["dagger"\]/);
  await entry(1).fill("apple");
  assert.match(await sceneOn(page), /carrying = \["apple", "dagger"\]/);
});

test("a pasted inventory counts", async (t) => {
  const page = await visit(t);
  await control(page, "hero.inventory").fill("Weapons\na - the blessed +1 Sting (weapon in hand)\n");
  await page.getByRole("button", { name: "Add an action" }).click();
  await assertAnswers(page, about(await sceneOn(page)));
  assert.match(await page.locator(".panel").innerText(), /Sting cuts through the web/);
});

test("the map is edited by clicking", async (t) => {
  const page = await visit(t, { link: linkTo({ scene: example("touch-cockatrice") }) });
  const brush = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  await brush("floor");
  await square(page, "2,0").click();
  await page.getByRole("button", { name: "Add a monster" }).click();
  await brush("web");
  await square(page, "0,0").click();
  await square(page, "0,1").click();
  await page.getByLabel("another brush").selectOption("pit");
  await square(page, "1,1").click();
  await brush("cockatrice (c)");
  await square(page, "2,0").click();
  await page.getByRole("button", { name: "Remove monster a" }).click();
  await brush("hero");
  await square(page, "1,0").click();
  const scene = await sceneOn(page);
  const drawn = `map = '''\n"@c\n"^\n'''`;
  const [before, after] = COCKATRICE.split("map = '@c'");
  assert.equal(scene, before + drawn + after.replace("}]\n", '}]\ntraps = [{ at = [1, 1], kind = "pit" }]\n'));
  await assertAnswers(page, about(scene));
});

test("a field is varied", async (t) => {
  const page = await visit(t);
  await control(page, "--vary").fill("hero.strength");
  await assertAnswers(page, odds("web", "--vary", "hero.strength"));
  await control(page, "values").fill("3..9");
  await assertAnswers(page, odds("web", "--vary", "hero.strength=3..9"));
});

test("a round is repeated, until a goal, for one field", async (t) => {
  const page = await visit(t, { link: linkTo({ scene: COCKATRICE }) });
  await control(page, "--ask").fill("hero.hp");
  await control(page, "--repeat").fill("20");
  await assertAnswers(page, about(COCKATRICE, "--ask=hero.hp", "--repeat=20"));
  await control(page, "--until").fill("hero.stoning");
  await control(page, "is").fill("true");
  await assertAnswers(page, about(COCKATRICE, "--ask=hero.hp", "--repeat=20", "--until=hero.stoning=true"));
});

test("3.6.7 stands beside 5.0", async (t) => {
  const page = await visit(t);
  await control(page, "hero.form").fill("hill orc");
  await page.getByLabel("3.6.7 beside 5.0").check();
  for (const [index, rules] of ["3.6.7", "5.0"].entries()) {
    await assertAnswers(page, odds("web", "--set=hero.form=hill orc", `--set=rules=${rules}`), index);
  }
  assert.notEqual(await copied(page, "Copy as Markdown", 0), await copied(page, "Copy as Markdown", 1));
});

test("a refusal is the command's, and leads to what to change", async (t) => {
  const page = await visit(t);
  /** @param {string[]} options */
  const assertRefuses = async (...options) => {
    const { status, stderr } = oddsOf(await sceneOn(page), ...options);
    const cause = await page.locator(".cause").innerText();
    assert.ok(status === 2 && cause && stderr.endsWith(` ${cause}\n`), `${cause}\n${stderr}`);
    return cause;
  };
  await settled(page);
  await control(page, "hero.form").fill("owlbar");
  assert.match(await assertRefuses(), /the nearest is "owlbear"/);
  await control(page, "hero.hp").focus();
  await page.getByRole("button", { name: "Go to it" }).click();
  assert.equal(await page.locator("[data-refused] :focus").inputValue(), "owlbar");
  await page.getByRole("button", { name: "Back to the last answer" }).click();
  await assertAnswers(page, odds("web"));

  await control(page, "--repeat").fill("0");
  assert.match(await assertRefuses("--repeat=0"), /^--repeat: give from 1/);
  await control(page, "--repeat").fill("");
  await page.locator('[data-key="hero"] summary', { hasText: "more" }).click();
  await control(page, "hero.frozen_turns").fill("3");
  assert.match(await assertRefuses(), /^unsupported: .*\[hero-paralysed\]/);
});

test("a link holds the whole question", async (t) => {
  const page = await visit(t, { link: linkTo({ scene: `# 100% & more + "é"\n${COCKATRICE}` }) });
  const typed = {
    "hero.hp": "77",
    "--vary": "hero.ac",
    values: "0,5",
    "--repeat": "3",
    "--until": "hero.stoning",
    is: "true",
    "--ask": "hero.hp",
  };
  for (const [key, value] of Object.entries(typed)) await control(page, key).fill(value);
  await page.getByLabel("3.6.7 beside 5.0").check();
  const link = await copied(page, "Copy link");
  await page.waitForURL((url) => url.href === link);

  const other = await visit(t, { link });
  assert.equal(await sceneOn(other), await sceneOn(page));
  for (const [key, value] of Object.entries(typed)) assert.equal(await control(other, key).inputValue(), value);
  const options = "--vary=hero.ac=0,5 --repeat=3 --until=hero.stoning=true --ask=hero.hp --set=rules=5.0".split(" ");
  await assertAnswers(other, about(await sceneOn(page), ...options), 1);
});

test("markup in a link stays text", async (t) => {
  const markup = "<b>&amp;</b><img/>";
  const scene = `${example("leash-apply")}name = "${markup}"\n`;
  const everywhere = { vary: markup, values: markup, until: markup, is: markup, ask: [markup], claim: markup };
  for (const question of [{ scene }, { scene, ...everywhere }, { scene: `"${markup}" = 1` }]) {
    const page = await visit(t, { link: linkTo(question) });
    await settled(page);
    const shown = await page.locator(".panel").innerText();
    assert.ok(shown.includes(markup), shown);
    assert.equal(await page.locator("b, img").count(), 0);
  }
});

test("a long question leaves the page free, and gives way to the next", async (t) => {
  const scene = COCKATRICE.replace('"cockatrice"', '"Death"');
  const long = { scene, vary: "hero.hp", values: "100..400", repeat: "20", ask: ["hero.fate"] };
  const page = await visit(t, { link: linkTo(long) });
  const stop = page.getByRole("button", { name: "Stop" });
  await stop.waitFor();
  const frames = await page.evaluate(async () => {
    const end = performance.now() + 1000;
    let frames = 0;
    while ((await new Promise(requestAnimationFrame)) < end) frames++;
    return frames;
  });
  assert.ok(frames > 10, `${frames} frames in a second`);
  await stop.click();
  assert.match(await page.locator(".cause").innerText(), /^Stopped/);

  await control(page, "--repeat").fill("21");
  await stop.waitFor();
  await page.locator("#situation").selectOption({ index: 1 });
  await assertAnswers(page, odds("web"));
  // One worker edits and one answers. Those that were stopped take a moment to go.
  for (let waited = 0; page.workers().length > 2; waited++) {
    assert.ok(waited < 80, "a stopped worker is still running");
    await page.waitForTimeout(100);
  }
});

test("a scene of far too many things is refused, and not all drawn", async (t) => {
  const scene = `actions = [${'{ do = "spin" },'.repeat(5000)}]`;
  const page = await visit(t, { link: linkTo({ scene }) });
  await settled(page);
  assert.match(await page.locator(".cause").innerText(), /^actions: /);
  assert.equal(await page.locator(".entry").count(), 200);
});

test("claims are searched, and one click opens a scene", async (t) => {
  /** @type {{ id: string, runnable: boolean }[]} */
  const claims = JSON.parse(touchstone("claims", "--json").stdout);
  const page = await visit(t, { link: "#claims" });
  const ids = () => page.locator(".claim:visible h2").allTextContents();
  await page.getByText(`${claims.length} of ${claims.length} claims`).waitFor();
  assert.deepEqual(
    await ids(),
    claims.map(({ id }) => id),
  );
  assert.equal(await page.getByText("Open its scene").count(), claims.filter(({ runnable }) => runnable).length);

  await page.locator("#verdict").selectOption("errata");
  const errata = [...touchstone("errata").stdout.matchAll(/^\| (\S+\/\S+) \|/gm)].map(([, id]) => id);
  assert.deepEqual(await ids(), errata);

  await page.getByLabel("Search").fill("Stuck-time strength");
  assert.deepEqual(await ids(), ["web/stuck-time"]);
  await page.getByRole("link", { name: "Open its scene" }).click();
  const witness = readFileSync(new URL("../../model/witnesses/web/stuck-time.toml", import.meta.url), "utf8");
  await assertAnswers(page, about(witness));
  assert.deepEqual(await ids(), ["web/stuck-time"]);
});

test("it works by keyboard", async (t) => {
  const page = await visit(t);
  await settled(page);
  while (!(await page.locator(".level :focus").count())) await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.match(await sceneOn(page), /\n\|@\.{16}\|\n\|\.{9}"/);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "[1,1] hero, floor");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "hero");
});

test("it fits a phone, with the odds in view", async (t) => {
  const page = await visit(t, {
    link: linkTo({ scene: COCKATRICE, vary: "hero.ac", values: "0..2", beside: true }),
    width: 360,
  });
  const overflow = (/** @type {string} */ selector) =>
    page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
  await settled(page);
  assert.deepEqual([await overflow("html"), await overflow("#answers")], [0, 0]);
  await control(page, "hero.hp").focus();
  const [field, bar] = [await control(page, "hero.hp").boundingBox(), await page.locator(".bar").first().boundingBox()];
  assert.ok(field && bar && field.y > 0 && field.y < bar.y && bar.y < 800, JSON.stringify({ field, bar }));
  await page.getByRole("link", { name: "Claims and errata" }).click();
  await page.locator(".claim").first().waitFor();
  assert.equal(await overflow("html"), 0);
});
