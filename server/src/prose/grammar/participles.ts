// Tells a past participle that describes a noun from a verb in the past.
import type { Token } from '../reading';
import { DESCRIBING_PARTICIPLE, DETERMINER, LINKING_VERB, REPORTING_VERB } from '../vocabulary/function-words';
import { isPlural } from './counts';
import { isArticle, isModelNoun } from './missed-verbs';
import { wordSet } from './pattern';
import { formOf, isAuxiliary, isBe, isModal, isPreposition, pastAdverbs } from './verbs';

export const isDescribing = wordSet(DESCRIBING_PARTICIPLE);
export const isDeterminer = wordSet(DETERMINER);
export const isJoiner = wordSet('and but ,');
export const isReporting = wordSet(REPORTING_VERB);
const isLinking = wordSet(LINKING_VERB);

export const isDescribingParticiple = (words: Token[], index: number): boolean =>
  [opensNounPhrase, followsCount, isSetPhrase, isInsideSubject, isSecondAdjective, describesNextNoun].some((is) =>
    is(words, index),
  );

const isPredicting = wordSet('predicting detecting identifying diagnosing estimating assessing classifying');

/** By the word before it: "of delayed falls", "showed that trained nurses", "for predicting delayed recovery". */
function opensNounPhrase(words: Token[], index: number): boolean {
  const at = pastAdverbs(words, index - 1, -1);
  const [before, next] = [words[at], words[index + 1]];
  if (isPreposition(before) || (isDeterminer(before) && isModelNoun(next))) return true;
  if (isQualifying(before) && (next?.tag === 'NOUN' || next?.normal === ',')) return true;
  if (before?.tag === 'ADJ' && formOf(before) === 'past' && !before.hyphenated && next?.tag === 'PROPN') return true;
  const opensObject = isPredicting(before) || (before?.normal === 'that' && isReporting(words[at - 1]));
  if (opensObject && /^(NOUN|ADJ)$/.test(next?.tag ?? '')) return true;
  const hasNoSubject = !before || /^(that|:)$/.test(before.normal) || /^(ADJ|NUM)$/.test(before.tag);
  return hasNoSubject && isDescribing(words[index]) && /^(NOUN|PROPN|VERB)$/.test(next?.tag ?? '');
}

/** "53 prospectively enrolled patients" and "on 312 annotated scans", but not "3 reported falls". */
function followsCount(words: Token[], index: number): boolean {
  const at = pastAdverbs(words, index - 1, -1);
  const [count, next] = [words[at], words[index + 1]];
  if (count?.tag !== 'NUM' || !next) return false;
  if (at < index - 1 && next.tag === 'NOUN') return true;
  const isObject = isPreposition(words[pastAdverbs(words, at - 1, -1)]) || isArticle(words[at - 1]);
  return isObject && isPlural(next) && !/^(19|20)\d\d$/.test(count.normal);
}

const isEstimate = wordSet('predicted observed estimated expected actual');

/** "predicted and observed risks", "computed tomography". */
function isSetPhrase(words: Token[], index: number): boolean {
  const [word, next, third] = words.slice(index, index + 3);
  if (word?.normal === 'computed') return next?.normal === 'tomography';
  return isEstimate(word) && next?.normal === 'and' && isEstimate(third);
}

/** After an adjective or a full verb, a participle describes the noun that follows: "enables tailored care". */
const isQualifying = (token: Token | undefined) =>
  token?.tag === 'ADJ' || (token?.tag === 'VERB' && !isAuxiliary(token) && !isBe(token));

/** "A gradient boosted model was…": only nouns stand between the participle and the real verb. */
function isInsideSubject(words: Token[], index: number): boolean {
  const ahead = words.slice(index + 1, index + 6);
  const end = ahead.findIndex(({ tag }) => !/^(NOUN|PROPN|ADJ)$/.test(tag));
  return (
    end > 0 && isAuxiliary(ahead[end]) && /^(NOUN|NUM)$/.test(words[index - 1]?.tag ?? '') && !isReporting(words[index])
  );
}

/** "supports timely and tailored care", but not "was accurate and identified patients". */
function isSecondAdjective(words: Token[], index: number): boolean {
  if (words[index - 1]?.normal !== 'and' || words[index + 1]?.tag !== 'NOUN') return false;
  const lead = words[pastAdverbs(words, index - 3, -1)];
  const isObject = lead !== undefined && !isLinking(lead) && /^(VERB|ADP|DET|ADJ)$/.test(lead.tag);
  return isObject && (words[index - 2]?.tag === 'ADJ' || words[index - 3]?.normal === 'more');
}

/** "enables early diagnosis and improved care": a past verb cannot be joined to verbs that are all in the present. */
function describesNextNoun(words: Token[], index: number): boolean {
  const [word, previous, next] = [words[index], words[index - 1], words[index + 1]];
  if (!/^(NOUN|ADJ)$/.test(next?.tag ?? '')) return false;
  if (previous?.normal === 'more' || (isDescribing(word) && isJoiner(previous))) return true;
  // "a simple, validated score"
  if (previous?.normal === ',')
    return words[index - 2]?.tag === 'ADJ' && isArticle(words[pastAdverbs(words, index - 3, -1)]);
  if (previous?.normal !== 'and' || words[index - 2]?.tag === 'VERB') return false;
  const verbs = words.slice(0, index).filter(({ tag, normal }) => /^(VERB|AUX)$/.test(tag) && normal !== 'based');
  return (
    verbs.length > 0 &&
    verbs.every((verb) => isModal(verb) || /^(be|are)$/.test(verb.normal) || formOf(verb) !== 'past')
  );
}
