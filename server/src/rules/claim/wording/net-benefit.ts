// Holds a decision-curve finding against the net benefit that the tests showed.
import { isEstimated } from '../../../common/estimate';
import { formatPercent } from '../../../common/format';
import type { Edit } from '../../../common/text';
import type { UseAssertion } from '../../../prose/assertions/wording-types';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { formOf, isBe } from '../../../prose/grammar/verbs';
import type { Reading } from '../../../prose/reading';
import { lastWordOf } from '../../../prose/rewriting/clauses';
import { asImpression } from '../../../prose/rewriting/impression';
import { removeLastItem } from '../../../prose/rewriting/lists';
import { asSuggestion } from '../../../prose/rewriting/proof';
import { insertAfter, replaceWords } from '../../../prose/rewriting/words';
import { COMPARATIVE, SHOWING_VERB, SUPERLATIVE } from '../../../prose/vocabulary/merit';
import type { Scope, TestScope } from '../../../scope/types';
import { testName } from '../../../scope/wording';
import type { ClaimFault, ClaimInput, Rewrite } from '../../rule';
import { testsMeantBy } from '../findings/tied-tests';
import { isUnreadable, namesOf, pointTo, quoteClaim } from './claims';
import { withoutAnalysis } from './missing-analysis';
import { lastResort, offer, offerHedge, offerScopedSentences } from './offers';
import { asUnsettled } from './unsettled';

interface Thresholds {
  from: number;
  to: number;
}

export function judgeNetBenefit(input: ClaimInput, said: UseAssertion): ClaimFault | 'unchecked' | undefined {
  const { reading, scope } = input;
  const tests = testsMeantBy(said, input);
  if (isUnreadable(scope, ['results'])) return undefined;
  if (tests.some(({ availability }) => availability === 'unavailable')) return 'unchecked';
  const stated = thresholdsIn(reading.text);
  const judged = tests
    .map((test) => ({ test, points: decisionPoints(test, scope) }))
    .filter(({ points }) => points.length > 0);
  const holds = (points: Point[], { from, to }: Thresholds) => {
    const covered = points.filter(({ threshold }) => threshold >= from && threshold <= to);
    return covered.length > 0 && covered.every(({ wins }) => wins);
  };
  if (stated && judged.some(({ points }) => holds(points, stated))) return undefined;

  const fault = (finding: string, rewrites: ClaimFault['rewrites']): ClaimFault => ({
    span: said.span,
    message: `${quoteClaim(reading, said)} reports a decision-curve finding, but ${finding}`,
    related: pointTo(tests, 'results', 'The figures of this test'),
    rewrites,
  });
  if (judged.length === 0) {
    return fault(
      'the protocol has no net benefit to set against treating all and treating none. Give the predictions, or word it as a possibility.',
      () => softenFinding(input, said),
    );
  }
  const [best] = judged.flatMap(({ test, points }) => longestWin(points).map((range) => ({ test, range })));
  if (!best)
    return fault(
      `in ${namesOf(judged.map(({ test }) => test))} the model never beats both treating all and treating none. Drop the claim.`,
      () => offerScopedSentences(input),
    );
  const [from, to] = [formatPercent(best.range.from), formatPercent(best.range.to)];
  const where = from === to ? `at a threshold of ${from}` : `at thresholds from ${from} to ${to}`;
  const last = lastWordOf(said.clause);
  return fault(
    `in ${testName(best.test)} the model beats both treating all and treating none only ${where}. State those thresholds.`,
    () => offer('State the thresholds', !stated && last && insertAfter(last, where)),
  );
}

/** What a model did may only have appeared so. What a curve showed is rather suggested. */
function softenFinding({ reading, scope }: ClaimInput, finding: UseAssertion): Rewrite[] {
  const said = pastThresholds(finding);
  if (!said) return [];
  const { tense, link, topic, verb, words } = said.clause;
  const dropped = [
    ...withoutAnalysis(reading, scope, said),
    ...offer('Drop the finding', removeLastItem(reading, said)),
    ...asUnsettled(reading, said),
  ];
  const suggested = offer('Word it as a possibility', asSuggested(reading, said));
  const impression = offer('Word it as an impression', asImpression(reading, said));
  const hedged = offerHedge(reading, said);
  const isSeen = topic !== 'results' || isBe(verb) || said.role !== 'noun' || RANKS.test(words);
  return tense === 'past' && link !== 'complement' && isSeen
    ? [...dropped, ...suggested, ...impression, ...hedged]
    : [...dropped, ...hedged, ...lastResort(impression)];
}

