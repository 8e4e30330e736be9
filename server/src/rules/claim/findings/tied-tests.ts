// Which tests one claim is about, where its sentence may say something else of another.
import { perObject } from '../../../common/per-object';
import { pattern } from '../../../prose/grammar/pattern';
import type { AssertionBase, Token } from '../../../prose/reading';
import { SITE_NOUN } from '../../../prose/vocabulary/places';
import { MODEL_NOUN } from '../../../prose/vocabulary/subjects';
import type { Scope, TestScope } from '../../../scope/types';
import type { ClaimInput } from '../../rule';
import { testsCalledIn, testsNamedIn } from '../named-tests';
import { testsDescribedIn } from './described';
import { tokensBefore } from './previous';
import { referentsIn } from './referents';
import { inVersion, twinsOf, type Version, versionMeant } from './versions';

/** `development` is for a claim that is only about where the model was made. */
type Tie = { tests: TestScope[]; isOfEach: boolean } | 'development';

const CONTRAST = pattern(
  `but (?!also)|whereas|while|although|though|yet|before (?!.|testing|being|use|applying|it was (applied|tested|used))|until|unlike|except|;|(,|and) (not|then)|, and (the|a|an|we|it)|
   and <ADV>? <ADJ> (?=in|at)|
   and <ADV>? (poor|poorer|worse|lower|less|fell|dropped|declined|deteriorated|overestimat*|underestimat*)`,
);
const END_OF_PHRASE = pattern(
  ', (?!and|but|<PROPN>|internal|external|temporal|test|validation)|(as|that|those) (in|at)',
);
const EXCEPTING = '(except|exception|(apart|aside) from|other than|but one|outside (?=<PROPN>))';
const MAKES_EXCEPTION = pattern(EXCEPTING);
const SET_AGAINST = pattern(`(in contrast (to|with)|unlike|${EXCEPTING}) ((?!,) _){0,8}|than (in|at) ((?!,) _){1,3}`);
const SOME_PLACE = pattern(`(in|at) (the|our|one) (?!same) _{0,3} (${SITE_NOUN}|set|cohort)`);

/**
 * The words nearest the claim that name a place decide: its own phrase, its clause, its sentence, and then the
 * sentence before. `opposed` holds words that name what it is set against.
 */
export function testsTiedTo(said: AssertionBase, input: ClaimInput, opposed: readonly Token[] = []): Tie {
  const { reading, scope } = input;
  const tie = placeOf(said, input, [...opposed, ...SET_AGAINST.all(reading.tokens).flatMap(({ tokens }) => tokens)]);
  if (tie === 'development') return tie;
  const adapted = scope.tests.filter(({ adaptation }) => adaptation === 'adapted');
  const version = adapted.length > 0 ? versionOf(said, input) : 'frozen';
  if (!tie) return { tests: version === 'adapted' ? adapted : scope.tests, isOfEach: false };
  const tests = inVersion(tie.tests, version, scope);
  const isOfEither = version === 'either' && tests.some((test) => twinsOf(test, scope).length > 1);
  return { tests, isOfEach: tie.isOfEach && !isOfEither && !MAKES_EXCEPTION.test(reading.tokens) };
}

/** The same, for a claim that is no truer of development than of any test. */
export function testsMeantBy(said: AssertionBase, input: ClaimInput): TestScope[] {
  const tie = testsTiedTo(said, input);
  return tie === 'development' ? input.scope.tests : tie.tests;
}

/** Less the internal tests, unless there are no others. */
export function awayFromHome(tests: TestScope[]): TestScope[] {
  const away = tests.filter(({ test }) => test.type !== 'internal');
  return away.length > 0 ? away : tests;
}

function placeOf({ clause, span }: AssertionBase, input: ClaimInput, opposed: Token[]): Tie | undefined {
  const { reading, scope } = input;
  const upTo = (end: number, tokens: readonly Token[]) =>
    tokens.filter((token) => token.start < end && !opposed.includes(token));
  const onwards = reading.tokens.filter(({ start }) => start >= span.start);
  const turn = CONTRAST.find(onwards.slice(1))?.first.start ?? Infinity;
  const laterVerb = clause.verb && clause.verb.start >= span.end ? clause.verb.start : Infinity;
  const end = Math.min(turn, laterVerb, clause.span.end, END_OF_PHRASE.find(onwards)?.first.start ?? Infinity);
  const phrase = upTo(end, onwards);
  const own = upTo(turn, clause.tokens);
  const near =
    tieOf(phrase, scope) ?? tieOf(upTo(span.start, own), scope) ?? tieOf(own, scope) ?? describedIn(own, scope);
  if (near) return near;
  // A claim with a place of its own does not borrow another clause's.
  if (AT_A_SITE.test(own)) return { tests: awayFromHome(scope.tests), isOfEach: false };
  if (SOME_PLACE.test(own)) return undefined;
  const sentence = upTo(turn, reading.tokens);
  return namedIn(sentence, scope) ?? (POINTS_BACK.test(sentence) ? placeBefore(input) : undefined);
}

