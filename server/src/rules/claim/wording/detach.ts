// Takes a design out of a sentence, and leaves its result with no test.
import { type Edit, overlaps } from '../../../common/text';
import type { DesignAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import type { Reading } from '../../../prose/reading';
import { removeListItem } from '../../../prose/rewriting/lists';
import { insertAfter, removeWords, replaceWords, together, type Words } from '../../../prose/rewriting/words';
import { DATA_NOUN, DESIGN_ADVERB, TESTING_NOUN, TESTING_VERB } from '../../../prose/vocabulary/designs';
import { COUNT, MODIFIER } from '../../../prose/vocabulary/function-words';
import { PERFORMANCE } from '../../../prose/vocabulary/merit';
import { SITE_NOUN } from '../../../prose/vocabulary/places';
import { asAnalysis, IN_ANALYSIS } from './as-analysis';
import { claimsOf } from './claims';
import { analysisName, mentionOf } from './set-names';
import { dropPlace, sitePhraseOf } from './site-rewrites';
import { BUILT_TOO, givesFigure } from './ties';

const SET_NAME = pattern(
  `(external|independent) (${TESTING_NOUN} ${DATA_NOUN}?|${DATA_NOUN})|(validation|test|testing) ${DATA_NOUN}|(?<=for) model? (validation|testing)`,
);
const ELSEWHERE = pattern(
  `(from|at|in|with|of) (a|an|the)? ${COUNT}? (another|other|different|second|separate) ${MODIFIER}{0,2} (${SITE_NOUN}|organization+|country|countries) ${DATA_NOUN}?`,
);
const SEVERAL_SITES = pattern(
  `(from|at|in|of|with|over|across|involving|including|comprising|covering) (the|all)? (?!one) ${COUNT} (${MODIFIER}|participating){0,3} (${SITE_NOUN}|countries) ((in|across) ${COUNT} countries)?`,
);
const ITEMISED = pattern('respectively|ranged|results|<NUM> %? and <NUM>');
const OF_MEASURE = pattern(`(external|temporal|prospective) (?=${PERFORMANCE})`);

/** Leaves the result with "one analysis", and takes away whatever else tells of the design. */
export function detach(reading: Reading, said: DesignAssertion): Edit[] | undefined {
  const { tokens } = reading;
  const { clause, marker, role } = said;
  const place = sitePhraseOf(said);
  const where = place ?? (role === 'adverb' ? marker : undefined);
  // In "patients from other sites formed the test set", the set's name has to go too.
  const set =
    where &&
    SET_NAME.all(clause.tokens).find(
      ({ first, last }) => last.index < where.first.index || first.index > where.last.index,
    );
  const renamed = set && asAnalysis(reading, clause, mentionOf(reading, set));
  if (renamed) {
    const dropped = place ? dropPlace(reading, place) : removeWords(reading, marker);
    return dropped && together(renamed, dropped);
  }
  const isItemised = place && isPlural(place.last) && ITEMISED.test(clause.words);
  const inAnalysis = `in ${isItemised ? 'separate analyses' : analysisName(reading, place ?? marker)}`;
  const hasAnalysis = IN_ANALYSIS.test(before(tokens, (place ?? marker).first));
  if (place) return set ? undefined : dropPlace(reading, place, hasAnalysis ? undefined : inAnalysis);

  const edits =
    role === 'adverb'
      ? detachAdverb(reading, said, inAnalysis)
      : (detachMeasure(reading, marker, inAnalysis) ?? detachSet(reading, said));
  const echoes = OF_MEASURE.all(tokens)
    .filter(({ first }) => first.normal === marker.first.normal && first !== marker.first)
    .flatMap((words) => removeWords(reading, words));
  return edits && withoutPlaces(reading, said, together(edits, echoes));
}

/** These edits, and those that take out the places which would still tell of the design. */
export function withoutPlaces(reading: Reading, { design, span }: DesignAssertion, edits: Edit[]): Edit[] | undefined {
  const places = (design === 'multicentre' ? SEVERAL_SITES : ELSEWHERE)
    .all(design === 'external' || design === 'multicentre' ? reading.tokens : [])
    .filter((words) => !overlaps(words.span, span))
    .map((words) => dropPlace(reading, words));
  return places.every((dropped) => dropped !== undefined) ? together(edits, places.flat()) : undefined;
}

/** A set that is named twice must keep one name. */
function detachSet(reading: Reading, said: DesignAssertion): Edit[] | undefined {
  const renamed = claimsOf(reading, 'design', true)
    .filter((one) => wordingOf(one) === wordingOf(said))
    .map((one, index) => asAnalysis(reading, one.clause, mentionOf(reading, one.phrase, one.marker), index > 0));
  return renamed.every((edits) => edits !== undefined) ? renamed.flat() : undefined;
}

const wordingOf = ({ phrase }: DesignAssertion) => phrase.tokens.map(({ normal }) => normal).join(' ');

const MEASURE = pattern(
  `^ (?<set> (${TESTING_NOUN}|${DATA_NOUN}){0,2}) ${PERFORMANCE} (of <NUM> %? (\\( _{1,12}? \\))?)? (?!<NOUN>)`,
);
const AFTER_INTERNAL = pattern('internal (and|or|/) $');

/** "an external AUROC of 0.7" becomes "an AUROC of 0.7 in one analysis". */
function detachMeasure(reading: Reading, marker: Words, inAnalysis: string): Edit[] | undefined {
  const measure = MEASURE.find(after(reading.tokens, marker.last, 24));
  if (!measure || AFTER_INTERNAL.test(before(reading.tokens, marker.first))) return undefined;
  const set = { first: marker.first, last: (measure.groups.set ?? marker).last };
  return [...removeWords(reading, set), ...(givesFigure(reading) ? insertAfter(measure.last, inAnalysis) : [])];
}

const LEADS_VERB = pattern(`^ (?<pair> (and|or) *ly)? (?<verb> <VERB>|${TESTING_VERB})`);

const BOTH_ADVERBS = pattern(`both? ${DESIGN_ADVERB} and ${DESIGN_ADVERB}`);
const AFTER_ADVERB = pattern('*ly (and|or) $');

function detachAdverb(reading: Reading, said: DesignAssertion, inAnalysis: string): Edit[] | undefined {
  const { marker, clause } = said;
  const lead = before(reading.tokens, marker.first);

  // A place that follows will take the analysis.
  const hasPlace = SEVERAL_SITES.test(after(clause.words, marker.last, 6));
  if (hasPlace || BUILT_TOO.test(lead)) return dropMarker(reading, said);
  const { pair, verb } = LEADS_VERB.find(after(reading.tokens, marker.last))?.groups ?? {};
  const both = BOTH_ADVERBS.all(reading.tokens).find(({ tokens }) => tokens.includes(marker.first));
  if (!verb) return replaceWords(reading, both ?? marker, both ? 'in separate analyses' : inAnalysis);
  const partner = AFTER_ADVERB.find(lead);
  if (!partner) return pair ? undefined : replaceWords(reading, marker, 'separately');
  const words = `${verb.first.text} ${partner.first.text} and ${inAnalysis}`;
  return clause.passive ? replaceWords(reading, { first: partner.first, last: verb.last }, words) : undefined;
}

/** "performed similarly" needs an earlier evaluation to look back to. */
const LOOKS_BACK = pattern(`(similarly|comparably|equally well|(similar|comparable) (${PERFORMANCE}|results)) (,|.|$)`);
const NEXT_ADVERB = pattern('^ and (?=*ly)');

export function dropMarker(reading: Reading, { marker, clause, role }: DesignAssertion): Edit[] {
  const rest = after(reading.tokens, marker.last, 30);
  if (role === 'adverb' && LOOKS_BACK.test(rest)) return replaceWords(reading, marker, 'further');
  const joiner = role === 'adverb' ? NEXT_ADVERB.find(rest) : undefined;
  if (joiner) return removeWords(reading, { first: marker.first, last: joiner.last });
  const previous = before(reading.tokens, marker.first, 2);
  const endsPair = role === 'adjective' && previous[1]?.normal === 'and' && previous[0]?.hyphenated;
  if (endsPair && previous[1]) return removeWords(reading, { first: previous[1], last: marker.last });
  return removeListItem(reading, clause, marker, 'modifier') ?? removeWords(reading, marker);
}

const SECOND_LABEL = pattern('(independent|separate|additional|new|outside) $');
const TAKES_OTHER = pattern('(the|both|our|internal (and|as well as)) $');
const NAMES_NO_SET = pattern('silent|shadow|independent later|(manner|fashion|setting|trial|study|split|gse*) $');
/** "Dutch further cohorts" */
const DESCRIBED_ALREADY = pattern('(<PROPN>|<ADJ>|held out|further and) $');
const IS_QUALITY = pattern(`(${PERFORMANCE}|applicability|validity) $`);

/** Says only that there was one more set, which is true wherever the author's own sentence is. */
export function withoutLabel(reading: Reading, said: DesignAssertion): Edit[] | undefined {
  const { marker, phrase, role, design } = said;
  const isInCompound = reading.tokens[marker.last.index + 1]?.hyphenated;
  if (role === 'noun' || design === 'multicentre' || isInCompound || NAMES_NO_SET.test(phrase.tokens)) return undefined;
  const first = SECOND_LABEL.find(before(reading.tokens, marker.first))?.first ?? marker.first;
  if (phrase.tokens.length === 1 || DESCRIBED_ALREADY.test(before(reading.tokens, first))) return undefined;
  const word = TAKES_OTHER.test(before(reading.tokens, first)) ? 'other' : 'further';
  const edits = IS_QUALITY.test(phrase.tokens)
    ? dropMarker(reading, said)
    : replaceWords(reading, { first, last: marker.last }, word);
  return withoutPlaces(reading, said, edits);
}
