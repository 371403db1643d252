"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { build, withPage } = require("./driver.cjs");

test("a page is built and opened", () =>
  withPage(`${build("It is `{sprig} 6 * 7`.", "--to", "html")}/a.html`, {}, async (page) => {
    assert.equal(await page.locator("main p").innerText(), "It is 42.");
  }));

test("a page that throws fails its test", () =>
  assert.rejects(
    withPage(`${build("<script>missing()</script>", "--to", "html")}/a.html`, {}, () => {}),
    /missing is not defined/,
  ));
