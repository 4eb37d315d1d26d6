// Measures one method on the text on standard input, in a process that has done nothing else.
import { readFileSync } from "node:fs";
import { bestTime } from "../../src/notebook/timing";
import { METHODS } from "./cases";

const [day, method] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
const solve = () => METHODS[day][method](text);

const start = performance.now();
const answers = solve();
const cold = performance.now() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ answers, cold, warm: bestTime(solve, 2000), megabytes }));
