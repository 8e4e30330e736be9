import { type Edit, textAt } from '../../common/text';
import type { Worded } from '../assertions/wording-types';
import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern, phraseOf } from '../grammar/pattern';
import type { Reading } from '../reading';
import { ADVERB, BE, MODIFIER } from '../vocabulary/function-words';
import { COMPARATIVE, PERFORMANCE, PRAISE, PROVING_VERB, SHOWING_VERB, SUPERLATIVE } from '../vocabulary/merit';
import { asUnproved } from './clauses';
import { hedgeVerb } from './hedge';
import { asSuggestion, softenProofOf } from './proof';
import { dropArticle, insertBefore, only, replaceWords } from './words';

const DEGREE = `(very|a? (significantly|substantially|much|relatively|consistently|slightly|markedly))`;
const RANKED = pattern(
  `(?<at> the ${SUPERLATIVE}|(significantly|substantially|much|consistently|markedly)? ${COMPARATIVE}) ((?!and) ${MODIFIER}){0,2} $`,
);
const PRAISED = pattern(`${DEGREE}? ${PRAISE} (and ${PRAISE})? $`);
const SOLE_OBJECT_OF_PROOF = pattern(`(?<verb> ${PROVING_VERB}|show+|reveal+) (a|an)? ${PRAISE}? $`);
const IS_PROOF = pattern(`${BE} ${ADVERB}? (${PROVING_VERB}|shown|observed|seen|found|achieved)`);
const IS_ABILITY = pattern('^ (ability|capacity|capability)');
const THAN = pattern('^ than');
const SHARED_COMPARATIVE = pattern(`${COMPARATIVE} _{1,3} and $`);
const LIST_GOES_ON = pattern('^ (and|,) (?!the|a|an|with|which|<VERB>)');

/** "good clinical value" becomes "potential clinical value", and "higher net benefit" "potentially higher net benefit". */
export function hedgeNoun(reading: Reading, said: Worded): Edit[] | undefined {
  const { clause } = said;
  const phrase = withClassifiers(said);
  const lead = before(clause.words, phrase.first);
  const isSubject = clause.verb !== undefined && phrase.first.index < clause.verb.index;
  const reworded = isSubject ? asUnproved(reading, said) : asProposition(reading, said);
  if (reworded) return reworded;
  if (isSubject && IS_ABILITY.test(phrase.tokens)) return asPotential(reading, phrase, PRAISED.find(lead));
  // A thing "may be confirmed" only in the future, so it is the thing that becomes potential.
  const wasProved = isSubject && clause.passive && IS_PROOF.test(after(clause.words, phrase.last, 20));
  if (!wasProved && (isSubject || verbGivesWay(said))) return hedgeVerb(reading, clause);
  // "higher accuracy and clinical value than…" needs its comparative again.
  const shared = THAN.test(after(clause.words, phrase.last)) ? SHARED_COMPARATIVE.find(lead)?.first : undefined;
  if (shared) return insertBefore(reading, phrase.first, `potentially ${shared.normal}`);
  const ranked = RANKED.find(lead)?.groups.at;
  if (ranked) {
    const { first } = ranked;
    if (first.normal === 'the') return hedgeVerb(reading, clause);
    const hedged =
      first.tag === 'ADV' && ranked.tokens.length > 1
        ? replaceWords(reading, only(first), 'potentially')
        : insertBefore(reading, first, 'potentially');
    return [...softenProofOf(reading, clause, first), ...hedged];
  }
  const listed = LIST_GOES_ON.test(after(clause.words, phrase.last));
  const praise = PRAISED.find(lead);
  if (praise && listed) return insertBefore(reading, praise.first, 'potentially');
  const qualified = asPotential(reading, phrase, praise);

  const speaksOfEvidence = clause.topic === 'results' || /^(participle|relative)$/.test(clause.link);
  const proof = listed || !speaksOfEvidence ? undefined : SOLE_OBJECT_OF_PROOF.find(lead)?.groups.verb;
  return [...(proof ? asSuggestion(reading, proof) : []), ...qualified];
}

