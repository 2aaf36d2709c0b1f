// Runs our Python kernels under Pyodide. Every file comes from this site.
const folder = new URL("../runner/", import.meta.url);
const loading = (progress) => postMessage({ progress, isLoading: true });
let received = 0;
let runner;

// Reports each part that arrives, so that the page can tell a slow download from a stalled one.
async function get(name) {
  const response = await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  const counted = new TransformStream({
    transform(part, stream) {
      received += part.length;
      loading(`Loading Python and NumPy: ${Math.floor(received / 1e6)} of about 20 MB…`);
      stream.enqueue(part);
    },
  });
  return new Response(response.body.pipeThrough(counted)).arrayBuffer();
}

async function load() {
  loading("Loading Python and NumPy. The first run fetches about 20 MB…");
  const setup = new TextDecoder().decode(await get("setup.json"));
  const { numpy } = JSON.parse(setup);
  // Pyodide never reports a file that fails to arrive, so each is fetched here first.
  const [kernels] = await Promise.all(["kernels.zip", "pyodide.asm.wasm", "python_stdlib.zip", numpy].map(get));
  const { loadPyodide } = await import(new URL("pyodide.mjs", folder));
  const pyodide = await loadPyodide({ indexURL: folder.href, packageBaseUrl: folder.href });
  loading("Loading the kernels…");
  await pyodide.loadPackage(new URL(numpy, folder).href, { messageCallback() {} });
  pyodide.unpackArchive(kernels, "zip");
  return pyodide.pyimport("geops_catalog.site.in_page").Runner(setup);
}

onmessage = async ({ data }) => {
  try {
    const ready = await (runner ??= load());
    postMessage({ progress: "Running…" });
    postMessage(JSON.parse(ready.run(data)));
  } catch (error) {
    postMessage({ failure: String(error.message ?? error).trim().split("\n").pop() });
  }
};
