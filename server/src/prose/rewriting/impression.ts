import { type Edit, textAt } from '../../common/text';
import type { Worded } from '../assertions/wording-types';
import { isPlural } from '../grammar/counts';
import { after, before } from '../grammar/neighbours';
import { pattern, wordSet } from '../grammar/pattern';
import { headPhraseOf } from '../grammar/subject';
import { baseOf, formOf, isAuxiliary, isBe, isModal } from '../grammar/verbs';
import type { Clause, Reading, Token } from '../reading';
import { ADVERB, FINITE_AUXILIARY, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PROVING_VERB, SUPERLATIVE } from '../vocabulary/merit';
import { FOUND_TO, OR_VERB, staysBeforeVerb } from './hedge';
import { lastItemOf } from './lists';
import { softenProof } from './proof';
import { insertAfter, insertBefore, removeWords, replaceWords } from './words';

const WAS_SEEN = '((?!and|,) _){1,12} (?<verb> (was|is) (observed|seen|found|achieved|noted|shown|obtained|detected))';
/** "Good calibration was seen". */
const SEEN = pattern(`^ (?<praise> ${ANY_PRAISE}) (?!<ADJ>) ${WAS_SEEN}`);
const LITTLE_SEEN = pattern(`^ (no|little|only|minimal|negligible) ${WAS_SEEN}`);
const INTERVENES = pattern('and|but|,|with|\\(');
const OPENS_WITH_PRAISE = pattern(`^ <ADV>? (${ANY_PRAISE}|well)`);
const PRAISE_BEFORE = pattern(`(the ${SUPERLATIVE}|<ADV>? ${ANY_PRAISE}) $`);
const SHARED_PRAISE = pattern(`${ANY_PRAISE} (${MODIFIER}|,|and){1,6} $`);

/** Words a finding as an impression, in its own tense: "agreed well" becomes "appeared to agree well". */
export function asImpression(reading: Reading, said: Worded): Edit[] | undefined {
  const { phrase, role } = said;
  const clause = clauseOfOwnVerb(said);
  const { verb, tokens, link } = clause;
  if (phrase.first.normal === 'neither') return insertBefore(reading, phrase.first, 'apparently');
  // In "the plot showed that risks agreed", it is the showing that gives way.
  const { parent } = clause;
  const shows = link === 'complement' && parent?.verb && isProof(parent.verb) && !parent.passive && !isAuthors(parent);
  const reported = shows && parent.verb && parent.link !== 'participle' && seem(reading, parent, parent.verb, false);
  if (reported) return reported;
  const seen = SEEN.find(clause.words)?.groups;
  if (seen?.praise && seen.verb) {
    const appeared = `${clause.tense === 'past' ? 'appeared' : 'appears'} ${seen.praise.first.normal}`;
    return [...removeWords(reading, seen.praise), ...replaceWords(reading, seen.verb, appeared)];
  }
  const unseen = LITTLE_SEEN.find(clause.words);
  if (unseen?.groups.verb) {
    const there = `there ${clause.tense === 'past' ? 'appeared' : 'appears'} to be`;
    return [...insertBefore(reading, unseen.first, there), ...removeWords(reading, unseen.groups.verb)];
  }
  const between = tokens.filter(({ index }) => verb && index > verb.index && index < phrase.first.index);
  // The verb may give way only where it governs nothing else first.
  const governs =
    verb &&
    link !== 'participle' &&
    (verb.index <= phrase.last.index || isBe(verb)) &&
    !INTERVENES.test(between) &&
    between.length < 8 &&
    !(role === 'adjective' && phrase.last === verb) &&
    (verb.index <= phrase.last.index || !clause.passive || PRAISE_BEFORE.test(before(tokens, phrase.first)));
  const seeming =
    governs &&
    !isAuthors(clause) &&
    seem(
      reading,
      clause,
      verb,
      role === 'adjective' && between.length < 2 && between[0]?.tag !== 'DET' && !clause.passive,
    );
  if (seeming) return [...softenProof(reading, clause), ...seeming];

  const lead = before(clause.words, phrase.first);
  const praise = PRAISE_BEFORE.find(lead);
  if (role !== 'noun') return insertBefore(reading, (praise ?? phrase).first, 'apparently');
  if (phrase.first.normal === 'no') return verb && insertBefore(reading, verb, 'apparently');
  const own = praise ?? OPENS_WITH_PRAISE.find(phrase.tokens);
  const shared = own ? undefined : SHARED_PRAISE.find(lead)?.first;
  const merit = own ? textAt(reading.text, own.span) : shared?.normal;
  if (!merit) return insertBefore(reading, phrase.first, 'possible');
  // An item among others becomes a clause of its own: "…, and calibration appeared good".
  const joiner = lastItemOf(reading, said)?.joiner;
  const noun = phrase.tokens.find(({ index }) => index > (own?.last.index ?? -1));
  if (joiner && noun && ENDS_NOUN.test(after(clause.words, phrase.last))) {
    const start = reading.tokens[joiner.first.index - 1]?.end ?? 0;
    const appeared = `${clause.tense === 'past' ? 'appeared' : 'appears'} ${merit.replace(/^the /, '')}`;
    return [
      { span: { start, end: noun.start }, newText: joiner.last.normal === 'but' ? ', but ' : ', and ' },
      ...insertAfter(phrase.last, appeared),
    ];
  }
  return insertBefore(reading, (own ?? phrase).first, shared ? `apparently ${merit}` : 'apparently');
}

