import { after, before } from '../grammar/neighbours';
import { pattern, phraseOf } from '../grammar/pattern';
import type { Clause, Token } from '../reading';
import { CONSTANCY, EVERYWHERE, HOLDING_NOUN, INPUT_OR_TARGET, STAYS_THE_SAME } from '../vocabulary/axes';
import { MISCALIBRATION } from '../vocabulary/calibration';
import { MAKING_VERB } from '../vocabulary/designs';
import { LINKING_VERB, PREPOSITION } from '../vocabulary/function-words';
import { PERFORMANCE, SHOWING_VERB } from '../vocabulary/merit';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { holdingWords, MEASURES_MODEL } from './holding-forms';
import type { RangeReader } from './range';
import { isDisclaimed, reach } from './reach-words';
import { holderThroughout } from './throughout';
import { isAboutModel, worded } from './worded';
import type { Range, ReachAssertion, Worded } from './wording-types';

/** Words that only say that the model performs, and claim a reach through their range: "accurate across vendors". */
export function holdingClaims(clause: Clause, ranges: RangeReader): ReachAssertion[] {
  const { words, verb, topic, subjectWords } = clause;
  const predicate = verb ? words.filter((word) => word.index >= verb.index - Number(word.tag === 'ADV')) : words;
  if (
    topic === 'results' &&
    !isAboutModel(clause) &&
    !MEASURES_MODEL.test(subjectWords) &&
    !OF_THE_MODEL.test(predicate)
  )
    return [];
  const said = holdingWords(clause, predicate);
  const compounds = ranges.compoundsIn(words).flatMap((range) => compoundClaim(clause, range, said));
  const everywhere = ANYWHERE.all(predicate).map((match): Range => ({ ...match, axes: [], breadth: 'all' }));
  const spanning = [...ranges.rangesIn(words, false), ...everywhere].flatMap((range) => {
    if (range.breadth === 'named' || mayBeItsTask(range, predicate)) return [];
    if (ALL_EXPERIMENTS.test(range.tokens) && BEATS_RIVALS.test(predicate)) return [];
    const holder = holderOf(clause, range, said) ?? holderThroughout(clause, range);
    // In a report of results, "all hospitals" are the study's own.
    const own = clause.tense === 'past' && range.axes.length > 0 && /^(all|every)$/.test(range.tokens[1]?.normal ?? '');
    return holder ? reach(holder, false, own ? { ...range, breadth: 'several' } : range) : [];
  });
  const invariant = spanning.length > 0 ? spanning : said.flatMap((one) => invariantOver(one, ranges));
  const claims = [...invariant, ...compounds];
  return claims.length > 0 ? claims : heldThroughChange(clause, said, ranges);
}

/** Said of a contest with other methods, these are the settings of the study's own experiments. */
const ALL_EXPERIMENTS = pattern('^ _ all the? (settings|scenarios) $');
const BEATS_RIVALS = pattern('outperform+|surpass+');
const ANYWHERE = pattern(EVERYWHERE);
const OF_THE_MODEL = pattern(
  `(${HOLDING_NOUN}|${PERFORMANCE}) of (the|our) _{0,2} ${MODEL_NOUN}|(consistent|stable|robust) _? (performance|accuracy|discrimination)`,
);

const NAMES_TEST = pattern('^ (validation|evaluation+|testing|test|tests|experiments) (?!is|are|remain+)');
const IS_CLAIMED = pattern(`${LINKING_VERB}|${SHOWING_VERB}|${MAKING_VERB}`);

/** "Cross-site robustness" and "is vendor-agnostic". */
function compoundClaim(clause: Clause, range: Range, said: Worded[]): ReachAssertion | [] {
  const noun = said.find(({ phrase }) => phrase.first.index === range.last.index + 1);
  if (noun) return reach({ ...noun, phrase: phraseOf([...range.tokens, ...noun.phrase.tokens]) ?? range }, true, range);
  // The design of a cross-site test is judged by its type.
  const namesTest = NAMES_TEST.test(after(clause.words, range.last)) && range.axes[0]?.name !== 'institution';
  const isClaimed = /^(cross|inter)/.test(range.first.normal)
    ? namesTest
    : IS_CLAIMED.test(before(clause.words, range.first));
  return isClaimed ? reach(worded(clause, range, 'adjective'), true, range) : [];
}

