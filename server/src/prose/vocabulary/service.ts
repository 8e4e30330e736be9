// Words that put a model at the service of something, and words that turn a clause elsewhere.
import { ADVERB, BE, MODAL, SUBORDINATOR } from './function-words';
import { MODEL_NOUN } from './subjects';

export const THE_MODEL = `((this|these|the|our) _{0,3} ${MODEL_NOUN}|(these|its|our) _? (estimates|predictions)|<MODEL>)`;

/** The model, or anything that it gives. */
export const ITS_OUTPUT = `(${THE_MODEL}|(this|these|the|our|its) _{0,3} (rules|predicted|predictions|estimate|estimates|forecasts|results|output+|alert+|maps|heatmaps|cut offs|cutoffs|checklist|interface|website|dashboard|proposed))`;

export const AIDING_VERB = '(help+|aid+|assist+|facilitate+|support+|accelerate+|expedite+|speed+ up)';
export const HELPING_VERB = `(${AIDING_VERB}|guide+|inform+|enable+|allow+|let+|empower+|permit+|promote+|benefit+ (?!from)|complement+|
  contribute+ (?=clinically)|(contribute+|lead+|translate+) (to|into) (?!_{0,2} (recalls|higher|increased|worse|poor*|unnecessary|needless|missed|delayed|overtreatment))|improve+|enhance+|optimize+|streamline+|strengthen+|simplify+|transform+|revolutionize+|
  refine+|equip+|alert+|advance+|augment+|foster+|tailor+|individualize+|personalize+|prioritize+|bridge+|steer+|ease+|standardize+|
  tell+|advise+|bring+|direct+|replace+|free+|relieve+|unlock+|warn+|reassure+|safeguard+|protect+)`;
export const IMPROVING_VERB =
  '(improve+|enhance+|optimize+|transform+|revolutionize+|prolong+|boost+|(widen+|expand+|extend+|broaden+) (?=access)|better|improved|(lead+|contribute+|translate+) (to|into) (better|improved))';
export const SPARING_VERB =
  '(reduce+|lower+|decrease+|avoid+|avert+|curb+|circumvent+|(bypasses|bypassing)|prevent+|spare+|save+|minimize+|cut+|shorten+|relieve+|alleviate+|ease+|lighten+|mitigate+|obviate+|eliminate+|replace+|halve+|bring+ down|remove+ (?=the need)|(?<=(to|can) safely?) (omit|forgo)|fewer|(reduction|reductions) in)';
export const OFFERING_VERB = `((serve+|act+|function+|work+|emerge+|stand+) as|provide+|offer+|give+|deliver+|supply+|furnish+|bring+|lay+|represent+|presents|constitute+|establish+|afford+) ${ADVERB}?`;

export const ADOPTED = `(used|applied|deployed|implemented|adopted|integrated|incorporated|employed|utilized|exploited|translated|embedded|introduced|
  recommended|rolled out|added|considered|offered|promoted|popularized|regarded|leveraged|served|installed|included|operated|administered|completed|trusted|entrusted|taken up|(built|plugged) into|put (to work|into (use|service|practice)))`;

export const USEFUL =
  '(useful|valuable|helpful|beneficial|practical|instrumental|assistive|handy|invaluable|convenient|easy to use|user friendly)';
export const READY = `(${USEFUL}|ready|suitable|apt|competent|well? (suited|positioned|placed)|feasible|applicable|appropriate|translatable|viable|deployable|implementable|safe|ideal|fit|usable|
  transferable (?=to _? (routine|clinical|practice))|conducive|advantageous|attractive|amenable|recommended|worthy|(easy|easier|intuitive) (?=for)|(easy|easier|simple|simpler) to (use|apply|implement|deploy|integrate|adopt))`;
export const SERVICEABLE = `(${USEFUL}|reliable|effective|powerful|robust|efficient|accurate|simple|objective|noninvasive|feasible|important|novel|new|safe|
  scalable|interpretable|inexpensive|relevant|rapid|quick|fast|cheap|auxiliary|intuitive|accessible|viable|good|excellent|ideal|actionable|suitable|trustworthy|affordable|
  workable|economical|low cost|pragmatic|deployable|usable|attractive|dependable|complementary|supplementary)`;
export const IMPLEMENT = `(tool|tools|aid|safety net|choice|option|platform|system|model|(predictor|indicator|marker) (?!of)|help|foundation|evidence|instrument|solution|means|
  method|approach|way|pathway|avenue|alternative|substitute|surrogate|adjunct|supplement|complement|reference|references|basis|guidance|guide|support|biomarker|test|resource|asset|framework|candidate|
  strategy|strategies|information|insight|insights|assistance|assistant|feedback|benefit|benefits|idea+|clues|value|opportunity|opportunities|technique|modality|paradigm|nomogram|score|replacement|helper|companion|gatekeeper|safeguard|measure|reader|step|advice)`;

