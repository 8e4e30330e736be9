// Keeps the author's word that an analysis was done, and drops the verdict on it.
import type { Edit } from '../../../common/text';
import type { Worded } from '../../../prose/assertions/wording-types';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import type { Reading } from '../../../prose/reading';
import { hasPluralSubject } from '../../../prose/rewriting/clauses';
import { LAST_JOINER } from '../../../prose/rewriting/lists';
import { replaceWords } from '../../../prose/rewriting/words';
import { ADVERB } from '../../../prose/vocabulary/function-words';
import { ANY_PRAISE, SHOWING_VERB } from '../../../prose/vocabulary/merit';

const LINKS = pattern(`(was|were|is|are|remained|remains|proved) ((found|shown|considered)? to be)? (also|still)? $`);
const HAS = pattern(`${ADVERB}? (?!with) ${SHOWING_VERB} (a|an|the)? $`);
const JOINS = pattern(`${LAST_JOINER} $`);
const OF_CALIBRATION = pattern('^ (the|its)? _? calibration (?!and|curve+|plot+)');
const NAMES_CALIBRATION = pattern('calibration|fit|fitting');
const CLOSES = pattern('^ (.|;|in|for|across|over|, with|$)');
const INFERS = pattern('so|thus|therefore|hence');
const PRAISED_AGAIN = pattern(`and ${ADVERB}? (remained|was)? ${ANY_PRAISE}`);

/** "was well calibrated (Brier score 0.1)" becomes "was assessed for calibration (Brier score 0.1)". */
export function asAssessed(reading: Reading, { clause, phrase, role }: Worded): Edit[] | undefined {
  const lead = before(clause.words, phrase.first);
  const rest = after(reading.tokens, phrase.last, 40).filter(({ aside }) => !aside);
  const isInference = clause.link === 'complement' || INFERS.test(clause.words);
  if (isInference || !CLOSES.test(rest) || PRAISED_AGAIN.test(rest)) return undefined;
  const was = hasPluralSubject(clause) ? 'were' : 'was';
  const link = role === 'adjective' ? LINKS.find(lead) : undefined;
  if (link && (phrase.last.normal === 'calibrated' || OF_CALIBRATION.test(clause.subjectWords))) {
    const assessed = phrase.last.normal === 'calibrated' ? 'assessed for calibration' : 'assessed';
    return replaceWords(reading, { first: link.first, last: phrase.last }, `${was} ${assessed}`);
  }
  if (role !== 'noun' || !NAMES_CALIBRATION.test(phrase.tokens)) return undefined;
  const has = /^(model|name)$/.test(clause.topic) && clause.link !== 'participle' ? HAS.find(lead) : undefined;
  if (has) return replaceWords(reading, { first: has.first, last: phrase.last }, `${was} assessed for calibration`);
  const joiner = /^(main|verb)$/.test(clause.link) ? JOINS.find(lead) : undefined;
  const previous = joiner && reading.tokens[joiner.first.index - 1];
  const isLast = joiner && clause.verb && joiner.first.index > clause.verb.index;
  return previous && isLast
    ? [{ span: { start: previous.end, end: phrase.last.end }, newText: ', and calibration was assessed' }]
    : undefined;
}
