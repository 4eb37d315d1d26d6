import { dirname } from "node:path";

/** The folder of package.json: the clone, or the package's folder in node_modules. */
export const HOME = dirname(require.resolve("rockloop/package.json"));
