// Puts the facts of a test where a clause said only that the model generalises.
import { type Edit, textAt } from '../../../common/text';
import type { ReachAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { headPhraseOf } from '../../../prose/grammar/subject';
import { isAuxiliary, isModal } from '../../../prose/grammar/verbs';
import type { Clause, Reading } from '../../../prose/reading';
import { hasPluralSubject, lastWordOf } from '../../../prose/rewriting/clauses';
import { holdsFacts, removeWords, replaceWords, type Words } from '../../../prose/rewriting/words';
import { ADVERB, LINKING_VERB } from '../../../prose/vocabulary/function-words';
import { ANY_PRAISE, PERFORMANCE, SHOWING_VERB } from '../../../prose/vocabulary/merit';
import type { TestScope } from '../../../scope/types';
import { placePhrase } from '../../../scope/wording';
import { assessedAt, testedInFull } from './offers';
import { givesFigure } from './ties';

export const TESTED = pattern('tested|validated|evaluated');

/** "is generalisable" becomes "was externally tested at Hospital B without adaptation". */
export function restate(reading: Reading, said: ReachAssertion, test: TestScope): Edit[] | undefined {
  const predicate = predicateOf(reading, said);
  return predicate && !followsOn(said.clause) ? withFacts(reading, said.clause, predicate, test, '') : undefined;
}

/** The same, followed by ", but this study does not show that it" and the claim in the author's own words. */
export function restateWithLimit(reading: Reading, said: ReachAssertion, test: TestScope): Edit[] | undefined {
  const predicate = predicateOf(reading, said);
  const limit = predicate && !givesFigure(reading) ? limitOf(reading, said, predicate) : undefined;
  if (!predicate || !limit || followsOn(said.clause)) return undefined;
  const isOpen =
    !said.range && predicate.last.index - said.phrase.last.index < 2 && !/ly applicable|universal/i.test(limit);
  return withFacts(reading, said.clause, predicate, test, isOpen ? `${limit} beyond that test` : limit);
}

const INFERS = pattern('hence|thus|therefore|thereby|consequently');

/** The facts of a test cannot stand in for an inference, or end a list of what the model does. */
const followsOn = ({ link, parent, words }: Clause) =>
  link === 'verb' && parent?.passive === false && (parent.tense === 'present' || INFERS.test(words));

/** After another result, as in "it beat the nurses and generalised", the facts of a test would only interrupt. */
export function limitAfterResult(reading: Reading, said: ReachAssertion): Edit[] | undefined {
  const { link, parent, words } = said.clause;
  const predicate = predicateOf(reading, said);
  const previous = reading.tokens[(words[0]?.index ?? 0) - 1];
  if (link !== 'verb' || !parent || parent.passive || !predicate || !previous) return undefined;
  const newText = limitOf(reading, said, predicate);
  return newText ? [{ span: { start: previous.end, end: predicate.last.end }, newText }] : undefined;
}

function limitOf(reading: Reading, said: ReachAssertion, predicate: Words): string | undefined {
  const { clause } = said;
  if (
    (said.range && said.range.first.index < predicate.first.index) ||
    ARGUES.test(after(reading.tokens, predicate.first, 40))
  )
    return undefined;
  const isQuality = said.role === 'noun' && (said.generalises || SHOWS.test([predicate.first]));
  const { start } = (isQuality ? said.phrase : predicate).first;
  // After "not", "any hospital" would mean not even one.
  const claim = textAt(reading.text, { start, end: predicate.last.end })
    .replace(/\b(also|likewise|therefore|thus|nonetheless|nevertheless) /, '')
    .replace(/\bany\b/, said.range && isPlural(said.range.last) ? 'all' : 'every')
    .replace(/\banywhere\b/, 'everywhere');
  const [it, its] = hasPluralSubject(clause) ? ['they', 'their'] : ['it', 'its'];
  const unshown = isQuality ? `establish ${its}` : `show that ${it}`;
  return `, but this study does not ${unshown} ${claim}`;
}

/** A comparison, a reason or a means of proof would not survive the denial. */
const ARGUES = pattern('than|, (with|as|because|since|owing|thanks)|by *ing (it|them)');
const SHOWS = pattern('show+|demonstrate+|exhibit+|display+');

function withFacts(reading: Reading, clause: Clause, predicate: Words, test: TestScope, limit: string): Edit[] {
  const isNamed = TESTED.test(reading.tokens) && placePhrase(test) !== undefined && test.evaluation !== 'in-sample';
  const tested = isModel(clause) ? testedInFull(test, isNamed ? 'tested' : undefined) : assessedAt(test);
  const frame = frameOf(reading, clause);
  return [
    ...(frame ? removeWords(reading, frame) : []),
    ...replaceWords(reading, predicate, `${hasPluralSubject(clause) ? 'were' : 'was'} ${tested}${limit}`),
  ];
}

const isModel = ({ topic }: Clause) => topic === 'model' || topic === 'name';

const FRAME = pattern(
  `^ (we|(our|the|these|this) (results|findings|study|data)) have+? ${ADVERB}? (${SHOWING_VERB}|conclude+) that $`,
);

/** "Our results prove that", which has nothing to prove once the clause is a plain fact. */
const frameOf = ({ tokens }: Reading, { link, subjectWords }: Clause): Words | undefined =>
  link === 'complement'
    ? FRAME.find(tokens.slice(0, subjectWords.find(({ normal }) => normal !== 'that')?.index ?? 0))
    : undefined;

const BARE_PREDICATE = pattern(
  `^ ((can|will)? ${ADVERB}? (${LINKING_VERB}|${SHOWING_VERB})? ${ADVERB}? ${ANY_PRAISE}?) $`,
);
/** An opening that leads up to the claim would dangle before a plain fact. */
const LEADS_UP = pattern(
  '^ (<ADV> ,)? (even|by|thanks|owing|due|because|since|as|with|through|given|despite|although|unlike|once|when|*ing|<ADV>? *ed)',
);
const IS_MEASURE = pattern(`(?!results) ${PERFORMANCE}`);

/** From the verb to the end, where the clause says nothing of the model or its performance but this. */
function predicateOf(reading: Reading, { clause, phrase, role }: ReachAssertion): Words | undefined {
  const { verb, words, link, parent, subjectWords } = clause;
  const [last, head] = [lastWordOf(clause), headPhraseOf(subjectWords).at(-1)];
  const standsFree = link === 'main' || (link === 'verb' && parent?.link === 'main') || frameOf(reading, clause);
  if (!verb || !last || !head || !standsFree || phrase.first.index < verb.index) return undefined;
  if ((subjectWords[0]?.index ?? 0) > 0 && LEADS_UP.test(reading.tokens)) return undefined;
  if (link === 'verb' && parent?.verb && isModal(parent.verb) && !isAuxiliary(verb)) return undefined;
  if (isModel(clause) ? head.normal === 'this' : role === 'noun' || !IS_MEASURE.test([head])) return undefined;
  if (!BARE_PREDICATE.test(words.filter(({ index }) => index >= verb.index && index < phrase.first.index)))
    return undefined;
  const adverb = before(words, verb).at(-1);
  const first = adverb?.tag === 'ADV' && adverb.index > 0 ? adverb : verb;
  return holdsFacts(reading, { start: first.start, end: last.end }) ? undefined : { first, last };
}
