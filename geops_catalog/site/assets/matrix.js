// The dtype matrix. It draws only the rows in view, and keeps its filters in the address.
import { Rows } from "./matrix-rows.js";

const SPARE_ROWS = 8;
const root = document.getElementById("geops-matrix");
const [form, scroller, table, status, legend] = [
  "form", ".geops-scroll", "table", "[role=status]", ".geops-legend",
].map((selector) => root.querySelector(selector));
const differing = root.querySelector("[name=differing]");
const opened = new Set();
const isOpen = (op) => opened.has(op.name);
let data, model, filters, ops, rows;
let drawn = new Map();
let addressTimer;

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function buildControls() {
  const families = Object.entries(data.families);
  form.family.append(...families.map(([name, title]) => new Option(title, name)));
  for (const [chip, { names }] of Object.entries(data.chips)) {
    const label = names.length ? `${chip} (${names.join(", ")})` : chip;
    for (const select of [form.chip, form.versus]) select.append(new Option(label, chip));
  }
  form.querySelector("fieldset").append(...data.dtypes.map((name) =>
    element("label", {}, element("input", { type: "checkbox", name: "dtypes", value: name }), name)));
  const headings = data.dtypes.map((name) => element("th", { scope: "col" }, element("span", {}, name)));
  table.tHead.append(element("tr", { "aria-rowindex": 1 }, element("th", { scope: "col" }, "Op"), ...headings));
}

function readAddress() {
  const given = new URLSearchParams(location.search);
  for (const control of form.querySelectorAll("select, [type=search]")) {
    let value = given.get(control.name) ?? "";
    // A link may name a chip as people see it: Ascend910B3.
    if (["chip", "versus"].includes(control.name) && !Object.hasOwn(data.chips, value)) {
      value = Object.keys(data.chips).find((chip) => data.chips[chip].names.includes(value)) ?? "";
    }
    control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }
  const dtypes = given.get("dtypes")?.split(",") ?? [];
  for (const box of form.querySelectorAll("[name=dtypes]")) box.checked = dtypes.includes(box.value);
  differing.checked = given.has("differing");
  for (const name of given.get("open")?.split(",") ?? []) opened.add(name);
}

function readControls() {
  const values = new FormData(form);
  const [chip, versus] = [values.get("chip") ?? "", values.get("versus") ?? ""];
  return {
    ...Object.fromEntries(values),
    dtypes: values.getAll("dtypes"),
    differing: Boolean(chip && versus && differing.checked),
    chips: chip && versus ? [chip, versus] : [chip],
  };
}

