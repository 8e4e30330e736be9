// Tells a clause's own verb from the words before it that only look like one.
import type { Token } from '../reading';
import { DETERMINER, SUBORDINATOR } from '../vocabulary/function-words';
import { isPlural } from './counts';
import { pattern, wordSet } from './pattern';
import { formOf, isAuxiliary, isFiniteAt, isPreposition, knownVerb, pastAdverbs } from './verbs';

/** How far ahead a new clause's verb is looked for. */
export const LONGEST_SUBJECT = 18;

export const isSubordinator = wordSet(SUBORDINATOR);
export const isCoordinator = wordSet('and but yet so');
const isRelativeWord = wordSet('which that who');
export const isRelative = (word: Token | undefined): boolean => isRelativeWord(word) && word?.text !== 'WHO';
export const opensSubject = wordSet(`${DETERMINER} we it they there further future`);
const DESCRIBES_SUBJECT = pattern(
  '^ (based|(composed|comprised) of|(given|produced|estimated|predicted|generated|computed|calculated) by|described here)',
);
const isNaming = wordSet('termed named called dubbed denoted');

/** The verb of a clause that opens here, if one comes before anything else opens. */
export function verbAhead(words: Token[], start: number): Token | undefined {
  for (let index = start + 1; index < start + LONGEST_SUBJECT; index += 1) {
    const word = words[index];
    if (!word || isRelative(word) || isSubordinator(word) || /^[,;:]$/.test(word.normal)) return undefined;
    if (!isFiniteAt(words, index)) continue;
    const next = words[index + 1];
    const participle = formOf(word) === 'past' && !isAuxiliary(word) && (isPreposition(next) || next?.tag === 'PUNCT');
    if (!participle || words[pastAdverbs(words, index - 1, -1)]?.normal === 'we') return word;
  }
  return undefined;
}

/** `start` is where the clause opens. */
export const isFalseVerb = (words: Token[], index: number, start: number): boolean =>
  isReducedRelative(words, index) ||
  precedesVerb(words, index) ||
  isInPreface(words, index, start) ||
  lacksPluralSubject(words, index, start);

/** "The risk map aids nurses": a plain form that the real verb follows is a noun. */
function precedesVerb(words: Token[], index: number): boolean {
  const [before, word] = [words[index - 1], words[index]];
  if (!word || !before || knownVerb(word) || isAuxiliary(word) || formOf(word) !== 'base') return false;
  return (
    /^(NOUN|PROPN)$/.test(before.tag) && !isPlural(before) && verbAhead(words.slice(0, index + 4), index) !== undefined
  );
}

const isPronoun = wordSet('we it they there');

/** "Tested on 90 scans, the score held": what stands before the comma only sets the scene. */
function isInPreface(words: Token[], index: number, start: number): boolean {
  const [first, word] = [words[start], words[index]];
  if (start > 0 || !first || !word || isAuxiliary(word)) return false;
  if (!isPreposition(first) && !(/^(VERB|ADJ|AUX)$/.test(first.tag) && /(ed|ing|^given)$/.test(first.normal)))
    return false;
  if (words.slice(0, index).some((earlier) => earlier.normal === ',' || isPronoun(earlier) || isRelative(earlier)))
    return false;
  const comma = words.findIndex(({ normal }) => normal === ',');
  const next = words[comma + 1];
  const hasSubject = opensSubject(next) || /^(PROPN|NUM)$/.test(next?.tag ?? '');
  return comma > index && hasSubject && verbAhead(words, comma + 1) !== undefined;
}

const standsForMany = wordSet('we they these those and data people both all most many some i criteria');

/** "Five-fold cross validation was run": a verb in its plain form needs a plural before it. */
function lacksPluralSubject(words: Token[], index: number, start: number): boolean {
  const word = words[index];
  if (!word || isAuxiliary(word) || formOf(word) !== 'base') return false;
  const hasPlural = words.slice(start, index).some((one) => isPlural(one) || standsForMany(one) || one.tag === 'PROPN');
  return !hasPlural && verbAhead(words, index) !== undefined;
}

/** "The score we built can…" */
function isContactClause(words: Token[], index: number): boolean {
  const pronoun = pastAdverbs(words, index - 1, -1);
  if (words[pronoun]?.normal !== 'we' || words[pronoun - 1]?.tag !== 'NOUN' || isPreposition(words[0])) return false;
  return isFiniteAt(words, pastAdverbs(words, index + 1, 1)) || words[index + 1]?.normal === 'here';
}

/** "The model, built in Leeds, was…": the first of two commas comes before it, and the real verb after the second. */
function isSetOff(words: Token[], index: number): boolean {
  const opening = words.slice(0, pastAdverbs(words, index - 1, -1) + 1);
  if (opening.at(-1)?.normal !== ',') return false;
  const closing = words.findIndex((word, at) => at > index && word.normal === ',');
  const verb = pastAdverbs(words, closing + 1, 1);
  const follows =
    isNaming(words[index]) || isPreposition(words[index + 1]) || /^(and|using)$/.test(words[index + 1]?.normal ?? '');
  return follows && closing > 0 && isFiniteAt(words, verb);
}

/** "The model developed in Leeds was…": a past form before a preposition, with the real verb still to come. */
function isReducedRelative(words: Token[], index: number): boolean {
  const word = words[index];
  if (!word || isAuxiliary(word)) return false;
  if (isContactClause(words, index)) return true;
  if (formOf(word) !== 'past') return false;
  if (isSetOff(words, index)) return true;
  // "A score built and tested in Leeds works…"
  const twin = words[index + 1]?.normal === 'and' && words[index - 1]?.tag === 'NOUN' ? words[index + 2] : undefined;
  if (twin && formOf(twin) === 'past') return isReducedRelative(words, index + 2);
  if (!isPreposition(words[index + 1]) && !/^(using|here|herein)$/.test(words[index + 1]?.normal ?? '')) return false;
  if (DESCRIBES_SUBJECT.test(words.slice(index, index + 2))) return true;
  const rest = words.slice(index, index + LONGEST_SUBJECT);
  const verb = verbAhead(rest, 0);
  const joined = (token: Token, at: number) =>
    isCoordinator(token) && (opensSubject(rest[at + 1]) || rest[at + 1] === verb);
  return verb !== undefined && words[index - 1]?.normal !== 'we' && !rest.slice(0, rest.indexOf(verb)).some(joined);
}
