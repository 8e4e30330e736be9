import type { Edit } from '../../common/text';
import { after, before } from '../../prose/grammar/neighbours';
import { pattern } from '../../prose/grammar/pattern';
import { baseOf, formOf } from '../../prose/grammar/verbs';
import type { Assertion, AssertionBase, Clause, Reading } from '../../prose/reading';
import { insertBefore, only, replaceWords } from '../../prose/rewriting/words';
import { ADVERB } from '../../prose/vocabulary/function-words';
import * as planning from '../../prose/vocabulary/plans';
import type { Scope, TestScope } from '../../scope/types';
import type { ClaimRule } from '../rule';
import { reportIn } from './findings/reported';
import { testsNamedIn } from './named-tests';
import { licenceFor } from './wording/axis-licence';
import { isUnreadable, namesOf, pointTo, quoteClaim } from './wording/claims';
import { testsWithDesign } from './wording/designs';
import { offer, offerHedge, offerScopedSentences } from './wording/offers';

const PLANNING = pattern(planning.PLANNING);

export const notYetTested: ClaimRule = {
  code: 'claim/not-yet-tested',
  summary: 'A sentence reports a test that has yet to be run.',
  severity: 'warning',
  *check(input) {
    const { reading, scope } = input;
    if (!scope.tests.some(({ planned }) => planned) || isUnreadable(scope, ['type', 'status'])) return;
    for (const clause of reading.clauses) {
      const [premature] = reading.assertions
        .filter((said) => said.clause === clause && said.subject === 'this-study' && said.stance === 'asserted')
        .sort((a, b) => a.span.start - b.span.start)
        .map((said) => ({ said: said as Assertion | AssertionBase, tests: testsNeeded(said, reading, scope) }))
        .concat(reportIn(clause, reading, scope))
        .filter(({ tests }) => tests.length > 0 && tests.every(({ planned }) => planned));
      if (!premature || PLANNING.test(clause.words)) continue;
      const { said, tests } = premature;
      const isReach = 'kind' in said && said.kind === 'reach';
      yield {
        span: said.span,
        message: `${quoteClaim(reading, said)} reads as done, but it rests on ${namesOf(tests)}. Word it as a plan, or set \`status: completed\` once the test has been run.`,
        related: pointTo(tests, 'status', 'This test is planned'),
        rewrites: () => [
          ...(isReach
            ? offerHedge(reading, said)
            : offer('Word it as a plan', reading.clauses.at(-1) === clause && asPlan(reading, clause))),
          ...offerScopedSentences(input),
        ],
      };
      return;
    }
  },
};

const PERFECT = pattern(`^ (has|have) ${ADVERB}? (?<been> been)?`);

const FOUND = pattern(planning.FOUND);

const isDone = ({ tense, verb }: Clause) => tense === 'past' || (verb !== undefined && PERFECT.test([verb]));
const finds = ({ words, verb, stance }: Clause) =>
  stance === 'asserted' && verb !== undefined && FOUND.test([verb, ...after(words, verb, 2)]);

/** The tests that must have been run for the assertion to be true. */
function testsNeeded(said: Assertion, { clauses }: Reading, scope: Scope): TestScope[] {
  const { clause } = said;
  if (said.kind === 'reach') {
    const { range } = said;
    const licences = range?.axes.map((axis) => licenceFor(axis, range, scope)) ?? [];
    return range
      ? licences.flatMap(({ verdict, tests }) => (verdict === 'licensed' ? tests : []))
      : testsNamedIn(clause.tokens, scope);
  }
  const named = testsNamedIn(clause.tokens, scope);
  if (said.kind === 'tested') return named.length > 0 || said.isResult ? named : scope.tests;
  if (said.kind === 'design') {
    // In "…by the prospective cohort, which confirmed it", the next clause reports.
    const next = clauses.find(({ parent, link }) => parent === clause && /^(relative|complement)$/.test(link));
    const isLast = said.phrase.last.index >= (clause.words.at(-1)?.index ?? 0) - 3;
    const reports = isDone(clause) || (isLast && next !== undefined && isDone(next) && finds(next));
    return reports || (finds(clause) && clause.subjectWords.includes(said.phrase.first))
      ? testsWithDesign(said, scope)
      : [];
  }
  if (!isDone(clause)) return [];
  return said.kind === 'figure' || said.kind === 'calibration' || said.kind === 'comparison' ? named : [];
}

const AN_ACT = pattern(
  'tested|validated|evaluated|assessed|applied|scored|performed|conducted|used|enrolled|recruited|collected|included|underwent|served|comprised',
);

/** Only an act can be put in the future. A result would become a prophecy. */
function asPlan(reading: Reading, clause: Clause): Edit[] | undefined {
  const { verb, words } = clause;
  if (!verb) return undefined;
  const group = [verb, ...after(words, verb, 3)];
  if (!AN_ACT.test(group) || (verb.normal === 'performed' && clause.topic !== 'authors')) return undefined;
  const perfect = PERFECT.find(group);
  if (perfect?.groups.been) return replaceWords(reading, perfect, 'will be');
  if (/^(was|were|is|are)$/.test(verb.normal)) return replaceWords(reading, only(verb), 'will be');
  const adverb = before(words, verb).at(-1);
  const opening = adverb?.tag === 'ADV' ? adverb : verb;
  if (clause.passive) return insertBefore(reading, opening, 'will be');
  const main = perfect ? group.find((word) => word !== verb && word.tag === 'VERB') : verb;
  const base = main && formOf(main) === 'past' ? baseOf(main) : undefined;
  if (!main || !base) return undefined;
  const will = perfect ? replaceWords(reading, only(verb), 'will') : insertBefore(reading, opening, 'will');
  return [...will, ...replaceWords(reading, only(main), base)];
}
