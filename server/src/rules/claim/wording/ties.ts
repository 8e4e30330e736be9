// What ties a sentence to particular data. A rewrite that named a test there could move a result to it.
import type { DesignAssertion } from '../../../prose/assertions/wording-types';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { isBe } from '../../../prose/grammar/verbs';
import type { Reading, Token } from '../../../prose/reading';
import type { Words } from '../../../prose/rewriting/words';
import { DATA_NOUN, TESTING_VERB } from '../../../prose/vocabulary/designs';
import { ADVERB, BE, COUNT, MODIFIER } from '../../../prose/vocabulary/function-words';
import { PERFORMANCE } from '../../../prose/vocabulary/merit';
import { SITE_NOUN } from '../../../prose/vocabulary/places';
import type { TestScope } from '../../../scope/types';
import type { ClaimInput } from '../../rule';
import { agreementOf } from '../findings/agreement';
import { candidatesIn } from '../findings/candidates';
import { testsCalledIn } from '../named-tests';
import { claimsOf } from './claims';

export const besides = ({ tokens }: Reading, { first, last }: Words): Token[] =>
  tokens.filter(({ index }) => index < first.index || index > last.index);

/** Decimals and percentages, as opposed to counts and years. */
export const figuresIn = (text: string): number => text.match(/\d+[.·]\d+|[=<>] ?\.\d+|\d ?%/g)?.length ?? 0;

export const givesFigure = ({ text, tokens }: Reading): boolean => figuresIn(text) > 0 || MEASURED.test(tokens);

const MEASURED = pattern(`${PERFORMANCE} (of|was|were|=) <NUM>`);

/** A count of patients or records, which belongs to the source that the sentence gives for it. */
export const givesCount = (tokens: Token[]): boolean => COUNTS.test(tokens);

const COUNTS = pattern(
  `n = <NUM>|(?!one) (?<!<PROPN>|,) <NUM> (?!,|and|or|to|year+|month+|week+|day+|hour+|h|fold|lead) (${MODIFIER}|<NUM>){0,7} (${DATA_NOUN}|women|men|children|people|*s)|
  , <NUM> (patients|cases|participants)`,
);

/** A hospital, country, database or period that the data came from. */
export const namesSource = (tokens: Token[]): boolean => SOURCES.test(tokens);

const SOURCES = pattern(
  `(?<!based) (from|at|on|using|in) the? (${MODIFIER}|and){0,3} (?!<MODEL>) <PROPN> (?!patients|_{0,3} (model+|score+|nomogram+|curve+))|
  (from|at|in (a|the|our|${COUNT})) ((?!,|.|<VERB>) _){0,4} ${SITE_NOUN}|<PROPN> _? (cohort+|dataset+|database+|data|registry|trial|benchmark+)|
  (cohort+|dataset+|set+|sample|sites|centers) \\( <PROPN>|public|publicly|nationwide|international|(diverse|multiple|several) _? (datasets|cohorts|databases|trials|studies)|
  (from|between|in|during|since|\\() <PROPN>? (19*|20*) (?!${DATA_NOUN})`,
);

export const REPORTS = pattern(
  `(?<!(${BE}|we|and) ${ADVERB}{0,2}) confirm+|confirm+ that|show+|suggest+|reveal+|demonstrate+|indicate+|yield+|achieve+|outperform+|good|(?<!as) well|high (?!risk|grade|dose|resolution)|robust*|perform|performs|
  gap|drop+|dropped|fell|decline+|decrease+|differ|differed|differences|similar*|comparable|consistent|maintain+|uniform*|stable|with _{1,3} (results|success|performance)|(validated|verified) that`,
);
const ACTS = pattern(
  `${TESTING_VERB}|develop+|build+|derive+|construct+|establish+|train+|create+|use+|include+|enroll+|collect+|present+|propose+|undergo+`,
);

/** Whether the sentence tells how the model did, which may be false of any other test. */
export const givesFinding = ({ tokens, clauses }: Reading): boolean =>
  REPORTS.test(tokens) ||
  clauses.some(
    ({ link, tense, verb, topic }) =>
      link !== 'participle' && tense === 'past' && topic !== 'authors' && verb && !isBe(verb) && !ACTS.test([verb]),
  );

