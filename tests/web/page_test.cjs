// Plays exported pages in Chromium. tools/web --test runs it, with the program's path in FRUPAL.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "frupal-web-"));
const phone = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
let browser;

before(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(async () => {
  await browser?.close();
  fs.rmSync(scratch, { recursive: true });
});

function frupal(words, input = "") {
  const env = { ...process.env, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
  return execFileSync(process.env.FRUPAL, words, {
    cwd: scratch,
    env,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  });
}

/** The last reply of a game in the terminal. */
const lastReply = (words, lines) =>
  JSON.parse(
    frupal(["play", ...words, "--json"], lines.join("\n"))
      .trim()
      .split("\n")
      .at(-1),
  );
const winOf = (world) => frupal(["solve", world]).trim().split("\n");

function exported(...world) {
  frupal(["export", ...world, "-o", `${world}.html`]);
  return path.join(scratch, `${world}.html`);
}

/** A browser profile of its own. The test fails on an error in any of its pages, or on a request. */
async function profile(t, options = { viewport: { width: 1000, height: 640 } }) {
  const context = await browser.newContext({ ...options, offline: true });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

const started = (page) => page.locator("#screen span, #log p").first().waitFor({ state: "attached" });
const shows = (page, text) => page.locator("main:visible", { hasText: text }).waitFor();

async function open(context, file) {
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(file)}#seed=0`);
  await started(page);
  return page;
}

async function enter(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  await file.saveAs(path.join(scratch, file.suggestedFilename()));
  return file.suggestedFilename();
}

/** Where the hero is, by the terminal's reading of the page's save. */
const placeIn = async (page) => lastReply([await download(page)], []).place;

/** The middle of the first character of a text on the screen. */
function pointOf(page, text) {
  return page
    .locator("#screen > div", { hasText: text })
    .first()
    .evaluate((row, wanted) => {
      const { left, top, width, height } = row.getBoundingClientRect();
      const cell = width / row.textContent.length;
      return { x: left + (row.textContent.indexOf(wanted) + 0.5) * cell, y: top + height / 2, cell, height };
    }, text);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("the cave is one small file, and is won by typing", async (t) => {
  const file = exported("cave");
  assert.ok(fs.statSync(file).size < 4_000_000);
  const page = await open(await profile(t), file);
  assert.equal(await page.title(), "The Lost River");
  await page.keyboard.type("inventory");
  await shows(page, "> inventory");
  await page.keyboard.press("Control+u");
  await enter(page, ...winOf("cave"));
  await shows(page, "You won");
  assert.equal(lastReply([await download(page)], []).status, "won");
});

test("the Kingdom is walked by keys and the mouse, and goes on after a reload or a closed tab", async (t) => {
  const context = await profile(t);
  const page = await open(context, exported("kingdom"));
  const steps = ["east", "east", "north", "west"];
  await page.keyboard.type("ddw");
  const hero = await pointOf(page, "@");
  await page.mouse.click(hero.x - hero.cell, hero.y, { button: "right" });
  await page.reload();
  await started(page);
  assert.equal(await placeIn(page), lastReply(["kingdom"], steps).place);

  // The tab closes while writes are under way, and before it hears that the first of them is stored.
  await page.evaluate(async () => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => {
      Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
        set() {
          this.addEventListener("complete", resolve);
        },
      });
      press("d");
    });
    for (const key of "adadad") press(key);
    location.href = "about:blank";
  });
  await page.waitForURL("about:blank");
  await page.close();
  const again = await open(context, exported("kingdom"));
  assert.equal(lastReply([await download(again)], []).turn, steps.length + 7);
});

test("on an upright phone the screen fits, and the Kingdom is walked by taps", async (t) => {
  const page = await open(await profile(t, phone), exported("kingdom"));
  const box = await page.locator("#screen").boundingBox();
  assert.ok(box.width <= 375 && box.y + box.height <= 667 && box.height > box.width);
  const hero = await pointOf(page, "@");
  assert.ok(hero.cell >= 8);
  await page.touchscreen.tap(hero.x + hero.cell, hero.y);
  await page.touchscreen.tap(hero.x + hero.cell, hero.y);
  const north = await pointOf(page, "w north");
  await page.touchscreen.tap(north.x, north.y);
  assert.equal(await placeIn(page), lastReply(["kingdom"], ["east", "north"]).place);

  await page.tap("#keyboard");
  // As a phone's keyboard does when it corrects a word.
  for (const text of [":", ":suo", ":south"]) await page.fill("#keys", text);
  await page.keyboard.press("Enter");
  assert.equal(await placeIn(page), lastReply(["kingdom"], ["east"]).place);
});

