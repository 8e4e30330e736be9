import type { Estimated } from '../../../common/estimate';
import { type Edit, insertion, textAt } from '../../../common/text';
import { formatMetric, METRICS, type Metric } from '../../../evidence/performance/metrics';
import type { CalibrationAssertion } from '../../../prose/assertions/wording-types';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { isBe } from '../../../prose/grammar/verbs';
import type { Clause, Reading } from '../../../prose/reading';
import { asUnproved, hasPluralSubject, removeClause } from '../../../prose/rewriting/clauses';
import { asImpression } from '../../../prose/rewriting/impression';
import {
  OPENING_PRAISE,
  removeEpithet,
  removeLastItem,
  removeListItem,
  removeSecondModifier,
} from '../../../prose/rewriting/lists';
import { removeWords, replaceWords, takesAn } from '../../../prose/rewriting/words';
import { DATA_NOUN } from '../../../prose/vocabulary/designs';
import { ANY_PRAISE, SHOWING_VERB } from '../../../prose/vocabulary/merit';
import type { ClaimInput, Rewrite } from '../../rule';
import { lacksCalibration } from './lacking';
import { withoutAnalysis } from './missing-analysis';
import { offer, offerDisclaimer } from './offers';
import { asAssessed } from './only-assessed';
import { figuresIn } from './ties';
import { asUnsettled } from './unsettled';

/** With no figure to quote, the sentence may give up the praise or say how things seemed. */
export function softenCalibration({ reading, scope }: ClaimInput, said: CalibrationAssertion): Rewrite[] {
  const { clause, phrase, role } = said;
  if (IS_TEST_RESULT.test(phrase.tokens) && NAMES_TEST.test(reading.tokens))
    return offer('Say what the test cannot show', withCaveat(reading, clause));
  const rest = after(reading.tokens, phrase.last, 40);
  const hasFigure = figuresIn(textAt(reading.text, clause.span)) > 0;
  // The items that stay keep the ending, unless that would hand their figure to another set.
  const isItem =
    role !== 'verb' &&
    !isInSubject(said) &&
    (ENDS_ITEM.test(rest) || (SHARED_ENDING.test(rest) && !(hasFigure && NAMES_SET.test(rest))));
  const isBare = BARE_PRAISE.test(reading.tokens) && !IS_PLOT.test(reading.tokens);
  // A figure of the author's own shows that calibration was looked at.
  const isUnmeasured = lacksCalibration(scope) && !OWN_FIGURE.test(rest);
  return [
    ...withoutAnalysis(reading, scope, said),
    ...offer('Drop the praise', removeSecondModifier(reading, said)),
    ...offer(
      'Drop the praise',
      isItem
        ? removeListItem(reading, clause, phrase, role === 'noun' ? 'noun' : 'modifier')
        : phrase.last.normal === 'calibrated' &&
            !SINGLES_OUT.test(before(clause.words, phrase.first)) &&
            !/^(better|best)$/.test(phrase.first.normal) &&
            (removeEpithet(reading, said) ?? (DESCRIBES_OUTPUT.test(rest) && removeWords(reading, phrase))),
    ),
    ...offer('Drop the praise', removeLastItem(reading, said)),
    ...offer('Drop the praise', role === 'verb' && withoutItem(reading, clause)),
    ...offer('Drop the praise', onlyPraises(reading, said) && removeClause(reading, clause)),
    ...(isBare ? offerDisclaimer(reading, clause) : []),
    ...offer('Say that it is still to be shown', asUnproved(reading, said)),
    ...(isUnmeasured && !hasFigure ? asUnsettled(reading, said) : []),
    ...offer('Say only that it was assessed', asAssessed(reading, said)),
    ...offer('Word it as an impression', asImpression(reading, said)),
  ];
}

/** "Calibration and usefulness were seen" would be left with the wrong verb. */
const isInSubject = ({ clause, phrase }: CalibrationAssertion) =>
  clause.subjectWords[0] === phrase.first && clause.verb?.normal === 'were';

const LISTED = pattern('(?<=and|,) calibration (?=.|,|and|in|for)');

/** "was better in both discrimination and calibration" keeps the discrimination. */
function withoutItem(reading: Reading, clause: Clause): Edit[] | undefined {
  const item = LISTED.find(clause.words);
  return item && removeListItem(reading, clause, item, 'noun');
}

const OWN_FIGURE = pattern(
  '(slope+|intercept+|brier|lemeshow|hl|p|error+|ece|ratio|chi|χ2|χ) _{0,5} <NUM>|(expected|observed) <NUM> ,',
);
/** "Was the best calibrated model" would be left saying nothing. */
const SINGLES_OUT = pattern('(is|was|are|were) the $');
const IS_TEST_RESULT = pattern('^ ((was|were) _{0,2} *significant $|pass+|no)');
const NAMES_TEST = pattern('test+|lemeshow|statistic+|*significant|p (=|>)');

/** A test's result is a fact, so it takes a caveat and no hedge. */
function withCaveat({ tokens }: Reading, clause: Clause): Edit[] | undefined {
  const last = clause.tokens.findLast(({ text }) => !/^[.,;]$/.test(text));
  if (!last || !/^[.,;]$/.test(tokens[last.index + 1]?.text ?? '.')) return undefined;
  return [insertion(last.end, ', which does not rule out miscalibration')];
}

