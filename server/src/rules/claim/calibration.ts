import { type Estimated, hasInterval, isEstimated } from '../../common/estimate';
import { formatMetric, METRICS, type Metric } from '../../evidence/performance/metrics';
import type { Performance } from '../../evidence/performance/types';
import type { CalibrationAssertion } from '../../prose/assertions/wording-types';
import { pattern } from '../../prose/grammar/pattern';
import { SITE_NOUN } from '../../prose/vocabulary/places';
import type { TestScope } from '../../scope/types';
import { testName } from '../../scope/wording';
import type { ClaimFault, ClaimInput, ClaimRule } from '../rule';
import { testsTiedTo } from './findings/tied-tests';
import { mentionsPlace } from './named-tests';
import { denyCalibration, softenCalibration, stateCalibration } from './wording/calibration-rewrites';
import { claimsOf, isUnreadable, namesOf, pointTo, quoteClaim } from './wording/claims';
import { CALIBRATION_RATIOS, hasCalibration } from './wording/lacking';

/** A slope or O/E ratio within this margin is conventionally taken as good. */
export const MARGIN = { lower: 0.8, upper: 1.25 };

export const calibration: ClaimRule = {
  code: 'claim/calibration',
  summary: "A sentence praises the model's calibration, and the figures are missing or do not agree.",
  severity: 'warning',
  *check(input) {
    if (isUnreadable(input.scope, ['results'])) return;
    for (const said of claimsOf(input.reading, 'calibration')) {
      const fault = judge(input, said);
      if (fault) yield fault;
    }
  },
};

const ONLY_DEVELOPMENT = pattern(
  '^ (?!_{0,60} (validat*|test*|both|external*|internal*)) _{0,60} (training|development|derivation) (set|cohort|data|sample|group)',
);

const OF_SEVERAL = pattern(`both|(all|each|every) _{0,3} (${SITE_NOUN}|cohort+|set+|test+)`);

function judge(input: ClaimInput, said: CalibrationAssertion): ClaimFault | 'unchecked' | undefined {
  const { reading, scope } = input;
  const tied = testsTiedTo(said, input);
  const { tests: meant, isOfEach } = tied === 'development' ? { tests: scope.tests, isOfEach: false } : tied;
  const isOfDevelopment = tied === 'development' || ONLY_DEVELOPMENT.test(reading.tokens);
  const tests = meant.filter(({ planned }) => !planned);
  if (meant.length > 0 && tests.length === 0) return undefined;
  if (tests.some(({ availability }) => availability === 'unavailable')) return 'unchecked';

  const claim = `${quoteClaim(reading, said)} says that predicted and observed values agree`;
  const scored = tests
    .map((test) => ({ test, scores: scoresMeant(test, said) }))
    .filter(({ scores }) => hasCalibration(scores));
  if (scored.length === 0) {
    if (isOfDevelopment && tests.some(({ figures }) => hasCalibration(figures.development))) return undefined;
    return {
      span: said.span,
      message: `${claim}, but the protocol has no calibration figure${tests.length > 0 ? ` for ${namesOf(tests)}` : ''}. Give the predictions, or \`calibration_slope\` and \`oe_ratio\` under \`results\`.`,
      related: pointTo(tests, 'results', 'No calibration figure here'),
      rewrites: () => softenCalibration(input, said),
    };
  }
  if (isOfDevelopment) return undefined;

  // A claim that names its tests, or speaks of them all, needs each of them. One that names none may rest on any.
  const doubts = scored.map(({ test, scores }) => ({ test, ...worstOf(scores) })).sort((a, b) => b.level - a.level);
  const doubt = isOfEach ? doubts[0] : doubts.at(-1);
  if (!doubt?.metric || !doubt.figure) return undefined;
  const { test, metric, figure, level } = doubt;
  const shown = `in ${testName(test)} the ${METRICS[metric].label} is ${formatMetric(metric, figure)}`;
  const margin = `${MARGIN.lower} to ${MARGIN.upper}`;
  return {
    span: said.span,
    severity: level === OUTSIDE ? undefined : 'info',
    message:
      level === OUTSIDE
        ? `${claim}, but ${shown}, outside ${margin}. Report the figure instead.`
        : `${claim}, but that is inconclusive: ${shown}, and its interval leaves ${margin}. Report the figure with its interval.`,
    related: pointTo([test], test.test.data ? 'data' : 'results', 'The source of this figure'),
    rewrites() {
      // What one test showed cannot be said of several.
      if (scope.tests.length > 1 && OF_SEVERAL.test(said.clause.tokens)) return [];
      return [
        ...stateCalibration(reading, said, metric, figure),
        ...(level === OUTSIDE ? denyCalibration(reading, said) : softenCalibration(input, said)),
      ];
    },
  };
}

/** The figures of the site or subgroup that the clause names, or else the test's own. */
function scoresMeant({ figures }: TestScope, { clause }: CalibrationAssertion): Performance | undefined {
  const parts = [...Object.entries(figures.sites ?? {}), ...Object.entries(figures.subgroups ?? {})];
  const part = parts.find(
    ([name, scores]) => name.length > 2 && hasCalibration(scores) && mentionsPlace(clause.tokens, name),
  );
  return part?.[1] ?? figures.performance;
}

const [WITHIN, INCONCLUSIVE, OUTSIDE] = [0, 1, 2];
const isOutside = (value: number) => value < MARGIN.lower || value > MARGIN.upper;

function worstOf(scores: Performance | undefined): { level: number; metric?: Metric; figure?: Estimated } {
  const judged = CALIBRATION_RATIOS.flatMap((metric) => {
    const figure = scores?.[metric];
    if (!isEstimated(figure)) return [];
    if (isOutside(figure.estimate)) return { level: OUTSIDE, metric, figure };
    return hasInterval(figure) && (isOutside(figure.lower) || isOutside(figure.upper))
      ? { level: INCONCLUSIVE, metric, figure }
      : [];
  });
  return judged.sort((a, b) => b.level - a.level)[0] ?? { level: WITHIN };
}
