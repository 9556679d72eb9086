// Serves a JavaScript solution. Its arguments are a copy of the file in UTF-8, and the file itself.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { Readable, Writable } = require("stream");
const { inspect } = require("util");
const vm = require("vm");

const [copy, path] = process.argv.slice(2);
const lines = fs.readFileSync(copy, "utf8").split("\n");
const { readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);
// What a demo does, and setting up a solution does not.
const TALK = /solution|console\.|stdin|readFileSync|input|argv|exit|assert|expect|\b(test|it|describe)\b/;
let watched = false;
let loading = false;

function write(stream, data) {
  for (let rest = Buffer.from(data); rest.length > 0; ) {
    rest = rest.subarray(writeSync(stream, rest));
  }
}

function send(kind, value = null, detail = null) {
  write(1, `\x1e${JSON.stringify([kind, value, detail])}\n`);
}

function* requests() {
  const piece = Buffer.alloc(1 << 16);
  for (let rest = Buffer.alloc(0), size; (size = readSync(0, piece)) > 0; ) {
    rest = Buffer.concat([rest, piece.subarray(0, size)]);
    const end = rest.lastIndexOf("\n") + 1;
    yield* rest.toString("utf8", 0, end).split("\n").slice(0, -1);
    rest = rest.subarray(end);
  }
}

function takeOverTheStreams() {
  const prints = new Writable({
    write(data, _, done) {
      if (watched) write(2, data);
      done();
    },
  });
  const streams = { stdin: Readable.from([]), stdout: prints, stderr: prints };
  for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value });
  for (const [name, print] of Object.entries(new console.Console(prints))) {
    console[name] = (...values) => void (watched && print(...values));
  }
  fs.readFileSync = (file, ...options) =>
    readFileSync([0, "/dev/stdin"].includes(file) ? require("os").devNull : file, ...options);
  process.exit = (status) => {
    if (loading) throw new Error("process.exit");
    exit(status);
  };
}

/** The file as the body of a function that gives another, with every line where it was. */
function body() {
  const text = lines.join("\n");
  const isStrict = path.endsWith(".mjs") || /^["']use strict["']/m.test(text);
  const imported = (_, names, from) =>
    `const ${names.replace(/^\*\s*as/, "").replace(/\bas\b/g, ":")} = require(${from})`;
  return (
    `return function () {${isStrict ? '"use strict";' : ""}$found(() => solution);` +
    text
      .replace(/^#!/, "//")
      .replace(/^import\s([^"';]+)from *(["'].*["'])/gm, imported)
      .replace(/^import *(["'].*["'])/gm, "require($1)")
      .replace(/^export *\{[^}]*\}/gm, (names) => names.replace(/./g, ""))
      .replace(/^export +(default +)?/gm, "")
      // Demo calls could hang, or leave state behind. They go to a stand-in while the file loads.
      .replace(/(?<![\w$.]|function\s+)solution(?=\s*\((?![^()]*\)\s*\{))/g, () => "$unlessLoading(solution)") +
    "\n}"
  );
}

function described(error) {
  return (error instanceof Error ? `${error.name}: ${error.message}` : inspect(error)).slice(0, 200);
}

function frames(error) {
  const places = String(error?.stack).split("\n").filter((line) => line.includes(`${copy}:`));
  return places.reverse().map((place) => {
    const name = /at (?:new )?(\S+) \(/.exec(place)?.[1] ?? "<anonymous>";
    return [Number(place.split(`${copy}:`)[1].split(":")[0]), name];
  });
}

/** The lines that talk, and those that use a top-level variable which such a line has set. */
function demoLines() {
  const [talk, names] = [new Set(), new Set()];
  for (const text of lines) {
    const words = (part) => part.match(/[\w$]+/g) ?? [];
    if (!TALK.test(text) && !words(text).some((word) => names.has(word))) continue;
    talk.add(text);
    for (const name of words(/^(?:const|let|var)\b([^=]*)/.exec(text)?.[1] ?? "")) names.add(name);
  }
  return talk;
}

/** Runs the file. An error is skipped if it is in demo code, and only demo code follows. */
function load(file, report = () => {}) {
  let find;
  const module = { exports: {} };
  let stoodIn = false;
  const standIn = (real) => (loading ? ((stoodIn = true), () => 0) : real);
  loading = true;
  try {
    file((found) => (find = found), standIn, createRequire(path), module, module.exports, path, ".")();
  } catch (error) {
    const line = frames(error)[0]?.[0] ?? 0;
    const declarations = lines.slice(line).filter((text) => /^(const|let|var|class)\b/.test(text));
    const talk = demoLines();
    const isSetUp = (text) => !talk.has(text) || /^\w+\s+solution\b/.test(text);
    const isImport = error?.code === "MODULE_NOT_FOUND";
    const isDemo = !isImport && ![lines[line - 1] ?? "", ...declarations].some(isSetUp);
    report("loading", line, [isDemo, false]);
    // A demo that only objects to the stand-in's answer is not worth a note.
    if (!(isDemo && stoodIn)) report("skipped", described(error).split("\n")[0]);
  }
  loading = false;
  try {
    return find();
  } catch {
    return module.exports.solution ?? module.exports;
  }
}

function call(solution, n, board) {
  try {
    const result = solution(board.length, n, board);
    if (Number.isSafeInteger(result) || typeof result === "bigint") return ["answer", Number(result)];
    if (result === undefined) return ["none", "undefined"];
    return ["type", `${inspect(result).slice(0, 200)} (${typeof result})`];
  } catch (error) {
    return ["exception", described(error), frames(error)];
  }
}

function main() {
  takeOverTheStreams();
  Error.stackTraceLimit = 50;
  let file;
  try {
    const names = ["$found", "$unlessLoading", "require", "module", "exports", "__filename", "__dirname"];
    file = vm.compileFunction(body(), names, { filename: copy });
  } catch (error) {
    const line = Number(error.stack.slice(copy.length + 1).split("\n")[0]);
    return send("unusable", ["NOT_JAVASCRIPT", described(error)], [[line, ""]]);
  }
  const globals = new Set(Object.keys(globalThis));
  send("loading", 0, [false, false]);
  let solution = load(file, send);
  if (typeof solution !== "function") {
    return send("unusable", ["NO_FUNCTION", null]);
  }
  send("ready", true);
  const input = requests();
  for (const mode of input) {
    const [m, n] = input.next().value.split(" ").map(Number);
    const board = Array.from({ length: m }, () => input.next().value);
    if (mode === "fresh") {
      // A variable that was never declared is a global, and would outlast the file's own.
      for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
      for (const name of Object.keys(require.cache)) if (!name.includes("node_modules")) delete require.cache[name];
      solution = load(file);
    }
    watched = mode === "watched";
    send(...call(solution, n, board));
  }
}

main();
exit(0);
