"use strict";
const assert = require("node:assert/strict");
const { statSync } = require("node:fs");
const { test } = require("node:test");
const { build, sprig, withPage } = require("./driver.cjs");

const RULESET = "ruleset halve(n) = {m for m in 0..n-1 if 2*m >= n}";
const GAMES = [
  "nim(2/3/4)", "subtraction({1,3,4}, 9)", "subtraction({2,5}, {1,2,3}, 9)", 'octal("0.137", 8)', "kayles(6)",
  "wythoff(3, 6)", "lctr[4,3,3,1]", "crim[4,3,1]", "corners[3,2,1]", "chomp[4^3]", "hackenbush(BRGB)",
  "domineering(3, 4)", 'toads("TT..FF")', "halve(9)", "nim(3) + lctr[2,2] + hackenbush(BR)", "misere(nim(2/3) + kayles(4))",
  'clobber("LRL/RLR")', 'amazons("L../..R")', 'konane(".LR.RL.")', "cram(2, 4)", 'toppling("LGRL")', "nogo(2, 2)",
  'ski_jumps("L../..R")', 'fission("..../.x../..x.")', "col(path(4))", "snort(cycle(4))", "node_kayles(path(7))",
  "cutcake(2, 4)", "grundys_game(8)", "fibonacci_nim(7)", 'turtles("HTHH")', "downright[4,3,1]", "sato_welter[3,2]",
  "pnim[3,2]", "impartial(domineering(2, 3))",
];

const pageOf = (block) => `${build(`~~~sprig let\n${RULESET}\n~~~\n\n~~~sprig game\n${block}\n~~~\n`, "--to", "html")}/a.html`;
const positionOf = (page) => page.locator(".game").getAttribute("data-position");

const settled = async (page) => (await page.waitForSelector(".game:not([data-state=waiting])")).getAttribute("data-state");

const withGame = (block, options, use) =>
  withPage(pageOf(block), { viewport: { width: 900, height: 1200 }, ...options }, async (page) => {
    await page.evaluate("{ const later = setTimeout; window.setTimeout = (act) => later(act); }");
    await use(page);
  });

const middleOf = (spot) =>
  spot.evaluate((path) => {
    const { x, y, width, height } = path.getBBox();
    const middle = path.matches(".line") ? path.getPointAtLength(path.getTotalLength() / 2) : { x: x + width / 2, y: y + height / 2 };
    const point = new DOMPoint(middle.x, middle.y).matrixTransform(path.getScreenCTM());
    return [point.x, point.y];
  });

