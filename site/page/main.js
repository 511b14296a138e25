// Holds the question, and keeps the link, the form, the map, the text and the odds in step with it.

import { browse, card } from "./claims.js";
import { byId, el, render, typingIn } from "./dom.js";
import { Fields } from "./fields.js";
import { linkTo, questionIn } from "./link.js";
import { MapEditor } from "./map.js";
import { copy, tell } from "./notices.js";
import { Odds } from "./odds.js";
import { questionForm } from "./question-form.js";
import { Remote } from "./remote.js";
import { sceneForm } from "./scene-form.js";

/** Browsers refuse a page that changes its address at every key. */
const ADDRESS_DELAY_MS = 350;

/** For all but the odds, so that no edit waits for an answer. */
const desk = new Remote();
const catalogue = expect(await desk.call("catalogue", {}));
const firstScene = catalogue.situations[0].question.scene ?? "";
const text = byId("text", HTMLTextAreaElement);
const situation = byId("situation", HTMLSelectElement);
const map = new MapEditor(byId("map", HTMLFieldSetElement), catalogue.brushes, edit);
const odds = new Odds(byId("panels"), ask);

let question = questionIn("", firstScene);
/** The last that the text gave. @type {View} */
let view = { given: {}, filled: null, squares: null, names: {} };
let changes = Promise.resolve();
let addressTimer = 0;
/** @type {Promise<Claim[]> | undefined} */
let claims;

/**
 * @template T
 * @param {Result<T>} result
 */
function expect(result) {
  if (result.Err) throw new Error(result.Err.message);
  return result.Ok;
}

/**
 * Each change waits for the last, since it starts from the text that the last one left.
 * @param {() => Partial<Question> | Promise<Partial<Question>>} change
 */
function enqueue(change) {
  const done = changes
    .then(async () => {
      question = { ...question, ...(await change()) };
      await show();
    })
    .catch((error) => tell(error.message))
    .then(() => {
      byId("odds").ariaBusy = String(changes !== done);
    });
  changes = done;
  byId("odds").ariaBusy = "true";
}

/** @param {Partial<Question>} change */
function ask(change) {
  enqueue(() => change);
}

/** @param {Edit} edit */
function edit(edit) {
  enqueue(async () => ({ scene: expect(await desk.call("edit", { scene: question.scene, edit })) }));
}

async function show() {
  const read = (await desk.call("view", { scene: question.scene })).Ok;
  // The defaults stay in the form while a name is half typed.
  if (read) view = { ...read, filled: read.filled ?? view.filled };
  const form = { fields: new Fields(catalogue.schema, view), edit };
  map.show(read);
  render(byId("question"), questionForm(form, question, ask));
  render(byId("form"), ...sceneForm(form));
  byId("form", HTMLFieldSetElement).disabled = !read;
  if (typingIn() !== text) text.value = question.scene;
  showLink();
  odds.ask(question);
}

function showLink() {
  const link = linkTo(question);
  byId("to-odds", HTMLAnchorElement).href = link;
  situation.value = link;
  if (situation.value !== link) situation.value = "";
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => {
    if (!byId("odds").hidden) history.replaceState(null, "", link);
  }, ADDRESS_DELAY_MS);
}

function allClaims() {
  claims ??= desk.call("claims", {}).then((result) => {
    browse(expect(result));
    return expect(result);
  });
  return claims;
}

async function followLink() {
  const [isClaims, wasClaims] = [location.hash === "#claims", !byId("claims").hidden];
  clearTimeout(addressTimer);
  typingIn()?.blur();
  byId("odds").hidden = isClaims;
  byId("claims").hidden = !isClaims;
  byId("to-odds").ariaCurrent = isClaims ? null : "page";
  byId("to-claims").ariaCurrent = isClaims ? "page" : null;
  if (isClaims) return allClaims();

  if (wasClaims) {
    byId("odds").focus();
    scrollTo(0, 0);
  }
  const linked = questionIn(location.hash, firstScene);
  ask(linked);
  changes.then(() => map.centre());
  const origin = linked.claim && (await allClaims()).find(({ id }) => id === linked.claim);
  render(byId("origin"), origin && card(origin, false));
}

situation.append(
  el("option", { value: "", hidden: true }, "Your own question"),
  ...[...Map.groupBy(catalogue.situations, ({ page }) => page)].map(([label, situations]) =>
    el("optgroup", { label }, ...situations.map((it) => new Option(it.title, linkTo(it.question)))),
  ),
);
situation.oninput = () => {
  history.pushState(null, "", situation.value);
  followLink();
};
text.oninput = () => ask({ scene: text.value });
byId("copy-link").onclick = () => changes.then(() => copy(new URL(linkTo(question), location.href).href));
byId("loading").remove();
window.onhashchange = followLink;
followLink();
