// usage: node page.cjs PAGE RUNS
// Prints, as JSON, the milliseconds to each first frame and for each key.
const { execFileSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

function watchForFrame() {
  window.firstFrame = new Promise((resolve) => {
    const look = () =>
      document.querySelector("#screen span") ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });
}

function walk() {
  return [..."dadadadadadadadadada"].map((key) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
}

async function measure(file, runs) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const times = { frames: [], keys: [] };
  for (let run = 0; run < runs; run++) {
    const page = await browser.newPage({ offline: true });
    await page.addInitScript(watchForFrame);
    await page.goto(pathToFileURL(file).href);
    times.frames.push(await page.evaluate(() => window.firstFrame));
    times.keys.push(...(await page.evaluate(walk)));
    await page.close();
  }
  await browser.close();
  console.log(JSON.stringify(times));
}

measure(process.argv[2], Number(process.argv[3]));
