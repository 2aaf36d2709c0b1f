// What Streamlit does not do in the browser. It runs once, and watches the page from then on.
(() => {
  if (window.geopsWatching) return;
  window.geopsWatching = true;
  const FIELD = "[data-testid=stTextInput] input, textarea";
  const ACTION = "[data-testid=stDownloadButton] button, a.geops-site, .geops-copy";
  const PATIENCE_MS = 30000;
  const lastRun = () => document.querySelector(".geops-run")?.dataset.run;
  const sent = new WeakMap();
  // The run that was on show when an edit was sent. What the page offers is stale until it changes.
  let staleRun = null;

  const isBusy = () => lastRun() === staleRun
    || document.querySelector("[data-testid=stApp]").dataset.testScriptState !== "notRunning";
  const showTyping = (isTyping) => document.body.classList.toggle("geops-typing", isTyping);

  async function settled() {
    for (let waited = 0; waited < PATIENCE_MS; waited += 50) {
      if (!isBusy()) return true;
      await new Promise((done) => setTimeout(done, 50));
    }
    staleRun = null;
    return false;
  }

  async function send({ target }) {
    if (!target.matches?.(FIELD)) return;
    if (sent.has(target) && sent.get(target) !== target.value) staleRun = lastRun();
    sent.set(target, target.value);
    await settled();
    showTyping(sent.has(document.activeElement) && sent.get(document.activeElement) !== document.activeElement.value);
  }

  addEventListener("focusin", ({ target }) => target.matches?.(FIELD) && sent.set(target, target.value), true);
  addEventListener("input", ({ target }) => target.matches?.(FIELD) && showTyping(sent.get(target) !== target.value), true);
  addEventListener("focusout", send, true);
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.target.matches("input") || event.ctrlKey || event.metaKey)) send(event);
  }, true);

  // A download, a link or a copy waits until the page shows the latest edit.
  addEventListener("click", async (event) => {
    const action = event.target.closest?.(ACTION);
    if (action && document.activeElement.matches(FIELD)) document.activeElement.blur();
    if (!action || !isBusy()) return;
    event.preventDefault();
    event.stopPropagation();
    const alike = () => [...document.querySelectorAll(ACTION)].filter((other) => other.textContent === action.textContent);
    const place = alike().indexOf(action);
    if (await settled()) (action.isConnected ? action : alike()[place])?.click();
  }, true);

  addEventListener("beforeunload", (event) => {
    if (document.querySelector(".geops-unsaved") || document.body.classList.contains("geops-typing")) event.preventDefault();
  });

  // Streamlit's own copy buttons go with its CSV export, which is switched off.
  new MutationObserver(() => {
    for (const block of document.querySelectorAll("[data-testid=stCode]:not(:has(> .geops-copy))")) {
      const button = Object.assign(document.createElement("button"), { className: "geops-copy", ariaLabel: "Copy" });
      button.addEventListener("click", async () => {
        const code = block.querySelector("code");
        getSelection().selectAllChildren(code);
        // The clipboard needs HTTPS or loopback. Elsewhere the older command copies the selection.
        await (navigator.clipboard?.writeText(code.textContent) ?? document.execCommand("copy"));
        button.dataset.done = "";
        setTimeout(() => delete button.dataset.done, 1500);
      });
      block.append(button);
    }
  }).observe(document.body, { childList: true, subtree: true });
})();
