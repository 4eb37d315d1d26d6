// These run `rockloop lab` with a PATH that holds only stand-ins, which are shell scripts.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, scratch } from "../helpers";

/** A uv that makes an environment whose Python reports its arguments. */
const uv = (onInstall) => `
  case "$1" in
    venv) /bin/mkdir -p "$3/bin"; printf '#!/bin/sh\\necho "python $*"' > "$3/bin/python"; /bin/chmod +x "$3/bin/python";;
    pip) ${onInstall};;
  esac`;

function machine(programs) {
  const [cwd, bin] = [scratch(), scratch()];
  const install = (name, script) =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  for (const [name, script] of Object.entries(programs)) install(name, script);
  const options = {
    cwd,
    env: { PATH: bin, HOME: bin, JUPYTER_PATH: "theirs", JUPYTER_DATA_DIR: bin },
    encoding: "utf8",
  };
  return {
    cwd,
    bin,
    install,
    options,
    run: (...args) => spawnSync(process.execPath, [...CLI, ...args], options),
  };
}

describe.skipIf(process.platform === "win32")("rockloop lab", () => {
  test("uses an installed JupyterLab, passes arguments on, and overwrites nothing", () => {
    const { cwd, run } = machine({
      "jupyter-lab": 'echo "$JUPYTER_PATH $*"; echo "Stop (twice to skip confirmation)." >&2',
    });
    const edited = join(cwd, "notebooks", "01-tilting-rocks.ipynb");
    mkdirSync(join(cwd, "notebooks"));
    writeFileSync(edited, "my work");
    writeFileSync(join(cwd, "notebooks", ".gitignore"), "mine");
    writeFileSync(join(cwd, "draft.ipynb"), "");
    const { status, stdout, stderr } = run("lab", "--port", "9000", "$(text)");
    expect(status).toBe(0);
    expect(stdout).toContain(`${join(cwd, ".rockloop")}:theirs `);
    expect(stdout).toMatch(/ --port 9000 \$\(text\)\n$/);
    expect(stdout).toContain(`root_dir=${join(cwd, "notebooks")} `);
    expect(stderr).toContain(
      "01-tilting-rocks.ipynb, which cannot be read as a notebook. To get a fresh one,",
    );
    expect(stderr).toContain("To see draft.ipynb in JupyterLab, move it into notebooks/");
    expect(stderr).toMatch(/\nStop\.\n$/);
    expect(readFileSync(edited, "utf8")).toBe("my work");
    expect(readFileSync(join(cwd, "notebooks", ".gitignore"), "utf8")).toMatch(/^mine\n#/);
    for (const file of [
      "notebooks/02-falling-rocks.ipynb",
      "inputs/samples/day14.txt",
      ".rockloop/kernels/rockloop/kernel.json",
    ])
      expect(existsSync(join(cwd, file))).toBe(true);
  });

  test.each([
    [["--notebook-dir=."], "", "notebooks/01-tilting-rocks.ipynb"],
    [["--ServerApp.root_dir", "inputs"], "inputs", undefined],
  ])("lets %j replace the folder that it shows", (args, root, opened) => {
    const { cwd, run } = machine({ "jupyter-lab": 'printf "%s\\n" "$@"' });
    expect(
      run("lab", ...args)
        .stdout.trim()
        .split("\n"),
    ).toEqual([
      `--ServerApp.root_dir=${join(cwd, root)}`,
      ...(opened ? [`--LabApp.default_url=/lab/tree/${opened}`] : []),
    ]);
  });

  test.each(["notebooks", "inputs", ".rockloop"])("says in one line that %s is a file", (name) => {
    const { cwd, run } = machine({ "jupyter-lab": "true" });
    writeFileSync(join(cwd, name), "mine");
    const { status, stderr } = run("lab");
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`${name}.*: cannot be used \\(.*\\)\\n$`));
    expect(stderr).not.toMatch(/\n +at /);
  });

  test("says what to install when it has nothing to work with", () => {
    const { status, stderr } = machine({}).run("lab");
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /Install one of JupyterLab, uv, Python 3 .* conda, and run this command again.\n$/,
    );
  });

  test("goes on to the next tool when one fails", () => {
    const { status, stderr } = machine({ uv: uv("exit 1"), conda: '[ "$1" = --version ]' }).run(
      "lab",
    );
    expect(status).toBe(1);
    expect(stderr).toContain("could not be installed with uv or conda");
  });

  test("stops the installer on Ctrl-C, installs afresh next time, and only once", async () => {
    const { cwd, install, options, run } = machine({ uv: uv("echo $$ > pid; exec /bin/sleep 60") });
    const child = spawn(process.execPath, [...CLI, "lab"], options);
    const pid = await vi.waitUntil(
      () => existsSync(join(cwd, "pid")) && Number(readFileSync(join(cwd, "pid"), "utf8")),
      60_000,
    );
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");

    install("uv", uv("true"));
    const [second, third] = [run("lab"), run("lab")];
    expect([second, third].map(({ stderr }) => stderr.includes("Installing"))).toEqual([
      true,
      false,
    ]);
    expect(third.stdout).toContain("python -m jupyterlab --ServerApp.root_dir=");
  });

  test("registers the kernel under a name of its own, for the same workspace from a subfolder", () => {
    const { cwd, bin, options, run } = machine({});
    const advice = `Now open ${join(cwd, "notebooks", "01-tilting-rocks.ipynb")}`;
    expect(run("register").stdout).toContain(advice);
    options.cwd = join(cwd, "notebooks");
    expect(run("register").stdout).toContain(advice);
    expect(readFileSync(join(options.cwd, ".gitignore"), "utf8")).toMatch(/^#.*\n\*\n$/);
    const { argv } = JSON.parse(
      readFileSync(join(bin, "kernels", "rockloop", "kernel.json"), "utf8"),
    );
    expect([argv[0], ...argv.slice(-2)]).toEqual([process.execPath, "{connection_file}", cwd]);
  });
});
