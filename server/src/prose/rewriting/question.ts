// Turns a finding into a question that the study leaves open.
import type { Edit, Span } from '../../common/text';
import { after, before } from '../grammar/neighbours';
import { pattern } from '../grammar/pattern';
import { baseOf, isBe } from '../grammar/verbs';
import type { Clause, Reading } from '../reading';
import { ADVERB } from '../vocabulary/function-words';
import { SHOWING_VERB } from '../vocabulary/merit';
import { hasPluralSubject } from './clauses';
import { holdsFacts, insertBefore, removeWords, replaceWords, sentenceEnd } from './words';

export const ancestry = (clause: Clause): Clause[] => [clause, ...(clause.parent ? ancestry(clause.parent) : [])];

const hangsOn = (clause: Clause, head: Clause) => clause !== head && ancestry(clause).includes(head);

/** The clause, with all that hangs on it. */
export const reachOf = ({ clauses }: Reading, head: Clause): Span => ({
  start: head.span.start,
  end: (clauses.findLast((clause) => hangsOn(clause, head)) ?? head).span.end,
});

const CONCLUDES = pattern(`^ , (thus|thereby)? (?=*ing) (${SHOWING_VERB}|imply+|signify+|make+)`);
const AND_THAT = pattern('(?<=^ ,? and) that');

/** What hangs on a question is no longer a fact: ", showing its worth" becomes ", which would show its worth". */
export function underQuestion(reading: Reading, head: Clause): Edit[] {
  return reading.clauses
    .filter((clause) => hangsOn(clause, head))
    .flatMap(({ words, verb }) => {
      const that = AND_THAT.find(words);
      if (that) return replaceWords(reading, that, 'whether');
      const opening = CONCLUDES.find(words)?.tokens[1];
      const base = verb && baseOf(verb);
      return opening && base ? replaceWords(reading, { first: opening, last: verb }, `which would ${base}`) : [];
    });
}

const CONCLUSION = pattern('^ , (indicating|suggesting|showing|demonstrating|confirming)');
const FRAME = pattern(
  `^ (we|(the|our|these)? (results|findings|analysis|experiments)) ${ADVERB}? ${SHOWING_VERB} that $`,
);
/** What is left of a set that the study lacks, in which nothing can remain to be shown. */
const VAGUE_PREFACE = pattern('^ in (one|a separate|two separate|separate) (analysis|analyses) ,? $');
const SINGLES_OUT = pattern('(only|even) $');
/** A fact of its own, which the question would swallow. */
const ADDS_FACT = pattern('^ ,? (because|since|and that)');
/** These say that it is known already. */
const TAKES_AS_KNOWN = pattern('(?<=was|were|is|are) (found|shown|proved|proven|demonstrated) to be|also|still');

/** "Accuracy there was similar, showing that…" becomes "It remains to be tested whether accuracy there was similar". */
export function asOpenQuestion(reading: Reading, clause: Clause, how: 'tested' | 'shown'): Edit[] | undefined {
  const [first] = clause.subjectWords;
  if (
    !first ||
    first.normal === 'which' ||
    clause.topic === 'authors' ||
    SINGLES_OUT.test(before(reading.tokens, first))
  )
    return undefined;
  const question = `it remains to be ${how} whether`;
  const frame = clause.link === 'complement' ? FRAME.find(before(reading.tokens, first)) : undefined;
  if (!frame && clause.link !== 'main') return undefined;
  const lead = frame ?? VAGUE_PREFACE.find(before(reading.tokens, first));
  const opening = lead ? replaceWords(reading, lead, question) : insertBefore(reading, first, question);
  const later = reading.clauses.filter((other) => hangsOn(other, clause));
  const following = reading.clauses[reading.clauses.indexOf(clause) + 1];
  if (ADDS_FACT.test(following?.words ?? []) || later.some(({ link }) => link === 'verb')) return undefined;
  if (how === 'shown') {
    const found = TAKES_AS_KNOWN.find(clause.words);
    return [...opening, ...(found ? removeWords(reading, found) : []), ...underQuestion(reading, clause)];
  }
  const [next] = later;
  if (!next) return reading.clauses.length === 1 ? opening : undefined;
  const span = { start: next.span.start, end: sentenceEnd(reading) };
  const isConclusion = CONCLUSION.test(next.words) && later.at(-1) === reading.clauses.at(-1);
  return isConclusion && !holdsFacts(reading, span) ? [...opening, { span, newText: '' }] : undefined;
}

const NEEDS_BE = pattern(`^ (well|${ADVERB}){1,2} calibrated`);
const JOINER = pattern('^ ,? and also?');

/** "…and gave a net benefit" becomes "…, but it remains to be shown whether it gave a net benefit". */
export function asUnshown(reading: Reading, clause: Clause): Edit[] | undefined {
  const joiner = clause.link === 'verb' && clause.parent?.link !== 'complement' ? JOINER.find(clause.words) : undefined;
  const previous = joiner && reading.tokens[joiner.first.index - 1];
  // In "ranked and calibrated well", the first verb cannot stand alone.
  if (!joiner || !previous || clause.topic === 'authors' || clause.parent?.words.at(-1) === clause.parent?.verb)
    return undefined;
  // In "was simple and well calibrated", the two share a verb.
  const shared = clause.parent?.verb;
  const lacksVerb = shared && isBe(shared) && NEEDS_BE.test(after(clause.words, joiner.last));
  const newText = `, but it remains to be shown whether ${hasPluralSubject(clause) ? 'they' : 'it'}${lacksVerb ? ` ${shared.text}` : ''}`;
  return [{ span: { start: previous.end, end: joiner.last.end }, newText }, ...underQuestion(reading, clause)];
}