const FIRST = pattern('the first (time|_{0,6} to (be|have)|_{0,3} $)');

/** Nobody has checked that the model is "the first" under any other design. */
export const claimsFirst = ({ tokens }: Reading, { first }: Words): boolean => FIRST.test(before(tokens, first));

/** The data of "built and tested on 900 patients" are the whole study's. */
export const BUILT_TOO = pattern('(train+|develop+|build+|derive+|construct+|create+|establish+) ,? and (*ly and)? $');

const NAMED = pattern('(?!external*|temporal*|prospective*|multi*|independent) <PROPN>');

/** Whether the sentence gives a figure, a count or a source for the design that these words name. */
export function isTiedBeside(reading: Reading, words: Words): boolean {
  const [own, rest] = [reading.tokens.slice(words.first.index, words.last.index + 1), besides(reading, words)];
  return givesFigure(reading) || givesCount(rest) || namesSource(rest) || NAMED.test(own);
}

/** The tests that the clause names, or that have all its sentence's figures, so that only the design can be wrong. */
export function testsMisnamed({ reading, scope }: ClaimInput, { clause, sites }: DesignAssertion): TestScope[] {
  const called = sites ? [] : testsCalledIn(clause.tokens, scope);
  if (called.length > 0) return called;
  const figures = claimsOf(reading, 'figure');
  // One digit agrees too easily.
  if (!figures.some(({ point }) => point.decimals > 1 || point.value >= 10) || namesSource(reading.tokens)) return [];
  return scope.tests.filter((test) =>
    figures.every((said) =>
      candidatesIn({ test }, said, scope.design).some(({ figure }) => agreementOf(said, figure) === 'agrees'),
    ),
  );
}

const LATER_SOURCE = pattern(
  '^ ,? (and|or|plus|versus|vs|as well as) (?!<ADV>? <VERB>|we|it|they) ((?!,|;|<AUX>) _){0,12} (from|at|in|of|<PROPN>)',
);

/** "90 scans from four clinics and 20 from WardBase": without these words, the later source would claim both. */
export const precedesSource = ({ tokens }: Reading, { last }: Words): boolean =>
  LATER_SOURCE.test(after(tokens, last, 16));

const SHIFT = pattern(
  '(generalization|domain|performance) gap|(data|dataset|domain|distribution*|covariate) shift+|drift+',
);
/** "We assessed its accuracy and drift" reports no finding. */
const LOOKS_AT = pattern(`(evaluated|assessed|examined|measured) (its|their|the)? (${MODIFIER}|,|and){0,12} $`);
const reportsShift = (tokens: Token[]) =>
  SHIFT.all(tokens).some(({ first }) => !LOOKS_AT.test(before(tokens, first, 14)));
const SET_AGAINST = pattern('<NUM> %? retrospectively');
const OVER_TIME = pattern(
  `over time|(later|subsequent|following) _? (year+|month+)|(19*|20*) _{0,6} ${TESTING_VERB} _{0,4} (19*|20*)`,
);
const ABROAD = pattern('internationally');
const SET_APART = pattern('(geographically|temporally) _{0,2} (distinct|separate|different) from');
const BY_SITE = pattern(`leave one ${SITE_NOUN} out _{0,2} \\(`);
const LIKENED = pattern(
  `(similar|comparable|close|equivalent) (to|with) (that|those) _{1,4} (internal|holdout|held out|training|development|derivation)`,
);

/** With no figure to keep, such a sentence says only that a second test went as well as the first. */
export const onlyLikens = (reading: Reading): boolean => LIKENED.test(reading.tokens) && !givesFigure(reading);

/** Whether the rest of the sentence would still tell of the design once its name was gone. */
export function restsOnDesign(reading: Reading, { design, marker }: DesignAssertion): boolean {
  const { tokens } = reading;
  if (BY_SITE.test(tokens)) return true;
  if (design === 'prospective') return SET_AGAINST.test(tokens);
  if (design === 'multicentre') return ABROAD.test(tokens);
  const hasTwoSources =
    namesSource(tokens.slice(0, marker.first.index)) && namesSource(tokens.slice(marker.last.index + 1));
  return (
    reportsShift(tokens) || SET_APART.test(tokens) || (design === 'temporal' ? OVER_TIME.test(tokens) : hasTwoSources)
  );
}