const SETS_THRESHOLDS = pattern('^ (if|when)');
const GIVES = pattern(`(?<=, _{1,14}) ${SHOWING_VERB} (?=_{1,3} $)`);

/** "If the threshold was over 5%" is no finding to soften, but what follows its comma may be. */
function pastThresholds(said: UseAssertion): UseAssertion | undefined {
  const { clause, phrase } = said;
  if (!SETS_THRESHOLDS.test(clause.words)) return said;
  const verb = GIVES.find([...before(clause.words, phrase.first, 20), phrase.first])?.first;
  const tense = verb && formOf(verb) === 'past' ? 'past' : 'present';
  if (!verb) return undefined;
  const lead = before(clause.words, verb, 20);
  const subjectWords = lead.slice(lead.findLastIndex(({ normal }) => normal === ',') + 1);
  return { ...said, role: 'verb', clause: { ...clause, verb, subjectWords, tense, link: 'main', passive: false } };
}

const CURVE_SHOWS = pattern(
  `(dca|decision curve+ (analysis|analyses)?) also? (?<verb> ${SHOWING_VERB}) (?<finding> a? (?<rank> higher|greater|larger) net benefit) (?!and|,)`,
);
const THAN_RIVAL = pattern('^ than (?!that|those|did|for|with|in|<VERB>)');

/** "DCA showed higher net benefit than age" becomes "DCA suggested that net benefit may be higher than with age". */
function asSuggested(reading: Reading, { clause }: UseAssertion): Edit[] | undefined {
  const { verb, finding, rank } = CURVE_SHOWS.find(clause.words)?.groups ?? {};
  if (!verb || !finding || !rank) return undefined;
  const than = THAN_RIVAL.find(after(clause.words, finding.last));
  return [
    ...asSuggestion(reading, verb),
    ...replaceWords(reading, finding, `that net benefit may be ${rank.first.normal}`),
    ...(than ? insertAfter(than.first, 'with') : []),
  ];
}

const RANKS = pattern(`${COMPARATIVE}|${SUPERLATIVE}`);

interface Point {
  threshold: number;
  /** Whether the model beats both treating all and treating none. */
  wins: boolean;
}

function decisionPoints({ figures: { curves, performance } }: TestScope, { design }: Scope): Point[] {
  if (curves?.decision)
    return curves.decision.map(({ threshold, model, treat_all }) => ({
      threshold,
      wins: model > Math.max(0, treat_all),
    }));
  const { net_benefit: benefit, events, subjects } = performance ?? {};
  const { threshold: typed, scale } = design.variables.prediction ?? {};
  const threshold =
    typed !== undefined && scale === 'percent' ? typed / 100 : scale === 'probability' ? typed : undefined;
  if (!isEstimated(benefit) || threshold === undefined || events === undefined || !subjects) return [];
  const treatAll = events / subjects - ((1 - events / subjects) * threshold) / (1 - threshold);
  return [{ threshold, wins: benefit.estimate > Math.max(0, treatAll) }];
}

function longestWin(points: Point[]): Thresholds[] {
  const runs: Thresholds[] = [];
  for (const [index, { threshold, wins }] of points.entries()) {
    const run = points[index - 1]?.wins ? runs.at(-1) : undefined;
    if (wins && run) run.to = threshold;
    else if (wins) runs.push({ from: threshold, to: threshold });
  }
  return runs.sort((a, b) => b.to - b.from - (a.to - a.from)).slice(0, 1);
}

const NUMBER = String.raw`(\d{1,3}(?:\.\d{1,4})?) ?(%)?`;
const THRESHOLDS = new RegExp(String.raw`threshold\D{0,45}?${NUMBER}(?: ?(?:-|–|to|and) ?${NUMBER})?`, 'i');

function thresholdsIn(text: string): Thresholds | undefined {
  const [, from, firstSign, to = from, secondSign] = THRESHOLDS.exec(text) ?? [];
  const scale = firstSign || secondSign || Number(to) > 1 ? 100 : 1;
  return from === undefined ? undefined : { from: Number(from) / scale, to: Number(to) / scale };
}
