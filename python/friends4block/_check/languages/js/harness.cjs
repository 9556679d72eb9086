// Serves a JavaScript solution or program. Its arguments are the file as `statements.py` rewrites it,
// the file itself, and which it is.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const vm = require("vm");

const [copy, path, role] = process.argv.splice(2);
const { readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);
const skipped = process.env.FRIENDS4BLOCK_SKIPPED.split(" ");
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

function replace(name, value) {
  Object.defineProperty(process, name, { value, configurable: true });
}

function lendInput(text) {
  const data = Buffer.from(text);
  replace("stdin", Object.assign(Readable.from(text ? [data] : [], { objectMode: false }), { fd: 0 }));
  fs.readFileSync = (file, options) =>
    ![0, "/dev/stdin"].includes(file) ? readFileSync(file, options) : (options?.encoding ?? options) ? text : data;
}

function takeOverTheStreams() {
  const prints = new Writable({
    write(data, _, done) {
      if (watched) write(2, data);
      done();
    },
  });
  for (const name of ["stdout", "stderr"]) replace(name, prints);
  for (const [name, print] of Object.entries(new console.Console(prints))) {
    console[name] = (...values) => void (watched && print(...values));
  }
  lendInput("");
  process.exit = (status) => {
    if (loading) throw new Error("process.exit");
    exit(status);
  };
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

/** A module as `import` would give it. What `require` can load is loaded anew with fresh state. */
async function $import(name) {
  const own = createRequire(path);
  try {
    const found = own(name);
    return found[Symbol.toStringTag] === "Module" ? found : { ...found, default: found };
  } catch (error) {
    if (!/^ERR_REQUIRE_(ESM|ASYNC)/.test(error.code)) throw error;
    return import(pathToFileURL(own.resolve(name)));
  }
}
$import.meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };

/** Runs the file, and gives its solution. */
async function load(file, report = () => {}) {
  let find;
  const module = { exports: {} };
  const demo = (line) => !skipped.includes(String(line)) && (report("loading", line, [true, false]), true);
  const failed = (error) => report("skipped", described(error).split("\n")[0]);
  loading = true;
  try {
    await file((found) => (find = found), demo, failed, $import, createRequire(path), module, module.exports, path, ".")();
  } catch (error) {
    report("loading", frames(error)[0]?.[0] ?? 0, [false, false]);
    failed(error);
  }
  loading = false;
  try {
    return find();
  } catch {
    return module.exports.solution ?? module.exports;
  }
}

/** Runs a program until it has nothing left to do. What it prints goes straight into our replies. */
async function run(file, n, board) {
  let reply;
  const end = (error) => (reply ??= ["exception", described(error), frames(error)]);
  const output = new Writable({ write: (data, _, done) => done(void (reply || write(1, data))) });
  lendInput([`${board.length} ${board[0]?.length ?? 0}`, ...board, ""].join("\n"));
  replace("stdout", output);
  replace("platform", "linux"); // many read a file of their own on any other
  console.log = console.info = new console.Console(output).log;
  process.exit = (status) => {
    if (status) exit(status);
    throw (reply ??= ["answer"]);
  };
  process.removeAllListeners("uncaughtException").on("uncaughtException", end);
  const module = { exports: {} };
  const own = Object.assign(createRequire(path), { main: module });
  globalThis.$request = [board.length, n];
  const idle = new Promise((done) => process.once("beforeExit", done));
  setImmediate(file(() => {}, null, null, $import, own, module, module.exports, path, "."));
  await idle;
  return reply ?? ["answer"];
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

async function main() {
  takeOverTheStreams();
  Error.stackTraceLimit = 50;
  let file;
  try {
    const names = ["$found", "$demo", "$failed", "$import", "require", "module", "exports", "__filename", "__dirname"];
    file = vm.compileFunction(readFileSync(copy, "utf8"), names, { filename: copy });
  } catch (error) {
    const line = Number(error.stack.slice(copy.length + 1).split("\n")[0]);
    return send("unusable", ["NOT_JAVASCRIPT", described(error)], [[line, ""]]);
  }
  const globals = new Set(Object.keys(globalThis));
  send("loading", 0, [false, false]);
  const isProgram = role === "program";
  let solution = isProgram || (await load(file, send));
  if (!isProgram && typeof solution !== "function") {
    return send("unusable", ["NO_FUNCTION", null]);
  }
  send("ready", true);
  const input = requests();
  for (const mode of input) {
    const [m, n] = input.next().value.split(" ").map(Number);
    const board = Array.from({ length: m }, () => input.next().value);
    if (mode === "fresh" || isProgram) {
      // A variable that was never declared is a global, and would outlast the file's own.
      for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
      for (const name of Object.keys(require.cache)) if (!name.includes("node_modules")) delete require.cache[name];
    }
    if (mode === "fresh" && !isProgram) {
      send("reloading");
      solution = await load(file);
      send("ready", true);
    }
    watched = mode === "watched";
    send(...(isProgram ? await run(file, n, board) : call(solution, n, board)));
  }
}

main().then(() => exit(0));
