// Edits of the settings that a claim reaches to: "across hospitals".
import type { Edit } from '../../../common/text';
import { SPANS_ALL } from '../../../prose/assertions/reach-words';
import type { Range, ReachAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import type { Clause, Reading } from '../../../prose/reading';
import { only, removeWords, replaceWords } from '../../../prose/rewriting/words';
import { MODIFIER, SHARE } from '../../../prose/vocabulary/function-words';
import { SHOWING_VERB } from '../../../prose/vocabulary/merit';
import type { TestScope } from '../../../scope/types';
import { placePhrase } from '../../../scope/wording';

const ON_DATA = pattern('(on|in) (data|images|scans|patients) from $');
const LAST_ITEM = pattern(`^ (, ${MODIFIER}{1,3}){0,4} ,? and ${MODIFIER}{1,3} (?=,|.|\\(|$)`);
/** What follows is about the range, and cannot outlive it. */
export const EXPANDS = pattern('^ (,|-|–|—)? (including|such as|particularly|especially|notably|ranging|spanning)');

/** With the words around it that name no axis: "on data from other hospitals and wards". */
export function inFull({ words }: Clause, range: Range): Range {
  const first = ON_DATA.find([...before(words, range.first), range.first])?.first ?? range.first;
  const item = LAST_ITEM.find(after(words, range.last));
  const last = item && isPlural(item.last) ? item.last : range.last;
  return { ...range, first, last, span: { start: first.start, end: last.end } };
}

/** "held across hospitals" becomes "held at Hospital B". */
export function relocate(reading: Reading, said: ReachAssertion, test: TestScope): Edit[] | undefined {
  const range = said.range && inFull(said.clause, said.range);
  const place = placePhrase(test);
  return range && place && !test.planned && /^(across|in|at|on|among)$/.test(range.first.normal)
    ? replaceWords(reading, range, place)
    : undefined;
}

/** "on a large set of scans" says enough without their source. */
const ON_COLLECTION = pattern(`(on|in) (a|an) ${MODIFIER}{1,3} of ${MODIFIER}{1,3} $`);
const CLOSES_PHRASE = pattern('^ (.|,|;|\\(|with|while|compared|$)');
const GIVES_FIGURE = pattern(SHARE);
const IS_SHOWING = pattern(`^ ${SHOWING_VERB}`);
const IS_HOLDING = pattern('<VERB>|<AUX>|<ADJ>|robustness');

/** "achieved high accuracy" is whole without "across sites", and "held" is not. */
export function standsWithoutRange(
  { clause, range, phrase, role, generalises }: ReachAssertion,
  measures: boolean,
): boolean {
  if (!range || generalises || !CLOSES_PHRASE.test(after(clause.tokens, range.last))) return false;
  // A figure, what the authors did and what a test showed are facts, which no hedge suits.
  const hasFigure = GIVES_FIGURE.test(clause.words.filter((word) => !range.tokens.includes(word)));
  const isFact =
    hasFigure || clause.topic === 'authors' || (clause.topic === 'results' && IS_SHOWING.test(phrase.tokens));
  if (range.first.index < phrase.first.index && !hasFigure) return false;
  const isSource = range.first.normal === 'from' && ON_COLLECTION.test(before(clause.words, range.first, 10));
  const needsRange =
    (!isSource && /^(from|with)$/.test(range.first.normal)) ||
    clause.words.some(({ normal }) => /^(maintain|retain|consistent|stable|similar|comparable|equal)/.test(normal));
  return (
    !needsRange &&
    ((isFact && SPANS_ALL.test(range.tokens) && !IS_HOLDING.test(before(clause.words, range.first, 1))) ||
      (measures && phrase.last.normal !== 'robustness') ||
      /^(out)?perform/.test(phrase.first.normal) ||
      (role === 'noun' && /^(and|,)$/.test(before(clause.words, phrase.first).at(-1)?.normal ?? '')))
  );
}

const SWEEPING = pattern('universally|globally');
const WHEREVER = pattern('^ ,? (wherever|whatever|anywhere|worldwide) ((?!,|.|<NUM>) _){0,6} (?=.|$)');
const QUANTIFIED = pattern(`(any|every|all) ${MODIFIER}{1,4}`);
const SPANS = pattern('^ from');

export function narrowAll(reading: Reading, { range, phrase, clause }: ReachAssertion): Edit[] {
  const sweeping = SWEEPING.find(phrase.tokens);
  if (sweeping) return replaceWords(reading, sweeping, 'more widely');
  if (range?.breadth !== 'all') return [];
  const rest = after(reading.tokens, range.last);
  if (!QUANTIFIED.test(range.tokens))
    return replaceWords(reading, range, SPANS.test(rest) ? 'in settings' : 'elsewhere');
  const echo = WHEREVER.find(rest);
  const narrowed = QUANTIFIED.all(clause.words.filter(({ index }) => index >= range.first.index)).flatMap(
    ({ first, last }) => {
      const isMany = isPlural(last) || last.normal === 'data';
      const plural = isMany ? [] : replaceWords(reading, only(last), `${last.text.replace(/(?<![aeiou])y$/, 'ie')}s`);
      return [...replaceWords(reading, only(first), 'other'), ...plural];
    },
  );
  return [...narrowed, ...(echo ? removeWords(reading, echo) : [])];
}
