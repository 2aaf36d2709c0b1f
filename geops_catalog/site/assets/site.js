// Runs on every page, and loads the matrix or the runner where the page has one.
(() => {
  const folder = document.currentScript.src;
  const start = (file) => import(new URL(file, folder)).then((module) => module.start());
  if (document.getElementById("geops-matrix")) start("matrix.js");
  if (document.querySelector("form.geops-example")) start("runner.js");

  document.getElementById("geops-find")?.addEventListener("click", () => {
    const toggle = document.getElementById("__search");
    if (!toggle.checked) toggle.click();
    document.querySelector(".md-search__input")?.focus();
  });

  // A server that listens on every address is reached under the name that the reader used.
  for (const link of document.querySelectorAll("a.geops-playground")) {
    if (["0.0.0.0", "[::]"].includes(link.hostname)) link.hostname = location.hostname;
  }

  // The theme leaves these without a name or a way in by keyboard.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search the site");
  addEventListener("load", () => {
    for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    }
  });
})();