const FINITE_VERB = pattern(
  `(?<!(to|not|${FINITE_AUXILIARY}|${LINKING_VERB}|with|and) ${ADVERB}{0,2}) (?!*ing) <VERB>`,
);

/** In "gives scores that track the true risk", the claim's verb is not its clause's. */
function clauseOfOwnVerb({ clause, phrase, role }: Worded): Clause {
  const isApart = role === 'verb' && !phrase.tokens.some((token) => token === clause.verb);
  const verb = isApart && FINITE_VERB.all(clause.words).find(({ last }) => phrase.tokens.includes(last))?.last;
  return verb
    ? { ...clause, verb, passive: false, subjectWords: [], tense: formOf(verb) === 'past' ? 'past' : 'present' }
    : clause;
}

const ENDS_NOUN = pattern('^ (in|on|at|for|across|over|.|$)');

const isAuthors = ({ topic, subjectWords }: Clause) =>
  topic === 'authors' || subjectWords.some(({ normal }) => normal === 'we');
const isProof = wordSet(`${PROVING_VERB} show+ indicate+ suggest+ reveal+ present+ own+ exhibit+ display+`);

const PLOT = pattern('curve+|plot+|chart+|graph+|analysis|analyses|test+|dca|brier|slope+|ratio+');

function seem(reading: Reading, clause: Clause, verb: Token, beforeAdjective: boolean): Edit[] | undefined {
  const [next] = after(clause.words, verb, 1);
  if (next?.normal === 'not' && /^(did|do|does)$/.test(verb.normal)) return insertAfter(next, 'appear to');
  if (OR_VERB.test(after(clause.words, verb))) return undefined;
  if (isModal(verb) || (isAuxiliary(verb) && !isBe(verb) && next?.tag === 'VERB')) return undefined;
  const plural =
    verb.normal === 'are' || formOf(verb) === 'base' || headPhraseOf(clause.subjectWords).slice(-1).some(isPlural);
  const appear = clause.tense === 'past' ? 'appeared' : plural && verb.normal !== 'is' ? 'appear' : 'appears';
  if (isBe(verb) || (beforeAdjective && /^prove/.test(verb.normal) && !/^to$/.test(next?.normal ?? ''))) {
    const found = FOUND_TO.find(after(clause.words, verb));
    if (found) return replaceWords(reading, { first: verb, last: found.first }, appear);
    const linked = beforeAdjective ? appear : `${appear} to be`;
    const inner = staysBeforeVerb(next) ? next : undefined;
    return replaceWords(reading, { first: verb, last: inner ?? verb }, inner ? `${inner.text} ${linked}` : linked);
  }
  // A plot appears to show a thing, and a model to have it.
  const isModel =
    /^(model|name)$/.test(clause.topic) &&
    /^(ADJ|ADV|DET|NOUN)$/.test(next?.tag ?? '') &&
    !PLOT.test(clause.subjectWords);
  const base = isProof(verb) ? (isModel ? 'have' : 'show') : baseOf(verb);
  const previous = before(clause.words, verb).at(-1);
  const adverb = previous?.tag === 'ADV' && !staysBeforeVerb(previous) ? previous : undefined;
  return base
    ? replaceWords(
        reading,
        { first: adverb ?? verb, last: verb },
        [appear, 'to', ...(adverb?.normal === 'well' ? [base, 'well'] : [adverb?.normal, base])]
          .filter(Boolean)
          .join(' '),
      )
    : undefined;
}
