// Ways to say that a model works in some people, and to name them.

import { MEASURED_SKILL } from './comparisons';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from './function-words';
import { DOING_WELL } from './merit';

const DOES = `(perform+|work+|did|does|fare+|discriminate+|predict+|generalize+|identify+|estimate+|detect+|classify+|rank+|stratify+|handle+|
  cope+|describe+|capture+|characterize+|separate+|distinguish+|serve+|dose+|recognize+|pick+ out|agree+|forecast+|triage+|assess+|screen+|diagnose+|counsel+|counselled|flag+|flagged|grade+|read|reads|used)`;
const WELL = `((?!(?<=as) well (as (?!in|it|for)|.|,|$)) (?<!, as) well|${DOING_WELL}|precisely|satisfactorily|
  dependably|strongly|excellently|confidently|safely|with (confidence|(good|high|equal|similar|the same) (accuracy|precision|confidence)))`;
const SOUND = `(reliable|accurate|precise|sensitive (?!to)|robust|valid|applicable|dependable|trustworthy|fair|equitable|suitable|suited|appropriate|effective|
  useful|valuable|successful|prognostic|predictive|powerful|safe|informative|sound|unbiased|generalizable|usable|discriminative|representative|well calibrated)`;
const GOOD =
  '(good|excellent|high|strong|reliable|robust|accurate|consistent|satisfactory|favorable|outstanding|impressive|solid|adequate|trustworthy|dependable|valid|precise|useful|reassuring|encouraging|acceptable|superb|clear|evident|established|proven|demonstrated|confirmed)';
const VIRTUE = `((?<=its) (value|worth)|robustness|reliability|validity|usefulness|utility|applicability|generalizability|suitability|dependability|${MEASURED_SKILL})`;
const SO = `(${ADVERB}|as|just|no less|every bit|to be){0,3}`;

export const WORKS = `(${DOES} ((?!not|less|poorly|,|and|but) _){0,16}? ${WELL}|${WELL} ${DOES}|(works|worked) (?=even|for|in)|hold+ its own|${DOES} (?=_{0,4} even (in|among|for|when))|(?<=^ even (in|among|for) _{1,10}) ${DOES}|
  no <ADJ>? (problem+|obstacle|barrier|difficulty|trouble|challenge)|
  (${LINKING_VERB}|shown) ${SO} ${SOUND}|${VIRTUE} has? ${LINKING_VERB} ${SO} (${GOOD}|unaffected)|${GOOD} ${MODIFIER}? (${MEASURED_SKILL}|prediction+|estimates|results|calibration)|
  ${VIRTUE} (?=(in|for|among) _{1,6} ${LINKING_VERB} ${SO} ${GOOD})|
  (confirm+|establish+|demonstrate+|prove+|support+|justify+|verify+|underscore+|attest+ to) (its|the|their) (_ 's)? ${MODIFIER}? (${VIRTUE}|use|application)|
  can ${ADVERB}? (be ${ADVERB}? (applied|trusted|relied|used|offered|extended|generalized)|rely|trust|use|apply)|applies|
  (?<=(result+|finding+|validation|evidence|estimates|conclusion+|figures|${VIRTUE}) _{0,6}) (apply|applied to (?=all|every|the (whole|entire))|hold+|extend+|generalize+|cover+|represent+|speak+|pertain+|
  (describe+|reflect+) (?=its? ${MEASURED_SKILL}|the (whole|entire)))|${BE} ${ADVERB}? validated|(tested|evaluated|validated) (?=(the _)? (in|on) (a|an)? (consecutive ,?)? (unselected|all comers|the (whole|entire|full))))`;
export const SET_ASIDE =
  '(excluding|removing|omitting|adding|(was|were) (removed|omitted|set aside)|covariate|as a predictor|adjust+ for)';
/** These show that a group is only a part of those who were studied. */
export const SETS_APART = `(also|even|too|equally|similarly|likewise|as (well|accurate|reliable|sensitive|good|precise)|no less|unaffected|remain+|including|particularly|especially|extend+)`;

export const PERSONS = `(patient+|participant+|subject+|individual+|people|person|adult+|woman|women|man|men|child|children|infant+|neonate+|newborn+|
  baby|babies|admission+|comers|recipient+|survivor+|resident+|attender+|inpatient+|outpatient+|pregnancies|births|cancers|tumors|lesions|nodules|eyes|subtypes|histologies|diagnoses)`;
export const EVERYONE = `^ ((all|every|any|an? (consecutive ,?)? unselected ,?|the (whole|entire|full|complete) (range|spectrum|breadth) of) (${MODIFIER}|<ADV>|–|-|*ed|their|of (our|their)|types of|kinds of){0,4} ${PERSONS}|everyone|anyone|
  (the|an|our|its) (whole|entire|full|unselected|general|target|intended|complete|all comers) ${MODIFIER}{0,3} population|
  the ${MODIFIER}{0,3} population (as a whole|at large))`;
export const NOBODY_LEFT_OUT = `(no _{0,3} (${PERSONS}|group+|subgroup+|one) ${BE}? (excluded|left out|omitted) (?!for|because|due|owing|on|at|after|as)|
  no exclusion criteria|(without (any)?|(with|were|made|applied) no) exclusions (?!for|because|due|on))`;
export const EVERY_SUBGROUP = `^ (all|every|each|both)? (of? the)? (prespecified|predefined|patient|clinical|examined|key|major|relevant)? (subgroup+|strata) (?!analys*)`;
/** Groups that papers single out. A kind of patient that is not listed may well be the study's whole population. */
export const GROUPS = `(women|men|female+|male+|children|infants|neonates|adolescents|pediatric|elderly|older|younger|oldest|
  octogenarians|pregnant|pregnancy|obese|frail|immunocompromised|black|asian|hispanic|minority|minorities|subgroup)`;
/** Ways to divide people, which no study has only one side of. */
export const DIVISIONS = `((ethnic|racial|age|demographic|socioeconomic) (and _)? (groups|subgroups|backgrounds|strata|bands)|ethnicity|ethnicities|ancestry|races|sexes|
  (aged? (over|under|above|below)?|(over|under|above|below) (the age of)?|(older|younger) than) <NUM> (?=years|and|or|$))`;
const NO_SETTING = '^ (?!*ing|_{0,4} (cohort+|set+|data|sample+|hospital+|center+|site+|setting+|population+|test+))';
const TASK = '(prediction|detection|diagnosis|screening|classification|segmentation|grading|staging|prognosis|risk)';
/** People who have some condition or treatment, and kinds of disease. */
export const KIND_OF_CASE = `${NO_SETTING} (_{0,2} (${PERSONS}|those|eyes|cases) (with|without|on|receiving|undergoing|taking|treated with) (?!a? (different|new|other|another))|
  (?!the) _{1,4} (recipients|survivors|smokers|disease|tumor+|cancer+|carcinoma+|lesions|nodules|infection+) (?!${TASK}))`;
/** "Surgical patients" may be a subgroup, or everyone in a test of another population. */
export const KIND_OF_PEOPLE = `${NO_SETTING} (?!the) _{1,3} ${PERSONS} $`;
export const ADMITS_EXCLUSION = `(exclude+|exclusion+|except|remain+ after|remaining|eligible|included|analyzed|scored|retained|other than|apart from|
  studied|enrolled|criteria|${PERSONS} _{0,4} (without (?!exception)|not|free of|(with|have|had) no))`;
