// What the script and src/web/protocol.cpp say to each other, and the parts of Emscripten's loader that are used.

type Pair = [x: number, y: number];

type Ask =
  | { do: "sizes" | "download" | "games" | "keep" }
  | { do: "open"; sources: { name: string; text: string }[]; seed: string; size: Pair; lineMode: boolean }
  | { do: "key" | "paste" | "line" | "file"; text: string }
  | { do: "click" | "right-click" | "wheel-up" | "wheel-down"; cell: Pair }
  | { do: "resize"; size: Pair }
  | { do: "mode"; lineMode: boolean }
  | { do: "new"; seed: string };

type Run = [text: string, columns: number, ink: string, ground: string, bold: boolean, italic: boolean];

interface Frame {
  /** Null for a row that is as it was. */
  rows: (Run[] | null)[];
  caret: Pair | null;
}

/** The smallest grids that the screen can lay itself out in. */
interface Sizes {
  wide: Pair;
  upright: Pair;
}

interface Answer extends Partial<Sizes> {
  frame?: Frame;
  said?: string[];
  notice?: string;
  save?: { name: string; text: string };
  games?: { label: string; path: string }[];
  wantsFile?: boolean;
  hasQuit?: boolean;
  hasGame?: boolean;
}

/** The files that the engine reads and writes, which are in memory. */
interface Files {
  chdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { ino: number; mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: string | Uint8Array): void;
  utime(path: string, read: number, written: number): void;
  unlink(path: string): void;
}

interface Engine {
  FS: Files;
  _open_player(): number;
  _ask_player(player: number, request: number): number;
  _free(address: number): void;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
}

declare function loadEngine(options: { wasmBinary: ArrayBuffer; locateFile: () => string }): Promise<Engine>;
