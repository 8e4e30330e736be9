// Whether a sentence says that a test of some design was done, or only speaks of one.
import { after, before } from '../grammar/neighbours';
import { pattern } from '../grammar/pattern';
import type { Token } from '../reading';
import { TESTING_VERB } from '../vocabulary/designs';
import { ADVERB, BE, MODIFIER } from '../vocabulary/function-words';
import { PERFORMANCE, SHOWING_VERB } from '../vocabulary/merit';
import type { Worded } from './wording-types';

export const TAKEN_AS_GIVEN = pattern(
  `(in|on|for|from|during|of|to|between) (both|all)? (the|our) (${MODIFIER}|and|,){0,5} $ (?<!(conditions|resources|time|reasons|funding|size) ,)`,
);
const SCENE_OF_RESULT = pattern('(in|on|during|upon|at) (both|an)? (internal and)? $');
const IS_TESTING = pattern(
  `${BE} (not|never|yet|${ADVERB}){0,3} (${TESTING_VERB}|included|used|available)|did not _? ${TESTING_VERB}`,
);
const ASIDE_OF_FACT = pattern('(which|that) (was|were) $');
const STILL_TO_DO = pattern(
  `^ (_{0,4} ${BE})? ${ADVERB}? (needed|required|warranted|pending|planned|recommended|lacking|outstanding|abandoned|considered (?=$|,)|rejected|removed from the plan|impossible|cancelled|canceled|postponed|sought|would)|^ (by|from) (other|independent) (researchers|groups|investigators|teams)|^ _{0,3} (in mind|not applicable)|
  ^ _{0,6} (lie+ ahead|(could|can) not be obtained)|^ ${BE} the _? (direction|focus) of _{0,2} (next|future|further)`,
);

/** A line of a checklist. */
const IS_NONE = pattern('^ : (none|not|unknown|pending)');

const PURPOSE_FULFILLED = pattern(
  '^ (in order)? to ((?!,) _){1,20} (,|(?=we)) (we <ADV>? (?!aim*|plan*|intend*|propos*) *ed|_{1,12} (was|were))',
);
/** "We publish the equation to allow external testing", "we are seeking partners for it". */
const MADE_POSSIBLE = pattern(
  `(?<=(report+|provide+|release+|publish+|share+|list+|give+|present+|available|deposit+) _{0,16}) (to (facilitate|enable|allow|permit|support|encourage|aid)|facilitating|enabling|allowing) for? (${MODIFIER}|and){0,3} $|
  (seek|seeking|sought|negotiating|contacted|declined to|refused to|looking for|welcome|invite|applied for|applying for|approval for|funding for|(is|are|groups|teams) (planning|preparing)|extending|so that _{1,3} can) ((?!,|;) _){0,14} $|(the planned|future|considered) $|
  (design|protocol|foundation|searched|(?<=sample) size|planning|item+|points|convenience) (of|for) (a|an|any|the (items of|subsequent))? $|(upper bound|optimistic estimate) _{0,4} $|to plan (a|an) $`,
);
const FURTHER = pattern('(further|additional|larger|future) _? $');

const WAS_TESTED = pattern(`^ (the|these|our)? (promising|potential) _{1,8} (was|were) ${ADVERB}? ${TESTING_VERB}`);
const POINTED_AT = pattern('(this|our|the) $');

export function stanceOf({ clause, phrase, stance, role }: Worded, sentence: Token[]): Worded['stance'] {
  // "The promising results were confirmed in…" hedges the results, and not the test.
  if (stance === 'hedged' && clause.tense === 'past' && WAS_TESTED.test(clause.words)) return 'asserted';
  if (MADE_POSSIBLE.test(before(clause.tokens, phrase.first))) return 'future';
  if (stance === 'aim' && PURPOSE_FULFILLED.test(sentence)) return 'asserted';
  if (
    clause.tense !== 'past' &&
    FURTHER.test(before(clause.tokens, phrase.first)) &&
    !clause.passive &&
    !REPORTS.test(clause.words)
  )
    return 'future';
  if (STILL_TO_DO.test(after(clause.tokens, phrase.last)) || IS_NONE.test(after(sentence, phrase.last)))
    return 'future';
  // "The AUC did not fall in the external cohort" still says that there was one.
  const survives = (stance === 'negated' || stance === 'hedged') && phrase.last.normal !== 'validity';
  const lead = before(clause.tokens, phrase.first);
  // After a past verb, "and could" says what the model was able to do.
  const isPast =
    clause.tense === 'past' ||
    (clause.verb?.normal === 'could' && clause.link === 'verb' && clause.parent?.tense === 'past');
  const setsTheScene = isPast && SCENE_OF_RESULT.test(lead) && !IS_TESTING.test(clause.words);
  return survives &&
    (TAKEN_AS_GIVEN.test(lead) ||
      setsTheScene ||
      ASIDE_OF_FACT.test(lead) ||
      (role === 'adverb' && POINTED_AT.test(lead)))
    ? 'asserted'
    : stance;
}

export const REPORTS = pattern(
  'show+|demonstrate+|confirm+|suggest+|indicate+|reveal+|support+|yield+|achieve+|outperform+|underscore+|validate+|highlight+|verify+|prove+|corroborate+|gives (?=_{0,6} <NUM>)',
);

const TELLS_OF_DOING = pattern(
  `${TESTING_VERB}|${PERFORMANCE}|(?!with|have+) ${SHOWING_VERB}|perform+|outperform+|conduct+|carried|undertake+|undergo+|do+|made|choose+|use+|employ+|adopt+|
  include+|comprise+|consist+|contain+|form+|constitute+|serve+|acted|collect+|enroll+|recruit+|train+|develop+|build+|split|divide+|find+|agree+|predicted|<NUM>`,
);
const IS_PRESUPPOSED = pattern(
  `(the|our|its|both|each|this) (${MODIFIER}|and|,){0,4} $|(^|after|following|before|during|upon|at) $`,
);
const IS_THE_STUDY = pattern(`^ (this|it|ours|(the|our|this) _? (study|work)) ${BE}|strength+`);

/** "The grant was too small for an external test" names a design, with no word that anything was done. */
export const isOnlyNamed = ({ clause, phrase, role }: Worded, sentence: Token[]): boolean =>
  role === 'adjective' &&
  clause.verb !== undefined &&
  !TELLS_OF_DOING.test(sentence.filter((word) => !phrase.tokens.includes(word))) &&
  !IS_PRESUPPOSED.test(before(clause.tokens, phrase.first)) &&
  !IS_THE_STUDY.test(clause.words);