function writeAddress() {
  const { chips, ...shown } = { ...filters, open: [...opened] };
  if (shown.mode === "all") shown.mode = "";
  const kept = Object.entries(shown).filter(([, value]) => value && String(value));
  const query = new URLSearchParams(kept).toString().replaceAll("%2C", ",");
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

function drawRow(row, position) {
  const { op, port } = row;
  let heading;
  if (port === undefined) {
    const toggle = element("button", {
      type: "button", "aria-expanded": isOpen(op), "aria-label": `Ports of ${op.name}`, "data-op": op.name,
    });
    heading = [toggle, element("a", { href: `../ops/${op.path}/`, title: op.text }, op.name)];
  } else {
    const [side, name, isData] = op.ports[port];
    heading = [element("small", {}, side), ` ${name} `, element("small", {}, isData ? "" : "auxiliary")];
  }
  const letters = filters.chips.map((chip) => model.cells(row, chip, filters.direction));
  const cells = data.dtypes.map((dtype, at) => {
    const cell = document.createElement("td");
    const found = letters.map((text) => text[at]);
    if (found.every((letter) => letter === "n")) return cell;
    const meanings = found.map((letter, side) => `${data.cells[letter][2]} ${filters.chips[side]}`.trim());
    cell.title = cell.ariaLabel = `${dtype}: ${meanings.join("; ")}`;
    if (found.at(-1) !== found[0]) cell.className = "geops-differs";
    cell.append(...found.map((letter) => element("span", { class: `geops-cell-${letter}` }, data.cells[letter][1] || "–")));
    return cell;
  });
  const attributes = { "aria-rowindex": position + 2, class: port === undefined ? "" : "geops-port" };
  return element("tr", attributes, element("th", { scope: "row" }, ...heading), ...cells);
}

// Rows that stay in view are left in place, so that the keyboard's focus survives a scroll.
function draw() {
  const height = parseFloat(getComputedStyle(table).getPropertyValue("--row"));
  const first = Math.max(0, Math.floor(scroller.scrollTop / height) - SPARE_ROWS);
  const end = Math.min(rows.length, first + Math.ceil(innerHeight / height) + SPARE_ROWS);
  const body = table.tBodies[0];
  for (const [position, node] of drawn) {
    if (position < first || position >= end) {
      node.remove();
      drawn.delete(position);
    }
  }
  for (let position = end - 1; position >= first; position--) {
    if (drawn.has(position)) continue;
    drawn.set(position, body.insertBefore(drawRow(rows[position], position), drawn.get(position + 1) ?? null));
  }
  body.style.setProperty("--above", `${first * height}px`);
  body.style.setProperty("--below", `${(rows.length - end) * height}px`);
}

function redraw() {
  rows = model.expand(ops, filters, isOpen);
  table.setAttribute("aria-rowcount", rows.length + 1);
  table.tBodies[0].replaceChildren();
  drawn = new Map();
  draw();
  // Browsers limit how often a page may change its address.
  if (addressTimer === undefined) writeAddress();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    addressTimer = undefined;
    writeAddress();
  }, 50);
}

async function update() {
  const wanted = readControls();
  if (!wanted.chips.every((chip) => model.letters.has(chip))) {
    status.textContent = "Loading…";
    return Promise.all(wanted.chips.map((chip) => model.load(chip))).then(update, fail);
  }
  filters = wanted;
  ops = model.select(filters);
  const [chip, versus] = filters.chips;
  const view = versus ? `${chip} on the left, ${versus} on the right` : chip ? `on ${chip}` : "as declared, which is not what a chip runs";
  status.textContent = `${ops.length.toLocaleString("en")} of ${model.ops.length.toLocaleString("en")} ops, ${view}`;
  if (form.versus) form.versus.disabled = !chip;
  differing.parentElement.hidden = !versus;
  table.classList.toggle("geops-paired", Boolean(versus));
  legend.replaceChildren(...[...(chip ? "atconui" : "di")].map((letter) => element(
    "li", {}, element("span", { class: `geops-cell-${letter}` }, data.cells[letter][1] || "blank:"), ` ${data.cells[letter][2]}`)));
  scroller.scrollTop = 0;
  redraw();
}

function toggle({ target }) {
  const name = target.dataset.op;
  if (!name) return;
  const top = scroller.scrollTop;
  if (!opened.delete(name)) opened.add(name);
  redraw();
  scroller.scrollTop = top;
  table.querySelector(`[data-op="${CSS.escape(name)}"]`)?.focus();
}

function download() {
  const file = new Blob([model.csv(ops, filters, isOpen)], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: "dtype-matrix.csv" }).click();
}

function fail(error) {
  status.textContent = `The matrix could not be loaded (${error.message}). Serve the site over HTTP, and reload.`;
}

export async function start() {
  try {
    data = await (await fetch("ops.json")).json();
  } catch (error) {
    return fail(error);
  }
  model = new Rows(data);
  const typed = form.text.value;
  buildControls();
  readAddress();
  form.text.value = typed || form.text.value;
  root.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  await update();
  scroller.addEventListener("scroll", draw);
  addEventListener("resize", draw);
  table.addEventListener("click", toggle);
  document.getElementById("geops-download").addEventListener("click", download);
}
