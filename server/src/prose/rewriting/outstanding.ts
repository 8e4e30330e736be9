// Words a test as still to be done, which lets a sentence keep the data that it names.
import type { Edit } from '../../common/text';
import { after, before } from '../grammar/neighbours';
import { pattern } from '../grammar/pattern';
import { baseOf, formOf } from '../grammar/verbs';
import type { Clause, Reading } from '../reading';
import { DESIGN_ADVERB, TESTING_VERB } from '../vocabulary/designs';
import { ADVERB, BE } from '../vocabulary/function-words';
import { hasPluralSubject } from './clauses';
import { holdsFacts, removeWords, replaceWords } from './words';

const PURPOSE = pattern('^ (in order)? to ((?!,) _){1,20} (?=, $)');

/** "was tested at Hull" becomes "remains to be tested at Hull", and "we tested it" "we have yet to test it". */
export function asOutstanding(reading: Reading, clause: Clause): Edit[] | undefined {
  const edits = reportsNothingAfter(reading, clause) ? reworded(reading, clause) : undefined;
  // "To assess its reach, we have yet to…" would not follow.
  const purpose =
    clause.link === 'main' ? PURPOSE.find(reading.tokens.slice(0, clause.subjectWords[0]?.index ?? 0)) : undefined;
  if (!edits || !purpose) return edits;
  return holdsFacts(reading, purpose.span) ? undefined : [...removeWords(reading, purpose), ...edits];
}

const STANDS_FREE = pattern('^ (?!,? (before|after|when|where|because|although|if))');
const DESCRIBES = pattern(
  '^ ,? (which|that|who|compris*|including|consisting|covering|total*|using|collected|treated)',
);
const HOLDS = pattern(
  `${BE}|have+|include+|contain+|comprise+|consist+|cover+|preserve+|receive+|undergo+|total*|using|collected|treated`,
);

/** A later clause would tell what the test found, unless it only describes the data. */
function reportsNothingAfter({ clauses }: Reading, clause: Clause): boolean {
  const later = clauses.slice(clauses.indexOf(clause) + 1);
  return (
    /^(main|verb|subordinate)$/.test(clause.link) &&
    STANDS_FREE.test(clause.words) &&
    later.every(
      ({ parent, words, verb }, index) => parent && verb && HOLDS.test([verb]) && (index > 0 || DESCRIBES.test(words)),
    )
  );
}

const OTHER_ADVERB = `((?!${DESIGN_ADVERB}) ${ADVERB})`;
const VERB_GROUP = pattern(
  `^ ${OTHER_ADVERB}{0,2} (was|were|is|are|has|have|had)? ${OTHER_ADVERB}{0,2} been? ${OTHER_ADVERB}? (?<kept> ${DESIGN_ADVERB}{0,2})
  (?<done> ${TESTING_VERB}|perform+|conduct+|carried|done|undertaken|(?<=was|were|${ADVERB}) used (?=for|as|to)|served)`,
);
const ADVERBS = pattern(`(?<!^|,) ${ADVERB}{1,2} $`);
/** In "we built and tested a score", both verbs have the one object. */
const SHARES_OBJECT = pattern(`<VERB> ,? and ${ADVERB}{0,2} $`);
const SECOND_VERB = pattern('^ and *ed');
const PASSIVE = pattern(`(was|were|is|are|has|have) (?=${ADVERB}? been? ${ADVERB}{0,2} (?!*ing) <VERB>)`);

function reworded(reading: Reading, clause: Clause): Edit[] | undefined {
  const { verb, topic } = clause;
  if (!verb) return undefined;
  const lead = before(reading.tokens, verb, 60);
  const first = ADVERBS.find(lead)?.first ?? verb;
  const group = VERB_GROUP.find([first, ...after(reading.tokens, first)]);
  const { kept, done } = group?.groups ?? {};
  if (!group || !done) return undefined;
  const saying = (opening: string, word: string) =>
    replaceWords(reading, group, [opening, ...(kept?.tokens.map(({ text }) => text) ?? []), word].join(' '));

  if (done.first.normal === 'served' || (topic === 'authors' && !clause.passive)) {
    const base = baseOf(done.first);
    if (!base || SHARES_OBJECT.test(lead) || SECOND_VERB.test(after(reading.tokens, done.last))) return undefined;
    return saying(`${hasPluralSubject(clause) ? 'have' : 'has'} yet to`, base);
  }
  const auxiliary =
    verb.tag === 'AUX' ? clause.passive && verb : clause.link === 'verb' && PASSIVE.all(lead).at(-1)?.first;
  if (!auxiliary || formOf(done.first) !== 'past' || (done.first.normal === 'performed' && verb.tag !== 'AUX'))
    return undefined;
  const isMany = auxiliary.normal === 'had' ? hasPluralSubject(clause) : /^(were|are|have)$/.test(auxiliary.normal);
  return saying(`${isMany ? 'remain' : 'remains'} to be`, done.first.text);
}
