// Serves a JavaScript solution or program. Its arguments are the file, and which of those it is.
// In a solution's file, `statements.py` has put calls of `$demo`, `$failed` and `$found`.
"use strict";

const fs = require("fs");
const Module = require("module");
const { resolve } = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const { inspect } = require("util");

const [name, role] = process.argv.splice(2);
const path = resolve(name);
const { readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);
const skipped = process.env.FRIENDS4BLOCK_SKIPPED.split(" ");
let watched = false;
let loads = 0;

function write(stream, data) {
  for (let rest = Buffer.from(data); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(stream, rest));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

function send(kind, value = null, detail = null) {
  write(1, `\x1e${JSON.stringify([kind, value, detail])}\n`);
}

function* lines() {
  const piece = Buffer.alloc(1 << 16);
  for (let rest = Buffer.alloc(0), size; (size = readSync(0, piece)) > 0; ) {
    rest = Buffer.concat([rest, piece.subarray(0, size)]);
    const end = rest.lastIndexOf("\n") + 1;
    yield* rest.toString("utf8", 0, end).split("\n").slice(0, -1);
    rest = rest.subarray(end);
  }
}

function replace(property, value) {
  Object.defineProperty(process, property, { value, configurable: true });
}

function giveInput(text) {
  const data = Buffer.from(text);
  const stream = Readable.from(text ? [data] : [], { objectMode: false });
  replace("stdin", Object.assign(stream, { fd: 0 }));
  fs.readFileSync = (file, options) => {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return (options?.encoding ?? options) ? text : data;
  };
  Module.syncBuiltinESMExports();
}

function takeOverTheStreams() {
  const prints = new Writable({
    write(data, _, done) {
      if (watched) write(2, data);
      done();
    },
  });
  replace("stdout", prints);
  replace("stderr", prints);
  for (const [method, print] of Object.entries(new console.Console(prints))) {
    console[method] = (...values) => void (watched && print(...values));
  }
  giveInput("");
}

/** As Node.js would print it. */
function stackOf(error) {
  return error instanceof Error ? String(error.stack) : inspect(error);
}

/** Runs the file as Node.js does, and anew each time. */
async function runFile(asMain) {
  for (const loaded of Object.keys(require.cache)) {
    if (!loaded.includes("node_modules")) delete require.cache[loaded];
  }
  if (path.endsWith(".mjs")) return import(`${pathToFileURL(path)}?${loads++}`);
  return Module._load(path, null, asMain);
}

/** Gives the file's solution. `report` is told how its demo code is getting on. */
async function load(report) {
  let found;
  globalThis.$found = (solution) => (found = solution);
  globalThis.$failed = (error) => report("skipped", stackOf(error));
  globalThis.$demo = (line) => {
    if (skipped.includes(String(line))) return false;
    report("loading", line, [true, false]);
    return true;
  };
  process.exit = () => {
    throw new Error("process.exit");
  };
  try {
    const exported = await runFile(false);
    return found ?? exported.solution ?? exported.default ?? exported;
  } catch (error) {
    report("loading", 0, [false, false]);
    report("skipped", stackOf(error));
  } finally {
    process.exit = exit;
  }
}

function call(solution, n, board) {
  try {
    const result = solution(board.length, n, board);
    if (Number.isSafeInteger(result) || typeof result === "bigint") return ["answer", Number(result)];
    if (result === undefined) return ["none", "undefined"];
    return ["type", `${inspect(result).slice(0, 200)} (${typeof result})`];
  } catch (error) {
    return ["exception", stackOf(error)];
  }
}

/** A shortcut for a new process. What the program prints goes straight into our replies. */
async function runProgram(n, board) {
  let reply;
  const fail = (error) => (reply ??= ["exception", stackOf(error)]);
  const output = new Writable({
    write(data, _, done) {
      if (!reply) write(1, data);
      done();
    },
  });
  replace("stdout", output);
  console.log = console.info = new console.Console({ stdout: output, colorMode: false }).log;
  process.exit = (status) => {
    if (status) exit(status);
    throw (reply ??= ["answer"]);
  };
  giveInput([`${board.length} ${n}`, ...board, ""].join("\n"));
  process.removeAllListeners("uncaughtException").on("uncaughtException", fail);
  const idle = new Promise((done) => process.once("beforeExit", done));
  setImmediate(() => runFile(true).catch(fail));
  await idle;
  return reply ?? ["answer"];
}

async function main() {
  takeOverTheStreams();
  Error.stackTraceLimit = 50;
  process.on("uncaughtException", () => {}); // what demo code does later is not the solution's fault
  // A module may be written as a bundler would take it.
  Object.assign(globalThis, { require: Module.createRequire(path), module: { exports: {} } });
  const ourGlobals = new Set([...Object.keys(globalThis), "$demo", "$failed", "$found"]);

  send("loading", 0, [false, false]);
  const isProgram = role === "program";
  let solution = isProgram ? null : await load(send);
  if (!isProgram && typeof solution !== "function") return send("unusable", ["NO_FUNCTION", null]);
  send("ready", false);

  const input = lines();
  for (const request of input) {
    const [mode, variant, fuel] = request.split(" ");
    if (variant) Object.assign(process.env, { FRIENDS4BLOCK_VARIANT: variant, FRIENDS4BLOCK_FUEL: fuel });
    const [m, n] = input.next().value.split(" ").map(Number);
    const board = Array.from({ length: m }, () => input.next().value);
    if (mode === "fresh") {
      // A variable that was never declared is a global, and would outlast the file's own.
      for (const key of Object.keys(globalThis)) if (!ourGlobals.has(key)) delete globalThis[key];
    }
    if (mode === "fresh" && !isProgram) {
      send("reloading");
      solution = await load(() => {});
      send("ready", false);
    }
    watched = mode === "watched";
    send(...(isProgram ? await runProgram(n, board) : call(solution, n, board)));
  }
}

main().then(() => exit(0));
