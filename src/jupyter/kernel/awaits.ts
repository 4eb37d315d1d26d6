// tslab stops waiting for a cell when the reader presses Stop, but a loop with an `await` in it
// would run on. So every `await` in a cell is made to wait for ever once Stop has been pressed.
import * as ts from "@tslab/typescript-for-tslab";

const { factory } = ts;
const GUARD = "__unlessStopped__";

let stops = 0;

Object.defineProperty(globalThis, GUARD, {
  value: (awaited: unknown): Promise<unknown> => {
    const before = stops;
    return Promise.resolve(awaited).finally(() => stops === before || new Promise(() => {}));
  },
});

export function abandonAwaits(): void {
  stops++;
}

export const guardAwaits: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isAwaitExpression(node)) return node;
    const guard = factory.createIdentifier(GUARD);
    return factory.updateAwaitExpression(
      node,
      factory.createCallExpression(guard, undefined, [node.expression]),
    );
  };
  return (file) => ts.visitEachChild(file, visit, context);
};
