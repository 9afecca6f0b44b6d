// Shows the engine's frames as rows of text, in a font that fits the window.

const lineHeight = 1.14;
const largestFont = 18;
/** Below this, the upright layout is used if it has larger letters. */
const smallestWideFont = 12;

export class TextScreen {
  cellWidth = 1;
  cellHeight = 1;

  /** @param {HTMLElement} stage @param {HTMLElement} rows @param {HTMLElement} caret @param {Sizes} sizes */
  constructor(stage, rows, caret, sizes) {
    this.stage = stage;
    this.rows = rows;
    this.caret = caret;
    this.sizes = sizes;
  }

  /** Chooses the font, and gives the size of the grid. @returns {Pair} */
  fit() {
    const { width, height } = this.stage.getBoundingClientRect();
    const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    ruler.font = `100px ${getComputedStyle(this.stage).fontFamily}`;
    const advance = ruler.measureText("0").width / 100;
    // A cell is a whole number of the device's pixels, so that colours meet without a seam.
    /** @param {number} length */
    const whole = (length) => Math.max(Math.floor(length * devicePixelRatio), 1) / devicePixelRatio;
    /** @param {Pair} grid */
    const fontFor = ([x, y]) => Math.min(width / x / advance, height / y / lineHeight, largestFont);
    const wide = fontFor(this.sizes.wide);
    this.cellWidth = whole(advance * (wide >= smallestWideFont ? wide : Math.max(wide, fontFor(this.sizes.upright))));
    const font = this.cellWidth / advance;
    this.cellHeight = whole(font * lineHeight);
    this.stage.style.fontSize = `${font}px`;
    this.stage.style.setProperty("--cell-width", `${this.cellWidth}px`);
    this.stage.style.setProperty("--cell-height", `${this.cellHeight}px`);
    return [Math.floor(width / this.cellWidth + 0.001), Math.floor(height / this.cellHeight + 0.001)];
  }

  /** @param {Frame} frame */
  show({ rows, caret }) {
    while (this.rows.children.length !== rows.length) {
      if (this.rows.children.length < rows.length) this.rows.append(document.createElement("div"));
      else this.rows.lastChild?.remove();
    }
    rows.forEach((runs, y) => {
      if (runs) this.rows.children[y].replaceChildren(...runs.map(spanOf));
    });
    this.caret.hidden = !caret;
    if (caret)
      this.caret.style.translate = `calc(${caret[0]} * var(--cell-width)) calc(${caret[1]} * var(--cell-height))`;
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Pair} */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.rows.getBoundingClientRect();
    return [Math.floor((clientX - left) / this.cellWidth), Math.floor((clientY - top) / this.cellHeight)];
  }
}

/** @param {Run} run */
function spanOf([text, columns, ink, ground, bold, italic]) {
  const span = document.createElement("span");
  span.textContent = text;
  Object.assign(span.style, {
    width: `calc(${columns} * var(--cell-width))`,
    color: ink,
    background: ground,
    fontWeight: bold ? "bold" : "",
    fontStyle: italic ? "italic" : "",
  });
  return span;
}
