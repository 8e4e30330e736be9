import { after, before } from '../grammar/neighbours';
import { pattern } from '../grammar/pattern';
import { isOnlyExamined } from '../grammar/stance';
import { headPhraseOf } from '../grammar/subject';
import type { Clause, Token } from '../reading';
import {
  CALIBRATED_THING,
  CALIBRATION_CHECK,
  CALIBRATION_PLOT,
  DISCRIMINATION,
  DRAWN,
  GAP,
  MISCALIBRATION,
  NO_MISCALIBRATION,
  OBSERVED,
  PREDICTED,
} from '../vocabulary/calibration';
import { LABORATORY } from '../vocabulary/designs';
import { ADVERB, BE, SHARE } from '../vocabulary/function-words';
import { HEDGE } from '../vocabulary/stances';
import { EXPLICIT, FROM_PLOT, IMPLICIT, TRUSTED_RISKS } from './calibration-forms';
import { isDrawnFrom, observed, type Place } from './worded';
import type { CalibrationAssertion } from './wording-types';

const PAIRED_WITH_DISCRIMINATION = pattern(
  'discrimination (,|and){1,2} _{0,2} (agreement|consistency|fit|goodness of fit) (?!among|across|with _? (reader+|expert+|*ologists))',
);
const FINDS_FAULT = pattern(MISCALIBRATION);
const PLOT = pattern(
  `${CALIBRATION_PLOT}|calibration (and|,) _{1,3} (curve+|plot+|analysis|analyses)|lemeshow|spiegelhalter`,
);
const BY_PLOT = pattern('(by|to|(?<=<NOUN>) (in|on)) (the|bootstrap)? (_{1,2} and)? calibration (curve+|plot+)');
const RELATIVE = pattern('^ (that|which) (was|were) _{1,2}');
const LOOKS_BACK = pattern('(match|correspondence|agreement) $');
const IS_DRAWN = pattern(DRAWN);
const HAS_CAVEAT = pattern('not (rule out|exclude) miscalibration');
const RANKS_PATIENTS = pattern(`^ the? ${DISCRIMINATION} $`);
const IS_HEDGED = pattern(HEDGE);
const HAS_CHECK = pattern(CALIBRATION_CHECK);
const HAS_PREDICTED = pattern(PREDICTED);
const HAS_OBSERVED = pattern(OBSERVED);
const IS_LABORATORY = pattern(LABORATORY);
const IS_EQUIPMENT = pattern(`${CALIBRATED_THING} $`);
const DESCRIBES_EQUIPMENT = pattern(`^ ${CALIBRATED_THING}`);
const DENIES_FAULT = pattern(NO_MISCALIBRATION);
const NO_DIFFERENCE = pattern(`(did|do|does|${BE}) not ${ADVERB}{0,2} (differ|different|deviate)`);
const FALLS_SHORT = pattern(`^ ${ADVERB}? (poorly|less|badly)`);
/** Methods explain how a plot is read: "a slope of 1 indicates perfect calibration". */
const EXPLAINS = pattern(
  `(indicates|indicate|indicating|represents|represent|representing|denotes|denoting|means|reflects|implies|corresponds|signifies|considered|defined|regarded)`,
);
const REPORTS_FIGURE = pattern(`(?<!can _{0,14}|calibrated _{1,14}) ${SHARE} (?!_? can)`);
const DEFINES = pattern(
  '^ _ calibration (means|implies|requires) $|^ (the|an|a) (ideal|perfect) calibration|refers to|(is|was) defined|how (well|closely)|(extent|degree) to which',
);
const YARDSTICK = pattern(
  `(lower|smaller) _{0,2} (score+|values|error+) (indicate+|mean+|reflect+)|(of|near|to|than|above|below|>|<|=) (1|0|1.0|one|zero|0.05)|(diagonal|dashed|dotted|ideal|45 _?|gray|grey|solid) line|closer|points (on|near|close)|perfect (calibration|agreement|prediction)`,
);

