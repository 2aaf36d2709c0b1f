// The home page's question: an op under any framework's name, and the reader's chip.
import { chosen, fill, loadChips, remember } from "./chips.js";
import { element } from "./dom.js";
import { get, loadRows } from "./matrix-rows.js";
import "./ranking.js";

const SHOWN = 6;
const ACLNN_LOOKS = { supported: "a", unsupported: "o", unknown: "u" };
const { prepare, rank, split, wordsOf } = globalThis.geopsRanking;
const form = document.getElementById("geops-ask");
const [list, status] = [".geops-answers", "#geops-ask-status"].map((selector) => document.querySelector(selector));
const tags = (pairs) => element("div", {}, ...pairs.flatMap(([letter, text]) => [element("span", { class: `v-${letter}` }, text), " "]));
let ready, aclnnReady;

function verdicts(model, op, chip) {
  const cells = model.opCells(chip, "")[op.index];
  const groups = [..."akgtcou"]
    .map((letter) => [letter, model.data.dtypes.filter((_, at) => cells[at] === letter)])
    .filter(([, names]) => names.length);
  if (!groups.length) return tags([["u", "Its page says where it runs."]]);
  if (groups[0][0] === "u") return tags([["u", "It is unknown whether this chip runs it."]]);
  return tags(groups.filter(([letter]) => letter !== "u").map(([letter, names]) => [letter, `${model.data.cells[letter][2]}: ${names.join(", ")}`]));
}

// An aclnn function has limits of its own, so GE's verdicts must not answer for it.
async function aclnnAnswer(query, chip) {
  const [framework, name] = split(query.trim());
  const found = form.chip && framework === "aclnn" && (await (aclnnReady ??= get("aclnn.json")))[wordsOf(name).join("")];
  if (!found) return "";
  const groups = Object.entries(found.chips[chip] ?? { unknown: "aclnn's pages say nothing of this chip" });
  const of = found.port ? ` The dtypes are for its parameter “${found.port}”.` : "";
  return element("li", {}, element("strong", {}, found.name), ` In eager mode, as PyTorch calls it.${chip ? of : ""}`,
    chip ? tags(groups.map(([verdict, names]) => [ACLNN_LOOKS[verdict], `${verdict}: ${names}`])) : "");
}

function summaryOf(hits, chip, hasAclnn) {
  return [
    !hits.length && !hasAclnn && "No op matches.",
    hits[0]?.isGuess && "No GE op is known by that name; these have similar names.",
    hits.length > SHOWN && `The best ${SHOWN} of ${hits.length.toLocaleString("en")} ops.`,
    hits.length && chip && "The verdicts on GE ops are for graph mode, under ATC's default precision mode.",
    (hits.length || hasAclnn) && form.chip && !chip && "Choose your chip to see what it runs.",
  ].filter(Boolean).join(" ");
}

async function answer() {
  const [query, chip] = [form.op.value, form.chip?.value ?? ""];
  // The theme's own search takes `q`.
  history.replaceState(null, "", query ? `?${new URLSearchParams({ op: query, ...(chip && { chip }) })}` : location.pathname);
  if (!query.trim()) {
    status.textContent = "";
    return list.replaceChildren();
  }
  const { model, ops } = await (ready ??= loadRows().then((model) => ({ model, ops: model.ops.map(prepare) })));
  const [aclnn] = await Promise.all([aclnnAnswer(query, chip), model.load(chip)]);
  if (query !== form.op.value || chip !== (form.chip?.value ?? "")) return;
  const hits = rank(ops, query);
  list.replaceChildren(aclnn, ...hits.slice(0, SHOWN).map(({ op }) => element(
    "li", {}, element("a", { href: `ops/${op.path}/` }, op.name), ` ${op.summary}`, chip ? verdicts(model, op, chip) : "")));
  status.textContent = summaryOf(hits, chip, Boolean(aclnn));
}

function update() {
  return answer().catch(() => {
    ready = aclnnReady = undefined;
    list.replaceChildren();
    status.textContent = "The catalog could not be loaded. Serve the site over HTTP, and try again.";
  });
}

export async function start() {
  form.op.value ||= new URLSearchParams(location.search).get("op") ?? "";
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
