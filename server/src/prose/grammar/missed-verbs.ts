// Verbs that the tagger takes for nouns, known by where they stand.
import type { Token } from '../reading';
import { SUBORDINATOR } from '../vocabulary/function-words';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { isPlural } from './counts';
import { wordSet } from './pattern';
import { formOf, isAuxiliary, isPreposition, knownVerb, pastAdverbs } from './verbs';

export const isArticle = wordSet("the a an our its their 's");
export const isTheModel = wordSet(
  'it model score nomogram algorithm tool method network approach framework system signature',
);
export const isModelNoun = wordSet(MODEL_NOUN);

const isOftenVerb = wordSet('aids supplies benefits returns speeds guides supports alerts');

/** "The reading aids stroke teams": a singular subject, then a word in -s that has an object, and no verb so far. */
export function isFirstVerb(words: Token[], index: number): boolean {
  const [before, next] = [words[index - 1], words[index + 1]];
  if (!isOftenVerb(words[index]) || !before || !/^(NOUN|PROPN)$/.test(before.tag) || isPlural(before)) return false;
  const hasObject = /^(NOUN|ADJ|DET)$/.test(next?.tag ?? '') || next?.normal === 'up';
  return hasObject && !words.slice(0, index).some((word) => isAuxiliary(word) || word.tag === 'VERB');
}

/** "a score which consists of…", but not "in which patients…", "asked which factors…" or "that nurses can…". */
export const followsWhich = (words: Token[], index: number) =>
  (words[index - 1]?.normal === 'which' || (words[index - 1]?.normal === 'that' && isModelNoun(words[index - 2]))) &&
  !isAuxiliary(words[index + 1]) &&
  /^(NOUN|PROPN|PUNCT)$/.test(words[index - 2]?.tag ?? '') &&
  /[^s]s$/.test(words[index]?.normal ?? '');

/** "The score ranks residents": a word in -s between the model and an object. Or any word after "we" or "can". */
export function isUnknownVerb(word: Token, words: Token[], index: number): boolean {
  const [before, next] = [words[index - 1], words[index + 1]];
  const lead = words[pastAdverbs(words, index - 1, -1)]?.normal;
  if (/^(NOUN|ADJ)$/.test(word.tag) && (lead === 'we' || (lead === 'can' && word.tag === 'NOUN')))
    return !next?.hyphenated;
  if (word.tag === 'ADJ' && word.normal.endsWith('ed') && !word.hyphenated) return isArticle(next);
  if (word.tag === 'NOUN' && isPlural(word) && before?.normal.endsWith('ly') && before.tag === 'ADV')
    return isArticle(next);
  if (
    word.tag !== 'NOUN' ||
    !isPlural(word) ||
    !before ||
    !next ||
    !(before.namesModel || isTheModel(before) || (isModelNoun(before) && !isPlural(before)))
  )
    return false;
  return (
    /^(DET|ADJ|NUM)$/.test(next.tag) ||
    (next.tag === 'ADV' && words[pastAdverbs(words, index + 1, 1)]?.tag === 'ADP') ||
    (next.normal === 'with' && !words.some(isAuxiliary)) ||
    (next.tag === 'NOUN' && isPlural(next) && !knownVerb(next))
  );
}

const opensStretch = wordSet(`, ; : that and but which who ${SUBORDINATOR}`);
const mayBeFinite = (word: Token) =>
  isAuxiliary(word) || (word.tag === 'VERB' && !word.hyphenated && !word.normal.endsWith('ing'));
const isFiniteIn = (word: Token, at: number, stretch: Token[]) =>
  mayBeFinite(word) &&
  stretch[at - 1]?.normal !== 'to' &&
  !(formOf(word) === 'past' && isPreposition(stretch[at + 1]) && !isAuxiliary(word));
const IS_PRESENT = /[^siu]s$/;

/**
 * "WardNet ranks residents by risk": a clause needs a verb, so where none stands between its commas and conjunctions, the
 * word in -s after its subject is one.
 */
export function isOnlyVerb(words: Token[], index: number): boolean {
  const [word, next] = [words[index], words[index + 1]];
  const subject = words[pastAdverbs(words, index - 1, -1)];
  if (word?.tag !== 'NOUN' || word.hyphenated || !subject || !next) return false;
  // "The maps of WardNet aid nurses"
  const agreesEarlier =
    knownVerb(word)?.base === word.normal && subject.tag === 'PROPN' && words.slice(0, index).some(isPlural);
  if (!IS_PRESENT.test(word.normal) && !agreesEarlier) return false;
  const isNamed = /\p{Ll}\p{Lu}/u.test(subject.text) || (isModelNoun(subject) && !isPlural(subject));
  const canAct = isNamed || (knownVerb(word) !== undefined && /^(NOUN|PROPN)$/.test(subject.tag));
  if (!canAct || next.hyphenated || !/^(NOUN|PROPN|ADJ|DET|NUM|ADV)$/.test(next.tag)) return false;
  const start = words.findLastIndex((one, at) => at < index && opensStretch(one)) + 1;
  const end = words.findIndex((one, at) => at > index && opensStretch(one));
  const opensClause = start === 0 || words[start - 1]?.normal === 'that' || !words.slice(0, start).some(isAuxiliary);
  return opensClause && words.at(-1)?.normal === '.' && !words.slice(start, end < 0 ? undefined : end).some(isFiniteIn);
}
