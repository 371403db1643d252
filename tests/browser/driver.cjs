// Builds documents with sprig and opens them in Chromium, for tests written with node:test.
"use strict";
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PATIENCE = 60_000; // milliseconds
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "sprig-browser-"));
let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.SPRIG_BROWSER });
});

after(async () => {
  await browser?.close();
  fs.rmSync(scratch, { recursive: true });
});

// Runs sprig, and gives what it printed. It throws if sprig fails.
const sprig = (...words) => execFileSync(process.env.SPRIG, words, { encoding: "utf8" });

// Builds a folder that holds these texts, by name, with these flags, and gives the output folder.
const buildFolder = (files, ...flags) => {
  const folder = fs.mkdtempSync(path.join(scratch, "build-"));
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text));
  sprig("build", folder, "--strict", "-q", "-o", `${folder}-out`, ...flags);
  return `${folder}-out`;
};

const build = (markdown, ...flags) => buildFolder({ "a.md": markdown }, ...flags);

// Gives `use` the file as a Playwright page, offline, and then fails if the page threw or wrote to
// the console. `options` are those of a browser context, such as viewport, colorScheme or hasTouch.
const withPage = async (file, options, use) => {
  const context = await browser.newContext({ offline: true, ...options });
  const complaints = [];
  try {
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.stack));
    await page.goto(pathToFileURL(file).href);
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(complaints, []);
};

module.exports = { build, buildFolder, sprig, withPage };
