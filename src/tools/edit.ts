// `npm run edit`: opens the originals in JupyterLab. Afterwards, run `npm run notebooks`.
import { join } from "node:path";
import { serve } from "../jupyter/lab";
import { reportFailure } from "../common/node/failure";
import { HOME } from "../common/node/home";

serve(HOME, join(HOME, "notebooks"), process.argv.slice(2)).catch(reportFailure);
