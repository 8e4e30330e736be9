// Leaves a finding open, where the protocol has no figure for it.
import type { Edit } from '../../../common/text';
import type { Worded } from '../../../prose/assertions/wording-types';
import { before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { baseOf, isBe } from '../../../prose/grammar/verbs';
import type { Clause, Reading } from '../../../prose/reading';
import { asOpenQuestion, asUnshown } from '../../../prose/rewriting/question';
import { removeWords, replaceWords, together } from '../../../prose/rewriting/words';
import { ADVERB } from '../../../prose/vocabulary/function-words';
import { PRAISE } from '../../../prose/vocabulary/merit';
import type { Rewrite } from '../../rule';
import { EITHER, MEASURED } from './analyses';
import { offer } from './offers';

const OTHER_MERIT = pattern(`${MEASURED}|outperform+|predictive (value|ability|power|performance)`);
/** "Whether there was no evidence of a fault" asks nothing. */
const DENIES = pattern('there (was|is) no');

/** A question must not take in what the study did measure. */
export function asUnsettled(reading: Reading, { clause, phrase }: Worded): Rewrite[] {
  // In "with its good calibration, it may help", a question would doubt the wrong thing.
  if (phrase.first.index < (clause.subjectWords[0]?.index ?? 0)) return [];
  const edits = asUnassessed(reading, clause) ?? asOpenQuestion(reading, clause, 'shown') ?? asUnshown(reading, clause);
  return offer(
    'Say that it is still to be shown',
    !OTHER_MERIT.test(clause.tokens) &&
      !DENIES.test(clause.words) &&
      edits &&
      together(edits, asSupposed(reading, clause)),
  );
}

/** A curve that nobody drew "would lie" somewhere. */
function asSupposed(reading: Reading, { verb, subjectWords, tense }: Clause): Edit[] {
  const base = verb && tense === 'past' && EITHER.named.test(subjectWords) && (isBe(verb) ? 'be' : baseOf(verb));
  if (!base) return [];
  const adverb = before(reading.tokens, verb, 1).find(({ tag }) => tag === 'ADV');
  return replaceWords(
    reading,
    { first: adverb ?? verb, last: verb },
    ['would', adverb?.text, base].filter(Boolean).join(' '),
  );
}

const WAS_SEEN = pattern(
  `^ (,|and|but){0,2} (?<praise> (a|an)? ${ADVERB}? (${PRAISE}|no|little|negligible|minimal)) ((?!,) _){1,14}? (?<verb> (was|is) ${ADVERB}? (observed|seen|found|achieved|noted|shown|obtained|detected|illustrated|demonstrated|confirmed|revealed|indicated))`,
);

/** "Good calibration was seen" becomes "Calibration remains to be assessed". */
function asUnassessed(reading: Reading, { words }: Clause): Edit[] | undefined {
  const { praise, verb } = WAS_SEEN.find(words)?.groups ?? {};
  return praise && verb && [...removeWords(reading, praise), ...replaceWords(reading, verb, 'remains to be assessed')];
}
