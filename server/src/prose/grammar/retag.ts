// The tagger learnt from general English. These corrections undo its usual mistakes in scientific prose.
import type { Token } from '../reading';
import { PREPOSITION } from '../vocabulary/function-words';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { isPlural } from './counts';
import {
  followsWhich,
  isArticle,
  isFirstVerb,
  isModelNoun,
  isOnlyVerb,
  isTheModel,
  isUnknownVerb,
} from './missed-verbs';
import { isDescribing, isDescribingParticiple, isDeterminer, isJoiner, isReporting } from './participles';
import { wordSet } from './pattern';
import { formOf, isAuxiliary, isBe, isModal, isPreposition, knownVerb, pastAdverbs } from './verbs';

const isSubjectWord = wordSet(
  `it this which that study paper work performance accuracy results findings ${MODEL_NOUN}`,
);
const isPluralPronoun = wordSet('we they');
const isAlwaysNoun = wordSet(
  'set sets scans speed learning boosting imaging screening scoring staging warning dosing planning teaching nursing',
);
const isSmallWord = wordSet(`${PREPOSITION} the and out up off`);
const isAdverbWord = wordSet('also then thus thereby therefore however still');
const isNotAdverb = wordSet('early likely apply family anomaly supply rely imply elderly daily timely friendly costly');
/** More often nouns than verbs, so only a subject right before them makes them verbs. */
const isMostlyNoun = wordSet(`score+ test+ design+ estimate+ report+ scale+ use uses benefit need needs limit aim aims
  result+ position+ work transfer fit lead leads increase decrease track transport lower flag triage cut`);

export function retag(tokens: Token[], titleCase: boolean): void {
  for (const [at, token] of tokens.entries()) token.tag = tagByShape(token, tokens[at - 1], tokens[at + 1], titleCase);
  for (const [at, token] of tokens.entries()) {
    if (isSmallWord(token) && tokens[at + 1]?.hyphenated) token.tag = 'BOUND';
  }
  const words = tokens.filter((token) => !token.aside);
  for (const [index, word] of words.entries()) word.hyphenated ||= lacksHyphen(words, index);
  for (const [index, word] of words.entries()) {
    const afterNoun = /^(NOUN|PROPN|PRON|AUX)$/.test(words[index - 1]?.tag ?? '');
    if (word.normal === 'further' && (afterNoun || words[index - 1]?.normal === 'to') && knownVerb(words[index + 1]))
      word.tag = 'ADV';
  }
  for (const [index, word] of words.entries()) {
    if (word.tag === 'PROPN' || isAuxiliary(word) || isBe(word)) continue;
    if (followsWhich(words, index) || isFirstVerb(words, index)) word.tag = 'VERB';
    else if (knownVerb(word) || word.tag === 'VERB') word.tag = tagByPlace(word, words, index);
    else if (isUnknownVerb(word, words, index)) word.tag = 'VERB';
  }
  for (const [index, word] of words.entries()) {
    if (isOnlyVerb(words, index)) word.tag = 'VERB';
  }
}

const endsCompound = wordSet('based driven related associated induced');
/** These may be verbs, except after the name of a technique. */
const mayEndCompound = wordSet('aided assisted guided enabled derived powered generated');
const isTechnique = wordSet('ai computer learning image data');

/** "A CT based model" is often written for "a CT-based model". */
function lacksHyphen(words: Token[], index: number): boolean {
  const [before, word, next] = [words[index - 1], words[index], words[index + 1]];
  if (!/^(NOUN|PROPN|VERB)$/.test(before?.tag ?? '') || !/^(NOUN|PROPN|ADJ|NUM)$/.test(next?.tag ?? '')) return false;
  if (before?.tag === 'VERB' && !isTechnique(before)) return false;
  return endsCompound(word) || (mayEndCompound(word) && isTechnique(before));
}

function tagByShape(token: Token, previous: Token | undefined, next: Token | undefined, titleCase: boolean): string {
  const { text, normal, tag, index } = token;
  if (!/\p{L}/u.test(text)) return tag;
  const capitalised = index > 0 && !titleCase && !token.hyphenated && /^\p{Lu}/u.test(text);
  if (token.namesModel || /^[\p{L}\d]+\p{Lu}/u.test(text) || (capitalised && tag === 'PROPN')) return 'PROPN';
  // "Niagara Falls" holds no verb.
  if (capitalised && tag === 'VERB' && /^\p{Lu}\p{Ll}+$/u.test(previous?.text ?? '') && /s$/.test(text)) return 'PROPN';
  if (
    capitalised &&
    previous?.normal !== ':' &&
    /^\p{Lu}\p{Ll}+$/u.test(next?.text ?? '') &&
    tag === 'VERB' &&
    !knownVerb(token)
  )
    return 'PROPN';
  if (normal === 'set' && next?.normal === 'up' && !next.hyphenated) return 'VERB';
  if (isAlwaysNoun(token)) return 'NOUN';
  if (normal === 'prior' || normal === 'timely') return 'ADJ';
  if (isAdverbWord(token) || (/..ly$/.test(normal) && !isNotAdverb(token))) return 'ADV';
  if (/...[ai]ble$|^multi/.test(normal) && !/^(variable|enable)/.test(normal)) return 'ADJ';
  return tag === 'PROPN' || tag === 'X' || /^(model|nomogram)s?$/.test(normal) ? 'NOUN' : tag;
}