test("a save goes from the terminal to the page and back", async (t) => {
  const win = winOf("smugglers");
  lastReply(["smugglers"], [...win.slice(0, 40), "save ./begun.save"]);
  const page = await open(await profile(t), exported("smugglers"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles(path.join(scratch, "begun.save"));
  await shows(page, "turn");
  await page.click("#line-mode");
  await enter(page, ...win.slice(40, 80));
  assert.equal(lastReply([await download(page)], win.slice(80)).status, "won");
});

test("line mode says what the terminal says, in a live region, and is remembered", async (t) => {
  frupal(["generate", "island", "--seed", "4", "--size", "48", "-o", "isle.yaml"]);
  const plain = (text) => text.replace(/\s+/g, " ").trim();
  for (const world of ["tower", "smugglers", "isle.yaml"]) {
    const page = await open(await profile(t), exported(world));
    await page.getByRole("button", { name: "Line mode" }).click();
    const win = winOf(world);
    await page.evaluate((lines) => {
      for (const line of lines) {
        document.getElementById("command").value = line;
        document.getElementById("command").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      }
    }, win);
    const inPage = plain(await page.getByRole("log").innerText());
    assert.match(inPage, /You won/);
    assert.equal(inPage, plain(frupal(["play", world, "--plain"], win.join("\n"))).slice(0, inPage.length));
    await page.reload();
    await page.getByLabel("Command").waitFor();
  }
});

test("a paste is never a hotkey, and the wheel scrolls the log", async (t) => {
  const page = await open(await profile(t), exported("kingdom"));
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "dddd");
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await shows(page, "dddd");
  assert.equal(lastReply([await download(page)], []).turn, 0);
  await page.keyboard.press("Enter");
  await enter(page, ...Array(30).fill(":seed"));
  assert.doesNotMatch(await page.innerText("#screen"), /dddd/);
  await page.mouse.move(200, 560);
  for (let notch = 0; notch < 40 && !/dddd/.test(await page.innerText("#screen")); notch++)
    await page.mouse.wheel(0, -100);
  await shows(page, "dddd");
});

test("two tabs of one game each keep their own", async (t) => {
  const context = await profile(t);
  const first = await open(context, exported("kingdom"));
  await first.keyboard.type("d");
  await placeIn(first);
  const second = await open(context, exported("kingdom"));
  await first.keyboard.type("d");
  const places = [await placeIn(first)];
  await second.keyboard.type("aw");
  places.unshift(await placeIn(second));
  const third = await open(context, exported("kingdom"));
  assert.equal(await placeIn(third), places[0]);
  await third.click("#games");
  await third.locator("#kept button", { hasText: "turn 2," }).click();
  assert.equal(await placeIn(third), places[1]);
  await third.click("#games");
  await third.getByRole("button", { name: "New game" }).click();
  assert.equal(lastReply([await download(third)], []).turn, 0);
});

for (const [trouble, cause] of Object.entries({
  refused: () => Object.defineProperty(window, "indexedDB", { get: () => JSON.parse("no storage") }),
  full: () => {
    IDBObjectStore.prototype.put = function () {
      if (!this.transaction.isFull) queueMicrotask(() => this.transaction.abort());
      this.transaction.isFull = true;
    };
  },
})) {
  test(`when storage is ${trouble}, the player is told and can still download`, async (t) => {
    const context = await profile(t);
    await context.addInitScript(cause);
    const page = await open(context, exported("kingdom"));
    await page.keyboard.type("dd");
    await page.getByRole("alert").getByText("not keeping your game").waitFor();
    assert.equal(await placeIn(page), lastReply(["kingdom"], ["east", "east"]).place);
  });
}

test("the page plays in a small frame that forbids forms and storage", async (t) => {
  exported("cave");
  const host = path.join(scratch, "host.html");
  fs.writeFileSync(host, '<iframe sandbox="allow-scripts" src="cave.html" width="640" height="400"></iframe>');
  const page = await (await profile(t)).newPage();
  await page.goto(pathToFileURL(host).href);
  const frame = page.frameLocator("iframe");
  await frame.locator("#screen").getByText("Tamble Bridge").first().waitFor();
  await frame.locator("#about").click();
  await frame.getByRole("button", { name: "Play" }).click();
  await frame.locator("#line-mode").click();
  await enter(page, "north");
  await frame.getByRole("log").getByText("Foot of the Falls").waitFor();
});

test("a world's text stays text, and the page names no folder", async (t) => {
  const markup = `</title></script><img src=x onerror="document.body.remove()">&amp;`;
  const world = { format: 1, title: markup, version: markup, blurb: markup, credits: markup, hero: { start: "a" } };
  fs.writeFileSync(
    path.join(scratch, "odd.yaml"),
    JSON.stringify({ ...world, rooms: { a: { description: "<b>x</b>" } } }),
  );
  frupal(["export", path.join(scratch, "odd.yaml"), "-o", "odd.html"]);
  const html = fs.readFileSync(path.join(scratch, "odd.html"), "utf8");
  const engine = require("node:zlib").gunzipSync(Buffer.from(html.match(/application\/gzip">([^<]*)/)[1], "base64"));
  for (const folder of [scratch, path.resolve(__dirname, "../.."), `${os.homedir()}/.cache`]) {
    assert.ok(!html.includes(folder) && !engine.includes(folder), folder);
  }
  const page = await open(await profile(t), path.join(scratch, "odd.html"));
  assert.equal(await page.title(), markup);
  await shows(page, "<b>x</b>");
  await page.click("#about");
  assert.equal(await page.locator("#front p", { hasText: markup }).count(), 3);
  assert.equal(await page.locator("img, b").count(), 0);
  assert.match(await page.textContent("#front pre"), /MIT License.*yaml-cpp/s);
});

test("a page with no world has the title screen and the generators, and opens what is dropped on it", async (t) => {
  const page = await open(await profile(t), exported());
  await shows(page, "The Monster Tower");
  await page.keyboard.type("i");
  await page.keyboard.press("Enter");
  await shows(page, "@");
  frupal(["generate", "island", "--seed", "0", "-o", "zero.yaml"]);
  const here = (game) => JSON.stringify(lastReply([game], ["north", "east", "east", "look"]));
  assert.equal(here(await download(page)), here("zero.yaml"));

  await drop(page, "bad.yaml", "format: 1\ntitel: T\n");
  await page.getByRole("alert").getByText("bad.yaml:2:").waitFor();
  // Rules that nest to the limit need the browser's own stack too.
  const endless = "procedures: {p: {do: {if: true, then: {call: p}}}}\nrules: {instead: jump, do: {call: p}}";
  await drop(page, "mine.yaml", `format: 1\ntitle: Mine\nhero: {start: a}\nrooms: {a: {name: Shaft}}\n${endless}`);
  await shows(page, "Shaft");
  await enter(page, "jump");
  await shows(page, "mine.yaml:");
});