export const CLINICALLY_GOOD = `((clinically|clinical) (useful|applicable|viable|valuable|beneficial|advantageous|actionable|deployable|feasible|ready|effective|usable|helpful|translatable|practicable|implementable|acceptable (?=.|,|and|$))|
  clinically practical|clinical grade|(deployment|clinic|practice) ready)`;
export const WORTH = `(utility|utilities|usefulness|value|values|applicability|practicality|practicability|benefit|benefits|worth|usability|readiness|
  feasibility|efficacy|effectiveness|operability|serviceability|viability|suitability)`;
export const CLINICAL_WORTH = `((?<!established|known|recognized) clinical (application (and _)?|practical|practice|use|predictive|guiding|guidance|reference|translational|diagnostic|decision making?)? (?!benefit+ (from|rate|, defined)) ${WORTH}|
  (practical|real world|translational) (value|utility|usefulness|applicability|viability)|therapeutic usefulness|(?<=clinical _ and) (utility|usefulness|applicability)|guiding (significance|value)|clinical (promotion|popularization)|application value)`;
/** Vaguer than `WORTH`: a poor result has these too. */
export const BEARING = '(implications|role|place|significance|importance|relevance|impact|applications)';

export const NET_BENEFIT =
  '(overall|standardized|clinical)? net (clinical)? (benefit|benefits|gain|gains|income|profit)';
export const DECISION_CURVE = '(decision (curve+|analysis curve+)|dca|dcas|clinical (impact|decision) curve+)';
export const DEFAULT_STRATEGY =
  '((treat+|intervene+|biopsy+|operate+|test+|screen+|refer+) (in|for|on)? (all|none|no|everyone|everybody|nobody)|all or none)';

/** Readers who are not patients or their clinicians. */
export const RESEARCH = `(researcher+|biologists|epidemiologists|research (?!and)|to (develop|train|build) (?!_{0,3} (plan+|strateg*|regimen+))|investigator+|(future|further) (studies|work)|model (selection|development|training)|
  development of ((?!individualized|personalized|tailored|targeted) _){0,3} (methods|models|tools|drugs|therapies)|preclinical|in vitro|annotation+|drug (discovery|development)|trial design|simulate|pathogenesis|mechanism+|understanding|biology)`;

/** After these, a word for care names a rival, a source, a hope or a difficulty. */
export const TURNS_ASIDE = `(${RESEARCH}|than|over|that (?!<VERB>|can)|by (*ing|<NUM>)|compare+|comparison+|versus|us|those of|who (undergo+|receive+)|for those who|why|explain+|to study|(comparable|similar|superior) to|(agreement|par) with|(?<!of) using|based on|from|
  (collected|recorded|measured|acquired|obtained|seen|treated|made|written|admitted|encountered|available) (in|by|at|during)|(?<=<NOUN>) used|
  may|might|could|potentially|promise|potential (for|to|in|as)|barrier+|obstacle+|(factors|prerequisite+) for|concern+|challenge+|how|to be (tested|validated|evaluated)|
  ${SUBORDINATOR}|but (?!also)|(,|and) (we|it|further|future)|;)`;
/** After these, a treatment is part of the patients' story or of what is predicted. */
export const TURNS_TO_STORY =
  '(after|before|during|following|undergo+|receive+|treated|with|without|who|whom|under|at|response+|predict*|(?<!early) detect*|segment*|classif*|estimat*|model+|learn+)';

/** Verbs that only describe a model or its results, however near they stand to clinicians and their choices. */
export const DESCRIBING_VERB = `(include+|use+|utilize+|employ+|predict+|outperform+|surpass+|exceed+|compare+|require+|incorporate+|consist+|comprise+|contain+|
  rely+|depend+|mimic+|match+|achieve+|attain+|reach+|learn+|combine+|integrate+|simulate+|estimate+|take+|ignore+|agree+|perform+|show+|
  demonstrate+|leverage+|emulate+|follow+|highlight+|underscore+|underline+|emphasize+|reveal+|suggest+|indicate+|focus+|aim+|propose+|present+|
  introduce+|describe+|affect+|influence+|complicate+|hinder+|explore+|investigate+|evaluate+|examine+|address+|assume+|reflect+|capture+|differ+|correspond+|correlate+|
  lead+ to|cause+|beat+|define+|rival+|lag+|ask+|handle+|adjust+|run+|miss+|omit+|exclude+|overestimate+|underestimate+|pose+|raise+|concern+|cover+|record+|report+|develop+|assess+|measure+|model+|account+|treat+|receive+|remain+|
  have+|${BE}|${MODAL}|do|does|did)`;

/** Subjects that may be "this" study's own, and are no model. */
export const STUDY_PART =
  '(choice|design|code|registry|database|cohort+|sample|population|center+|department|protocol|variable+|standard|definition|condition|disease)';
export const FAULT =
  '(error+|miscalibration|overestimation|underestimation|bias|limitation+|drop|decline|loss|shortfall)';
