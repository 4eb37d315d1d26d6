// tslab looks for modules from one folder, which is that of our compiled code. A reader installs
// packages beside their notebook, so both the compiler and `require` look there first.
import * as ts from "@tslab/typescript-for-tslab";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { RockloopError } from "../../common/error";
import { DIST } from "../../common/node/home";

/** Jupyter starts a kernel in its notebook's folder. */
export const NOTEBOOK_FOLDER = process.cwd();

const BESIDE = join(NOTEBOOK_FOLDER, "cell.ts");

/** The compiler needs these `paths` to name a package's type in a later cell's declarations. */
export const PACKAGE_PATHS = {
  "*": (createRequire(BESIDE).resolve.paths("package") ?? []).map((folder) =>
    join(relative(DIST, folder), "*"),
  ),
};

/** The first understands a package's `exports`, and the second reaches the files that those hide. */
const RESOLUTIONS = [ts.ModuleResolutionKind.Bundler, ts.ModuleResolutionKind.Node10];

/** tslab and rockloop are the kernel's own, so they are not for the reader to install. */
function isPackage(name: string): boolean {
  return !isAbsolute(name) && !/^\.|^(tslab|rockloop)(\/|$)/.test(name);
}

/** The compiler's way to find the modules that a file imports. */
export function moduleFinder(
  host: ts.ModuleResolutionHost,
): ts.ProgramHost<ts.BuilderProgram>["resolveModuleNameLiterals"] {
  const cache = ts.createModuleResolutionCache(DIST, (file) => file);
  return (literals, file, _, compilerOptions) =>
    literals.map(({ text: name }) => {
      const options = { ...compilerOptions, paths: undefined };
      // The files that hold the cells are the only ones that lie directly in DIST.
      if (resolve(dirname(file)) === DIST && isPackage(name))
        for (const moduleResolution of RESOLUTIONS) {
          const found = ts.resolveModuleName(name, BESIDE, { ...options, moduleResolution }, host);
          if (found.resolvedModule) return found;
        }
      return ts.resolveModuleName(name, file, options, host, cache);
    });
}

/** The `require` that cells are given, made from tslab's. */
export function withReadersPackages(load: NodeJS.Require): NodeJS.Require {
  const find = (name: string): string => {
    try {
      return load.resolve(name, { paths: [NOTEBOOK_FOLDER, DIST] });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND" ? notFound(name) : error;
    }
  };
  return Object.assign((name: string): unknown => load(isPackage(name) ? find(name) : name), load);
}

export function notFound(name: string): RockloopError {
  const [scopeOrName, rest] = name.split("/");
  const toInstall = name.startsWith("@") ? `${scopeOrName}/${rest}` : scopeOrName;
  const advice = isPackage(name)
    ? `If it is a package, install it beside this notebook: run \`npm install --prefix "${NOTEBOOK_FOLDER}" ${toInstall}\` in a terminal, and then restart the kernel.`
    : 'A cell imports rockloop\'s code by a path such as "./src/day14/index". To use a file of your own, paste its code into a cell.';
  return new RockloopError("setup", `The module "${name}" was not found. ${advice}`);
}
