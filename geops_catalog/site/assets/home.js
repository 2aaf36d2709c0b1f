// The home page's question: an op under any framework's name, and the reader's chip.
import { chosen, fill, loadChips, remember } from "./chips.js";
import { element } from "./dom.js";
import { loadRows } from "./matrix-rows.js";
import "./ranking.js";

const SHOWN = 6;
const { prepare, rank } = globalThis.geopsRanking;
const form = document.getElementById("geops-ask");
const [list, status] = [".geops-answers", "#geops-ask-status"].map((selector) => document.querySelector(selector));
let ready;

function verdicts(model, op, chip) {
  const cells = model.opCells(chip, "")[op.index];
  const groups = [..."akgtcou"].map((letter) => [letter, model.data.dtypes.filter((_, at) => cells[at] === letter)]);
  if (groups.every(([letter, names]) => letter === "u" || !names.length)) {
    return element("div", {}, element("span", { class: "v-u" }, "Its page says what is known for this chip."));
  }
  return element("div", {}, ...groups.filter(([letter, names]) => names.length && letter !== "u").flatMap(([letter, names]) =>
    [element("span", { class: `v-${letter}` }, `${model.data.cells[letter][2]}: ${names.join(", ")}`), " "]));
}

async function answer() {
  const [query, chip] = [form.q.value, form.chip?.value ?? ""];
  history.replaceState(null, "", query ? `?${new URLSearchParams({ q: query, ...(chip && { chip }) })}` : location.pathname);
  if (!query.trim()) {
    status.textContent = "";
    return list.replaceChildren();
  }
  const { model, ops } = await (ready ??= loadRows().then((model) => ({ model, ops: model.ops.map(prepare) })));
  await model.load(chip);
  if (query !== form.q.value || chip !== (form.chip?.value ?? "")) return;
  const hits = rank(ops, query);
  list.replaceChildren(...hits.slice(0, SHOWN).map(({ op }) => element(
    "li", {}, element("a", { href: `ops/${op.path}/` }, op.name), ` ${op.summary}`, chip ? verdicts(model, op, chip) : "")));
  const more = hits.length > SHOWN ? `The best ${SHOWN} of ${hits.length.toLocaleString("en")} ops.` : "";
  status.textContent = !hits.length ? "No op matches." : `${more} ${form.chip && !chip ? "Choose your chip to see what it runs." : ""}`;
}

function update() {
  return answer().catch(() => {
    ready = undefined;
    list.replaceChildren();
    status.textContent = "The catalog could not be loaded. Serve the site over HTTP, and try again.";
  });
}

export async function start() {
  form.q.value ||= new URLSearchParams(location.search).get("q") ?? "";
  let problem;
  if (form.chip) {
    const chips = await loadChips();
    fill(form.chip, chips);
    ({ store: form.chip.value, problem } = chosen(chips));
    if (form.chip.value) remember(form.chip.value);
    form.chip.addEventListener("input", () => remember(form.chip.value));
  }
  form.addEventListener("input", update);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  });
  await update();
  if (problem) status.textContent = problem;
}
