import { BuildOptions, buildSync } from "esbuild";
import { HOME } from "../common/node/home";

/** Makes one script from a file or from some text. It is for a browser, unless `options` say otherwise. */
export function bundle(options: BuildOptions): string {
  const { outputFiles } = buildSync({
    absWorkingDir: HOME,
    bundle: true,
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    keepNames: true,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
