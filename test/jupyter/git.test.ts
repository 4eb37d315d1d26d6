// What git makes of a reader's files, after our steps.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, scratch } from "../helpers";

function repository(cwd = scratch()) {
  const env = { ...process.env, JUPYTER_DATA_DIR: scratch() };
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  const git = (...args) =>
    run("git", "-c", "user.name=test", "-c", "user.email=t@example.com", ...args);
  const write = (file, text = "mine") => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  };
  const seen = () => git("ls-files", "--others", "--exclude-standard").split("\n").filter(Boolean);
  git("init");
  return { cwd, run, git, write, seen, register: () => run(process.execPath, ...CLI, "register") };
}

describe("in a reader's own repository", () => {
  const PRIVATE = [
    "day14.txt",
    "input.txt",
    "01-tilting-rocks-Copy1.ipynb",
    ".ipynb_checkpoints/02-falling-rocks-checkpoint.ipynb",
  ];
  const BLANKET =
    "# rockloop: a notebook that has been run holds its input, which is not to be published.\n*\n";

  test.each([
    ["has their notebook", () => {}],
    ["has their rules, and 0.2's", ({ write }) => write("notebooks/.gitignore", `a\n\n${BLANKET}`)],
    [
      "has a tracked file, and 0.2's rule",
      ({ git, write }) => {
        write("notebooks/tracked.ipynb");
        git("add", "notebooks/tracked.ipynb");
        write("notebooks/.gitignore", BLANKET);
      },
    ],
  ])("a notebooks/ that %s hides only what is ours", (_, prepare) => {
    const theirs = repository();
    theirs.write("notebooks/theirs.ipynb");
    prepare(theirs);
    theirs.register();
    const rules = readFileSync(join(theirs.cwd, "notebooks", ".gitignore"), "utf8");
    for (const file of PRIVATE) theirs.write(`notebooks/${file}`);
    theirs.register();
    expect(theirs.seen()).toEqual(["notebooks/.gitignore", "notebooks/theirs.ipynb"]);
    expect(readFileSync(join(theirs.cwd, "notebooks", ".gitignore"), "utf8")).toBe(rules);
  });

  test.each([undefined, BLANKET])(
    "a notebooks/ that we made hides all, with the rules %j",
    (rules) => {
      const { register, seen, write } = repository();
      if (rules) write("notebooks/.gitignore", rules);
      register();
      write("notebooks/upload.dat");
      register();
      expect(seen()).toEqual([]);
    },
  );
});

test("the changelog's rescue loses nothing, however often it is run", () => {
  const [, block] = /```sh\n(for file[^]*?)```/.exec(
    readFileSync(join(ROOT, "CHANGELOG.md"), "utf8"),
  );
  const [origin, clone] = [repository(), repository()];
  const publish = (text) => {
    for (const name of ["01", "02"]) origin.write(`notebooks/${name}.ipynb`, text);
    origin.git("add", ".");
    origin.git("commit", "-m", text);
  };
  publish("old");
  clone.git("remote", "add", "origin", origin.cwd);
  clone.git("fetch");
  clone.git("checkout", origin.git("branch", "--show-current").trim());
  publish("new");
  const read = (file) => readFileSync(join(clone.cwd, "notebooks", file), "utf8");

  clone.write("notebooks/01.ipynb", "first run");
  clone.write("notebooks/staged.ipynb", "staged");
  clone.git("add", ".");
  clone.run("sh", "-c", `${block}${block}`);
  clone.write("notebooks/01.ipynb", "second run");
  clone.run("sh", "-c", block);
  const rescued = readdirSync(join(clone.cwd, "notebooks", "mine")).map((it) => read(`mine/${it}`));
  expect(rescued.sort()).toEqual(["first run", "second run"]);
  expect(["01.ipynb", "02.ipynb", "staged.ipynb"].map(read)).toEqual(["new", "new", "staged"]);
});
