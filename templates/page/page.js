"use strict";
{
  const LONGEST_UNBROKEN = 24; // characters in a formula
  const COLUMN_WIDTH = 680;
  const SCRIPT_CAPITALS = [..."𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵"];
  // STIX gives these another size or height than KaTeX allows for. The last are private to KaTeX.
  const KATEX_GLYPHS = /[′√⋮∘\uE000-\uF8FF]/;

  const renderMathematics = () => {
    const macros = {}; // shared, so that a \gdef lasts
    for (const formula of document.querySelectorAll("span.math")) {
      const displayMode = formula.classList.contains("display");
      const options = { displayMode, macros, strict: false, throwOnError: false };
      katex.render(formula.textContent, formula, options);
    }
    // The same script letters as in figures and results.
    for (const letters of document.querySelectorAll(".katex-html .mathcal")) {
      const toScript = (letter) => SCRIPT_CAPITALS[letter.charCodeAt(0) - "A".charCodeAt(0)];
      letters.textContent = letters.textContent.replace(/[A-Z]/g, toScript);
      letters.style.marginRight = "0";
    }
    for (const symbol of document.querySelectorAll(".katex-html .mord:not(.text *)")) {
      if (symbol.childElementCount === 0 && KATEX_GLYPHS.test(symbol.textContent)) {
        symbol.dataset.katexFace = "";
      }
    }
  };

  // A browser would break a line between a formula and the bracket or hyphen that touches it.
  const keepWithNeighbours = (formula) => {
    const { previousSibling: before, nextSibling: after } = formula;
    const group = Object.assign(document.createElement("span"), { className: "unbroken" });
    formula.replaceWith(group);
    if (before instanceof Text) {
      const touching = before.data.slice(-LONGEST_UNBROKEN).match(/\S*$/)[0];
      group.append(before.splitText(before.length - touching.length));
    }
    group.append(formula);
    if (after instanceof Text) {
      const touching = after.data.slice(0, LONGEST_UNBROKEN).match(/^\S*/)[0];
      group.append(touching);
      after.deleteData(0, touching.length);
    }
  };

  const limitLineBreaks = () => {
    for (const formula of document.querySelectorAll(".formula, .math:not(.display)")) {
      const shown = formula.querySelector(".katex-html") ?? formula;
      formula.classList.toggle("long", shown.textContent.length > LONGEST_UNBROKEN);
      if (shown !== formula) {
        keepWithNeighbours(formula);
      }
    }
  };

  // KaTeX lays an equation's number over the formula, and leaves no room for it.
  const leaveRoomForNumbers = () => {
    const tags = [...document.querySelectorAll(".katex-html > .tag")];
    const widths = tags.map((tag) => tag.offsetWidth);
    tags.forEach((tag, i) => {
      const formula = tag.closest(".katex");
      formula.classList.add("numbered");
      formula.style.setProperty("--number-width", `${widths[i]}px`);
    });
  };

  // What scrolls on a screen is scaled on paper, or the browser would shrink every page to fit it.
  const fitToPaper = () => {
    const boxes = [...document.querySelectorAll("table, .tables, .math.display")];
    const scales = boxes.map((box) => COLUMN_WIDTH / box.scrollWidth);
    boxes.forEach((box, i) => scales[i] < 1 && box.style.setProperty("--fit", scales[i]));
  };

  // A PDF is printed in a temporary folder, from which relative links lead nowhere.
  const dropLocalLinks = () => {
    for (const link of document.querySelectorAll('a[href]:not([href^="#"])')) {
      if (link.protocol === "file:") {
        link.removeAttribute("href");
      }
    }
  };

  // In a whole book, each chapter's footnotes and references are its own.
  const keepChaptersApart = () => {
    const taken = new Set();
    for (const chapter of document.querySelectorAll("section.chapter")) {
      const renamed = new Map();
      for (const element of chapter.querySelectorAll("[id]")) {
        if (taken.has(element.id)) {
          renamed.set(`#${element.id}`, (element.id = `${chapter.id}-${element.id}`));
        }
        taken.add(element.id);
      }
      for (const link of chapter.querySelectorAll("a[href]")) {
        const id = renamed.get(link.getAttribute("href"));
        if (id) {
          link.setAttribute("href", `#${id}`);
        }
      }
    }
  };

  document.addEventListener("DOMContentLoaded", () => {
    keepChaptersApart();
    const sidebar = document.getElementById("sprig-sidebar");
    sidebar?.addEventListener("click", (event) => event.target.closest("a") && sidebar.hidePopover());
    if (window.katex) {
      renderMathematics();
    }
    limitLineBreaks();
    if (document.querySelector('meta[name="sprig-printing"]')) {
      dropLocalLinks();
    }
  });
  // Paper cannot be unfolded.
  window.addEventListener("beforeprint", () => {
    const folded = [...document.querySelectorAll("details:not([open])")];
    const setOpen = (isOpen) => folded.forEach((details) => (details.open = isOpen));
    setOpen(true);
    window.addEventListener("afterprint", () => setOpen(false), { once: true });
  });
  window.addEventListener("load", () => {
    leaveRoomForNumbers();
    fitToPaper();
  });
}
