import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The folder of package.json: the clone, or the package's folder in node_modules. */
export const HOME = dirname(require.resolve("rockloop/package.json"));

/** The compiled code, which is what cells import. */
export const DIST = join(HOME, "dist");

/** Only a clone has the maintainers' tools. */
export const IS_CLONE = existsSync(join(HOME, "src", "tools"));
