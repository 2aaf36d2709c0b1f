// Runs a page's examples in a web worker, which starts on first use.
import { element } from "./dom.js";

// A download that makes no progress for this long has failed.
const STALL_MS = 90_000;
const TOKEN = /"(?:[^"\\]|\\.)*"|[-+]?\.?\d[\w.+-]*|[A-Za-z_]\w*/g;
let stallTimer;
let worker;
let running;

function caseOf(form) {
  const data = JSON.parse(form.dataset.case);
  const entries = [...(data.steps ?? []), ...(data.graph ?? [])];
  for (const field of form.querySelectorAll("[data-place]")) {
    if (field.value === field.defaultValue) continue;
    const [entry, section, name, index] = JSON.parse(field.dataset.place);
    const values = (entries[entry][section] ??= {});
    const text = field.value.trim();
    const isJson = section.startsWith("output_") || (section === "inputs" && text.startsWith("{"));
    const value = isJson && text ? parsed(text) : text || null;
    if (index !== null) values[name][index] = value;
    else if (value === null) delete values[name];
    else values[name] = value;
  }
  for (const inputs of entries.map((entry) => entry.inputs ?? {})) {
    for (const [name, value] of Object.entries(inputs)) {
      if (Array.isArray(value)) inputs[name] = value.filter((item) => item !== null);
    }
  }
  return data;
}

// Reads JSON, and the manual's {generate: normal, shape: [2]}. Other text goes to Python as it is,
// which says what is wrong with it.
function parsed(text) {
  const quoted = (token) => (/^("|true$|false$|null$)/.test(token) ? token : JSON.stringify(Number.isFinite(+token) ? +token : token));
  try {
    return JSON.parse(text.replace(TOKEN, quoted));
  } catch {
    return text;
  }
}

function show(form, text, { refused = false, busy = false, stale = false } = {}) {
  const status = form.querySelector("[role=status]");
  const stop = form.querySelector("[type=button]");
  status.textContent = text;
  status.className = `geops-result ${refused ? "geops-refused" : stale ? "geops-stale" : ""}`;
  clearTimeout(stallTimer);
  if (!busy && document.activeElement === stop) form.querySelector("[type=submit]").focus();
  stop.hidden = !busy;
  running = busy ? form : running === form ? undefined : running;
}

function receive({ data }) {
  const form = running;
  if (!form) return;
  if (data.failure) return stop(`The runner failed: ${data.failure}`);
  if (data.progress) {
    show(form, data.progress, { busy: true });
    if (data.isLoading) stallTimer = setTimeout(() => stop("The runner's download stalled. Run again to retry."), STALL_MS);
    return;
  }
  show(form, data.text, { refused: data.refused });
  if (data.missing) {
    const file = new Blob([JSON.stringify(caseOf(form), null, 1)], { type: "application/yaml" });
    const link = element("a", { href: URL.createObjectURL(file), download: "case.yaml" }, "Download this case");
    form.querySelector("[role=status]").append("\nThe browser has only NumPy. ", link, ", with your edits, and run:\ngeops run case.yaml");
  }
}

function stop(message = "Stopped.") {
  worker?.terminate();
  worker = undefined;
  if (running) show(running, message, { refused: true });
}

function run(event) {
  event.preventDefault();
  if (running) stop();
  if (!worker) {
    worker = new Worker(new URL("runner-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = receive;
    worker.onerror = () => stop("The runner could not be loaded.");
  }
  show(event.target, "Running…", { busy: true });
  worker.postMessage(JSON.stringify(caseOf(event.target)));
}

export function start() {
  for (const form of document.querySelectorAll("form.geops-example")) {
    const { textContent: written, className } = form.querySelector("[role=status]");
    const replaceResult = (text, look) => {
      if (running === form) stop();
      show(form, text, look);
    };
    form.addEventListener("submit", run);
    form.addEventListener("input", () => replaceResult("The example is edited. Run it to see the result.", { stale: true }));
    form.addEventListener("reset", () => replaceResult(written, { refused: className.includes("geops-refused") }));
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea")) return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.querySelector("[type=button]").addEventListener("click", () => stop());
    form.querySelector("[type=submit]").disabled = false;
  }
}
