import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { decode, readBytes, readInput } from "../../../src/common/node/read";
import { samples } from "../../../src/input/samples";
import { GRID, ROOT, scratch } from "../../helpers";

const utf16 = () => Buffer.from(`\uFEFF${GRID}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(GRID)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${GRID}`)],
  ["UTF-16 as PowerShell saves it", utf16()],
  ["big-endian UTF-16", utf16().swap16()],
])("decodes %s", async (_, bytes) => {
  expect(
    decode(await readBytes("file", Readable.from([bytes.subarray(0, 1), bytes.subarray(1)]))),
  ).toBe(GRID);
});

test("stops reading an endless stream", async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(2 ** 20, "<");
  }
  await expect(readBytes("pipe", endless())).rejects.toThrow(
    "pipe: larger than the limit of 32 MB",
  );
});

test("lists what inputs/ holds when a file is missing", async () => {
  const folder = scratch();
  await expect(readInput("a.txt", folder)).rejects.toThrow(
    "a.txt: no such file; there is nothing in inputs/",
  );
  mkdirSync(join(folder, "inputs", "old"), { recursive: true });
  for (const file of ["mine.txt", "old/14.txt", ".hidden"])
    writeFileSync(join(folder, "inputs", file), "");
  await expect(readInput("mine.txt", folder)).rejects.toThrow(
    /holds inputs\/mine.txt, inputs\/old\/14.txt$/,
  );
});

test("says that a folder is not a file", async () => {
  await expect(readInput("inputs", ROOT)).rejects.toThrow(/^inputs: cannot be read .*directory/);
});

test.each(Object.entries(samples()))(
  "inputs/samples/%s is what the generator makes",
  (name, text) => {
    expect(readFileSync(join(ROOT, "inputs", "samples", name), "utf8")).toBe(text);
  },
);
