import { after, before } from '../grammar/neighbours';
import { type Match, type Pattern, pattern } from '../grammar/pattern';
import { isInfinitive } from '../grammar/verbs';
import type { Clause, Token } from '../reading';
import {
  GENERALISING_ADJECTIVE,
  GENERALISING_NOUN,
  GENERALISING_VERB,
  MANY,
  NAMED_TEST,
  OTHER,
} from '../vocabulary/axes';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PROVING_VERB, SHOWING_VERB } from '../vocabulary/merit';
import { HEDGE } from '../vocabulary/stances';
import type { RangeReader } from './range';
import { isDisclaimed, reach } from './reach-words';
import { withoutOverlaps, worded } from './worded';
import type { ReachAssertion, Worded } from './wording-types';

const GENERALISING: [Worded['role'], Pattern][] = [
  ['noun', pattern(GENERALISING_NOUN)],
  ['adjective', pattern(GENERALISING_ADJECTIVE)],
  ['verb', pattern(GENERALISING_VERB)],
];

/** Words that claim generalisation in themselves, with the range that follows them if there is one. */
export const generalisingClaims = (clause: Clause, ranges: RangeReader): ReachAssertion[] =>
  withoutOverlaps(
    GENERALISING.flatMap(([role, form]) =>
      form.all(clause.words).flatMap((match) => generalising(clause, match, role, ranges)),
    ),
  );

const PRAISED = pattern(
  `((outperform+|surpass+|excel+) _{0,8} in (both|terms of|${MODIFIER}|and|,){0,6}|(${ANY_PRAISE}|comparable|competitive|${SHOWING_VERB}|attest+ to) (the|its|their|a|an|both|of|in|as well as|terms|${MODIFIER}|${ADVERB}|and|,){0,10}) $`,
);
const PRAISED_AFTER = pattern(
  `^ _{0,7} (${LINKING_VERB} ${ADVERB}? (${ANY_PRAISE}|${PROVING_VERB}|shown))|^ _{0,12} (highlights|underscores|demonstrates) its`,
);
const NAMES_A_TASK = pattern(
  '^ (gap|error|problem+|task+|method+|technique+|framework|approach+|benchmark+|setting+|experiment+|test+|stud*|analysis|strateg*|issue+|challenge+)',
);
const ONLY_IMPROVED = pattern(
  `(?<!offer+|show+|demonstrate+|achieve+|exhibit+) (improve+|enhance+|boost+|increase+|promote+) (the|its|of|${MODIFIER}|and|,){0,6} $`,
);
const TIED_TO_TEST = pattern(
  `(to|in|on|at|across|by|with|through|using) (${NAMED_TEST}|external|independent|temporal)`,
);
const OPENS_WITH_TEST = pattern(`^ _{0,2} (external|temporal) _? (validation|test|testing)|^ (in|on) ${NAMED_TEST}`);
const GRANTS = pattern(
  `^ (with|given|(owing|thanks|due) to) ((?!<AUX>|${HEDGE}|further|additional|more|limited|uncertain|unknown|unproven|untested|poor) _){1,18} $`,
);
const ABLE_TO = pattern(`(able|shown|found|proved|proven) to ${ADVERB}? $`);
/** "We used dropout to curb overfitting and help the network generalise". */
const HELPED_TO = pattern('to _{0,8} help _{1,3} $');
const CAN_BE = pattern(`can ${ADVERB}? ${BE} ${ADVERB}? $`);
/** "generalises to lesions of the same kind" names its own scope, though not by an axis. */
const LIMITS_ITSELF = pattern(
  `^ ${ADVERB}? to (?!${MANY}|${OTHER}|others|a|all|any|real|clinical|the (general|wider|broader|real)|out of)`,
);
const IS_BOUNDLESS = pattern('widely|broadly|universally|globally|worldwide|everywhere|anywhere');
/** These have everyday senses, so they count only with a range. */
const NEEDS_RANGE = pattern('^ (transfer+|transport+|translate+|extrapolate+|extend+|travel+|carry+)');

/** Not so in "predicts transfer to…" or "patients transferred from…". */
const isInVerbGroup = ({ words, verb }: Clause, word: Token) =>
  word === verb || IN_VERB_GROUP.test(before(words, word));
const IN_VERB_GROUP = pattern(`(<AUX>|${BE}|to|and) ${ADVERB}{0,2} $`);

function generalising(clause: Clause, match: Match, role: Worded['role'], ranges: RangeReader): ReachAssertion[] {
  const [lead, rest] = [before(clause.words, match.first), after(clause.words, match.last, 30)];
  if (role === 'verb' && (HELPED_TO.test(lead) || (isInfinitive(clause.words, match.first) && !ABLE_TO.test(lead))))
    return [];
  const contrast = ranges.contrastIn(rest);
  const range = [
    ...ranges.compoundsIn(match.tokens),
    ...ranges.rangesIn(rest, true),
    ...(contrast ? [contrast] : []),
  ].find(({ first, breadth, axes }) => first.index - match.last.index < 10 && (breadth !== 'named' || axes.length > 0));
  if (
    NEEDS_RANGE.test(match.tokens) &&
    (!range ||
      !isInVerbGroup(clause, match.first) ||
      (range.breadth === 'named' && !/^(population|geography)$/.test(range.axes[0]?.name ?? '')) ||
      (clause.passive && !CAN_BE.test(lead)))
  )
    return [];

  if (
    (!range && LIMITS_ITSELF.test(rest) && !IS_BOUNDLESS.test([...match.tokens, ...rest.slice(0, 5)])) ||
    isDisclaimed(clause, match)
  )
    return [];
  if (role === 'noun') {
    const claimed = PRAISED.test(lead) || PRAISED_AFTER.test(rest) || (range && ONLY_IMPROVED.test(lead));
    if (!claimed || NAMES_A_TASK.test(rest) || (!range && ONLY_IMPROVED.test(lead))) return [];
  }
  const tied =
    (!range || range.axes.length === 0) &&
    range?.breadth !== 'all' &&
    (TIED_TO_TEST.test(rest) || OPENS_WITH_TEST.test(clause.words));
  if (tied) return [];
  // In "with its strong generalisation, it may help", the hedge does not reach back.
  const isGranted = role === 'noun' && clause.stance === 'hedged' && GRANTS.test(before(clause.words, match.first, 20));
  const said: Worded = { ...worded(clause, match, role), ...(isGranted && { stance: 'asserted' }) };
  const hasNoBounds = range && IS_BOUNDLESS.test(after(clause.words, range.last, 1));
  return [reach(said, true, hasNoBounds ? { ...range, breadth: 'all' } : range)];
}
