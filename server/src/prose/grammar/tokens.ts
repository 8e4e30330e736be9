import { capitalised } from '../../common/words';
import type { Token } from '../reading';
import { PREFIXES } from '../vocabulary/function-words';
import { isTitleCase } from './casing';
import { wordSet } from './pattern';
import { retag } from './retag';
import { normalise } from './spelling';
import { type Tagged, tag } from './tagger';

const INNER_HYPHEN = /(?<=\p{L})[-‐‑–](?=[\p{L}\d])|(?<=\d)[-‐‑](?=\p{L})/gu;
/** The tagger is slow on very long runs without a space, so it is given a stand-in for each. */
const UNBROKEN_RUN = /\S{80,}/g;
/** "Results: " in an abstract is no part of the sentence that follows it. Some journals leave out the colon. */
const RUN_IN_HEADING =
  /^(?:Methods|Results|Conclusions?|METHODS|RESULTS|CONCLUSIONS?|(?:Findings|Interpretation|FINDINGS|INTERPRETATION)(?=:))(?:: | (?=\p{Lu}\p{Ll}*,? \S*\p{Ll}))(?=\p{Lu})/u;
/** Nor is a word that only ties it to the sentence before. */
const CONNECTIVE = /^(?:Finally|Lastly|Moreover|Furthermore|Additionally|In addition|Notably|Importantly|Meanwhile), /;

const isPrefix = wordSet(PREFIXES);
const isNeverAWord = wordSet('multi non');

export function tokenise(text: string, modelNames: readonly string[]): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  const headingEnd = (RUN_IN_HEADING.exec(text) ?? CONNECTIVE.exec(text))?.[0].length ?? 0;
  const lastCloser = Math.max(text.lastIndexOf(')'), text.lastIndexOf(']'));
  for (const { start, end, tag: tagged, lemma } of tagWhole(text, headingEnd)) {
    const word = text.slice(start, end);
    const previous = tokens.at(-1);
    const hyphenated = previous?.end === start - 1 && /\S/.test(text.charAt(start - 1));
    if (previous && (hyphenated ? isPrefix(previous) : isNeverAWord(previous) && /^\p{L}/u.test(word))) {
      previous.text = text.slice(previous.start, end);
      Object.assign(previous, { end, tag: tagged, lemma: previous.normal + normalise(lemma) });
      previous.normal += normalise(word);
      continue;
    }
    if ((word === '(' || word === '[') && start < lastCloser) depth += 1;
    tokens.push(
      tokenAt(text, { start, end, tag: tagged, lemma }, tokens.length, depth > 0 || start < headingEnd, hyphenated),
    );
    if (word === ')' || word === ']') depth = Math.max(0, depth - 1);
  }
  const last = tokens.at(-1);
  if (last && text[last.end] === '.') {
    tokens.push(
      tokenAt(text, { start: last.end, end: last.end + 1, tag: 'PUNCT', lemma: '.' }, tokens.length, false, false),
    );
  }
  markModelNames(text, tokens, modelNames);
  retag(tokens, isTitleCase(text));
  return tokens;
}

function tokenAt(
  sentence: string,
  { start, end, tag, lemma }: Tagged,
  index: number,
  aside: boolean,
  hyphenated: boolean,
): Token {
  const text = sentence.slice(start, end);
  return {
    start,
    end,
    index,
    aside,
    hyphenated,
    namesModel: false,
    text,
    normal: normalise(text),
    lemma: normalise(lemma),
    tag,
  };
}

function tagWhole(text: string, opening: number): Tagged[] {
  const prepared = prepare(text, opening);
  const runEnds = new Map(Array.from(prepared.matchAll(UNBROKEN_RUN), (run) => [run.index, run.index + run[0].length]));
  return tag(prepared.replace(UNBROKEN_RUN, (run) => 'x'.padEnd(run.length))).map((word) => {
    const end = runEnds.get(word.start);
    return end === undefined ? word : { ...word, end, tag: 'PROPN' };
  });
}

/** The text as the tagger reads it best, at the same offsets. The last full stop would be taken for an initial's. */
function prepare(text: string, opening: number): string {
  const spaced = text
    .replace(INNER_HYPHEN, ' ')
    .replace(/\s|\.(?=\s{0,9}$)/g, ' ')
    .replaceAll('’', "'");
  const capitals = isTitleCase(text) ? /\b[A-Z](?=[a-z])/g : /^[A-Z](?=[a-z ])/;
  return spaced.slice(0, opening) + spaced.slice(opening).replace(capitals, (letter) => letter.toLowerCase());
}

const INDEFINITE =
  /\b(?:an?|another|other|previous|earlier|published|existing|their|similar) (?:(?!the\b|our\b|this\b)[\p{L}-]+ ){0,3}$/iu;

/** Where a study calls its model "the nomogram", "a nomogram" and "their nomogram" are still anyone's. */
const isAnyones = (text: string, name: string, { start }: Token) =>
  /^[\p{Ll} -]+$/u.test(name) && INDEFINITE.test(text.slice(Math.max(0, start - 80), start));

function markModelNames(text: string, tokens: Token[], modelNames: readonly string[]): void {
  for (const name of modelNames) {
    let end = 0;
    for (const token of tokens) {
      const opens =
        text.startsWith(token.index === 0 && /^the /.test(name) ? capitalised(name) : name, token.start) &&
        !/[\p{L}\d]/u.test(text.charAt(token.start + name.length));
      if (opens && !isAnyones(text, name, token)) end = token.start + name.length;
      if (token.start < end) token.namesModel = true;
    }
  }
}