/** The clause's claim that calibration is good, if it makes one. */
export function calibrationAssertions({ clause, sentence }: Place): CalibrationAssertion[] {
  const { words } = clause;
  const checked = HAS_CHECK.test(sentence) || PAIRED_WITH_DISCRIMINATION.test(words);
  const trusts = TRUSTED_RISKS.test(words);
  // In "tracked the rates that were observed", the second party stands in the next clause.
  const relative = RELATIVE.find(sentence.filter(({ start }) => start >= clause.span.end))?.tokens ?? [];
  const parties = LOOKS_BACK.test(clause.subjectWords) ? sentence : [...clause.subjectWords, ...words, ...relative];
  const compares = HAS_PREDICTED.test(parties) && HAS_OBSERVED.test(parties) && !IS_DRAWN.test(parties);
  const denial =
    DENIES_FAULT.find(words) ??
    (compares ? NO_DIFFERENCE.find(words) : undefined) ??
    nonSignificantMisfit(clause, sentence);
  if ((!checked && !compares && !denial && !trusts) || IS_LABORATORY.test(sentence)) return [];
  if (HAS_CAVEAT.test(sentence)) return [];
  if (IS_EQUIPMENT.test(headPhraseOf(clause.subjectWords)) || explainsHowToRead(clause, sentence)) return [];

  if (denial) {
    // The "not" is part of this claim, and does not weaken it.
    const said = observed(clause, denial, denial.first === clause.verb ? 'verb' : 'noun');
    const firmness = IS_HEDGED.test(before(words, denial.first)) ? 'hedged' : 'asserted';
    return [{ ...said, stance: said.stance === 'negated' ? firmness : said.stance, kind: 'calibration' }];
  }
  const fromPlot = (BY_PLOT.test(words) || isDrawnFrom(clause, PLOT)) && !FINDS_FAULT.test(words);
  const forms = [
    ...EXPLICIT,
    ...((checked || compares) && !RANKS_PATIENTS.test(headPhraseOf(clause.subjectWords)) ? IMPLICIT : []),
    ['adjective', TRUSTED_RISKS] as const,
    ...(fromPlot ? FROM_PLOT : []),
  ];
  const claims = forms.flatMap(([role, form]) => form.all(words).map((match) => observed(clause, match, role)));
  const claim = claims.find(({ phrase }) => {
    const rest = after(words, phrase.last);
    const used =
      before(words, phrase.first).some(({ normal }) => normal === 'used') ||
      (clause.passive && /^fit/.test(phrase.first.normal) && !isDrawnFrom(clause.parent, PLOT));
    return !used && !DESCRIBES_EQUIPMENT.test(rest) && !FALLS_SHORT.test(rest) && !isOnlyExamined(clause, phrase.first);
  });
  if (!claim) return [];
  if (ONLY_SEEMS.test(before(words, claim.phrase.first))) return [{ ...claim, stance: 'hedged', kind: 'calibration' }];
  // "Our well calibrated score may help" takes its calibration for granted.
  const isGranted =
    claim.stance === 'hedged' &&
    claim.phrase.first.index < (clause.verb?.index ?? 0) &&
    IS_DEFINITE.test(before(words, claim.phrase.first));
  return [{ ...claim, stance: isGranted ? 'asserted' : claim.stance, kind: 'calibration' }];
}

const ONLY_SEEMS = pattern('(appear+|seem+) to ((?!,|and|but) _){1,6} $');
const IS_DEFINITE = pattern('(our|this|the) (<ADJ> (and|,)?)? $|with (its|their) ((?!,) _){0,6} $');

const TESTS_MISFIT = pattern(
  `^ the? (${GAP} between the? (${PREDICTED} _{0,3} and the? ${OBSERVED}|${OBSERVED} _{0,3} and the? ${PREDICTED})|
  hosmer and? lemeshow (goodness of fit)? (test+|statistic+)|spiegelhalter)`,
);
const NOT_SIGNIFICANT = pattern(
  '(was|were) (not statistically? significant|statistically? (nonsignificant|non significant|insignificant))',
);

/** "The Hosmer-Lemeshow test was not significant" is offered as proof of calibration. */
const nonSignificantMisfit = ({ link, subjectWords, words }: Clause, sentence: Token[]) =>
  link !== 'subordinate' && TESTS_MISFIT.test(subjectWords) && !FINDS_FAULT.test(sentence)
    ? NOT_SIGNIFICANT.find(words)
    : undefined;

function explainsHowToRead(clause: Clause, sentence: Token[]): boolean {
  const reportsResult = clause.link === 'participle' && clause.tense === 'past' && clause.parent?.passive === false;
  const general =
    clause.topic === 'generic' &&
    clause.verb !== undefined &&
    !REPORTS_FIGURE.test(clause.words) &&
    !PLOT.test(clause.subjectWords) &&
    !(HAS_OBSERVED.test(clause.words) && HAS_PREDICTED.test(clause.subjectWords));
  return (
    general || DEFINES.test(clause.words) || (!reportsResult && EXPLAINS.test(clause.words) && YARDSTICK.test(sentence))
  );
}
