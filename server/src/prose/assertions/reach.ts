import { pattern } from '../grammar/pattern';
import { headPhraseOf } from '../grammar/subject';
import type { Clause, Token } from '../reading';
import { DOES_ITS_TASK, GENERALISING_ADJECTIVE, HOLDING_NOUN } from '../vocabulary/axes';
import { MAKING_VERB, READERS } from '../vocabulary/designs';
import { ADVERB, BE, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PERFORMANCE, PROVING_VERB, SHOWING_VERB } from '../vocabulary/merit';
import { MODEL_NOUN, NOT_A_MODEL } from '../vocabulary/subjects';
import { generalisingClaims } from './generalising';
import { holdingClaims } from './holding';
import type { RangeReader } from './range';
import { reach, SPANS_ALL } from './reach-words';
import { isAboutModel, type Place, worded } from './worded';
import type { Range, ReachAssertion } from './wording-types';

/** Claims that the model's performance reaches beyond the data it was scored on. */
export function reachAssertions({ clause }: Place, ranges: RangeReader): ReachAssertion[] {
  const harmless = harmlessChange(clause, ranges);
  if (harmless) return [harmless];
  if (!concernsPerformance(clause)) return [];
  const general = generalisingClaims(clause, ranges);
  if (general.length > 0) return general;
  // What the authors did across settings is no claim, but what they offer for any setting is.
  const isMereAct = clause.topic === 'authors' && !SHOWS.test(clause.words);
  const offers = isMereAct && OFFERS.test(clause.words);
  return holdingClaims(clause, ranges)
    .filter(({ generalises, range }) => !isMereAct || (offers && (generalises || isOpen(range))))
    .slice(0, 1);
}

const isOpen = (range?: Range) => range && (range.breadth === 'all' || (!range.count && SPANS_ALL.test(range.tokens)));

const ON_PERFORMANCE = `(the|its|our)? ${MODIFIER}{0,3} (?!results) (${PERFORMANCE}|efficiency)`;
const AFFECTS = `(affect+|influence+|impair+|degrade+|alter+|impact+) ${ON_PERFORMANCE}`;
const CHANGE_IN_PERFORMANCE = `(effect|impact|influence|change|difference|differences|drop|loss|decline) (on|in|of) ${ON_PERFORMANCE}`;
const HAS_NO_EFFECT = pattern(`(?<=^ neither _{1,16}) ${AFFECTS}|(did|does|do) not ${ADVERB}? ${AFFECTS}|
  (have+|cause+) (no|little|negligible) ${MODIFIER}? ${CHANGE_IN_PERFORMANCE}|(did|does|do) not (cause|have|lead to) (a|any)? ${MODIFIER}? ${CHANGE_IN_PERFORMANCE}`);
const NO_DIFFERENCE = pattern(
  `^ (there ${BE}|we (found|observed|saw))? no ${ADVERB}? ${MODIFIER}? ${CHANGE_IN_PERFORMANCE}`,
);

/** "Slice thickness did not affect accuracy": the axis is the subject, and the denial is the claim. */
function harmlessChange(clause: Clause, ranges: RangeReader): ReachAssertion | undefined {
  const [noEffect, noDifference] = [HAS_NO_EFFECT.find(clause.words), NO_DIFFERENCE.find(clause.words)];
  const denial = noEffect ?? noDifference;
  const range = noEffect
    ? ranges.bareAxesIn(clause.subjectWords)
    : noDifference &&
      ranges.rangesIn(clause.words, false).find(({ axes, breadth }) => axes.length > 0 && breadth !== 'named');
  if (!denial || !range || !/^(asserted|negated)$/.test(clause.stance) || clause.parent?.stance === 'negated')
    return undefined;
  return reach({ ...worded(clause, denial, 'verb'), stance: 'asserted' }, false, range);
}

