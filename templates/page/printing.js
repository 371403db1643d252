// What sprig asks of a page before printing it. The answer has spaces between its parts: the page's
// own name, the author's in hexadecimal UTF-16, and the code point of each character that no font has.
(async () => {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => window.addEventListener("load", resolve));
  }
  await document.fonts.ready;
  const author = document.querySelector('meta[name="sprig-printing"]')?.dataset.author ?? "";
  const units = author.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));

  // A missing character looks just like one that Unicode has never assigned.
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `100px ${getComputedStyle(document.body).fontFamily}, KaTeX_Main, KaTeX_AMS`;
  const shape = (character) => {
    const box = pen.measureText(character);
    return [box.width, box.actualBoundingBoxAscent, box.actualBoundingBoxDescent, box.actualBoundingBoxRight].join();
  };
  const characters = [...new Set(document.body.innerText.match(/[^\p{C}\p{Z}\p{M}\p{ASCII}]/gu))];
  const gap = characters.length > 0 && shape("\u0378");
  const missing = characters.filter((character) => shape(character) === gap);
  const name = location.pathname.split("/").pop();
  return [name, units.join(""), ...missing.map((character) => character.codePointAt(0))].join(" ");
})();
