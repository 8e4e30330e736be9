// What some data were used for: "at three hospitals" may tell of a test, of development, or of neither.
import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import type { Clause, Token } from '../reading';
import { FITTING_WORD, TESTING_NOUN, TESTING_VERB } from '../vocabulary/designs';
import { ADVERB, MODIFIER } from '../vocabulary/function-words';
import { PERFORMANCE } from '../vocabulary/merit';
import { MODEL_NOUN } from '../vocabulary/subjects';

/** A `result` was reported on the data, which may be those of development. `both` is "trained and tested on". */
export type DataUse = 'test' | 'result' | 'both' | 'development';

export interface Usage {
  use?: DataUse;
  /** The test is called external. */
  isExternal: boolean;
}

const TESTING = `(${TESTING_VERB}|${TESTING_NOUN}|corroborate+|compared (?=(the|our) _{0,2} (${MODEL_NOUN}|methods))|(?<!patients|were) transferred|run+ (?=(the|our) _{0,2} ${MODEL_NOUN}))`;
const MEASURE = `(${PERFORMANCE}|area under|f1|concordance|miou|iou|psnr|ssim|mae|rmse)`;
const RESULT = `(${MEASURE}|experiments|robustness|generalization|generalizability|outperform+|perform+ (?=well|*ly|better|best))`;
const PURPOSE = `(?<fitted> ${FITTING_WORD} _? (,|and|or|/){0,2})? (${MODIFIER}|${ADVERB}){0,2} (?<tested> ${TESTING})`;

/** "… served as the test set", as long as no other data are named on the way. */
const ASSIGNED =
  pattern(`^ (, respectively ,|and (?=19*|20*|<PROPN>|_ (19*|20*))|, (?=<AUX>|<PROPN>|for|as|in <PROPN>|served|formed)|
  , (?=<VERB>)|(?<=, <VERB> ((?!,) _){1,12}) ,|(?!and|,|;|while|whereas) _){0,22}?
  (for|as|formed|constituted|comprised|composed|provided|made up|to|into|in) (a|an|the|our)? ${MODIFIER}{0,2}? (${PURPOSE}|(?<alone> ${FITTING_WORD}))`);
const CUE = pattern(
  `(?<fitted> ${FITTING_WORD} (,|and|or|/){1,2} ${ADVERB}{0,2})? (?<tested> ${TESTING})|(?<alone> ${FITTING_WORD})|${RESULT}`,
);
const RESULT_FOLLOWS = pattern(
  `^ _{0,10} , (_{0,6} ${MEASURE}|(where it|(the|our) _{0,3} ${MODEL_NOUN}|we) ${ADVERB}? (found|missed|recognized|identified|detected|classified|achieved|kept|reached))`,
);
const TEST_FOLLOWS = pattern(
  `^ _{0,12} (was|were) used to ${TESTING_VERB} (it|the|our)|^ (confirmed|verified|validated) (the|its|our) _? (${MEASURE}|${MODEL_NOUN})`,
);
const EXTERNAL_TEST = pattern(`(external|externally) _? ${TESTING}|${TESTING_VERB} _? externally`);

/** By what the data are then assigned to, or else by the nearest word before them that tells of fitting or testing. */
export function usageOf({ first, last }: Phrase, clause: Clause, sentence: Token[]): Usage {
  const rest = after(sentence, last, 40).filter(({ aside }) => !aside || last.aside);
  const assigned = ASSIGNED.find(rest);
  const lead = before(leadingTo(clause), first, 30).filter(({ aside }) => !aside || first.aside);
  const cues = CUE.all(lead);
  // In "tested for accuracy at…", the measure does not hide the test.
  const cue = assigned ?? cues.findLast(({ groups }) => groups.tested ?? groups.alone) ?? cues.at(-1);
  if (!cue)
    return {
      use: TEST_FOLLOWS.test(rest) ? 'test' : RESULT_FOLLOWS.test(rest) ? 'result' : undefined,
      isExternal: false,
    };
  const { fitted, tested, alone } = cue.groups;
  if (alone) return { use: !assigned && cue !== cues.at(-1) ? 'result' : 'development', isExternal: false };
  // Data that were split in two tell of the study's recruitment, and of no test in particular.
  if (fitted) return { use: assigned ? 'development' : 'both', isExternal: false };
  const around = sentence.slice(Math.max(0, cue.first.index - 2), cue.last.index + 3);
  return { use: tested ? 'test' : 'result', isExternal: EXTERNAL_TEST.test(around) };
}

/** "The model was trained and" belongs to the clause "tested at…". */
const leadingTo = ({ link, parent, tokens }: Clause): Token[] =>
  parent && link === 'verb' ? [...parent.tokens.slice(-1), ...tokens] : tokens;
