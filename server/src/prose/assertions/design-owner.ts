// Whose test a mention of a design speaks of.
import { after, before } from '../grammar/neighbours';
import { type Match, pattern } from '../grammar/pattern';
import { CITES } from '../grammar/subject';
import { CITATION } from '../passage';
import type { Clause, Token } from '../reading';
import { DATA_NOUN } from '../vocabulary/designs';
import { COUNT, MODIFIER } from '../vocabulary/function-words';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { REPORTS, TAKEN_AS_GIVEN } from './design-stance';

/** "External validation is the best test of a model". */
export function isGeneralTruth(clause: Clause, { first }: Match): boolean {
  if (clause.tense !== 'present' || !clause.verb || TAKEN_AS_GIVEN.test(before(clause.tokens, first))) return false;
  if (REPORTS.all(clause.words).some((report) => report.first === clause.verb)) return false;
  if (DEFINES.test(clause.words)) return true;
  return clause.topic === 'generic' || (clause.subjectWords[0] === first && !clause.passive);
}

const ANY_SUCH_DATA = pattern(`to <VERB> ((?!the|our|a|an) _){0,8} $`);
const NAMES_DATA = pattern(`^ multi* _{0,6} ${DATA_NOUN} $`);

/** "The layer learns to harmonise multicentre scans". */
export const isKindOfData = ({ tense, tokens }: Clause, match: Match) =>
  tense === 'present' && NAMES_DATA.test(match.tokens) && ANY_SUCH_DATA.test(before(tokens, match.first));

const DEFINES = pattern('(is|are) <ADV>? (considered|regarded|defined|seen|viewed|preferred)');
const CITED_BEFORE =
  pattern(`((reported|described|seen|observed|found) in|(line|consistent|agreement|keeping|contrast) with|(similar|comparable|contrast) to|unlike) (a|an) _? $|
  (outperform+|surpass+|than|against) (the|a|an|${COUNT}) $|pretrained _{0,6} $|(established|published) and $|(previous|prior|earlier|past|published|its own) $|
  (differ+ from|(that|those) (of|in) (a|an|most|many|other|the _{1,3} in its)|with those of ${COUNT}|adopted from a|others have _ in) $`);
const CITED_AFTER = pattern(`^ (by <PROPN> (et|and)|of the <PROPN> _{0,2} (${CITATION}|\\[))`);

const COMPARATORS = pattern(
  `^ the? (other|most|existing|conventional|traditional|established) ${MODIFIER}{0,3} ${MODEL_NOUN} $`,
);
/** "The published model was externally tested in 90 infants" is what this study did with it. */
const TAKEN_UP = pattern(`^ (the|${COUNT}) previously? published _{0,4} ${MODEL_NOUN}`);
const ON_COUNT = pattern('(in|on|with|using) _{0,3} <NUM>');
const IN_OURS = pattern('(in|on) our $');

/** "Older scores did worse in our external cohort": the models are others', and the test is this study's. */
export function isOwnSet({ tokens, subjectWords, tense, passive }: Clause, { first }: Match): boolean {
  const lead = before(tokens, first);
  if (tense === 'past' && TAKEN_UP.test(subjectWords)) return ON_COUNT.test(tokens) && !CITES.test(tokens);
  if (tense !== 'past' || passive || !COMPARATORS.test(subjectWords)) return false;
  return IN_OURS.test(lead) || (TAKEN_AS_GIVEN.test(lead) && !CITES.test(tokens));
}

const COMPARED_WITH = pattern('(compare+ _{0,3}|comparison) (with|to) (the|a|an) $');
const RIVAL = pattern(`^ (<PROPN>|_{0,2} ${MODEL_NOUN}|_{0,4} (of|by) <PROPN> et|used to _ other)`);
const AFTER_PREPOSITION = pattern(`(with|to|of|in|than|among) (${COUNT}|the|other)? $`);
const OTHER_MODELS = pattern(`^ ((?=*s) (${MODEL_NOUN}|instruments)|${MODEL_NOUN} (of|by) <PROPN> et)`);

/** "Compared with the externally validated HEART score", "as in prospectively validated scores". */
const describesRival = (first: Token, lead: Token[], rest: Token[]) =>
  (COMPARED_WITH.test(lead) && RIVAL.test(rest)) ||
  (first.tag === 'ADV' && AFTER_PREPOSITION.test(lead) && OTHER_MODELS.test(rest));

/** The test is someone else's, in a sentence that is otherwise about this study. */
export function isOthersTest({ tokens }: Clause, { first, last }: Match): boolean {
  const [lead, rest] = [before(tokens, first), after(tokens, last)];
  return (
    last.normal === 'studies' || describesRival(first, lead, rest) || CITED_BEFORE.test(lead) || CITED_AFTER.test(rest)
  );
}