const takesPreposition = wordSet(
  'robust robustness resilient insensitive invariant agnostic applicable transferable generalizable due prior',
);

/** "In this work a…" and "robust to slice thickness". */
function followsPreposition(words: Token[], beforeAt: number): boolean {
  const [before, lead] = [words[beforeAt]?.normal, words[beforeAt - 1]];
  return (before === 'this' && beforeAt === 1 && isPreposition(lead)) || (before === 'to' && takesPreposition(lead));
}

function tagByPlace(word: Token, words: Token[], index: number): string {
  const form = formOf(word);
  const beforeAt = pastAdverbs(words, index - 1, -1);
  const [before, next] = [words[beforeAt], words[index + 1]];
  const nominal = form === 'past' || form === 'ing' ? 'ADJ' : 'NOUN';
  if (next?.hyphenated) return nominal;
  if (word.hyphenated) return word.normal === 'validated' ? 'VERB' : nominal;
  if (isArticle(before)) return nominal;
  if (form === 'base' && followsPreposition(words, beforeAt)) return 'NOUN';
  if (isModal(before) || isPluralPronoun(before)) return 'VERB';
  if (form === 'past') return isDescribingParticiple(words, index) ? 'ADJ' : 'VERB';
  if (form === 'base' && before?.normal === 'data' && words[beforeAt - 1]?.normal === 'these') return 'VERB';
  if (word.normal === 'analyses' && !isSubjectWord(before) && before?.tag !== 'PROPN') return 'NOUN';
  if (form === 'ing') return isJoiner(before) && !isMostlyNoun(word) && word.normal !== 'training' ? 'VERB' : word.tag;
  if (before?.normal === 'to') return form === 'base' && next?.normal !== 'of' ? 'VERB' : word.tag;
  if (form === 's' && isJoiner(before) && isDescribing(next)) return 'VERB';
  if (form === 's' && next?.tag === 'ADJ' && !isMostlyNoun(word) && (before?.tag === 'NOUN' || isReporting(word)))
    return 'VERB';
  // No noun follows "significantly".
  if (form === 's' && words[index - 1]?.normal.endsWith('ly') && beforeAt < index - 1 && !isMostlyNoun(word))
    return 'VERB';
  if (next?.normal === 'of' || isAuxiliary(next) || isPreposition(before) || before?.tag === 'ADJ') return 'NOUN';
  // "Use on CT scans widens access": the next word is the verb.
  if (form === 's' && !knownVerb(word) && before?.tag === 'PROPN' && next?.tag === 'VERB' && formOf(next) === 's')
    return 'NOUN';
  if (isDeterminer(next) && !isJoiner(before)) return 'VERB';
  if (form === 'base' && before?.tag === 'PROPN' && next?.tag === 'NOUN' && isAuxiliary(words[index + 2]))
    return 'NOUN';
  if (isMostlyNoun(word))
    return form === 's' && (isTheModel(before) || isModelNoun(before)) && /^(to|well)$/.test(next?.normal ?? '')
      ? 'VERB'
      : word.tag;
  if (form === 'base' && before?.tag === 'NOUN' && isPlural(before) && next && next.tag !== 'PUNCT') return 'VERB';
  const continuesModal = before?.normal === 'and' && words.slice(Math.max(0, index - 12), index).some(isModal);
  if (form === 'base' && continuesModal && /^(NOUN|ADJ|DET|VERB)$/.test(next?.tag ?? '')) return 'VERB';
  const followed =
    next !== undefined && next.tag !== 'PUNCT' && (formOf(next) !== 'past' || words[index + 2]?.tag === 'NOUN');
  const afterSubject = isSubjectWord(before) || before?.tag === 'PROPN';
  if (form === 's' && (afterSubject ? word.normal === 'generalizes' || followed : isJoiner(before) && followed))
    return 'VERB';
  return isDeterminer(next) ? 'VERB' : word.tag;
}