// Each makes some move; `turn` varies which.
const MOVERS = {
  mouse: async (page, turn) => {
    const spots = await page.locator(".game-spot").all();
    if (spots.length > 0) {
      await page.mouse.move(...(await middleOf(spots[turn % spots.length])));
      assert.ok((await page.locator(".game-stage .game-mark").count()) > 0, "pointing shows the move");
      const moves = await page.locator(".game-choices > button").first().elementHandle();
      await page.mouse.down();
      await page.mouse.up();
      if (!(await moves.isVisible())) {
        return;
      }
    }
    const cards = await page.locator(".game-choices > .shown").all();
    await cards[turn % cards.length].click();
  },
  keyboard: async (page, turn) => {
    for (let tabs = 0; (await page.locator(".game-choices > :focus").count()) === 0; tabs++) {
      assert.ok(tabs < 10, "Tab reaches the moves");
      await page.keyboard.press("Tab");
    }
    for (let i = 0; i < turn % 4; i++) {
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
  },
};

// Gives each position that the reader faced, with what was offered and what was chosen.
const play = async (page, move) => {
  await page.evaluate(`window.chosen = [];
    document.querySelector(".game").addEventListener("click", ({ currentTarget: { dataset } }) => {
      if (dataset.state !== "yours") chosen.push(dataset.position);
    });`);
  const turns = [];
  let state;
  for (let turn = 1; ; turn += 2) {
    state = await settled(page);
    const offered = await page.locator(".game-choices > button").evaluateAll((all) => all.map((one) => one.dataset.to));
    turns.push({ position: await positionOf(page), offered });
    if (state !== "yours") {
      return { turns, state, chosen: await page.evaluate("chosen") };
    }
    await move(page, turn);
  }
};

for (const game of GAMES) {
  for (const [device, side, other] of [["mouse", "left", "R"], ["keyboard", "right", "L"]]) {
    test(`${game} by ${device}`, () =>
      withGame(`you: ${side}\n${game}`, {}, async (page) => {
        const { turns, state, chosen } = await play(page, MOVERS[device]);
        const whole = (name) => (game.startsWith("misere") ? `misere(${name})` : name);
        const ask = (questions) => sprig("eval", RULESET, "--", ...questions).trim().split("\n");
        assert.equal(chosen.length, turns.length - 1);
        const faced = turns.slice(0, -1);
        assert.deepEqual(
          ask(faced.map(({ offered }) => `{${offered.map(whole).join(", ")}}`)),
          ask(faced.map(({ position }) => `${side}(${whole(position)})`)),
        );
        chosen.forEach((position, i) => assert.ok(turns[i].offered.includes(position)));
        const [given, left] = [chosen, turns.slice(1).map(({ position }) => position)].map((all) => ask(all.map((name) => `outcome(${whole(name)})`)));
        given.forEach((outcome, i) => {
          if (["N", other].includes(outcome)) {
            assert.ok(left[i] === "P" || left[i] === other || chosen[i] === turns[i + 1].position, `it threw away ${chosen[i]}`);
            assert.equal(state, "lost");
          }
        });
      }));
  }
}

test("following the hints wins, and undo and restart go back", () =>
  withGame("nim(3/4/8)", {}, async (page) => {
    await page.click(".game-hint");
    // 3 xor 4 xor 8 is 15, and only the heap of 8 has its leading bit.
    assert.match(await page.innerText(".game-status"), /You can win: the Grundy value is 15/);
    assert.equal(await page.getAttribute("button.hinted", "data-to"), "nim(3/4/7)");
    const seen = [];
    while ((await settled(page)) === "yours") {
      seen.push(await positionOf(page));
      await page.click(".game-hint");
      await page.locator("button.hinted").first().press("Enter");
    }
    assert.equal(await settled(page), "won");
    await page.click(".game-undo");
    assert.equal(await positionOf(page), seen.at(-1));
    await page.click(".game-restart");
    assert.equal(await positionOf(page), "nim(3/4/8)");
    await page.selectOption(".game-starter", { index: 1 });
    await settled(page);
    assert.equal(await positionOf(page), "nim(3/4/7)");
  }));

test("a finger shows a move, and then makes it", () =>
  withGame("hints: no\nnim(3)", { hasTouch: true, colorScheme: "dark" }, async (page) => {
    assert.equal(await page.locator(".game-hint").count(), 0);
    const lowest = await middleOf(page.getByRole("img").locator(".game-spot").first());
    await page.touchscreen.tap(...lowest);
    assert.match(await page.innerText(".game-status"), /Tap again/);
    assert.equal(await positionOf(page), "nim(3)");
    await page.touchscreen.tap(...lowest);
    assert.notEqual(await positionOf(page), "nim(3)");
  }));

test("without scripts, and in print, it is the picture", async () => {
  await withPage(pageOf("nim(3)"), { javaScriptEnabled: false }, async (page) => assert.ok(await page.isVisible(".picture svg")));
  await withGame("nim(3)", {}, async (page) => {
    const shown = async () => [await page.isVisible(".picture svg"), await page.isVisible(".game")];
    assert.deepEqual(await shown(), [false, true]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await shown(), [true, false]);
  });
});

test("the example adds at most 150 kB", () => {
  const plain = statSync(`${build("Text.", "--to", "html")}/a.html`).size;
  assert.ok(statSync(pageOf("crim[5,4^2,1^3]")).size - plain <= 150_000);
});
