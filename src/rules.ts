// Readers edit the rules that the listings show. An engine has some of those rules built in, so
// before its first use it is compared with the readable steps, and it refuses to run if they differ.
import { RockloopError } from "./error";

/** `findEdit` names a rule that the engine cannot follow, if there is one. It may use the engine. */
export function rulesGuard(day: string, findEdit: () => string | undefined): () => void {
  let isChecked = false;
  return () => {
    if (isChecked) return;
    isChecked = true;
    try {
      const edit = findEdit();
      const advice = `use the readable steps alone, or undo the edit in src/${day}/`;
      if (edit) throw new RockloopError("setup", `the engine cannot follow ${edit}; ${advice}`);
    } catch (error) {
      isChecked = false;
      throw error;
    }
  };
}
