// Node 22.12 warns whenever CommonJS first requires an ES module, as ours does. Import this first.
const emitWarning = process.emitWarning.bind(process);

process.emitWarning = (warning: string | Error, ...rest: unknown[]): void => {
  if (!String(warning).includes("Support for loading ES Module in require()"))
    Reflect.apply(emitWarning, process, [warning, ...rest]);
};
