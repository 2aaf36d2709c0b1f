// Runs on every page, and loads each script that the page needs.
(() => {
  const folder = document.currentScript.src;
  const start = (file) => import(new URL(file, folder)).then((module) => module.start());
  if (document.getElementById("geops-matrix")) start("matrix.js");
  if (document.querySelector("form.geops-example")) start("runner.js");
  if (document.getElementById("geops-ask")) start("home.js");
  if (document.querySelector(".geops-chip-picker")) start("chips.js");

  // A server that listens on every address is reached under the name that the reader used.
  for (const link of document.querySelectorAll("a.geops-playground")) {
    if (["0.0.0.0", "[::]"].includes(link.hostname)) link.hostname = location.hostname;
  }

  // The theme leaves these without a name or a way in by keyboard.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search the site");
  const menu = document.querySelector(".md-header label[for=__drawer]");
  if (menu) {
    Object.assign(menu, { tabIndex: 0, role: "button", ariaLabel: "Menu" });
    menu.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      menu.click();
      document.querySelector(".md-nav--primary .md-nav__list a")?.focus();
    });
  }
  addEventListener("load", () => {
    for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    }
  });
})();
