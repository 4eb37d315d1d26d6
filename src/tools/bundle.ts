import { BuildOptions, buildSync } from "esbuild";
import { HOME } from "../node/home";

/** One script for a browser, from a file or from some text. */
export function bundle(entry: Pick<BuildOptions, "stdin" | "entryPoints">): string {
  const { outputFiles } = buildSync({
    ...entry,
    absWorkingDir: HOME,
    bundle: true,
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles[0].text;
}
