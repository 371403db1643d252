"use strict";
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const { build, withPage } = require("./driver.cjs");

const TALK = `---
title: Talk
---

## One

Early

. . .

Late

::: notes
Whisper[^n]
:::

[^n]: Aside

---

::: {#exr-ask}
Ask

::: solution
Secret
:::
:::

## Blanks

~~~sprig table
for: n in 20..21
given: 1
n
n * n "square"
~~~
`;

const deck = (text, edition) => `${build(text, "--to", "slides", "--edition", edition)}/a-slides.html`;
const seen = async (page) => (await page.innerText("body")).match(/Talk|Early|Late|Whisper|Aside|Ask|Secret|400|441/g).join(" ");

const walk = async (page, key, count) => {
  const steps = [await seen(page)];
  while (steps.length < count) {
    await page.keyboard.press(key);
    steps.push(await seen(page));
  }
  return steps;
};

test("the key shows each answer on the next press, forwards and back", () =>
  withPage(deck(TALK, "solutions"), {}, async (page) => {
    const steps = ["Talk", "Early", "Early Late", "Ask", "Ask Secret", "400", "400 441"];
    assert.deepEqual(await walk(page, "ArrowRight", 8), [...steps, steps.at(-1)]);
    assert.deepEqual(await walk(page, "ArrowLeft", 7), steps.reverse());
    await page.keyboard.press("Space");
    await page.keyboard.press("N");
    assert.equal(await seen(page), "Early Whisper Aside");
  }));

test("students get neither answers nor notes", () => {
  const file = deck(TALK, "student");
  assert.doesNotMatch(readFileSync(file, "utf8"), /Whisper|Secret|>441</);
  return withPage(file, {}, async (page) =>
    assert.deepEqual(await walk(page, "PageDown", 6), ["Talk", "Early", "Early Late", "Ask", "400", "400"]));
});

test("the address and a finger move through them", () =>
  withPage(deck(TALK, "student"), { hasTouch: true, viewport: { width: 600, height: 400 } }, async (page) => {
    const address = page.url().split("#")[0];
    await page.goto(`${address}#2.1`);
    await page.reload();
    assert.equal(await seen(page), "Early Late");
    await page.touchscreen.tap(500, 300);
    await page.waitForURL(`${address}#3`);
    await page.touchscreen.tap(50, 300);
    await page.waitForURL(`${address}#2.1`);
    await page.goto(`${address}#exr-ask`);
    await page.getByText("Ask").waitFor();
  }));

test("a tall figure is not cut", () =>
  withPage(deck("## Tall\n\n~~~sprig young\n[3^24]\n~~~\n", "student"), { viewport: { width: 1280, height: 720 } }, (page) =>
    page.waitForFunction('document.querySelector(".sprig-figure").getBoundingClientRect().bottom <= 720')));

test("ticks wait for a key, even after a click on a game", () =>
  withPage(deck("::: question\n1. [ ] a\n2. [x] b\n:::\n\n~~~sprig game\nnim(2)\n~~~\n\n---\n\nEnd\n", "solutions"), {}, async (page) => {
    await page.keyboard.press("Space");
    assert.equal(await page.locator("input:checked").count(), 0);
    await page.keyboard.press("Space");
    assert.equal(await page.locator("input:checked").count(), 1);
    await page.click(".game-hint");
    await page.keyboard.press("Space");
    assert.ok(await page.getByText("End").isVisible());
  }));
