// What the kernel reads from a cell's text. The parser also reads a cell that does not compile.
import * as ts from "@tslab/typescript-for-tslab";
import type { Conversion } from "./parts";

export interface CellNames {
  declared: string[];
  imported: string[];
  /** The names that the cell takes from outside itself. */
  used: string[];
  /** The modules that the cell imports from. */
  modules: string[];
  /** Whether this is the loading cell, which makes `input` with `loadInput`. */
  loadsInput: boolean;
  /** Whether the cell has a block that is labelled `experiment`. */
  isExperiment: boolean;
  /** Each imported name, and the loaded `input`, with a statement that declares that name alone. */
  provided: Map<string, string>;
}

const EXPORT_KEYWORDS = [ts.SyntaxKind.ExportKeyword, ts.SyntaxKind.DefaultKeyword];
/** Whatever follows this is read as an expression, even if it begins with `{` or `function`. */
const EXPRESSION = ";void 0,";

function parse(code: string): ts.SourceFile {
  return ts.createSourceFile("cell.ts", code, ts.ScriptTarget.Latest, true);
}

export function namesInCell(code: string): CellNames {
  const file = parse(code);
  const imports = file.statements.filter(ts.isImportDeclaration);
  const provided = new Map(imports.flatMap(oneByOne));
  const imported = [...provided.keys()];
  const used = usedIn(file);
  const input = file.statements.find((statement) => declaredBy(statement).includes("input"));
  const loadsInput = input !== undefined && [...imported, ...used].includes("loadInput");
  if (loadsInput) provided.set("input", input.getText());
  return {
    declared: file.statements.flatMap(declaredBy),
    imported,
    used,
    modules: imports.map(({ moduleSpecifier }) => (moduleSpecifier as ts.StringLiteral).text),
    loadsInput,
    isExperiment: file.statements.some(
      (it) => ts.isLabeledStatement(it) && it.label.text === "experiment",
    ),
    provided,
  };
}

function declaredBy(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(declaredBy);
  if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node))
    return [...node.elements].flatMap(declaredBy);
  const isNamed =
    ts.isVariableDeclaration(node) ||
    ts.isBindingElement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node);
  return isNamed && node.name ? declaredBy(node.name) : [];
}

/** Each name that an import declares, with an import of that name alone. */
function oneByOne({ importClause, moduleSpecifier }: ts.ImportDeclaration): [string, string][] {
  const { name, namedBindings: bound } = importClause ?? {};
  const entry = ({ text }: ts.Identifier, clause: string): [string, string] => [
    text,
    `import ${clause} from ${moduleSpecifier.getText()}`,
  ];
  const entries = name ? [entry(name, name.text)] : [];
  if (!bound) return entries;
  if (ts.isNamespaceImport(bound)) return [...entries, entry(bound.name, bound.getText())];
  return [...entries, ...bound.elements.map((it) => entry(it.name, `{ ${it.getText()} }`))];
}

/** Leaves out any name that the cell also declares, even as a parameter of one function. */
function usedIn(file: ts.SourceFile): string[] {
  const [used, own] = [new Set<string>(), new Set<string>()];
  const visit = (node: ts.Node): void => {
    if (!ts.isIdentifier(node)) return node.forEachChild(visit);
    const { parent, text } = node;
    const isNameOfParent = (parent as ts.NamedDeclaration).name === node;
    if (!isNameOfParent || ts.isShorthandPropertyAssignment(parent)) used.add(text);
    else if (!ts.isPropertyAccessExpression(parent) && !ts.isPropertyAssignment(parent))
      own.add(text);
  };
  visit(file);
  return [...used].filter((name) => !own.has(name));
}

/**
 * tslab exports all that a cell declares, and fails if the cell does so too, as code that is pasted
 * from a file may. This writes over the cell's own exports, so that nothing changes its place.
 */
export function withoutExports(code: string): string {
  const erase = (start: number, end: number, filler: string = ""): void => {
    const blank = code.slice(start, end).replace(/[^\r\n]/g, " ");
    code = code.slice(0, start) + filler + blank.slice(filler.length) + code.slice(end);
  };
  for (const statement of parse(code).statements) {
    const start = statement.getStart();
    const keyword = (ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined)
      ?.filter(({ kind }) => EXPORT_KEYWORDS.includes(kind))
      .at(-1);
    const isNameless =
      (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) && !statement.name;
    if (ts.isExportDeclaration(statement)) erase(start, statement.end, ";");
    else if (ts.isExportAssignment(statement)) erase(start, statement.expression.pos, EXPRESSION);
    else if (keyword) erase(start, keyword.end, isNameless ? EXPRESSION : ";");
  }
  return code;
}

/** The mistakes that the parser finds in the cell alone, in the form that tslab gives to its own. */
export function syntaxErrorsIn(cell: string): Conversion["diagnostics"] {
  const { diagnostics = [] } = ts.transpileModule(cell, { reportDiagnostics: true });
  const file = parse(cell);
  const place = (offset: number): Conversion["diagnostics"][number]["start"] => ({
    offset,
    ...file.getLineAndCharacterOfPosition(offset),
  });
  return diagnostics.map(({ start = 0, length = 0, messageText, category, code }) => ({
    start: place(start),
    end: place(start + length),
    messageText: ts.flattenDiagnosticMessageText(messageText, " "),
    category,
    code,
  }));
}

/** Finds the innermost call whose brackets hold `position`, and gives where its function's name ends. */
export function calleeAround(code: string, position: number): number | undefined {
  const search = (node: ts.Node): number | undefined => {
    const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
    const isOpen = position < node.end || code[node.end - 1] !== ")";
    const holds = isCall && node.arguments && node.arguments.pos <= position && isOpen;
    const inner = node.forEachChild((child) => (child.pos <= position ? search(child) : undefined));
    const reaches = code.slice(node.end, position).trim() === "";
    return inner ?? (holds && reaches ? node.expression.end : undefined);
  };
  return search(parse(code));
}
