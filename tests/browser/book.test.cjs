"use strict";
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { buildFolder, withPage } = require("./driver.cjs");

const BOOK = { "_sprig.yml": "title: Book\n", "a.md": "# Apples\n\nSee @thm-b.\n", "b.md": "# Beans\n\n::: {#thm-b}\nTrue.\n:::\n" };

test("the contents fold away on a phone, and links lead between chapters", async () => {
  const first = `${buildFolder(BOOK, "--to", "html")}/a.html`;
  await withPage(first, { viewport: { width: 1300, height: 800 } }, async (page) => {
    assert.ok(await page.isVisible(".chapters"));
    await page.getByRole("link", { name: "Theorem 2.1" }).click();
    await page.waitForURL(/b\.html#thm-b$/);
    await page.click("a[rel=prev]");
    await page.waitForURL(/a\.html$/);
  });
  await withPage(first, { viewport: { width: 375, height: 700 } }, async (page) => {
    assert.ok(!(await page.isVisible(".chapters")));
    await page.getByText("Contents").click();
    await page.locator(".chapters").getByText("Beans").click();
    await page.waitForURL(/b\.html$/);
  });
});
