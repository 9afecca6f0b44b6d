// Turns keys, pastes, clicks, taps and the wheel into requests for the engine.

/** Where the engine's name for a key differs from the browser's. */
const keyNames = new Map([
  ["Escape", "Esc"],
  ["PageUp", "PgUp"],
  ["PageDown", "PgDn"],
]);
const plainKey = /^(.|Enter|Tab|Backspace|Delete|Home|End|Escape|Page(Up|Down)|Arrow.*)$/u;
/** The browser keeps the rest, such as those that copy, paste, reload and zoom. */
const controlKey = /^[adeksu]$/;

/** The engine's name for it; empty for a key that the browser keeps. @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, altKey, metaKey, shiftKey, isComposing }) {
  if (isComposing || metaKey || (shiftKey && key === "Tab")) return "";
  if (ctrlKey && !altKey) return controlKey.test(key) ? `Ctrl-${key}` : "";
  // Alt and AltGr give characters, which arrive as input.
  return plainKey.test(key) && !altKey ? (keyNames.get(key) ?? key.replace("Arrow", "")) : "";
}

/** @param {HTMLInputElement} field @param {(request: Ask) => void} send */
export function listenToKeys(field, send) {
  /** What the field held when it was last read. @type {string[]} */
  let sent = [];
  /** Keys go to the game unless a button or the like has them. @param {Event} event */
  const isForGame = ({ target }) => field.offsetParent !== null && (target === field || target === document.body);
  /** @param {Event} event @param {Ask} request */
  const take = (event, request) => {
    event.preventDefault();
    field.value = "";
    sent = [];
    send(request);
  };
  addEventListener("keydown", (event) => {
    if (isForGame(event) && nameOf(event)) take(event, { do: "key", text: nameOf(event) });
  });
  addEventListener("paste", (event) => {
    if (isForGame(event)) take(event, { do: "paste", text: event.clipboardData?.getData("text") ?? "" });
  });
  // A phone's keyboard and an input method send no keys. They change the field, and may rewrite a word.
  field.addEventListener("input", () => {
    const now = [...field.value];
    let same = 0;
    while (same < sent.length && sent[same] === now[same]) same++;
    for (const text of [...sent.slice(same).fill("Backspace"), ...now.slice(same)]) send({ do: "key", text });
    sent = now;
  });
}

/** @param {import("./screen.js").TextScreen} screen @param {(request: Ask) => void} send */
export function listenToPointer(screen, send) {
  const stage = screen.stage;
  let unscrolled = 0;
  let lastTouch = 0;
  /** @param {number} pixels @param {{clientX: number, clientY: number}} pointer */
  const scroll = (pixels, pointer) => {
    const notch = 2 * screen.cellHeight;
    unscrolled += pixels;
    if (Math.abs(unscrolled) < notch) return;
    send({ do: unscrolled < 0 ? "wheel-up" : "wheel-down", cell: screen.cellAt(pointer) });
    unscrolled = 0;
  };
  stage.addEventListener("click", (event) => {
    // A drag selects text to copy.
    if (getSelection()?.toString() === "") send({ do: "click", cell: screen.cellAt(event) });
  });
  stage.addEventListener("mousedown", (event) => {
    // A second click travels, and must not select a word. A tap must not put the keyboard away.
    if (event.detail > 1 || matchMedia("(pointer: coarse)").matches) event.preventDefault();
  });
  stage.addEventListener("contextmenu", (event) => {
    if (getSelection()?.toString() !== "") return;
    event.preventDefault();
    send({ do: "right-click", cell: screen.cellAt(event) });
  });
  stage.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    scroll(event.deltaY, event);
  });
  stage.addEventListener("pointerdown", (event) => {
    lastTouch = event.clientY;
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") scroll(lastTouch - event.clientY, event);
    lastTouch = event.clientY;
  });
}
