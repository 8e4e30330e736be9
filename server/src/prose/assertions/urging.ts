// Claims of use whose subject is not the model: what clinicians or patients can or should do with it.
import { before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import { ACT_OF_CARE, CLINICIAN, DECISION, PATIENTS, PROCEDURE, SERVICES, SETTING, UPTAKE } from '../vocabulary/care';
import { ADVERB, BE } from '../vocabulary/function-words';
import { ADOPTED, ITS_OUTPUT, THE_MODEL } from '../vocabulary/service';
import { MODEL_NOUN } from '../vocabulary/subjects';
import type { Place } from './worded';

const CAN = `(can|should|will|${BE} able to) ${ADVERB}{0,2}`;
const NO_ACT_OF_CARE =
  '(need|be|have|interpret|validate|test|view|see|access|enter|find|download|note|bear|keep|consider|remember|treat (the|this|these)|regard|check|understand|know|not)';
const CARED_FOR = `(benefit|profit|avoid|forgo|forego|omit|(receive|undergo) (?=_{0,2} (closer|more|early|earlier|intensive|timely|adjuvant))|
  be ${ADVERB}? (treated|managed|triaged|referred|transferred|spared|discharged|monitored|offered|prioritized|_ (early|earlier)))`;

/** In each, the group `verb` holds the word to hedge. */
const ACTS = pattern(`
  (${CLINICIAN}|${SERVICES}|team|managers) (((equipped|provided)? with|without|in) ((?!,|can|and) _){1,7})? ${CAN} (?<verb> (?!${NO_ACT_OF_CARE}) _)|
  ${PATIENTS} ((?!,|and) _){0,10}? ${CAN} (?<verb> (?=${CARED_FOR}) _)|
  (${PROCEDURE}|treatment+|intervention+|measures|care|resources) ${CAN} (?<verb> be) more? ${ADVERB}? (allocated|avoided|omitted|spared|withheld|tailored|targeted|individualized|taken|started|initiated)`);
const RECOMMENDS = pattern(
  `we ${ADVERB}? (?<verb> recommend|advocate) (using|adopting|the? (routine)? (use|adoption|calculation) of)? (it|${THE_MODEL}|the _{0,2} <PROPN>)
  ((?<=routine _ of _{1,5})|_{0,6} (${CLINICIAN}|${DECISION}|${UPTAKE}|${SETTING}|for (routine|${ACT_OF_CARE})))`,
);

/** "We recommend that the score be used on admission". */
const BE_USED = pattern(
  `(${MODEL_NOUN}|<PROPN> <NUM>?) (*ed here)? should? (?<verb> be) ${ADVERB}? (calculated|computed|${ADOPTED}) (?!_{0,6} (caution|only|after|research|future))`,
);
const WE_RECOMMEND = pattern(`we ${ADVERB}? (recommend|advise|urge|propose) $`);

const BY_MEANS_OF_MODEL = pattern(
  `(with|use|using|apply|applying|adopt|implement|employ|deploy|consult|run|administer|follow|infer|through|by|of|from|on|to) ${ITS_OUTPUT}|(can|should) ${ADVERB}? (use|apply) (it|them)|can rely on <PROPN>|
  (can|should) ${ADVERB}? (use|employ|consult|incorporate|calculate|(rely|lean) on) (the|this|these) (?!_{0,3} <PROPN>) _{1,8} (to|each|into|in|when|before)|summing _{0,2} points|with this information|will find ${THE_MODEL}|(adopt|deploy) it|as (low|high) risk|from _{1,8} that our|
  scoring _? <NUM>|(total|risk) (points|score)|(a|an) <MODEL>? score (of|below|above|under|over)|(be|can) safely`,
);
/** "…, so that nurses can act sooner", after words on the model. */
const FOLLOWS_FROM_MODEL = pattern(
  `(${THE_MODEL}|(a|an) _{0,5} ${MODEL_NOUN}) (,? (that|which)|_{0,20} , which (?=${CLINICIAN}|$)|_{0,30} (so that?|thus|hence|thereby|means that|(with|by|through) which)) ,? _{0,2} $`,
);

/** The verb of such a claim. */
export function urgedVerb({ clause: { words, parent }, sentence }: Place): Phrase | undefined {
  if (WE_RECOMMEND.test(parent?.words ?? [])) return BE_USED.find(words)?.groups.verb;
  const act = ACTS.find(words);
  const isTied = act && (BY_MEANS_OF_MODEL.test(words) || FOLLOWS_FROM_MODEL.test(before(sentence, act.first, 45)));
  return (isTied ? act : RECOMMENDS.find(words))?.groups.verb;
}