function describedIn(tokens: Token[], scope: Scope): Tie | undefined {
  const tests = testsDescribedIn(tokens, scope);
  return tests.length > 0 ? { tests, isOfEach: false } : undefined;
}

const AT_A_SITE = pattern(
  `(at|to) (the|a|an) (?!same) _{0,3} ${SITE_NOUN}|(new|other|second|different) (${SITE_NOUN}|country|countries)|abroad`,
);
const POINTS_BACK = pattern(
  `there (?!<AUX>|appear+|seem+)|there (?<=<NOUN> _)|(this|that|these) (${SITE_NOUN}|cohort|setting|population|country|patients|period)`,
);

function placeBefore(input: ClaimInput): Tie | undefined {
  const tests = inVersion(testsNamedIn(tokensBefore(input), input.scope), 'frozen', input.scope);
  return tests.length === 1 ? { tests, isOfEach: true } : undefined;
}

/** The words that say which version of the model a claim is about. A contrast within them leaves that open. */
function versionOf({ clause }: AssertionBase, input: ClaimInput): Version {
  const { clauses } = input.reading;
  const preface = clauses[0]?.link === 'subordinate' && clauses[1] === clause ? clauses[0].tokens : [];
  const words = [
    ...preface,
    ...(clause.link === 'relative' ? (clause.parent?.tokens ?? []) : clause.parent ? clause.subjectWords : []),
    ...clause.tokens,
    ...(clauses.find(({ parent, link }) => parent === clause && link === 'complement')?.tokens ?? []),
  ];
  return versionMeant(CONTRAST.test(clause.tokens.slice(2)) ? [] : words, input);
}

const JUST_ONE = pattern(
  'one|another|(?<!either|each|any|every|neither) (external|outside|temporal) _? (cohort|set|sample|site|hospital|center) (?!<NOUN>)',
);

/** "At one external site" may rest on any of them. */
function namedIn(tokens: Token[], scope: Scope) {
  const tests = testsNamedIn(tokens, scope);
  const isOneOfThem =
    tests.length > 1 &&
    JUST_ONE.test(tokens) &&
    testsCalledIn(tokens, scope).length === 0 &&
    new Set(tests.map(({ test }) => test.type)).size === 1;
  return tests.length > 0 ? { tests, isOfEach: !isOneOfThem } : undefined;
}

const EVERY_SITE =
  pattern(`(at|in|across|throughout) (both|all|each|every|either|any) (of? the)? <NUM>? (participating|study|test|validation)?
 (${SITE_NOUN}|units|cohort|cohorts|tests|sets|datasets|countries|periods)|^ (no|neither) ${SITE_NOUN}`);
const HELD_OUT = pattern('(held out|hold out|holdout) <PROPN>? (set|sample|data|patients)');
const AT_HOME = pattern('(?<=calibrated|good|well) at home');
const LEAVES_HOME = pattern(
  `validat*|test*|both|and|as|than|to (?!<PROPN>)|that|those|with|from|outside|beyond|<PROPN> ((?!the|our|this|,) _)? ${MODEL_NOUN}|
   developed|trained|derived|fitted|built`,
);

const frozenElsewhere = perObject((scope: Scope) => {
  const run = scope.tests.filter(({ test, planned }) => test.type !== 'internal' && !planned);
  return inVersion(run, 'frozen', scope);
});

function tieOf(tokens: Token[], scope: Scope): Tie | undefined {
  const named = namedIn(tokens, scope);
  if (named) return named;
  const away = frozenElsewhere(scope);
  const every = EVERY_SITE.find(tokens)?.tokens[1]?.normal;
  const found = [
    every && (!/both|either/.test(every) || away.length <= 2) ? away : [],
    HELD_OUT.test(tokens) ? scope.tests.filter(({ test }) => test.type === 'internal' && test.split === 'random') : [],
  ].find(({ length }) => length > 0);
  if (found) return { tests: found, isOfEach: true };
  const isAtHome = AT_HOME.test(tokens) || (referentsIn(tokens, scope).development && !LEAVES_HOME.test(tokens));
  return isAtHome ? 'development' : undefined;
}
