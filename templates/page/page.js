"use strict";
document.addEventListener("DOMContentLoaded", () => {
  // Headings answer to the anchors that GitHub gives them, so one link works in both places.
  const uses = new Map();
  for (const heading of document.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    const words = heading.textContent.trim().toLowerCase();
    const slug = words.replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "").replace(/ /g, "-");
    const count = uses.get(slug) ?? 0;
    uses.set(slug, count + 1);
    const id = count > 0 ? `${slug}-${count}` : slug;
    if (slug && !document.getElementById(id)) {
      heading.prepend(Object.assign(document.createElement("span"), { id }));
    }
  }

  if (window.katex) {
    const macros = {}; // shared, so that a \gdef lasts
    for (const formula of document.querySelectorAll("span.math")) {
      const displayMode = formula.classList.contains("display");
      const options = { displayMode, macros, strict: false, throwOnError: false };
      katex.render(formula.textContent, formula, options);
    }
  }

  // A PDF is printed in a temporary folder, from which relative links lead nowhere.
  if (document.querySelector('meta[name="sprig-printing"]')) {
    for (const link of document.querySelectorAll('a[href]:not([href^="#"])')) {
      if (link.protocol === "file:") {
        link.removeAttribute("href");
      }
    }
  }

  // Only a long value may wrap.
  for (const formula of document.querySelectorAll(".formula")) {
    formula.classList.toggle("long", formula.textContent.length > 24);
  }
});
