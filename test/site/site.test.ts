import { buildSync } from "esbuild";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ORIGINALS } from "../../src/common/node/originals";
import { articleOf } from "../../src/site/article";
import { codeHtml, markdownHtml } from "../../src/site/markdown";
import { parametersOf } from "../../src/site/page/script";
import { firstRun, programOf } from "../../src/site/program";
import { codeCells, joined, readNotebook } from "../../src/tools/run-notebook";
import { ROOT } from "../helpers";

const PARAMETERS = "const INPUT = String.raw`inputs/samples/day17.txt`;";

const code = (source, ...tags) => ({ cell_type: "code", source, metadata: { tags } });
const prose = (source, ...tags) => ({ cell_type: "markdown", source, metadata: { tags } });
const article = (...cells) => articleOf("notebooks/09-test.ipynb", { cells });

async function printedBy(...cells) {
  const outputs = await firstRun(programOf(cells, {}));
  return outputs.map((cell) => cell.map(({ text }) => text).join());
}

describe("cells", () => {
  test("see earlier names, declare them anew, and await", async () => {
    expect(
      await printedBy("const a = 1, b = 2", "const a: number = await 10; a + b // twelve"),
    ).toEqual(["", "12"]);
  });

  test("import a name twice, from two modules, or as a type", async () => {
    expect(
      await printedBy(
        'import { EXAMPLE } from "./src/day14/example"; EXAMPLE.length',
        'EXAMPLE.length; import { EXAMPLE } from "./src/day17/example"',
        'import { Grid, parseGrid as parse } from "./src/input/parse"; parse("O") as Grid',
        'import * as library from "./src/index"; library.day17.solve(EXAMPLE).part1',
      ),
    ).toEqual(["10", "40", "[ 'O' ]", "3068n"]);
  });

  test("may export what they declare, as a solver's file does", async () => {
    expect(
      await printedBy(
        "export const a = 1\nexport default function b() { return 2 }\nexport type C = 3",
        "const c = 3; export { c }; export default () => 4\nexport enum D { d = 4 }",
        "[a, b(), c, D.d].join()",
      ),
    ).toEqual(["", "", "1,2,3,4"]);
  });

  test("print strings bare, and other values as Node does", async () => {
    expect(await printedBy('console.log("a", { b: ["c"] }); "d"')).toEqual(["a { b: [ 'c' ] }\nd"]);
  });

  test("give the answers straight after the input is loaded", async () => {
    const cells = [
      "const order = [0]",
      "order.push(1); order.join()",
      "order.push(2); order.join()",
    ];
    const outputs = await firstRun({ ...programOf(cells, {}), answers: 2 });
    expect(outputs.flat().map(({ text }) => text)).toEqual(["0,2,1", "0,2"]);
  });

  test("depend on a parameter through what is worked out from it, but not through an import", () => {
    const cells = [
      'import { count } from "./src/common/words"; const text = INPUT.text',
      "const size = text.length",
      "count(size)",
      "count(7) // not the input",
      "const size = 3",
      "size",
    ];
    const program = programOf(cells, { INPUT: "", OTHER: "" });
    expect(cells.map((_, i) => parametersOf(program, [i]).join())).toEqual([
      "INPUT",
      "INPUT",
      "INPUT",
      "",
      "",
      "",
    ]);
  });

  test("bring only the names that they import, unless readers may import others", () => {
    const cells = ['import { count } from "./src/common/words"'];
    expect(programOf(cells, {}).runtime).not.toContain("pastedName");
    expect(programOf(cells, {}, true).runtime).toContain("pastedName");
  });

  test("stop the build when one fails", async () => {
    await expect(printedBy("null.x")).rejects.toThrow("a cell failed: TypeError");
  });
});

describe("an article", () => {
  test("is refused unless its notebook is on a sample", async () => {
    await expect(article(code(PARAMETERS.replace("samples/", "")))).rejects.toThrow(
      "more than a sample's path",
    );
  });

  test("has the form for the parameters, with the answers, and nothing about Jupyter", async () => {
    const { html, title, summary, file } = await article(
      prose("# A `title`\n\nFirst.\n\nSecond."),
      prose("Choose Run All.", "jupyter"),
      code(PARAMETERS, "parameters"),
      code("`${INPUT.text.trim().length} <jets>`", "answers"),
      prose("## Try\n\n- this", "exercises"),
    );
    expect([file, title, summary]).toEqual(["09-test.html", "A title", "First."]);
    expect(html).not.toMatch(/Run All|String\.raw/);
    expect(html).toMatch(/<div id="answers".*10091 &lt;jets&gt;/);
    expect(html.split("10091 &lt;jets&gt;")).toHaveLength(2);
    expect(html).toMatch(/Try<\/h2>\s*<p class="aside">To run code/);
  });

  test("has an editor for a tagged cell, whose check runs with it and is not listed", async () => {
    const { html, book } = await article(
      code(PARAMETERS, "parameters"),
      prose("## Double <b>it</b>"),
      { ...code("const twice = (n: number) => 2 * n;", "editable"), id: "twice" },
      code("twice(21) + INPUT.name"),
    );
    expect(book.editable).toMatchObject([{ heading: "Double it", index: 0, checks: [1] }]);
    expect(html).toMatch(/href="#Double-it"[^]*id="Double-it"[^]*class="editor"[^]*42inputs/);
    expect(html).not.toContain("INPUT.name");
  });

  test("that has no sample does not speak of one", async () => {
    const { html } = await article(code("const INPUT = String.raw``;", "parameters"), {
      ...code("INPUT.text", "editable"),
      id: "mine",
    });
    expect(html).toContain("Choose a file");
    expect(html).not.toMatch(/sample/i);
  });

  test("shows a listing without the call that asks for it", async () => {
    const { html } = await article(
      code(PARAMETERS, "parameters"),
      code('import { listing } from "./src/notebook/index";\nlisting("day14/tilt", "rollEast");'),
    );
    expect(html).toMatch(/src\/day14\/tilt\.ts[^]*rollEast/);
    expect(html).not.toContain("notebook/index");
  });
});

test.each(ORIGINALS.slice(0, 4))("the page of %s loads nothing of notebooks 05 to 07", (file) => {
  const cells = codeCells(readNotebook(join(ROOT, file))).map(({ source }) => joined(source));
  const paths = new Set(cells.join().match(/(?<=from ")\.\/src\/[^"]+/g));
  for (const it of ["site/page/reading", "site/page/worker", "figures/live/days"])
    paths.add(`./src/${it}`);
  const { inputs } = buildSync({
    entryPoints: [...paths],
    absWorkingDir: ROOT,
    outdir: "unused",
    bundle: true,
    metafile: true,
    write: false,
  }).metafile;
  const files = Object.keys(inputs);
  expect(files).toContain("src/notebook/show.ts");
  const others = /diagnosis|practice|systems|codemirror|sucrase|download/;
  expect(files.filter((it) => others.test(it))).toEqual([]);
});

test("links lead to pages and to JupyterLab's anchors, and not to files off the site", () => {
  const html = markdownHtml("## Is `n` big?\n[a](02-b.ipynb#Is-n-big?) [c](../docs/d.md)");
  expect(html).toContain('<h2 id="Is-n-big?">');
  expect(html).toContain('<a href="02-b.html#Is-n-big?">a</a> c</p>');
});

test("each line of a comment keeps its colour, and knows its indent", () => {
  expect(codeHtml("/* a\n   b */")).toContain(
    '<span class="line"><span class="hljs-comment">/* a</span>\n</span>' +
      '<span class="line" style="--indent:3"><span class="hljs-comment">   b */</span>\n</span>',
  );
});