/** What follows these belongs to an aim or to another model. */
const TURNS_AWAY = pattern(
  'to (ensure|improve|enhance|achieve|assess|evaluate|promote|enable)|than _{1,4} (used|developed|reported)',
);

const WHEN_TESTED = pattern('^ (even? when)? (tested|evaluated|applied) $');

/** The nearest words before the range or, where the range opens the clause, the first after it. */
function holderOf({ words, verb }: Clause, range: Range, said: Worded[]): Worded | undefined {
  const leadsToRange = ({ phrase }: Worded) =>
    phrase.first.index <= range.first.index &&
    range.first.index - phrase.last.index < 12 &&
    !TURNS_AWAY.test(words.filter(({ index }) => index > phrase.last.index && index < range.first.index));
  const isFronted =
    verb && range.last.index < verb.index && (range.first === words[0] || WHEN_TESTED.test(before(words, range.first)));
  return said.findLast(leadsToRange) ?? (isFronted ? said[0] : undefined);
}

const SPANS = pattern('^ (across|regardless|irrespective|(?!with|using) _ all)');

const IS_INPUT_OR_TARGET = pattern(INPUT_OR_TARGET);
const SAYS_CONSTANT = pattern(CONSTANCY);

/** "Accurate for different tumour types" and "predicts growth over time" may only say what the model predicts. */
const mayBeItsTask = ({ axes, tokens }: Range, predicate: Token[]) =>
  axes.length > 0 &&
  axes.every(({ name, words }) => /^(spectrum|treatment|time)$/.test(name) || IS_INPUT_OR_TARGET.test(words.tokens)) &&
  !SPANS.test(tokens) &&
  !SAYS_CONSTANT.test(predicate);

const INVARIANT =
  pattern(`^ _{0,2}? (equally|just as|unaffected|insensitive|invariant|agnostic|independent (?=of)|not (affected|influenced|depend)|also (?=accurate|valid|reliable))
  _{0,3}? (?<settings> ${PREPOSITION} ((?!<VERB>|<AUX>|which|that|while|whereas|than) _){1,12})`);

/** "Equally" and "insensitive" claim a reach in themselves, so any axis that follows is the range, however it is worded. */
function invariantOver(said: Worded, ranges: RangeReader): ReachAssertion[] {
  const { words } = said.clause;
  const around = [...before(words, said.phrase.first, 1), said.phrase.first, ...after(words, said.phrase.first, 18)];
  const settings = INVARIANT.find(around)?.groups.settings;
  const range = settings && ranges.bareAxesIn(settings.tokens);
  return range ? [reach(said, false, range)] : [];
}

const STAYS = pattern(STAYS_THE_SAME);
/** A fault that recurs, or a method that was kept the same. */
const ADMITS_OR_DESCRIBES = pattern(
  `consistently (${MISCALIBRATION}|miss+|fail+|misclassif*|underperform*|worse|lower|struggle+)|(sample+|draw+|weight+|split|divide+|distribute+) equally|
  (kept|held|left|fixed|assume+) _{0,3} (constant|unchanged)|(architecture|threshold+|hyperparameters|weights|coefficients|protocol) _{1,4} (constant|unchanged)`,
);

/** Words that say performance stayed the same need only a contrast of settings after them, in whatever shape. */
function heldThroughChange(clause: Clause, said: Worded[], ranges: RangeReader): ReachAssertion[] {
  const { words, verb } = clause;
  if (!verb || ADMITS_OR_DESCRIBES.test(words)) return [];
  const stays = STAYS.all(words).find(({ first }) => first.index >= verb.index - 1);
  const range = stays && ranges.contrastIn(after(words, stays.last, 30));
  if (!stays || !range || range.first.index - stays.last.index > 11 || isDisclaimed(clause, stays)) return [];
  if (TURNS_AWAY.test(words.filter(({ index }) => index > stays.last.index && index < range.last.index))) return [];
  // "Accurately" is said of one setting as readily as of many.
  if (stays.first.tag === 'ADV' && mayBeItsTask(range, [])) return [];
  const holder = said.findLast(({ phrase }) => phrase.first.index < range.first.index);
  const isDenial = stays.first.normal === 'not';
  if (holder) return [reach(holder, false, range)];
  return isDenial
    ? []
    : [reach(worded(clause, stays, /^(VERB|ADV)$/.test(stays.first.tag) ? 'verb' : 'adjective'), false, range)];
}
