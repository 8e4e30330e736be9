// How many sites or cohorts a mention of a design speaks of.
import { overlaps } from '../../common/text';
import { countOf, isPlural } from '../grammar/counts';
import { after, before } from '../grammar/neighbours';
import { type Match, pattern } from '../grammar/pattern';
import { FITTING_WORD, NEW_TO_MODEL, TESTING_NOUN, UNIT_OF_DATA } from '../vocabulary/designs';
import { ADVERB, COUNT, MODIFIER } from '../vocabulary/function-words';
import { COUNTRY, INSTITUTION, SITE_NOUN } from '../vocabulary/places';
import { type Usage, usageOf } from './data-use';
import type { Place } from './worded';
import type { DesignAssertion, DesignName } from './wording-types';

const ALL_NEW = pattern(NEW_TO_MODEL);
/** "Two independent cohorts" may be those of development and of the test. */
const ONLY_INDEPENDENT = pattern(
  '^ ((?!external|other) _){1,3} (independent|distinct|separate|different) (?!external)',
);
const TAKES_IN_DEVELOPMENT = pattern('^ (:|,) _{0,4} (training|development|derivation|discovery)');
const IS_TEST = pattern(TESTING_NOUN);
/** "At the remaining centre" needs only one site that is new to the model. */
const LEFT_OUT = pattern('^ _ (the|each) (remaining|left|held|omitted)|^ by|(b|c|2|ii) $');
const COUNTS_PEOPLE = pattern(`${UNIT_OF_DATA} $`);
const ONE_PLACE = pattern(`${INSTITUTION}|${COUNTRY}`);
const ONE_INSTITUTION = pattern(INSTITUTION);
/** "External cohort 2" has a first before it. */
const NUMBERED = pattern('^ (1 (,|and) 2|i (,|and) ii|2|3|ii) (?!<NOUN>|<NUM>|<ADJ>|%)');

/** In "the external cohort 2", cohort 1 may be development's. */
const IS_ANY_COHORT = pattern('the external cohort (2|ii)');

export function sitesIn(match: Match, design: DesignName, usage: Usage, place: Place): DesignAssertion['sites'] {
  const { clause } = place;
  const { tokens, last } = match;
  const { count, names, head } = match.groups;
  const { use, isExternal } = usage;
  const tested = use === 'test';
  const rest = after(clause.words, last, 6);
  if (names) {
    const places = ONE_INSTITUTION.test(names.tokens) ? ONE_INSTITUTION : ONE_PLACE;
    return { count: places.all(names.tokens).length, allNew: isExternal, tested, named: true };
  }
  if (count && !COUNTS_PEOPLE.test(tokens)) {
    if (!isPlural(last) || TAKES_IN_DEVELOPMENT.test(rest)) return undefined;
    const isNew = ALL_NEW.test(tokens) && (tested || use === 'result' || !ONLY_INDEPENDENT.test(tokens));
    // "At other hospitals" is often said of one, so it asks only that the test left home. A source of data is meant exactly.
    const least = count.first.normal === 'other' && match.first.normal !== 'from' ? 1 : 2;
    return { count: countOf(count.first) ?? least, allNew: isNew || isExternal, tested, words: count };
  }
  if (design === 'external' && head && NUMBERED.test(rest) && !IS_ANY_COHORT.test(clause.words))
    return { count: 2, allNew: true, tested };
  if (design !== 'multicentre') return design === 'external' ? countedElsewhere(match, place) : undefined;
  if (LEFT_OUT.test(tokens)) return { count: 1, allNew: true, tested };
  const isOfTest = head !== undefined && IS_TEST.test(head.tokens);
  return { count: 2, allNew: isOfTest || isExternal || tokens.some(({ normal }) => normal === 'external'), tested };
}

/** Sites that follow a preposition are a mention of their own. */
const SOURCES =
  pattern(`(?!one|1) (?<count> ${COUNT}) (?!external) (${ADVERB}? ${MODIFIER}{0,2} (cohorts|datasets|databases|registries|(?<=based|clinical) studies|nations)|
  (?<!(at|in|across|from|on|of|among) _{1,4}) ${MODIFIER}{0,2} (?=*s) ${SITE_NOUN})|
  (centers|hospitals|sites|institutions) (2|b|ii) (,|and) (3|c|iii)|cohorts (of|from) the? <PROPN>{1,3} (, <PROPN>{1,3}){0,4} ,? and the? <PROPN>`);
/** "Dutch and Danish external cohorts" */
const TWO_ORIGINS = pattern('(?!internal) <PROPN> and (<PROPN>|*an|*ish|*ese|dutch|french|swiss) $');
const COUNTED_SITES = pattern(`(?!one|1) (?<count> ${COUNT}) ${MODIFIER}{0,2} (?=*s) ${SITE_NOUN}`);
const TELLS_OF_FITTING = pattern(`${FITTING_WORD}|internal*`);
/** Imaging papers call each scan a data set, so a large count is one of patients. */
const MOST_SOURCES = 20;
const OTHER_TESTS = pattern('internal|internally');

/** "External testing drew on four hospitals": the count stands apart from the design's word. */
function countedElsewhere(mention: Match, { clause, sentence }: Place): DesignAssertion['sites'] {
  if (OTHER_TESTS.test(clause.words)) return undefined;
  if (isPlural(mention.last) && TWO_ORIGINS.test(before(clause.words, mention.first)))
    return { count: 2, allNew: true, tested: true };
  const isApart = (match: Match) => !overlaps(match.span, mention.span);
  const words = sentence.filter(({ aside }) => !aside);
  // A sentence that tells of nothing but the external test counts only its sites.
  const isOnlyTest = IS_TEST.test(mention.tokens) && !TELLS_OF_FITTING.test(sentence);
  const sources =
    SOURCES.all(clause.words).find((match) => isApart(match) && usageOf(match, clause, sentence).isExternal) ??
    (isOnlyTest
      ? [...SOURCES.all(words), ...COUNTED_SITES.all(words)].find(
          (match) => isApart(match) && !usageOf(match, clause, sentence).isExternal,
        )
      : undefined);
  const count = sources?.groups.count;
  const number = count ? countOf(count.first) : 2;
  return sources && number && number <= MOST_SOURCES ? { count: number, allNew: true, tested: true } : undefined;
}
