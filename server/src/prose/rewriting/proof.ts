// Softens the words that present a claim as proved.
import type { Edit } from '../../common/text';
import { formsOf } from '../grammar/inflection';
import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import { formOf } from '../grammar/verbs';
import type { Clause, Reading, Token } from '../reading';
import { ADVERB } from '../vocabulary/function-words';
import { PROVING_VERB } from '../vocabulary/merit';
import { holdsFacts, removeWords, replaceWords } from './words';

/** "proves that" becomes "suggests that", before a clause that is no longer firm. */
export function softenProof(reading: Reading, clause: Clause): Edit[] {
  const head = clause.link === 'verb' ? clause.parent : clause;
  const proof = head?.link === 'complement' && head.parent && PROOF_THAT.find(head.parent.words);
  if (!proof || head.parent?.tense === 'future') return [];
  const authors = WE.find(before(reading.tokens, proof.first));
  if (!authors) {
    const isOwnDeed = head.parent?.link === 'verb' && head.parent.subjectWords.some(({ normal }) => normal === 'we');
    return isOwnDeed ? reworded(reading, proof, 'find') : asSuggestion(reading, proof);
  }
  if (BY_WHAT_WE_DID.test(before(reading.tokens, authors.first))) return reworded(reading, proof, 'find');
  const results = replaceWords(reading, { first: authors.first, last: verbOf(proof) }, 'our results suggest');
  const means = BY_TESTING.find(after(reading.tokens, proof.last, 80));
  if (!means) return results;
  return holdsFacts(reading, means.span)
    ? reworded(reading, proof, 'find')
    : [...results, ...removeWords(reading, means)];
}

/** These tell how "we" proved the thing, and would dangle without them. */
const BY_WHAT_WE_DID = pattern('(^|,|\\)) by? (?=<VERB>) *ing ((?!,) _){1,16} , $');
const BY_TESTING = pattern(
  'by (testing|evaluating|validating|deploying|applying|running|comparing) (it|them|its|their|our) ((?!,|;|.) _){1,30}',
);
const WE = pattern(`we (have|can)? ${ADVERB}? $`);
const verbOf = ({ first, tokens }: Phrase) => tokens.findLast(({ normal }) => normal !== 'that') ?? first;
const FIRMLY =
  '(clearly|conclusively|convincingly|firmly|definitively|readily|strongly|unequivocally|undoubtedly|fully|successfully)';
const PROOF_THAT = pattern(`(${FIRMLY}? (${PROVING_VERB}|show+|reveal+)|${FIRMLY} (indicate+|suggest+)) that? $`);

const PROVES = pattern(`${FIRMLY}? ${PROVING_VERB} (?=(a|an)? $)`);

/** "The tests prove better results" becomes "suggest", before an object that is no longer firm. */
export function softenProofOf(reading: Reading, { words, topic }: Clause, object: Token): Edit[] {
  const proof = PROVES.find(before(words, object));
  if (!proof || !/^(results|authors)$/.test(topic)) return [];
  return reworded(reading, proof, topic === 'authors' ? 'report' : 'suggest');
}

/** Nothing "confirms" a mere possibility. */
export const asSuggestion = (reading: Reading, proof: Phrase): Edit[] => reworded(reading, proof, 'suggest');

const reworded = (reading: Reading, proof: Phrase, verb: string): Edit[] =>
  replaceWords(reading, { first: proof.first, last: verbOf(proof) }, formsOf(verb)[formOf(verbOf(proof))]);
