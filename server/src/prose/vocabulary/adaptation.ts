// Ways to say that a model was adapted or left as it came, and that the data were new to it.
import { SCORE } from './comparisons';
import { DATA_NOUN, TESTING_NOUN, TESTING_VERB } from './designs';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from './function-words';
import { SITE_NOUN } from './places';
import { MODEL_NOUN } from './subjects';

export const WEIGHTS = '(weight+|coefficient+|parameter+|intercept|retrain*|refit*|reestimat*|fine tun*|finetun*)';
export const THRESHOLD = '(threshold+|cutoff+|cut (off|offs|point)|operating point)';
const MODEL_PART = `(${MODEL_NOUN}|weights|coefficient+|parameter+|intercept|version|${THRESHOLD})`;

/** Each can only be done to a model. */
const ADAPTING = `(adaptation+|retraining|recalibration|refitting|fine tuning|finetuning|tuning|updating|reestimation|
  harmonization|reselection|customization|transfer learning|(local|(site|center|hospital|scanner) specific) (training|adjustment+|calibration|processing|normalization))`;
const ADAPTED =
  '(adapted|retrained|recalibrated|refitted|refit|fine tuned|finetuned|updated|reestimated|harmonized|reselected|retuned)';
const CHANGE = `(${ADAPTING}|modification+|adjustment+|update|updates|change|changes|alteration+|training|calibration|tweak+|
  tailoring|revision+|optimization|(?<=further|additional) processing)`;
const TO_CHANGE = `(${ADAPTED}|adapt+|retrain+|recalibrate+|refitting|fine tune+|tune+|update+|reestimate+|modify+|alter+|change+|
  adjust+|touch+|tweak+|tailor+|revise+)`;

const KIND_OF = `(any|a single|further|additional|extra|local|prior|model|domain|manual|parameter|threshold|(site|center|hospital) specific|
  (kind|form|sort) of|the? need for|recourse to|requiring|needing)`;
const CHANGES = `${KIND_OF}{0,3} ${CHANGE} ((,|or|and|nor){1,2} ${KIND_OF}{0,3} ${CHANGE}){0,2}`;
const THE_MODEL = `(it|anything|(the|its|our|any|a single) (of (the|its))? (?!scan*|imaging) ${MODIFIER}? ${MODEL_PART} estimates?)`;
/** A change "to the dose" or an adjustment "for age" is none to the model. */
const OF_THE_MODEL = `((of|to|in) ${THE_MODEL})? (?!data|set|(of|to|in|for) (?!any kind|_{0,3} (<PROPN>|${SITE_NOUN}|cohort|country|setting|population|use|local)))`;
const NEEDED = '(needed|required|necessary|called for)';
const USED = `(apply+|transfer+|used|deploy+|tested|evaluated|run|ran|transported|validated|exported|ported|taken|carried over|implemented)`;
const MADE = '(developed|published|trained|derived|built|specified|fitted|released|supplied)';

/** "Without retraining" and its like, as whole phrases that a rewrite can replace. */
export const WITHOUT_CHANGE = `((without|(with|and) (no|zero)) ${CHANGES} ${OF_THE_MODEL} (being? ${NEEDED}|whatsoever|at all|of any kind)?|
  without <ADV>? (being|having been|our? (having|needing|the need) to be?) ${TO_CHANGE} ${THE_MODEL}?|without ${TO_CHANGE} ${THE_MODEL}|
  (straight|right)? (out of the box|off the shelf)|in a (plug and play|zero shot) (fashion|manner|setting)|plug and play|
  as is (?=,|.|to|at|in|on|$)|in its (original|published|${MADE}) form|(exactly|just)? as (it|they) (stood|stands|stand|came|(was|were) (?=,|.|$))|in exactly? the (same)? form in which it was ${MADE}|
  ^ as ${MADE} (?=,)|(?<=${MODEL_NOUN} ,) (unchanged|unmodified|unaltered|untouched) (?=,)|
  (exactly|just) as (it was)? (first|originally)? ${MADE}|as (first|originally) ${MADE}|(?<=${USED}) as ${MADE} (?!by|previously|elsewhere)|
  with (all|its|the){1,2} _{0,2} (weights|coefficients|parameters) (and _)? (held|kept|left)? (fixed|frozen|locked|unchanged|untouched|intact) (at their _{0,2} values)?|
  (?<=${USED} (the? _? _)? ,?) (unchanged|unmodified|unaltered|untouched|verbatim)|(?<=in|a) zero shot)`;
