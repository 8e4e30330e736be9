// Edits of whole clauses.
import { applyEdits, type Edit, type Span } from '../../common/text';
import type { Worded } from '../assertions/wording-types';
import { isPlural } from '../grammar/counts';
import { before } from '../grammar/neighbours';
import { pattern } from '../grammar/pattern';
import { headPhraseOf } from '../grammar/subject';
import { formOf } from '../grammar/verbs';
import type { Clause, Reading, Token } from '../reading';
import { ADVERB } from '../vocabulary/function-words';
import { ANY_PRAISE, PROVING_VERB } from '../vocabulary/merit';
import { holdsFacts, insertBefore, removeWords, replaceWords } from './words';

export const lastWordOf = ({ words }: Clause): Token | undefined => words.findLast((word) => word.tag !== 'PUNCT');

const IS_PAIR = pattern('^ both|^ the _{1,6} and the');

export function hasPluralSubject({ subjectWords }: Clause): boolean {
  if (IS_PAIR.test(headPhraseOf(subjectWords))) return true;
  const head = headPhraseOf(subjectWords).at(-1);
  return head !== undefined && head.tag !== 'PROPN' && (isPlural(head) || /^(these|those)$/.test(head.normal));
}

/** Drops a whole clause that hangs on the one before it, with the comma that led to it. */
export function removeClause(reading: Reading, clause: Clause): Edit[] | undefined {
  const [opening, last] = [clause.words[0], lastWordOf(clause)];
  if (!opening || !last || !/^(verb|participle|relative)$/.test(clause.link) || holdsFacts(reading, clause.span))
    return undefined;
  const previous = reading.tokens[opening.index - 1];
  return removeWords(reading, { first: previous?.normal === ',' ? previous : opening, last });
}

/** "This study does not establish that…", for a sentence that says one thing and gives no figure. A `list` is one thing. */
export function disclaim(reading: Reading, clause: Clause, list?: Span): Edit[] | undefined {
  const [first] = clause.subjectWords;
  const isAlone =
    reading.clauses.length === 1 &&
    !/,|\b(which|that|and)\b/.test(applyEdits(reading.text, list ? [{ span: list, newText: '' }] : [])) &&
    clause.verb &&
    !WAS_PROVED.test(clause.words) &&
    !holdsFacts(reading, clause.span);
  return isAlone && first?.index === 0 && clause.topic !== 'authors'
    ? insertBefore(reading, first, 'this study does not establish that')
    : undefined;
}

const PROVES = pattern(
  `^ ${ADVERB}? (${PROVING_VERB}|show+|reveal+) (the (?=${ANY_PRAISE}))? (${ANY_PRAISE} $|(?=(the|its|their)? $))`,
);

/** "The audit confirmed its robustness" becomes "The audit did not establish its robustness". */
export function denyProof(reading: Reading, { clause, phrase }: Worded): Edit[] | undefined {
  const { verb, words, tense, topic } = clause;
  if (
    !verb ||
    topic !== 'results' ||
    reading.clauses.length > 1 ||
    holdsFacts(reading, { start: verb.start, end: clause.span.end })
  )
    return undefined;
  const proof = PROVES.find(
    before(words, phrase.first).filter(({ index, tag }) => index >= verb.index - Number(tag === 'ADV')),
  );
  const auxiliary = tense === 'past' ? 'did' : formOf(verb) === 's' ? 'does' : 'do';
  return proof && replaceWords(reading, proof, `${auxiliary} not establish`);
}

const WAS_PROVED = pattern(`(?<be> (was|were|is|are|(has|have) been) ${ADVERB}?) (${PROVING_VERB}|shown) (?!to)`);

/** "Its worth was confirmed by…" becomes "Its worth remains to be confirmed by…", unless a figure follows. */
export function asUnproved(reading: Reading, { clause, phrase }: Worded): Edit[] | undefined {
  const be = WAS_PROVED.find(clause.words)?.groups.be;
  if (
    !be ||
    be.first !== clause.verb ||
    be.first.index < phrase.first.index ||
    reading.clauses.length > 1 ||
    holdsFacts(reading, clause.span)
  )
    return undefined;
  const isMany = /^(were|are|have)$/.test(be.first.normal);
  return replaceWords(reading, be, `${isMany ? 'remain' : 'remains'} to be`);
}
