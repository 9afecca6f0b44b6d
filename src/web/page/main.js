// Starts the engine, and joins it to the page.
import { listenToKeys, listenToPointer } from "./input.js";
import { TextScreen } from "./screen.js";
import { home, Keeper } from "./storage.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement & HTMLDialogElement} */ (document.getElementById(id));

async function startEngine() {
  const packed = atob(element("engine").textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return loadEngine({ wasmBinary: await new Response(wasm).arrayBuffer(), locateFile: () => "engine" });
}

const engine = await startEngine();
const player = engine._open_player();
const sources = JSON.parse(element("sources").textContent);
const author = document.querySelector("meta[name=author]")?.getAttribute("content");
// Pages on one site share their storage, and so do all files on one computer.
const keeper = new Keeper(engine.FS, `frupal ${JSON.stringify([document.title, author])}`);
const lineModeFile = `${home}/.line-mode`;
const seed = new URLSearchParams(location.hash.slice(1)).get("seed") ?? "";
const screen = new TextScreen(
  element("stage"),
  element("screen"),
  element("caret"),
  /** @type {Sizes} */ (ask({ do: "sizes" })),
);

/** @param {Ask} request @returns {Answer} */
function ask(request) {
  if (!element("broken").hidden) return {};
  try {
    const text = engine.stringToNewUTF8(JSON.stringify(request));
    const answer = engine.UTF8ToString(engine._ask_player(player, text));
    engine._free(text);
    return JSON.parse(answer);
  } catch (failure) {
    // It has run out of memory or of stack, and may be in no state to save.
    element("broken").hidden = false;
    throw failure;
  }
}

/** @param {Ask} request */
function send(request) {
  if (request.do === "new" || request.do === "file") element("notice").hidden = true;
  const { frame, said, notice, save, wantsFile, hasQuit, hasGame } = ask(request);
  keeper.keep();
  if (frame) screen.show(frame);
  if (said?.length) addToLog(said);
  if (notice) /** @type {Element} */ (element("notice").firstChild).textContent = notice;
  if (notice) element("notice").hidden = false;
  if (save) download(save.name, save.text);
  if (wantsFile) element("file").click();
  if (hasQuit) element("front").showModal();
  element("download").disabled = hasGame === false;
  listOwnFiles();
}

/** @param {string[]} paragraphs */
function addToLog(paragraphs) {
  const mostReplies = 500;
  const log = element("log");
  const reply = log.appendChild(document.createElement("div"));
  for (const text of paragraphs) reply.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > mostReplies) log.firstChild?.remove();
  reply.scrollIntoView();
}

/** @param {string} name @param {BlobPart} content */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** A button for each file that the player has written by name, such as a transcript. */
function listOwnFiles() {
  const names = engine.FS.readdir(home).filter((name) => !name.startsWith("."));
  if (names.length === element("files").children.length) return;
  element("files").replaceChildren();
  for (const name of names) {
    const onclick = () => download(name, engine.FS.readFile(name));
    element("files").append(Object.assign(document.createElement("button"), { textContent: `↓ ${name}`, onclick }));
  }
}

function showGames() {
  element("kept").replaceChildren();
  for (const { label, path } of ask({ do: "games" }).games ?? []) {
    const onclick = () => send({ do: "file", text: path });
    element("kept").append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
  }
  element("shelf").showModal();
}

const isInLineMode = () => !element("lines").hidden;

/** On a phone, focus would call up the keyboard. */
function focusGame() {
  if (!matchMedia("(pointer: coarse)").matches) element(isInLineMode() ? "command" : "keys").focus();
}

/** @param {boolean} lineMode */
function showMode(lineMode) {
  element("lines").hidden = !lineMode;
  element("stage").hidden = element("keyboard").disabled = lineMode;
  element("line-mode").setAttribute("aria-pressed", String(lineMode));
  engine.FS.writeFile(lineModeFile, lineMode ? "on" : "");
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  engine.FS.writeFile(`/tmp/${file.name}`, new Uint8Array(await file.arrayBuffer()));
  send({ do: "file", text: `/tmp/${file.name}` });
  element("file").value = "";
  focusGame();
}

function listenToPage() {
  /** @type {Record<string, () => void>} */
  const buttons = {
    download: () => send({ do: "download" }),
    open: () => element("file").click(),
    games: showGames,
    new: () => send({ do: "new", seed }),
    about: () => element("front").showModal(),
    keyboard: () => (document.activeElement === element("keys") ? element("keys").blur() : element("keys").focus()),
    "line-mode": () => {
      showMode(!isInLineMode());
      send({ do: "mode", lineMode: isInLineMode() });
    },
  };
  for (const [id, act] of Object.entries(buttons)) {
    element(id).addEventListener("mousedown", (event) => event.preventDefault());
    element(id).addEventListener("click", () => {
      act();
      if (id !== "keyboard") focusGame();
    });
  }
  element("notice").lastChild?.addEventListener("click", () => {
    element("notice").hidden = true;
    focusGame();
  });
  // The page has no form, since a site that frames it may forbid those.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && dialog.close());
    dialog.addEventListener("close", focusGame);
  }
  element("command").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    send({ do: "line", text: element("command").value });
    element("command").value = "";
  });
  // A tap on the command line, or one that opens it, calls up the keyboard.
  element("stage").addEventListener("click", (event) => {
    const caret = element("caret").getBoundingClientRect();
    if (caret.height > 0 && event.clientY >= caret.top - screen.cellHeight / 2) element("keys").focus();
  });
  element("file").addEventListener("change", () => openFile(element("file").files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  addEventListener("beforeunload", (event) => {
    if (!keeper.isKeeping && !element("download").disabled) event.preventDefault();
  });
  visualViewport?.addEventListener("resize", fitToVisiblePart);
  new ResizeObserver(() => isInLineMode() || send({ do: "resize", size: screen.fit() })).observe(element("stage"));
}

function fitToVisiblePart() {
  const { height, scale } = visualViewport ?? { height: innerHeight, scale: 1 };
  document.body.style.setProperty("--visible-height", `${Math.round(height * scale)}px`);
}

engine.FS.chdir(home);
await keeper.load().catch(() => {
  keeper.database = undefined;
});
keeper.onWritten = (/** @type {boolean} */ again) => {
  element("not-kept").hidden = keeper.isKeeping;
  if (again) send({ do: "keep" });
};
keeper.onWritten(false);
element("cannot-start").remove();
fitToVisiblePart();
const size = screen.fit();
showMode(keeper.handed.has(lineModeFile) && engine.FS.stat(lineModeFile).size > 0);
send({ do: "open", sources, seed, size, lineMode: isInLineMode() });
listenToKeys(element("keys"), send);
listenToPointer(screen, send);
listenToPage();
focusGame();
