// Rewords a place or period of testing that the study lacks: "at three other hospitals".

import type { Edit } from '../../../common/text';
import type { DesignAssertion } from '../../../prose/assertions/wording-types';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import type { Reading, Token } from '../../../prose/reading';
import { removeWords, replaceWords, type Words } from '../../../prose/rewriting/words';
import { DATA_NOUN, GATHERING_PARTICIPLE, TESTING_NOUN, TESTING_VERB } from '../../../prose/vocabulary/designs';
import { ADVERB, BE, COUNT, MODIFIER } from '../../../prose/vocabulary/function-words';
import { SITE_NOUN } from '../../../prose/vocabulary/places';
import type { TestScope } from '../../../scope/types';
import { placePhrase } from '../../../scope/wording';
import { analysisName } from './set-names';
import { givesFigure, precedesSource } from './ties';

const IS_SITE = pattern(`^ ${SITE_NOUN} $`);
const OF_DATA = pattern(`^ ${DATA_NOUN}`);
const SITE_OPENING = pattern(`(at|in|from|on|across) (a|an|the|one|both|multiple|several)? $`);
const MORE_SITES = pattern(
  `^ and (a|an|${COUNT}) ${MODIFIER}{0,2} ${SITE_NOUN}|^ (in|across|of|from) (${COUNT}|different|various|several|multiple) ${MODIFIER}? (countries|regions|states|provinces|areas|cities)|
  ^ of the same? (trial|study|network|consortium) (?!<NOUN>)`,
);

/** From its preposition to its last site. */
export function sitePhraseOf({ role, marker, phrase, head, clause }: DesignAssertion): Words | undefined {
  const opening =
    head && IS_SITE.test(head.tokens) && !OF_DATA.test(after(clause.tokens, phrase.last))
      ? SITE_OPENING.find(before(clause.tokens, phrase.first))
      : undefined;
  const first = role === 'noun' ? marker.first : opening?.first;
  const { last } = MORE_SITES.find(after(clause.tokens, phrase.last)) ?? phrase;
  return first && { first, last: withContrast(clause.tokens, last) };
}

const CONTRAST = pattern(
  `^ (from|_ (different|distinct|separate) from) ((the one+|that|those) we? used (to|for|in) train+ (it|the model)?|
  (the|our) (training|development|derivation) (location+|${SITE_NOUN}|${DATA_NOUN}))`,
);

/** The last word of "sites different from the training site". */
export const withContrast = (tokens: Token[], last: Token): Token =>
  CONTRAST.find([last, ...after(tokens, last)])?.last ?? last;

const ON_DATA = pattern('(on|in|using|with) (data|patients|cases|images|records) $|(?<=analysis|analyses) of data $');
const FOLLOWS_DATA = pattern(`${DATA_NOUN} <VERB>? $`);
const FOLLOWS_TESTING = pattern(`(?!test|tests|testing) ${TESTING_VERB} (it|them|(the|our) _{1,3})? ${ADVERB}? $`);

const DESCRIBED = pattern('^ ,? (that|which|where|whose|with|using|of)');
export const TESTS = pattern(`(${TESTING_VERB}|${TESTING_NOUN}) (?!${DATA_NOUN})`);

export function replacePlace(reading: Reading, words: Words, test: TestScope): Edit[] | undefined {
  if (DESCRIBED.test(after(reading.tokens, words.last))) return undefined;
  const place = placePhrase(test);
  const lead = before(reading.tokens, words.first);
  if (!/^(from|to)$/.test(words.first.normal) && !FOLLOWS_DATA.test(lead))
    return TESTS.test(reading.tokens)
      ? replaceWords(reading, words, place ?? `in the ${test.test.type} test`)
      : undefined;
  if (place?.startsWith('at '))
    return replaceWords(reading, words, `${words.first.normal === 'to' ? 'to' : 'from'} ${place.slice(3)}`);
  const data = ON_DATA.find(lead);
  return data && place ? replaceWords(reading, { first: data.first, last: words.last }, place) : undefined;
}

