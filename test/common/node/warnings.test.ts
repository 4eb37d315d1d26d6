import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST } from "../../../src/common/node/home";

test("silences Node 22.12's warning about require(), and no other", () => {
  const code = `process.emitWarning("Support for loading ES Module in require() is an experimental feature", "ExperimentalWarning");
    process.emitWarning("Something else", "ExperimentalWarning");`;
  const args = ["--require", join(DIST, "src/common/node/warnings.js"), "--eval", code];
  const { stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stderr.match(/ExperimentalWarning.*/g)).toEqual(["ExperimentalWarning: Something else"]);
});
