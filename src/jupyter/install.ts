import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RockloopError } from "../common/error";
import { run, works } from "./child";
import { privateFolder } from "./workspace";

const PACKAGES = ["jupyterlab>=4,<5", "nbconvert"];
const PYTHONS = process.platform === "win32" ? ["py", "python"] : ["python3", "python"];
const MODULES = { lab: "jupyterlab", nbconvert: "nbconvert" };

/** One way to put JupyterLab in a folder. `python` is where the interpreter will be. */
interface Route {
  tool: string;
  steps: string[][];
  python: string;
}

function routes(env: string): Route[] {
  const inEnv = (onWindows: string): string =>
    join(env, process.platform === "win32" ? onWindows : "bin/python");
  const python = inEnv("Scripts/python.exe");
  return [
    {
      tool: "uv",
      python,
      steps: [
        ["uv", "venv", "--no-project", env],
        ["uv", "pip", "install", "--python", python, ...PACKAGES],
      ],
    },
    ...PYTHONS.map((tool) => ({
      tool,
      python,
      steps: [
        [tool, "-m", "venv", env],
        [python, "-m", "pip", "install", "--quiet", "--retries", "1", ...PACKAGES],
      ],
    })),
    ...["micromamba", "mamba", "conda"].map((tool) => ({
      tool,
      python: inEnv("python.exe"),
      steps: [
        [
          tool,
          "create",
          "--yes",
          "--quiet",
          "--prefix",
          env,
          "--override-channels",
          "-c",
          "conda-forge",
          ...PACKAGES,
        ],
      ],
    })),
  ];
}

/** The command for one of Jupyter's programs. If the reader has not installed it, we install it. */
export async function jupyterCommand(
  app: keyof typeof MODULES,
  workspace: string,
): Promise<string[]> {
  const asModule = (python: string): string[] => [python, "-m", MODULES[app]];
  for (const command of [[`jupyter-${app}`], ["jupyter", app], ...PYTHONS.map(asModule)])
    if (await works(command)) {
      console.error(`Using the installed ${MODULES[app]} (${command.join(" ")}).`);
      return command;
    }
  // Our own install is started through Python, since the scripts in bin/ break if the folder moves.
  const env = join(privateFolder(workspace), "env");
  if (existsSync(completeMark(env)))
    for (const { python } of routes(env))
      if (await works(asModule(python))) return asModule(python);
  return asModule(await install(env));
}

/** This file is written last, so that an interrupted install is never taken for a whole one. */
function completeMark(env: string): string {
  return join(env, "install-complete");
}

async function install(env: string): Promise<string> {
  const tried: string[] = [];
  for (const route of routes(env)) {
    if (!(await works([route.tool]))) continue;
    console.error(
      `Installing JupyterLab into ${env} with ${route.tool}. This takes about a minute, and is done only once.`,
    );
    if (await follow(route, env)) return route.python;
    console.error(`The install with ${route.tool} failed.`);
    tried.push(route.tool);
  }
  const problem = tried.length
    ? `JupyterLab could not be installed with ${tried.join(" or ")}. Check the network and the messages above, or install`
    : "JupyterLab was not found, and neither was any tool that can install it. Install";
  throw new RockloopError(
    "setup",
    `${problem} one of JupyterLab, uv, Python 3 with venv and pip, micromamba or conda, and run this command again.`,
  );
}

async function follow({ steps, python }: Route, env: string): Promise<boolean> {
  rmSync(completeMark(env), { force: true });
  rmSync(env, { recursive: true, force: true });
  for (const step of steps) if (!(await run(step))) return false;
  if (!(await works([python, "-m", MODULES.lab]))) return false;
  writeFileSync(completeMark(env), "");
  return true;
}
