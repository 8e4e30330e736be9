// Hedges a clause through its verb.
import type { Edit } from '../../common/text';
import { after, before } from '../grammar/neighbours';
import { pattern, wordSet } from '../grammar/pattern';
import { sharesAuxiliary } from '../grammar/stance';
import { headPhraseOf } from '../grammar/subject';
import { baseOf, formOf, isAuxiliary, isBe, isModal } from '../grammar/verbs';
import type { Clause, Reading, Token } from '../reading';
import { CLINICIAN, PATIENTS, SERVICES } from '../vocabulary/care';
import { ADVERB } from '../vocabulary/function-words';
import { hasPluralSubject } from './clauses';
import { softenProof } from './proof';
import { holdsFacts, insertBefore, only, replaceWords, together } from './words';

export const isIntensifier = wordSet(
  'highly very fully truly clearly significantly substantially greatly particularly extremely effectively successfully',
);
export const staysBeforeVerb = wordSet('also thus hence therefore then still further already both all');

/** "helps" becomes "may help", and "can be used" "might be used". */
export function hedgeVerb(reading: Reading, clause: Clause): Edit[] | undefined {
  const inPast = continuesPast(clause);
  const edits = withMay(reading, clause, inPast);
  if (!edits) return undefined;
  const softened = softenProof(reading, clause);
  // "suggested that it may be useful and had…" would mix its tenses.
  const twin = reading.clauses.find(({ parent, link }) => parent === clause && link === 'verb');
  const follows = softened.length > 0 && twin?.tense === 'past' && !holdsFacts(reading, twin.span);
  const hedged = together([...softened, ...edits], (follows && withMay(reading, twin, inPast)) || []);
  return together(hedged, softenAdvice(reading, clause));
}

/** In "it found more fallers and reduced costs", the hedge keeps the list's tense: "and may have reduced costs". */
const continuesPast = ({ link, tense, parent }: Clause): boolean =>
  link === 'verb' &&
  tense === 'past' &&
  parent?.tense === 'past' &&
  (parent.stance === 'asserted' || parent.verb?.normal === 'appeared' || continuesPast(parent)) &&
  !parent.passive &&
  /ed$/.test(parent.verb?.normal ?? '');

const ADVICE = pattern(
  `(?<=and (so|thus|therefore|hence)?) (should|must) (?=${ADVERB}? be ${ADVERB}? (added|used|adopted|included|incorporated|integrated|implemented|introduced|offered|recommended))`,
);

/** "…and should be adopted" cannot rest on a possibility. */
const softenAdvice = (reading: Reading, { verb }: Clause): Edit[] =>
  ADVICE.all(verb ? after(reading.tokens, verb, 60) : []).flatMap((modal) => replaceWords(reading, modal, 'might'));

const OPENS_RESULT = pattern(', (?<adverb> thereby|thus)? $');
const LATER_RESULT = pattern('(?<=and) potentially (?=<VERB>) *ing');

/** One "potentially" is enough for a sentence, so a second becomes ", which may…" and takes the first with it. */
function hedgeParticiple(reading: Reading, verb: Token, adverb: Token | undefined): Edit[] {
  const [opening, base] = [OPENS_RESULT.find(before(reading.tokens, verb)), baseOf(verb)];
  const later = LATER_RESULT.find(after(reading.tokens, verb, 60));
  const laterBase = later && baseOf(later.last);
  if (
    opening &&
    base &&
    /potential/i.test(reading.text) &&
    (laterBase || !MORE_RESULTS.test(after(reading.tokens, verb, 60)))
  ) {
    return [
      ...replaceWords(reading, { first: opening.groups.adverb?.first ?? verb, last: verb }, `which may ${base}`),
      ...(later && laterBase ? replaceWords(reading, later, `may ${laterBase}`) : []),
    ];
  }
  const perhaps = /potential/i.test(reading.text) ? 'possibly' : 'potentially';
  if (!adverb && GUARANTEEING.test([verb, ...after(reading.tokens, verb, 1)]))
    return replaceWords(reading, only(verb), `${perhaps} supporting`);
  return adverb && isIntensifier(adverb)
    ? replaceWords(reading, only(adverb), perhaps)
    : insertBefore(reading, adverb ?? verb, perhaps);
}