const QUALITIES: Record<string, string> = {
  robustness: 'robust',
  usefulness: 'useful',
  utility: 'useful',
  value: 'valuable',
  practicality: 'practical',
};
const PROOF_OF = pattern(
  `(?<verb> ${PROVING_VERB}|show+|reveal+|indicate+|support+|highlight+|underscore+) (?<owner> the|its|their) ${PRAISE}? $`,
);
const QUALITY = pattern(`^ (?<kind> clinical)? (?<noun> *ability|${Object.keys(QUALITIES).join('|')})`);
const OWNER = pattern(`^ (of (?<owner> (the|our|this|these)? ((?!and) ${MODIFIER}){1,5}))? (across|in|for|to|.)`);

/** "confirms the robustness of the score" becomes "suggests that the score may be robust". */
function asProposition(reading: Reading, { clause, phrase }: Worded): Edit[] | undefined {
  const proof = PROOF_OF.find(before(clause.words, phrase.first))?.groups;
  const { kind, noun } = QUALITY.find(phrase.tokens)?.groups ?? {};
  const rest = noun && OWNER.find(after(clause.tokens, noun.last));
  if (!proof?.verb || !proof.owner || !noun || !rest || clause.topic === 'authors') return undefined;
  const { owner } = rest.groups;
  const subject = owner ? textAt(reading.text, owner.span) : { its: 'it', their: 'they' }[proof.owner.first.normal];
  const adjective = QUALITIES[noun.first.normal] ?? noun.first.text.replace(/ability$/, 'able');
  if (!subject || /^(cap)?able$/.test(adjective)) return undefined;
  const words = { first: proof.owner.first, last: (owner ?? noun).last };
  return [
    ...asSuggestion(reading, proof.verb),
    ...replaceWords(reading, words, `that ${subject} may be ${kind ? 'clinically ' : ''}${adjective}`),
  ];
}

const IS_MEASURE = pattern(`(?<!generalization) ${PERFORMANCE} $`);
const IMPROVES = pattern('(improve+|enhance+|increase+|justify+|warrant+) (the|its)? (overall|_{1,4} and)? $');
const HAS = pattern(`${SHOWING_VERB} (a|an|the)? (${ADVERB}|${MODIFIER}){0,3} $`);
const WORTHY = pattern(`${BE} (worthy)? of ${MODIFIER}? $`);
/** "has great value and practicality" makes the claim twice. */
const AFTER_WORTH = pattern('(has|have|had) _{0,2} (value|utility|significance) and $');
const PROVES_ITS = pattern(`${PROVING_VERB} (its|their) $`);

/** "Potential accuracy" is nonsense, as performance is measured or it is not. A finding too reads best with "may". */
function verbGivesWay({ clause, phrase }: Worded): boolean {
  const lead = before(clause.words, phrase.first);
  return (
    (IS_MEASURE.test(phrase.tokens) && !PROVES_ITS.test(lead)) ||
    (clause.verb !== undefined && IMPROVES.find(lead)?.first === clause.verb) ||
    (clause.link === 'complement' && HAS.test(lead)) ||
    WORTHY.test(lead) ||
    AFTER_WORTH.test(lead)
  );
}

const CLASSIFIERS = pattern('(net|clinical|overall|practical|reference|guiding|application){1,3} $');

/** A hedge goes before "clinical" in "clinical value", and never between them. */
const withClassifiers = ({ clause, phrase }: Worded): Phrase =>
  phraseOf([...(CLASSIFIERS.find(before(clause.words, phrase.first))?.tokens ?? []), ...phrase.tokens]) ?? phrase;

function asPotential(reading: Reading, phrase: Phrase, praise: Phrase | undefined): Edit[] {
  const { first, last } = phrase;
  if (IS_ABILITY.test(phrase.tokens))
    return [
      ...dropArticle(reading, (praise ?? phrase).first),
      { span: { start: (praise ?? phrase).first.start, end: first.end }, newText: 'potential' },
    ];
  const isAct = /^(generalization|application)$/.test(last.normal);
  const word = isAct
    ? 'potential for'
    : /^(broad|wide|viable|useful|valuable)/.test(first.normal)
      ? 'potentially'
      : 'potential';
  return praise ? replaceWords(reading, praise, word) : insertBefore(reading, first, word);
}
