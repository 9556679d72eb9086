// Many programs read "/dev/stdin", and only if they find themselves on Linux, as on a judge.
"use strict";

const fs = require("fs");

const { readFileSync } = fs;
fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
Object.defineProperty(process, "platform", { value: "linux" });
require("module").syncBuiltinESMExports();