const OF_PERFORMANCE = pattern(
  `${PERFORMANCE}|findings|comparisons|analysis|analyses|ablation+|experiment+|evaluation+|validation|test|tests|testing|generaliz*|${HOLDING_NOUN}`,
);
const IS_MADE_HERE = pattern('^ (our|the (proposed|learned|learnt|resulting|trained))');
/** "This design ensures robust performance". */
const POINTS_AT_PERFORMANCE = pattern(
  `(^ (this|these|its)|our) _{0,14} (${PERFORMANCE}|generaliz*|robustness)|make+ (the|our) ${MODIFIER}{0,2} ${MODEL_NOUN}|${SHOWING_VERB} ${ANY_PRAISE} (generaliz*|transferability|transportability)|
  (?<!${BE}) (maintain+|preserve+|retain+|sustain+) the? (model 's?|predictive) ${PERFORMANCE}`,
);
/** Whatever is said to generalise or to be robust is taken for the model, unless it is known to be something else. */
const ONLY_OF_MODELS = pattern(
  `generalize+ (?!in)|generalizab*|generalization|transportab*|universality|robust|robustness|robustly|accurate|accurately|reproducible|invariant|perform+ (well|*ly)|outperform+|(?<!${BE}) (achieve+|maintain+|retain+|yield+) _{0,4} ${PERFORMANCE}`,
);
const IS_NO_MODEL = pattern(
  `(challenge+|problem+|differences|variability|assay+|questionnaire+|measurements|${NOT_A_MODEL}|${READERS}) $`,
);
const OF_OUR_MODEL =
  pattern(`(generaliz*|robustness|applicability|universality) _{0,2} of (the|our) _{0,2} ${MODEL_NOUN}|(the|our) _? ${MODEL_NOUN} with ${ANY_PRAISE} _{0,3} generaliz*|
  ^ _{0,4} a single ${MODEL_NOUN}|, a single _? ${MODEL_NOUN}`);
/** "Segmentation stays stable" can only be said of the study's own. */
const IS_ITS_TASK = pattern(
  `(?<!cancer|case|disease|tumor|tumour|outcome|event) (?!diagnosis) ${DOES_ITS_TASK} quality? $`,
);
const IS_ITS_WORK = pattern(
  `(segmentation quality|(?<=<NOUN>|<PROPN>) segmentation|(?<=automat*|<PROPN>) _? (detection|classification|grading)|^ classification|(predictive|discriminative) ability|(?<=^ (the|this|its)|performance) (advantage|gain)|deep features|(predictor|caller|network)) $|^ the (predicted|learned)`,
);
const STAYS_GOOD = pattern(`(remain+|stay+|is|was) ${ADVERB}? (accurate|stable|consistent|robust|reliable) across`);
const IS_MODEL = pattern(`${MODEL_NOUN} $`);
const YIELDS = pattern('yield+|produce+|result+ in|lead+ to');
const OF_SOMETHING_ELSE = pattern(
  `^ (the|our|this) study? (sample|cohort|population) $|effect|effects|estimate|(?<=the|our|these) estimates|association+|odds|hazard|^ (the|an) ideal|^ our _{0,3} ${NOT_A_MODEL} $`,
);
const OFFERS = pattern(`(${MAKING_VERB}|offer+|provide+|describe+) _{1,12} ${MODEL_NOUN}`);
const YIELDS_MODEL = pattern(`${GENERALISING_ADJECTIVE} ${MODIFIER}{0,3} ${MODEL_NOUN}`);
const GIVES_COUNT = pattern('<NUM>');
const SHOWS = pattern(`${PROVING_VERB}|show+|achieve+|observe+|find+`);

const mayBeModel = ({ topic, tense, words }: Clause, head: Token[]) =>
  (topic === 'thing' && ONLY_OF_MODELS.test(words)) ||
  ((topic === 'thing' || tense === 'past') && IS_ITS_WORK.test(head));

function concernsPerformance(clause: Clause): boolean {
  const head = headPhraseOf(clause.subjectWords);
  if (OF_SOMETHING_ELSE.test(head)) return false;
  return (
    (clause.topic === 'thing' && POINTS_AT_PERFORMANCE.test(clause.words)) ||
    (mayBeModel(clause, head) && !IS_NO_MODEL.test(head)) ||
    OF_OUR_MODEL.test(clause.words) ||
    (IS_ITS_TASK.test(head) && STAYS_GOOD.test(clause.words)) ||
    (clause.link === 'relative' &&
      IS_MODEL.test(head) &&
      clause.parent !== undefined &&
      YIELDS.test(clause.parent.words)) ||
    (clause.link === 'complement' && clause.parent?.topic !== 'generic' && YIELDS_MODEL.test(clause.words)) ||
    (YIELDS.test(clause.verb ? [clause.verb] : []) &&
      YIELDS_MODEL.test(clause.words) &&
      GIVES_COUNT.test(clause.subjectWords)) ||
    isAboutModel(clause) ||
    clause.topic === 'authors' ||
    OF_PERFORMANCE.test(head) ||
    (clause.topic === 'thing' && (clause.parent?.topic === 'authors' || IS_MADE_HERE.test(head))) ||
    (!clause.verb && clause.words.at(-1)?.normal !== '.')
  );
}