/** "Patients formed the test set" says nothing. */
const BARE_SUBJECT = pattern(`(^|we used) the? ${DATA_NOUN} $`);
const GATHERED = pattern(`((which|that|who) ${BE} ${ADVERB}?)? ${GATHERING_PARTICIPLE} $`);
const NEEDS_PLACE = pattern(
  `(come+|came|originate+|similar|comparable|consistent|(?<!which|that|who) ${BE} ${ADVERB}? ${GATHERING_PARTICIPLE}|${BE} ${ADVERB}?) $`,
);
const ON_COUNT = pattern(`(?<!and) ${TESTING_VERB} (on|in|using|with) <NUM> ${MODIFIER}{1,4} $`);
const FOLLOWS_FIGURE = pattern('(<NUM>|%|\\)) $');
const KEPT_UP = pattern('(retain+|maintain+|keep+|sustain+) _{1,4} $');
const NAMES_ITS_DATA = pattern('^ \\( <PROPN> \\)');
const ENDS_THERE = pattern('^ (.|,|;|\\(|and|with|$)');

/** "90 scans from four clinics and WardBase": the count is of both. */
const SHARES_COUNT = pattern(`^ (and|or) from|^ (and|or) (?=the? <PROPN> ${MODIFIER}{0,2} (.|,|\\(|$))`);

const NEXT_ITEM = pattern(
  `^ (?<joiner> and) (?<determiner> several|multiple|various|many|different)? <ADJ>? (?=<NOUN>{0,2} *s (?!<AUX>|<VERB>)) <NOUN>`,
);

const ONE_OUTSIDE = pattern(`and (a|an|one) (external|independent) ${SITE_NOUN} $`);

/** "across four sites and an external hospital" keeps the hospital, which the study may have. */
export function keepLastPlace(reading: Reading, { first, last }: Words): Edit[] | undefined {
  const joiner = ONE_OUTSIDE.find(reading.tokens.slice(first.index, last.index + 1))?.first;
  return joiner && replaceWords(reading, { first, last: joiner }, first.normal === 'from' ? 'from' : 'at');
}

/** Says nothing of where. `standIn` takes the place's part where the sentence needs one. */
export function dropPlace(reading: Reading, words: Words, standIn?: string): Edit[] | undefined {
  const [lead, rest] = [before(reading.tokens, words.first), after(reading.tokens, words.last)];
  const ends = ENDS_THERE.test(rest);
  // What describes the place cannot outlive it.
  if (rest[0]?.normal === 'of' || NAMES_ITS_DATA.test(rest)) return undefined;
  if (BARE_SUBJECT.test(lead) || (ends && NEEDS_PLACE.test(lead))) return undefined;
  const shared = words.first.normal === 'from' ? SHARES_COUNT.find(rest) : undefined;
  if (shared) return replaceWords(reading, { first: words.first, last: shared.last }, 'from sources that included');
  // In "from other clinics and several scanners", the next item needs the preposition.
  const { joiner, determiner } = NEXT_ITEM.find(rest)?.groups ?? {};
  if (joiner && !precedesSource(reading, words))
    return determiner && replaceWords(reading, { first: words.first, last: joiner.last }, words.first.normal);
  const data = ends ? ON_DATA.find(lead) : undefined;
  const source = { first: (data ?? (ends ? GATHERED.find(lead) : undefined) ?? words).first, last: words.last };
  const holdsResult =
    precedesSource(reading, words) ||
    (givesFigure(reading) && (ends ? rest[0]?.normal !== 'and' : FOLLOWS_FIGURE.test(lead)));
  const isNeeded = data || ON_COUNT.test(lead) || KEPT_UP.test(lead) || FOLLOWS_TESTING.test(lead) || holdsResult;
  return isNeeded && standIn ? replaceWords(reading, source, standIn) : removeWords(reading, source);
}

const FROM_ELSEWHERE = pattern(
  `(?<set> (on|in) (a|an|the) ${MODIFIER}{0,4} ${DATA_NOUN})? (extracted|${GATHERING_PARTICIPLE})? (from ${MODIFIER}{0,2} ${DATA_NOUN})?
  from (international|foreign|overseas|outside|different|diverse|multiple) (sources|collaborators|partners|countries) (?=,|.|$)`,
);

/** A source abroad or a spread of sources, from which the sentence argues that the model generalises. */
export function dropSources(reading: Reading): Edit[] {
  const source = FROM_ELSEWHERE.find(reading.tokens);
  if (!source) return [];
  if (givesFigure(reading))
    return source.groups.set ? replaceWords(reading, source, `in ${analysisName(reading, source)}`) : [];
  const first = reading.tokens[(source.groups.set?.last.index ?? -2) + 1] ?? source.first;
  return NEEDS_PLACE.test(before(reading.tokens, first)) ? [] : removeWords(reading, { first, last: source.last });
}
