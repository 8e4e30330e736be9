// What to call a set that the study lacks. Any name for a test or a set would either hand its result to a test in the
// protocol or vouch for another. "One analysis" does neither, and says less than the author did.

import { textAt } from '../../../common/text';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { type Phrase, pattern } from '../../../prose/grammar/pattern';
import type { Reading } from '../../../prose/reading';
import { only, takesAn, type Words } from '../../../prose/rewriting/words';
import {
  DATA_NOUN,
  GATHERING_PARTICIPLE,
  MULTICENTRE,
  TESTING_NOUN,
  UNIT_OF_DATA,
} from '../../../prose/vocabulary/designs';
import { COUNT } from '../../../prose/vocabulary/function-words';
import { SITE_NOUN } from '../../../prose/vocabulary/places';
import { besides } from './ties';

export const SET_NOUN = `(${TESTING_NOUN}|${DATA_NOUN}|${SITE_NOUN}|study|studies|pilot|method+|experiments|setting|source+|holdout|hold out)`;
const OPENING = pattern(
  `(both|all)? (the|a|an|this|these|our|another)? ${COUNT}? ((?!internal) (<ADJ>|large|second|third|new|fully|entirely|completely|truly|merged|combined|pooled|held out|out of domain) (,|but|and)?){0,3} $`,
);
const GATHERED_WORD = `(${GATHERING_PARTICIPLE}|derived|extracted|taken)`;
const ENDING = pattern(
  `^ ${SET_NOUN}{0,2} ${GATHERED_WORD}? from a? (different|another|separate) source (?=.|,|$)|^ ${SET_NOUN}{1,2}`,
);

/** The words for a set, from its article to its last noun. */
export interface Mention extends Phrase {
  /** The words among them that name its design. */
  marker: Words;
}

export function mentionOf({ tokens }: Reading, { first, last }: Words, marker: Words = only(first)): Mention {
  const start = OPENING.find(before(tokens, first))?.first ?? first;
  const end = ENDING.find(after(tokens, last))?.last ?? last;
  const span = { start: start.start, end: end.end };
  return { span, first: start, last: end, tokens: tokens.slice(start.index, end.index + 1), marker };
}

const ANOTHER_SET = pattern(
  `internal*|(one|separate) analysis|(training|train|development*|derivation|discovery|primary|validation|test|testing) (${DATA_NOUN}|,|and|versus|vs|\\))|
  (in|for) (model? (development|construction)|training|testing)|to (build|develop|train|derive|establish|construct)|cross validat*|also|further|additional*|equally|similar*|comparable|maintained|replicate+|reproduce+|confirm+|corroborate+|lower|vs`,
);

/** "A separate analysis" where the sentence sets it beside another. */
export function analysisName(reading: Reading, words: Words): string {
  if (/\ba separate analysis/i.test(reading.text)) return 'a further analysis';
  return ANOTHER_SET.test(besides(reading, words)) ? 'a separate analysis' : 'one analysis';
}

const PLAIN = `(${SET_NOUN}|${MULTICENTRE}|<CCONJ>|,|external|independent|temporal*|prospective*|retrospective|
  geographic*|chronologic*|distinct|separate|outside|time|later|new|large|small|diverse|different|additional|other|unseen|held|hold|out|of|
  domain|merged|combined|pooled|extensive|confirmation|validatory|real|world|model|patient|clinical)`;
const TELLING = pattern(`(?!${PLAIN}) _ _{0,8} $`);
const HOW_MANY = pattern(`(?<=^ (the|all|these){0,2}) ${COUNT}`);
const GATHERED = pattern(`^ (${GATHERED_WORD}|with (different|differing|diverse|varying|varied))`);
const NUMBERED = pattern('^ <NUM> (and|,)');
const ONE_SET = pattern(`(?!samples) ${UNIT_OF_DATA} $`);
export const NAMES_DATA = pattern(`(${DATA_NOUN}|${SITE_NOUN}) $`);

/** Words that describe the data stay: "one analysis of the WardBase cohort". */
export function nameFor(reading: Reading, mention: Mention): string {
  const words = mention.tokens.filter(({ aside }) => aside === mention.first.aside);
  const rest = after(reading.tokens, mention.last);
  const count = mention.first.normal === 'both' ? 'two' : HOW_MANY.find(words)?.first.normal;
  const plural = NUMBERED.test(rest) ? 'analyses' : `${count ?? ''} separate analyses`.trimStart();
  const name = isPlural(mention.last) && !ONE_SET.test(words) ? plural : analysisName(reading, mention);
  if (!NAMES_DATA.test(words)) return name;
  const telling =
    TELLING.find(after(words, mention.marker.last)) ?? (GATHERED.test(rest) ? NAMES_DATA.find(words) : undefined);
  if (!telling && count && ONE_SET.test(words) && /^\d/.test(count)) return `${name} of ${count} ${mention.last.text}`;
  if (!telling) return rest[0]?.normal === 'from' ? `${name} of data` : name;
  const data = textAt(reading.text, telling.span);
  if (/^(an?|one|1)$/.test(mention.first.normal)) return `${name} of ${takesAn(data) ? 'an' : 'a'} ${data}`;
  return `${name} of ${mention.first.normal === 'the' ? 'the ' : ''}${data}`;
}