const GUARANTEEING = pattern('^ (guaranteeing|ensuring) (?!that)');
const MORE_RESULTS = pattern(`(and|,) ${ADVERB}? *ing`);

const LATER_MODAL = pattern(
  '(, and ((?!that|which|who|,) _){1,7}|and|, which) (can|will) (?!not|be (tested|evaluated|validated|assessed|examined|studied|reported))',
);

/** The "can" or "will" of a later clause, which would clash with the hedge. One that gives a figure stands. */
const laterModals = (reading: Reading, verb: Token): Token[] =>
  LATER_MODAL.all(after(reading.tokens, verb, 60))
    .map(({ last }) => last)
    .filter(({ end }) => !holdsFacts(reading, { start: end, end: reading.text.length }));

/** The clause whose "can" a run of verbs shares, where a "may" of its own would break the run. */
function sharedModal({ link, parent, verb }: Clause): Clause | undefined {
  if (link !== 'verb' || !verb || !parent?.verb || !sharesAuxiliary(verb, parent)) return undefined;
  const isRun =
    parent.words.length < 5 ||
    parent.words.some(({ normal, index }) => normal === ',' && index > (parent.verb?.index ?? 0));
  if (isModal(parent.verb)) return isRun ? parent : undefined;
  return parent.link === 'verb' && parent.parent?.verb && isModal(parent.parent.verb) ? parent.parent : undefined;
}

export const FOUND_TO = pattern('^ (found|shown|proved|proven|demonstrated|confirmed|considered) to');
/** "may match or surpasses" */
export const OR_VERB = pattern('^ or even? (*s|*ed)');
const SECOND_TO = pattern('and to <VERB>');
const PROVED = pattern('^ (demonstrated|confirmed|proved|proven|shown|established|verified) (. $|$)');

const PERMITS = pattern('^ (use|be (*ed|taken))');
const ARE_PEOPLE = pattern(`(${CLINICIAN}|${PATIENTS}|${SERVICES}|managers|team) $`);
const NO_DEED = pattern(`^ ${ADVERB}? (be|have|benefit)`);
/** "Nurses may act sooner" would read as permission too. */
const PEOPLE_MAY: Record<string, string> = { can: 'may be able to', should: 'may need to' };

/** A thing is not "possibly proved", nor "possibly guaranteed". */
const UNDER_A_HEDGE: Record<string, string> = { prove: 'be', remain: 'be', guarantee: 'support' };

const TESTS = wordSet('validated evaluated tested assessed');
const FOUND = wordSet('revealed showed demonstrated confirmed');

/** What the authors did, and what an analysis turned up, are no possibilities. */
function tellsWhatWasDone({ verb, link, topic, parent }: Clause): boolean {
  if (link === 'verb' && topic === 'authors')
    return verb !== undefined && formOf(verb) === 'base' && parent?.tense === 'past';
  return (link === 'verb' && TESTS(verb)) || (link === 'main' && topic === 'results' && FOUND(verb));
}

