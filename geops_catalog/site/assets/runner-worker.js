// Runs our Python kernels under Pyodide. Every file comes from this site.
const folder = new URL("../runner/", import.meta.url);
let runner;

async function get(name) {
  const response = await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response;
}

async function load() {
  postMessage({ progress: "Loading Python (1 of 3). The first run fetches about 19 MB…" });
  const [setup, kernels, pyodide] = await Promise.all([
    get("setup.json").then((response) => response.text()),
    get("kernels.zip").then((response) => response.arrayBuffer()),
    import(new URL("pyodide.mjs", folder)).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: folder.href, packageBaseUrl: folder.href })),
  ]);
  postMessage({ progress: "Loading NumPy (2 of 3)…" });
  await pyodide.loadPackage(new URL(JSON.parse(setup).numpy, folder).href, { messageCallback() {} });
  postMessage({ progress: "Loading the kernels (3 of 3)…" });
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