export const DIRECTLY = `(directly (?=${USED}|transferable|applicable)|(?<=${USED} (the _? ${MODEL_NOUN})?) directly)`;

const UNCHANGED =
  '(frozen|locked|unchanged|unmodified|unadapted|unaltered|untouched|unadjusted (?=_? (model|score|equation) (was|is|performed|achieved|had))|unrevised|unrefitted|uncorrected|untuned|unrecalibrated|off the shelf|zero shot)';
const BEFORE_MODEL = `(?=,? ((?!section+|tissue+) ${MODIFIER}){0,2} ${MODEL_PART})`;
export const UNCHANGED_MODEL = `(${UNCHANGED} ${BEFORE_MODEL}|zero shot (?=performance|accuracy))`;
/** These may only tell the model from its adapted version, which a paper can score beside it. */
export const ORIGINAL_MODEL = `((original|fixed|pretrained|existing|initial|base|source) ${BEFORE_MODEL}|same (?=${THRESHOLD}))`;
export const LEFT_UNCHANGED = `(?<=${MODEL_PART}) (${BE}|remained|stayed) ${ADVERB}? (kept|left|held)? (?!(?<=${BE}) locked) (${UNCHANGED}|(?<=kept|held) fixed) (?!before|after|until|during|prior)`;

export const NEEDS_NO_CHANGE = `((require+|need+) (no|neither) ${CHANGES} ${OF_THE_MODEL}|no need (for ${CHANGES}|to ${TO_CHANGE} ${THE_MODEL})|
  (no|neither) ${CHANGES} ${OF_THE_MODEL} (has|had)? ${LINKING_VERB} ${NEEDED}|${CHANGES} ${OF_THE_MODEL} ${LINKING_VERB} ${ADVERB}? (unnecessary|not ${NEEDED})|
  ((did|does|do) not|never|(no|neither) ${SITE_NOUN}) (require+|need+) ${CHANGES} ${OF_THE_MODEL}|
  (did|does|do) not (need|have) to (be ${TO_CHANGE} ${OF_THE_MODEL}|${TO_CHANGE} ${THE_MODEL}))`;
export const HAD_NO_CHANGE = `((no|neither) ${CHANGES} ${OF_THE_MODEL} (${BE} (performed|applied|made|done|undertaken|carried out|attempted)|took place) ${OF_THE_MODEL}|
  (made|underwent|received|performed|applied) no ${CHANGES} ${OF_THE_MODEL}|(was|were) (not|never|neither) ${ADAPTED}|
  (?<=${MODEL_PART}) (was|were) (not|never|neither) ${TO_CHANGE} ${OF_THE_MODEL}|(did not|refrained from|chose not to) ${TO_CHANGE} ${THE_MODEL}|never (having)? been ${ADAPTED}|
  neither ${THE_MODEL} nor ${THE_MODEL} (was|were) ${TO_CHANGE}|no _{0,2} data (was|were) used to ${TO_CHANGE} ${THE_MODEL}|
  (nothing (in|about)|no part of|none of|not (a single|one)|no) the? its? ${MODEL_PART} (was|were) ${TO_CHANGE})`;
export const TRAVELS = `((transfer+|generalize+|travel+|transport+) ${ADVERB}{0,2} (?=(to|at) _{0,3} (<PROPN>|${SITE_NOUN}|cohort+)))`;

/** These speak of the adapted model, unless they stand in a denial. */
export const AS_ADAPTED = `(${ADAPTED}|${ADAPTING}|recalibrating|harmonizing|reestimating|bayesian|forecast*|posteriori|
  (after|following|once|upon|before|with) ${MODIFIER}{0,2} (?!training|calibration|change+) ${CHANGE}|(new|revised|local) ${THRESHOLD}|revised ${MODEL_NOUN})`;
