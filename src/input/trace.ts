// A trace is what a reader's own solver printed: its load or height after each step. The text is
// cut into records, which are its lines or the items of its list. Every record must then be alike:
// a value alone, or a step and a value.
import { RockloopError } from "../error";
import { refuseOversize } from "./limits";

/** The steps rise. Values that came without steps are numbered from 0. */
export type Trace = readonly { step: bigint; value: bigint; line: number; isNumbered: boolean }[];

interface Item {
  text: string;
  line: number;
}

type Refuse = (item: Item, cause: string) => RockloopError;

const MOST_VALUES = 1_000_000;
const MOST_RECORD_LENGTH = 500;
/** A double that was printed with fewer digits than this has probably lost some. */
const FEWEST_EXACT_DIGITS = 10;

const NUMBER = /(?:(?<![\w-])-)?\d+(?:_\d+)*(?:\.\d+)*(?:e[+-]?\d+)?/gi;
const THOUSANDS = /(?<![\d,.])\d{1,3}(?:[,'\u00A0\u202F]\d{3})+(?!,?\d)/g;
const VALUE_NAME = /(?:height|load|weight)[^a-z]*(?:is\s*)?$/i;
const STEP_NAME = /(?:rock|spin|cycle|step|\b[in])s?[^a-z]*$/i;
/** A comment, a title or a final answer. */
const ASIDE = /^(?:#\D|\/\/)|^\W*(?:part|day)[ _]?\d/i;
/** How NumPy and Node name a type, whose digits are no value. */
const NUMBER_TYPE = /np\.\w+\(([\d.]+)\)|dtype=\w+|\b(?:Big)?(?:Int|Uint|Float)\d+Array\(\d+\)/g;
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;

/** Reads 1234, 1,234, 1_234, 1234n, 1234.0 and the like. `refuse` is told why it cannot. */
export function wholeNumber(written: string, refuse: (cause: string) => Error): bigint {
  if (/^\d+$/.test(written)) return BigInt(written);
  const plain = written
    .replace(/^\u2212/, "-")
    .replace(/^[+-]?\d{1,3}([,'\s])\d{3}(?:\1\d{3})*(?![\d,])/, (all) => all.replace(/[,'\s]/g, ""))
    .replace(/^[+-]?\d{1,3}(?:\.\d{3}){2,}$/, (all) => all.replaceAll(".", ""))
    .replace(/(?<=\d)_(?=\d)/g, "");
  const match = /^([+-]?\d+)(?:\.(\d+))?(?:e([+-]?\d{1,3}))?[nl]?$/i.exec(plain);
  if (!match) throw refuse("is not a whole number");
  const [, whole, fraction = "", exponent] = match;
  if (fraction.length === 3 && whole.length <= 3 && exponent === undefined)
    throw refuse("could be a fraction or thousands; write it without the point");
  const zeros = Number(exponent ?? 0) - fraction.length;
  const digits = BigInt(whole + fraction);
  const scale = 10n ** BigInt(Math.abs(zeros));
  if (zeros > 0 && (whole + fraction).length < FEWEST_EXACT_DIGITS)
    throw refuse("looks rounded; print it as an integer, with every digit");
  if (zeros < 0 && digits % scale !== 0n)
    throw refuse("is not a whole number; look for a division that should round down");
  return zeros < 0 ? digits / scale : digits * scale;
}

/** Reads a trace. `name` is what error messages call the text. */
export function parseTrace(text: string, name: string = "trace"): Trace {
  refuseOversize(text.length, name);
  const refuse: Refuse = ({ line }, cause) =>
    new RockloopError("input", `${name}, line ${line}: ${cause}`);
  const lines = text
    .replace(COLOUR, "")
    .replace(NUMBER_TYPE, "$1")
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== "" && !ASIDE.test(text));
  const filled = lines.filter(hasDigit);
  if (filled.length === 0)
    throw new RockloopError("input", `${name}: holds no numbers; expected a load or height a line`);
  const cut = filled.find(({ text }) => /(?:\.{3}|…)[ ,]*\d|\d[ ,]*(?:\.{3}|…)/.test(text));
  if (cut) throw refuse(cut, "values were left out here; print them all, one to a line");
  const isList = filled.length === 1 ? isRun(filled[0], refuse) : isBracketed(lines, filled);
  const records = isList ? itemsOf(lines) : withoutThousands(lines, refuse);
  if (records.length > MOST_VALUES)
    throw refuse(records[MOST_VALUES], "more than the limit of 1,000,000 values");
  return readRecords(records, refuse);
}

function hasDigit({ text }: Item): boolean {
  return /\d/.test(text);
}

/** Whether a trace's only line is a list, and not one step. */
function isRun(item: Item, refuse: Refuse): boolean {
  if (/^\d+[\s,]+\d+$/.test(item.text))
    throw refuse(item, `"${item.text}" could be one step or two; put a list in [brackets]`);
  return /[[{(]/.test(item.text) || !/[a-z]{2}|\d:/i.test(item.text.replace(/^\D+/, ""));
}

/** Whether a bracket opens before the first number and stays open past the end of its line. */
function isBracketed(lines: readonly Item[], [first]: readonly Item[]): boolean {
  const head = lines
    .filter(({ line }) => line <= first.line)
    .map(({ text }) => text)
    .join("");
  return head.split(/[[{(]/).length > head.split(/[\]})]/).length;
}

/** The items of a list: numbers, pairs in brackets of their own, or a dictionary's entries. */
function itemsOf(lines: readonly Item[]): Item[] {
  const [first, ...rest] = lines.slice(lines.findIndex((item) => /[\d[{(]/.test(item.text)));
  const all = [first, ...rest].map(({ text }) => text).join("\n");
  const isNested = /[\]})][\s,;]*[[{(]/.test(all);
  // What comes before the list is its name.
  const head = isNested ? /^[^\d[{(]*/ : /^\D*[[{(]|^[^\d-]*/;
  const body = [{ ...first, text: first.text.replace(head, "") }, ...rest];
  if (isNested) {
    const items: Item[] = [];
    for (const { text, line } of body)
      for (const piece of text.split(/(?<=[\]})])/)) {
        const last = items.at(-1);
        if (last && hasDigit(last) && !/[\]})]$/.test(last.text)) last.text += ` ${piece}`;
        else items.push({ text: piece, line });
      }
    return items;
  }
  const isSpaced = /\d[,;]?[ \t]+-?\d/.test(all);
  const separator = /\d"?\s*(?::|=>)/.test(all) ? /[,;]/ : /[\s,;]+/;
  return body.flatMap(({ text, line }) =>
    (isSpaced ? ungrouped(text) : text).split(separator).map((text) => ({ text, line })),
  );
}

function ungrouped(text: string): string {
  return text.replace(THOUSANDS, (digits) => digits.replace(/\D/g, ""));
}

/** A comma marks thousands, unless commas are all that parts the columns. */
function withoutThousands(lines: readonly Item[], refuse: Refuse): Item[] {
  const filled = lines.filter(hasDigit);
  const plain = lines.map(({ text, line }) => ({ text: ungrouped(text), line }));
  if (filled.some(({ text }) => /\d,*[^\d,]\D*\d/.test(text.slice(0, MOST_RECORD_LENGTH))))
    return plain;
  if (!filled.every(({ text }) => /^\D*\d+\D*$/.test(ungrouped(text)))) return [...lines];
  const firsts = filled.map(({ text }) => Number(/^\D*(\d+),\d+\D*$/.exec(text)?.[1]));
  if (firsts.every((first, index) => first > (firsts[index - 1] ?? -1)) && filled.length > 1)
    throw refuse(
      filled[0],
      `"${filled[0].text}" could be one number, or a step and a value; print "step: value"`,
    );
  return plain;
}

interface Field {
  written: string;
  /** The words before it, or else the heading of its column. */
  name: string;
}

function fieldsOf({ text }: Item, headings: readonly string[] = []): Field[] {
  const names = text.split(NUMBER);
  const numbers = text.match(NUMBER) ?? [];
  const hasHeadings = headings.length === numbers.length && !/[a-z]{2}/i.test(text);
  return numbers.map((written, i) => ({ written, name: hasHeadings ? headings[i] : names[i] }));
}

/** What records that are alike have in common: their words, and the places of their numbers. */
function formOf({ text }: Item): string {
  const form = text.replace(NUMBER, "0").toLowerCase();
  return form.replace(/(?<=0)(?:st|nd|rd|th|n|l)\b|s\b|[^a-z0]/g, "");
}

/** Which of a record's numbers are the step, if there is one, and the value. */
function columnsOf(fields: readonly Field[]): { step?: number; value: number } | undefined {
  const [step, value] = [STEP_NAME, VALUE_NAME].map((pattern) =>
    fields.findIndex(({ name }) => pattern.test(name)),
  );
  if (fields.length === 1) return { value: 0 };
  if (fields.length === 2) return value === 0 ? { step: 1, value } : { step: 0, value: 1 };
  return step >= 0 && value >= 0 ? { step, value } : undefined;
}

function typicalOf(records: readonly Item[]): Item {
  return records[(records.length - 1) >> 1];
}

/** Drops opening lines such as "read 40 jets", which have words, and none of a step's. */
function withoutPreamble(records: readonly Item[]): Item[] {
  const wordsOf = ({ text }: Item): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const usual = wordsOf(typicalOf(records));
  const isPreamble = (words: string[]): boolean =>
    words.length > 0 &&
    !words.some((word) => usual.some((it) => it.startsWith(word) || word.startsWith(it)));
  return records.slice(records.findIndex((item) => !isPreamble(wordsOf(item))));
}

function readRecords(records: readonly Item[], refuse: Refuse): Trace {
  const quoted = ({ text }: Item): string => `"${text.slice(0, 40)}${text[40] ? "…" : ""}"`;
  const long = records.find(({ text }) => text.length > MOST_RECORD_LENGTH);
  if (long) throw refuse(long, `${quoted(long)} is too long to be one step`);
  const filled = withoutPreamble(records.filter(hasDigit));
  const form = formOf(typicalOf(filled));
  const first = filled.find((item) => formOf(item) === form) ?? filled[0];
  const headings = records[records.indexOf(first) - 1]?.text.match(/[a-z_]+/gi) ?? [];
  const columns = columnsOf(fieldsOf(first, headings));
  if (!columns)
    throw refuse(first, `cannot tell the step and the value in ${quoted(first)}; print only those`);
  // Without steps, passing over a None or a NaN would shift every value after it.
  const isGap = (item: Item): boolean => columns.step === undefined && /[a-z]{2}/i.test(item.text);
  const odd = records
    .slice(records.indexOf(filled[0]), records.lastIndexOf(filled[filled.length - 1]) + 1)
    .find((item) => (hasDigit(item) ? formOf(item) !== form : isGap(item)));
  if (odd)
    throw refuse(
      odd,
      `${quoted(odd)} is not like ${quoted(first)} on line ${first.line}; keep only the trace`,
    );
  let before = -1n;
  return filled.map((item, index) => {
    const numbers = item.text.match(NUMBER) ?? [];
    const read = (column: number): bigint =>
      wholeNumber(numbers[column], (cause) => refuse(item, `"${numbers[column]}" ${cause}`));
    const step = columns.step === undefined ? BigInt(index) : read(columns.step);
    if (step <= before) {
      const cause = index === 0 ? "is negative" : `follows step ${before}`;
      throw refuse(item, `step ${step} ${cause}; expected one run, each step before its value`);
    }
    before = step;
    return {
      step,
      value: read(columns.value),
      line: item.line,
      isNumbered: columns.step !== undefined,
    };
  });
}
