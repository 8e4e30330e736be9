// Rewords a design that the study lacks. Only a bare statement of testing takes the study's own design in its place:
// a figure, a count or a named source must never pass to a test in the protocol.
import type { Edit } from '../../../common/text';
import type { DesignAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { formsOf } from '../../../prose/grammar/inflection';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { formOf } from '../../../prose/grammar/verbs';
import type { Reading } from '../../../prose/reading';
import { asOutstanding } from '../../../prose/rewriting/outstanding';
import { asOpenQuestion } from '../../../prose/rewriting/question';
import { insertBefore, removeWords, replaceWords, together, type Words } from '../../../prose/rewriting/words';
import { DATA_NOUN, TESTING_VERB } from '../../../prose/vocabulary/designs';
import { ADVERB, DETERMINER, MODIFIER } from '../../../prose/vocabulary/function-words';
import { ANY_PRAISE } from '../../../prose/vocabulary/merit';
import type { TestScope } from '../../../scope/types';
import { testName } from '../../../scope/wording';
import type { ClaimInput, Rewrite } from '../../rule';
import { detach, dropMarker, withoutLabel, withoutPlaces } from './detach';
import { lastResort, offer, testsToCite } from './offers';
import { dropOtherSet, isContrasted, NAMES_DATA, NAMES_TEST } from './other-set';
import { mentionOf } from './set-names';
import { keepLastPlace, replacePlace, sitePhraseOf, TESTS, withContrast } from './site-rewrites';
import {
  claimsFirst,
  givesFigure,
  givesFinding,
  isTiedBeside,
  onlyLikens,
  REPORTS,
  restsOnDesign,
  testsMisnamed,
} from './ties';

const DROP = 'Drop the design that the study lacks';

export function designRewrites(input: ClaimInput, said: DesignAssertion): Rewrite[] {
  const { reading } = input;
  if (claimsFirst(reading, said.phrase) || QUALIFIED.test(before(reading.tokens, said.marker.first))) return [];
  const plain = !restsOnDesign(reading, said) && !onlyLikens(reading) && withoutLabel(reading, said);
  return [...inOwnTerms(input, said), ...lastResort(unlabelled(reading, plain))];
}

function inOwnTerms(input: ClaimInput, said: DesignAssertion): Rewrite[] {
  const { reading, scope } = input;
  const { design, clause, marker, phrase, role } = said;
  const named = naming(reading, said, testsToCite({ ...input, reading: { ...reading, tokens: [] } }));
  if (isEpithet(reading, said)) return [...named, ...offer(DROP, removeWords(reading, phrase))];
  // A test whose design is not given may have had this one.
  const isOpen = scope.tests.some(({ test }) => (design === 'prospective' ? test.timing : test.type) === 'unknown');
  const outstanding = !isOpen && isOnlyPlan(reading, said) && asOutstanding(reading, clause);
  const deferred = offer('Say that it remains to be done', outstanding && [...asFurther(input, said), ...outstanding]);
  if (onlyLikens(reading) && !isOpen)
    return offer('Say that it remains to be tested', asOpenQuestion(reading, clause, 'tested'));
  if (restsOnDesign(reading, said)) return deferred;

  const place = sitePhraseOf(said);
  const isTied = isTiedBeside(reading, place ?? { first: phrase.first, last: marker.last });
  const contrasted = isContrasted(reading, said);
  const mention = mentionOf(reading, phrase);
  const saysNothing = ONLY_DATA.test([
    ...before(reading.tokens, marker.first, 1),
    ...after(reading.tokens, marker.last, 2),
  ]);
  const dropped = unlabelled(
    reading,
    !place && !saysNothing && !THE_SET.test(mention.tokens) && withoutPlaces(reading, said, dropMarker(reading, said)),
  );
  const retimed = unlabelled(
    reading,
    design === 'prospective' &&
      !DEFINES_SOURCE.test(before(clause.words, marker.first)) &&
      asRetrospective(input, said),
    'Call it retrospective',
  );
  // A multicentre cohort may be that of development, and a heading or "a prospective study" names no test.
  const isHeading = isTied && !contrasted && reading.clauses.every(({ verb }) => !verb);
  const namesNoTest =
    (design === 'multicentre' && !NAMES_TEST.test(phrase.tokens)) ||
    (!givesFigure(reading) && (isHeading || IS_STUDY.test(phrase.tokens)));
  if ((namesNoTest || (isOpen && !contrasted)) && !place)
    return [...((isTied || saysNothing) && !contrasted ? deferred : []), ...retimed, ...dropped];

  const hasExternal = scope.tests.some(({ test }) => test.type === 'external');
  const shortened = offer(
    DROP,
    place ? hasExternal && !isTied && keepLastPlace(reading, place) : dropOtherSet(reading, said),
  );
  const apart = unlabelled(reading, detach(reading, said), 'Report it apart from the tests');
  // With no result to set apart, the sentence is about the data themselves, for which "one analysis" is no name.
  const isAboutData = !givesFigure(reading) && !givesFinding(reading);
  const further = unlabelled(reading, role === 'adjective' && withoutLabel(reading, said));
  const detached = isAboutData ? [...retimed, ...further, ...apart] : apart;
  if (isTied || contrasted) {
    const meant = contrasted ? [] : testsMisnamed(input, said);
    const renamed = meant.length > 0 ? [...retimed, ...naming(reading, said, meant)] : [];
    const untold = WAS_USED.test(clause.words) ? [...detached, ...deferred] : [...deferred, ...detached];
    return [...shortened, ...renamed, ...untold];
  }
  const followsVerb = role === 'adverb' || reading.tokens[mention.first.index - 1]?.tag === 'VERB';
  const unnamed = [...deferred, ...(followsVerb ? [...dropped, ...detached] : [...detached, ...dropped])];
  if (isBare(reading, said)) return [...shortened, ...retimed, ...named, ...unnamed];
  return [...shortened, ...retimed, ...unnamed, ...(unnamed.length > 0 ? named : [])];
}

/** "External validation remains to be done at three sites" would deny the external test that the study has. */
function asFurther({ reading, scope }: ClaimInput, { clause }: DesignAssertion): Edit[] {
  const [first] = clause.subjectWords;
  const deniesOwn = first?.normal === 'external' && scope.tests.some(({ test }) => test.type === 'external');
  return deniesOwn ? insertBefore(reading, first, 'further') : [];
}

const naming = (reading: Reading, said: DesignAssertion, tests: TestScope[]) =>
  tests
    .filter(({ test }) => test.type !== 'unknown')
    .flatMap((test) => unlabelled(reading, nameDesign(reading, said, test), `Name the design of ${testName(test)}`));

/** "The cohort" could be any cohort. */
const THE_SET = pattern(`^ the _ ${DATA_NOUN} $`);

/** "Tested using data" would be all that was left. */
const ONLY_DATA = pattern('^ (using|on|with|in) (data|datasets|databases|cohorts) (.|,|;|$)');
/** "Pseudo-prospective" and "internal-external" are terms of their own. */
const QUALIFIED = pattern('(pseudo|quasi|semi|internal) $');

/** A named study keeps the design that it had, however its data were used here. */
const DEFINES_SOURCE = pattern(`(?<!this|our|present) (<PROPN>|trial|cohort) (is|was) (a|an) ${MODIFIER}{0,3} $`);

const WAS_USED = pattern('(used|served) (for|as|to)');
const DESCRIBED = pattern(`^ ,? ${MODIFIER}`);
const OPENS_NOUN = pattern(`(${DETERMINER}|first) (<ADJ> ,?){0,2} $`);

/** "our externally validated score" speaks of the model, and of no data. */
const isEpithet = ({ tokens }: Reading, { phrase, role }: DesignAssertion) =>
  role === 'adverb' && OPENS_NOUN.test(before(tokens, phrase.first)) && DESCRIBED.test(after(tokens, phrase.last));

const WAS_DONE = pattern(
  `internal*|cross validat*|(training|development|derivation|discovery) ${DATA_NOUN}|as well as|(to|for) (model? (training|development)|train|develop|build|derive)`,
);

/** The clause tells of this test alone, and the sentence has no result from it. */
const isOnlyPlan = (reading: Reading, { clause, phrase }: DesignAssertion) =>
  // "This prospective study has yet to test it" would keep the design.
  !(phrase.last.normal === 'study' && clause.subjectWords.includes(phrase.last)) &&
  !IN_THIS.test(before(reading.tokens, phrase.first)) &&
  !givesFigure(reading) &&
  !BESIDE_OTHER_SET.test(before(clause.words, phrase.first)) &&
  !WAS_DONE.test(clause.words) &&
  !REPORTS.test(clause.words);

const BESIDE_OTHER_SET = pattern(`(${DATA_NOUN}|tasks) _{0,10} and (?!<VERB>) _{0,14} $`);
const IN_THIS = pattern('^ in this $');
const CONFIRMED = pattern('confirmed|replicated');

/** It says that a test was done, and nothing of what was found. */
const isBare = (reading: Reading, { clause }: DesignAssertion) =>
  TESTS.test(clause.words) && !givesFinding(reading) && !CONFIRMED.test(clause.words);

const TESTED_IN = pattern(`(?<=${TESTING_VERB} (it|them|(the|our) _{1,3})? ${ADVERB}?) (in|on|using|with|across) $`);
const SAYS_WHO = pattern('^ (of|comprising) <ADJ>? <NOUN> (*ed|who|with)');
const ENDS_THERE = pattern('^ (.|,|;|and <VERB>|to|$)');

function nameDesign(reading: Reading, said: DesignAssertion, test: TestScope): Edit[] | undefined {
  const { design, role, marker, phrase, sites } = said;
  const { type, split } = test.test;
  const place = sitePhraseOf(said) ?? testedIn(reading, phrase);
  if (place) return replacePlace(reading, place, test);
  if (sites || isPlural(phrase.last) || /^(prospective|multicentre)$/.test(design)) return undefined;
  // The sentence says who was in that set, and the study's own test may not have held them.
  if (NAMES_DATA.test(phrase.tokens) && SAYS_WHO.test(after(reading.tokens, phrase.last))) return undefined;
  const setAside = type === 'internal' && test.evaluation === 'held-out' && /^(random|by-subject|by-site)$/.test(split);
  const label = setAside && NAMES_DATA.test(phrase.tokens) && !NAMES_TEST.test(phrase.tokens) ? 'held-out' : type;
  return replaceWords(reading, marker, role === 'adverb' ? `${type}ly` : label);
}

/** "in two external cohorts", where it ends a statement of testing. */
function testedIn(reading: Reading, phrase: Words): Words | undefined {
  const { first, last, tokens } = mentionOf(reading, phrase);
  const preposition = NAMES_DATA.test(tokens) ? TESTED_IN.find(before(reading.tokens, first)) : undefined;
  const end = withContrast(reading.tokens, last);
  return preposition && ENDS_THERE.test(after(reading.tokens, end))
    ? { first: preposition.first, last: end }
    : undefined;
}

const IS_STUDY = pattern('^ prospective (,|<ADJ>|cohort|single center){0,4} study');
const IS_ACT = pattern('^ prospective (validation|evaluation|testing) $');
const IN_REAL_TIME = pattern('^ (and)? in real time');

/** It is true of every test, so it moves no result. */
function asRetrospective(
  { reading, scope }: ClaimInput,
  { role, phrase, marker }: DesignAssertion,
): Edit[] | undefined {
  const known =
    (role === 'adverb' || IS_STUDY.test(phrase.tokens) || IS_ACT.test(phrase.tokens)) &&
    !/retrospective|deploy|silent/i.test(reading.text) &&
    scope.tests.every(({ test }) => test.timing === 'retrospective');
  const last = IN_REAL_TIME.find(after(reading.tokens, marker.last))?.last ?? marker.first;
  return known
    ? replaceWords(reading, { first: marker.first, last }, marker.first.normal.replace('pro', 'retro'))
    : undefined;
}

const GENERALISES = pattern(
  `generalize+ (?=well|*ly)|(?<=${ANY_PRAISE}) (generalizability|generalization (ability|capability|capacity|performance)?)`,
);
const VALIDATES = pattern('(?<!cross) validate+|verified|(?<=^ <ADJ>) validation');

/** With the design gone, "validated" may be left bare and "generalised" unscoped, so later offers change them too. */
function unlabelled(reading: Reading, edits: Edit[] | undefined | false, title = DROP): Rewrite[] {
  if (!edits) return [];
  const verb = VALIDATES.find(reading.tokens);
  const stem = /\bevaluated\b/i.test(reading.text) && verb?.first.normal === 'validated' ? 'test' : 'evaluat';
  const plain = verb?.first.normal.replace('validat', stem).replace('verified', 'assessed');
  // At the head of a sentence, the edit has taken in the verb to give it its capital.
  const reopened = edits.map((edit) => (edit.newText === 'Validated' ? { ...edit, newText: 'Evaluated' } : edit));
  const evaluated = together(reopened, verb && plain ? replaceWords(reading, verb, plain) : []);
  const performed = GENERALISES.all(reading.tokens).flatMap((words) =>
    replaceWords(
      reading,
      words,
      /^generalize|ing$/.test(words.first.normal) ? formsOf('perform')[formOf(words.first)] : 'performance',
    ),
  );
  return [edits, evaluated, together(edits, performed), together(evaluated, performed)].flatMap((all) =>
    offer(title, all),
  );
}
