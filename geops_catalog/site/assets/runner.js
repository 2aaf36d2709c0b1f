// Runs a page's examples in a web worker, which starts on first use.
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

// Text that is not JSON goes to Python as it is, which says what is wrong with it.
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function show(form, text, { refused = false, busy = false } = {}) {
  const status = form.querySelector("[role=status]");
  const stop = form.querySelector("[type=button]");
  status.textContent = text;
  status.classList.toggle("geops-refused", refused);
  if (!busy && document.activeElement === stop) form.querySelector("[type=submit]").focus();
  stop.hidden = !busy;
  running = busy ? form : undefined;
}

function receive({ data }) {
  if (!running) return;
  if (data.progress) return show(running, data.progress, { busy: true });
  if (data.failure) return stop(`The runner failed: ${data.failure}`);
  const link = running.querySelector(".geops-playground") ? "open it in the playground, or " : "";
  const advice = `\nThe browser has no such library. To run this, ${link}use the command:\n` +
    `${running.dataset.command} > case.yaml && geops run case.yaml`;
  show(running, data.text + (data.missing ? advice : ""), { refused: data.refused });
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
    form.addEventListener("submit", run);
    form.querySelector("[type=button]").addEventListener("click", () => stop());
    form.querySelector("[type=submit]").disabled = false;
  }
}