function withMay(reading: Reading, clause: Clause, inPast = false): Edit[] | undefined {
  const { verb, words, parent, link } = clause;
  if (!verb || tellsWhatWasDone(clause)) return undefined;
  const next = after(words, verb, 3);
  if (OR_VERB.test(next)) return undefined;
  if (isModal(verb)) {
    // "May be used" would read as permission.
    const permits = clause.passive || PERMITS.test(next);
    const may = permits ? 'might' : 'may';
    const last = next[0]?.normal === 'now' ? next[0] : verb;
    const ofPeople = !permits && ARE_PEOPLE.test(headPhraseOf(clause.subjectWords)) && !NO_DEED.test(next);
    const modal = (ofPeople && PEOPLE_MAY[verb.normal]) || may;
    const inner = modal === may ? undefined : next.slice(0, 1).find(staysBeforeVerb);
    return [
      ...replaceWords(
        reading,
        { first: verb, last: inner ?? last },
        inner ? modal.replace(' ', ` ${inner.text} `) : modal,
      ),
      ...laterModals(reading, verb).flatMap((later) => replaceWords(reading, only(later), may)),
    ];
  }
  // In "scan data can be used", the word taken for the verb is a noun.
  const [noun, modal] = next;
  if (formOf(verb) === 'base' && noun?.tag === 'NOUN' && modal && isModal(modal) && link === 'main')
    return withMay(reading, { ...clause, verb: modal });
  const shared = sharedModal(clause);
  if (shared) return withMay(reading, shared);
  const previous = before(words, verb).at(-1);
  const adverb =
    previous?.tag === 'ADV' && !/^(thereby|thus|however|here|herein)$/.test(previous.normal) ? previous : undefined;
  if (link === 'participle') return hedgeParticiple(reading, verb, adverb);
  // These are participles or nouns, whatever the tagger took them for.
  const isParticiple = link === 'verb' && parent && (sharesAuxiliary(verb, parent) || parent.tense === 'present');
  if ((isParticiple && formOf(verb) === 'past' && !isBe(verb)) || /^(timely|early|daily)$/.test(adverb?.normal ?? ''))
    return undefined;
  if (isBe(verb) && PROVED.test(next))
    return replaceWords(reading, only(verb), `${hasPluralSubject(clause) ? 'remain' : 'remains'} to be`);
  if (clause.topic === 'authors' && link === 'main' && previous?.normal === 'we') return undefined;
  if (isBe(verb)) {
    const found = FOUND_TO.find(next);
    // A second "to" would be left hanging.
    if (found && SECOND_TO.test(after(reading.tokens, found.last, 30))) return undefined;
    if (found) return replaceWords(reading, { first: verb, last: found.last }, 'may');
    const inner = next[0];
    const foundAfter = inner && staysBeforeVerb(inner) ? FOUND_TO.find(next.slice(1)) : undefined;
    if (foundAfter) return replaceWords(reading, { first: verb, last: foundAfter.last }, `may ${inner?.text}`);
    if (inner && (isIntensifier(inner) || inner.normal === 'already'))
      return replaceWords(reading, { first: verb, last: inner }, 'may be');
    if (inner && staysBeforeVerb(inner))
      return replaceWords(reading, { first: verb, last: inner }, `may ${inner.text} be`);
    return replaceWords(reading, only(verb), 'may be');
  }
  // "Neither may differ" would read as a rule.
  if (verb.normal === 'differed') return replaceWords(reading, only(verb), 'appeared to differ');
  const base = baseOf(verb);
  if (!base) return undefined;
  const kept = adverb && !isIntensifier(adverb) && adverb.normal !== 'already' ? `${adverb.text.toLowerCase()} ` : '';
  if (inPast && /ed$/.test(verb.normal) && !/^(prove|serve)$/.test(base))
    return replaceWords(reading, { first: adverb ?? verb, last: verb }, `may have ${kept}${verb.text}`);
  const plain = /^(to|that)$/.test(next[0]?.normal ?? '') ? base : (UNDER_A_HEDGE[base] ?? base);
  return [
    ...replaceWords(reading, { first: adverb ?? verb, last: verb }, `may ${kept}${plain}`),
    ...sharingMay(reading, clause),
  ];
}

const statesFact = wordSet('need+ require+ use+ take+ run+ include+ contain+');

/** "saves time and cuts costs" becomes "may save time and cut costs", where every later verb can follow. */
function sharingMay(reading: Reading, clause: Clause): Edit[] {
  const twins = reading.clauses.filter(
    ({ link, parent }) =>
      link === 'verb' && (parent === clause || (parent?.link === 'verb' && parent.parent === clause)),
  );
  // In a main clause, a later verb in the past is a fact of its own.
  const form = clause.link === 'complement' && clause.tense === 'past' ? 'past' : 's';
  const edits = twins.map(({ verb, span }) => {
    const base =
      verb &&
      formOf(verb) === form &&
      !isAuxiliary(verb) &&
      !statesFact(verb) &&
      !holdsFacts(reading, span) &&
      baseOf(verb);
    return base ? replaceWords(reading, only(verb), base) : [];
  });
  return clause.link !== 'verb' && edits.every(({ length }) => length > 0) ? edits.flat() : [];
}