const ADDS_PRAISE = pattern(`^ ,? and also? (${SHOWING_VERB}|was|were|is|are) (a|an)? <ADV>? ${ANY_PRAISE}? $`);
const ENDS_SENTENCE = pattern('^ .? $');

/** "…and showed good calibration", at the end of a sentence that mostly says something else. */
const onlyPraises = ({ tokens }: Reading, { clause, phrase }: CalibrationAssertion) =>
  clause.link === 'verb' &&
  clause.parent?.link === 'main' &&
  clause.words.length < tokens.length / 2 &&
  ADDS_PRAISE.test(before(clause.words, phrase.first)) &&
  ENDS_SENTENCE.test(after(tokens, phrase.last));

const ENDS_ITEM = pattern('^ (. $|and|, (?!respectively))');
const SHARED_ENDING = pattern('^ (in|on|at|for|across|among|than|compared|when) (?!_{0,2} calibration)');
const NAMES_SET = pattern(`^ _{0,6} (${DATA_NOUN}|analysis|analyses|than|compared) (?<!patients)`);
const DESCRIBES_OUTPUT = pattern('^ _? (estimates|probabilities|predictions|distributions|scores) (?!.)');
const BARE_PRAISE = pattern(`^ ((?!and|,) _){1,5} (is|was|are|were) <ADV>? (${ANY_PRAISE}|well? calibrated) .? $`);
const IS_PLOT = pattern('calibration (curve+|plot+|analysis|chart+|graph+)');

/** Puts the study's own figure where the praise was. */
export function stateCalibration(
  reading: Reading,
  said: CalibrationAssertion,
  metric: Metric,
  figure: Estimated,
): Rewrite[] {
  const { label } = METRICS[metric];
  const isQuoted = QUOTES_RATIO.test(reading.tokens);
  return offer(`Report the ${label}`, !isQuoted && withFigure(reading, said, label, formatMetric(metric, figure)));
}

const QUOTES_RATIO = pattern('(slope|ratio) (of|was|=|,)? <NUM>');

/** Where a figure shows that it was not good, and the sentence has no room for that figure or has it already. */
export function denyCalibration(reading: Reading, said: CalibrationAssertion): Rewrite[] {
  const { clause, phrase } = said;
  const praise = OPENING_PRAISE.find(phrase.tokens);
  const remained = REMAINED.find(before(clause.words, phrase.first));
  const plain = hasPluralSubject(clause) ? 'were' : 'was';
  const edits =
    phrase.last.normal === 'calibrated'
      ? replaceWords(
          reading,
          { first: (remained ?? phrase).first, last: phrase.last },
          `${remained ? `${plain} ` : ''}imperfectly calibrated`,
        )
      : praise && replaceWords(reading, praise, 'imperfect');
  return offer('Say that it fell short', edits);
}

const REMAINED = pattern('(remained|stayed) $');

const LINKED = pattern(`(?<verb> was|were|is|are|remained|remains) (also|still)? $`);
const ARTICLE = pattern('(a|an|the) $');
const OBJECT_OF = pattern(`(${SHOWING_VERB}|and|but) (a|an|the)? $`);
const PAIR = pattern(
  '^ (between|of|with) (?=_{0,8} (observ*|actual*|predict*|estimat*|expect*|reality|true|real|ideal|diagonal)) ((?!in|at|on|for|among|across|within|,|.|\\() _){1,14}',
);
const CALIBRATION_SUBJECT = pattern("^ (the|its)? (model 's?)? calibration (?!and|curve+|plot+)");

function withFigure(
  reading: Reading,
  { clause, phrase, role }: CalibrationAssertion,
  label: string,
  value: string,
): Edit[] | undefined {
  const lead = before(clause.words, phrase.first);
  const figure = `${takesAn(label) ? 'an' : 'a'} ${label} of ${value}`;
  const linked = LINKED.find(lead);
  if (role === 'adjective' && linked && phrase.last.normal === 'calibrated') {
    return replaceWords(reading, { first: linked.first, last: phrase.last }, `${hadIn(clause)} ${figure}`);
  }
  const subject = CALIBRATION_SUBJECT.find(clause.subjectWords);
  if (role === 'adjective' && linked && subject) {
    return [...replaceWords(reading, subject, `the ${label}`), ...replaceWords(reading, phrase, value)];
  }
  const pair = PAIR.find(after(clause.tokens, phrase.last, 15));
  if (role === 'noun' && OBJECT_OF.test(lead)) {
    return replaceWords(reading, { first: (ARTICLE.find(lead) ?? phrase).first, last: (pair ?? phrase).last }, figure);
  }
  // "Predicted risks agreed well with observed risks".
  if (pair?.first.normal !== 'with' || clause.link !== 'main' || !clause.verb) return undefined;
  const first = isBe(clause.verb) ? clause.verb : phrase.first;
  return replaceWords(reading, { first, last: pair.last }, `${hadIn(clause)} ${figure}`);
}

const hadIn = (clause: Clause) => (clause.tense === 'past' ? 'had' : hasPluralSubject(clause) ? 'have' : 'has');
