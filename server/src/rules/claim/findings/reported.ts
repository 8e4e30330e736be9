import { isAboutModel } from '../../../prose/assertions/worded';
import { after } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { headPhraseOf, isBackground, NAMES_MODEL } from '../../../prose/grammar/subject';
import type { Clause, Reading } from '../../../prose/reading';
import { ADVERB } from '../../../prose/vocabulary/function-words';
import * as planning from '../../../prose/vocabulary/plans';
import { MODEL_NOUN } from '../../../prose/vocabulary/subjects';
import type { Scope } from '../../../scope/types';
import { testsCalledIn } from '../named-tests';

const FOUND = pattern(planning.FOUND);
const VERDICT = pattern(planning.VERDICT);
const DONE = pattern(planning.DONE);
const OF_STUDY = pattern(planning.OF_STUDY);
const OF_RESULTS = pattern(planning.OF_RESULTS);
const IS_PERFECT = pattern(`^ (has|have) ${ADVERB}? (been|<VERB>)`);
const OF_FINDINGS = pattern(
  `${planning.VERDICT}|${MODEL_NOUN}|that|conclusion+|estimates|function|parameters|this|its`,
);
/** What something led to is not said to have been done. */
const PURPOSE = pattern('(?<!shown|found|proved|proven|used|on|put) to (<VERB>|set|plan|design|test)');
const WAS_SHOWN = pattern(`^ (the ${MODEL_NOUN}|<MODEL>{1,4}) has <ADV>? been <ADV>? (shown|found)`);
const OUR_PROSPECTIVE = pattern(
  '(our|the|this) prospective (study|cohort|evaluation|validation|test|data|phase|arm|results)',
);

/** A clause that names a planned test, and says that it found something, that it was done or how the model did in it. */
export function reportIn(clause: Clause, reading: Reading, scope: Scope) {
  const { words, subjectWords, subject, stance, tense } = clause;
  // The tagger takes the "show" of "the results show that" for a noun.
  const verb = clause.verb ?? FOUND.find(words.slice(-1))?.first;
  // "Has been shown to" mostly cites others, but nobody else has run this study's test.
  const isOwn = subject === 'this-study' || (WAS_SHOWN.test(words) && !isBackground({ ...reading, section: [] }));
  if (!verb || !isOwn || stance !== 'asserted') return [];
  const purpose = PURPOSE.find(words)?.first.index ?? Infinity;
  const said = [...new Set([...subjectWords, ...words])].filter(({ index }) => index < purpose);
  const prospective = OUR_PROSPECTIVE.test(said) ? scope.tests.filter(({ test }) => test.timing === 'prospective') : [];
  const named = testsCalledIn(said, scope).filter(({ planned }) => planned);
  const group = [verb, ...after(words, verb, 4)];
  const isPast = tense === 'past' || IS_PERFECT.test(group);
  const isOfModel = isAboutModel(clause) || OF_RESULTS.test(headPhraseOf(subjectWords));
  const isOfStudy = clause.topic === 'authors' || OF_STUDY.test(subjectWords);
  const finds = FOUND.test(group) && (isOfModel || (isOfStudy && !clause.passive && OF_FINDINGS.test(reading.tokens)));
  const judges =
    VERDICT.test(isPast ? words : after(words, verb, 30)) &&
    (isOfModel || (isPast && (isOfStudy || NAMES_MODEL.test(words))));
  const wasDone = isPast && ((isOfModel && !clause.passive) || ((isOfModel || isOfStudy) && DONE.test(words)));
  const reports = finds || judges || wasDone;
  return reports
    ? [{ said: { span: verb, clause, subject, stance }, tests: named.length > 0 ? named : prospective }]
    : [];
}