export const AS_IT_CAME = `(${WITHOUT_CHANGE}|${UNCHANGED_MODEL}|${ORIGINAL_MODEL}|${NEEDS_NO_CHANGE}|${HAD_NO_CHANGE})`;
export const BEFORE_ADAPTING = `(before|prior to|until|without) ${CHANGES}`;

const SCORED = `(${DATA_NOUN}|women|men|children|infants|neonates|people|individuals|admissions|records|recordings|observations|concentrations|
  subset|portion|part|half|fold|folds)`;
const SET_ASIDE =
  '(held (out|back)|hold out|holdout|withheld|reserved|set aside|kept (apart|aside|back|separate)|sequestered)';
export const UNSEEN = `((fully|completely|entirely|wholly|truly|previously)? (independent|${SET_ASIDE}|unseen|out of sample|untouched))`;
/** These say that data were new only where they are said of the adapted model's test. */
export const FRESH =
  '((fully|completely|entirely|wholly)? (separate|fresh|new|different|distinct|disjoint|nonoverlapping))';
const DESCRIBED = `((?!risk|prognostic|sample+ t) (${MODIFIER}|*ish|*an|*ese|french|dutch)){0,2}`;
const FITTING = `(${ADAPTING}|${TO_CHANGE}|train+|development|fit+|estimation|derivation)`;

export const UNSEEN_DATA = `((a|an|the)? (${FRESH} ,?)? ${UNSEEN} ${DESCRIBED} (${SCORED}|${TESTING_NOUN}|check|performance|accuracy|estimate+|figure+|result+|auc|auroc|c (statistic|index)|slope|agreement|discrimination|calibration|error|rmse|mdape) (?!t))`;
export const FRESH_DATA = `(?<=in|on|using|against|to) (a|an)? ${FRESH} ${DESCRIBED} ${SCORED}`;
export const NEVER_SEEN = `(((a|an|the)? ${SCORED} (that (was|were))?)? (not|never) (been|those|the ones)? (used|seen|involved|included) (for|in|during|to) (the|its|model){0,2} ${FITTING}|
  ((play+|take|took|taken|have+) no (part|role) in|(not|never) contribute+ to|no overlap with (those|the _) used (for|in|to)) (the|its|model){0,2} ${FITTING}|
  (?<=(${MODEL_NOUN}|it) (had|has)) (not|never) ${ADVERB}? (seen|encountered|met)|(?<=${SCORED}) ${SET_ASIDE} from|(?<=${SCORED} _{0,3}|^ (that|which|who) had?) ${BE} (${SET_ASIDE}|new to the ${MODEL_NOUN})|
  (kept (apart|separate)|distinct|separate|different|disjoint|independent) (from|of) (those|the ${SCORED}) (used|on (whom|which))|
  none of the _{1,4} (contribute+ to|(was|were) used (for|in|to)) (the|its|model){0,2} ${FITTING}|
  (free (of|from)|not (inflated|affected) by) (optimism|overfitting))`;
export const INDEPENDENTLY = `(independently (?=${TESTING_VERB})|(?<=${TESTING_VERB}) independently (?!of|by)|(?<=<VERB>|*ed) out of sample (?!<NOUN>))`;
/** Unseen data matter only where something is scored on them. */
export const SCORING = `(${TESTING_VERB}|${TESTING_NOUN}|${MODEL_NOUN}|${SCORE}|check+|perform+|generalize+|calibrat*|slope|results|estimates|figures|predict*)`;
export const ADMITS_IN_SAMPLE = `(in sample|next|remain+ to|optimistic|apparent|resubstitution|same ${SCORED}|too (few|small)|(?<!not|never) (was|were) also? used (for|in|to) ${FITTING})`;
/** With the adapted model's figure, any of these suggests that nothing was done to get it. */
export const HINTS_UNCHANGED =
  '(no|not|without|never|nothing|straight|directly|simply|same|left|kept|published|trained|developed|derived|transferred|imported|alone)';
