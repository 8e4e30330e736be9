// Words for tests, their designs, and what was done to the model before it was scored.
import { COUNT, MODIFIER } from './function-words';
import { SITE_NOUN } from './places';

export const TESTING_VERB =
  '(validate+|test+|evaluate+|reevaluate+|assess+|verify+|confirm+|replicate+|benchmark+|examine+|apply+|scored)';
export const TESTING_NOUN =
  '(validation|validations|validity|test|tests|testing|evaluation|evaluations|verification|assessment|replication)';
export const DESIGN_ADVERB = '(externally|prospectively|temporally|geographically|independently)';
/** A count of these is a sample size. */
export const UNIT_OF_DATA =
  '(patients|cases|images|scans|slides|subjects|participants|samples|radiographs|mammograms|ecgs|biopsies|specimens|wsis|recordings|examinations|admissions|encounters|videos)';
export const DATA_NOUN = `(cohort|cohorts|dataset|datasets|data (set|sets)?|set|sets|sample|population|populations|
  database|databases|group|groups|series|registry|registries|collection+|${UNIT_OF_DATA}|benchmark|benchmarks|split|holdout|hold out (?!<NOUN>))`;

export const MAKING_VERB = `(develop+|derive+|build+|construct+|establish+|create+|train+|design+|devise+|formulate+|generate+|produce+|implement+|fit+|set up|
  propose+|present+|introduce+)`;
export const MAKING_NOUN = '(development|derivation|construction|establishment|creation|design|training)';
/** Says that data went into the model. Before a noun, as in "the developed model", it says nothing of the data. */
export const FITTING_WORD = `((?!<ADJ>) (develop+|derive+|build+|construct+|establish+|train+|pretrain+|fit+)|training|development|derivation|
  discovery|construction|modeling|pretraining)`;

/** "External" and "temporal" have plain anatomical and technical senses too. */
export const OTHER_SENSE = `(beam|ventricular|carotid|iliac|jugular|auditory|fixat*|rotation|anal|os|radiation|radiotherapy|
  quality|standard|standards|stimul*|factor+|cause+|funding|reviewer+|expert+|knowledge|memory|attention|force+|reference|control|
  lobe|bone|artery|cortex|muscle|resolution|feature+|pattern+|trend+|dynamic*|convolution*|information|dependenc*|consistency|
  sequence+|context|change+|relationship+|spatial|fusion|variable+|predictor+|prognostic|risk|t|sample t|samples t|component)`;

export const MULTICENTRE = `(multicenter|multicentric|multicentered|multisite|multiinstitutional|multiinstitution|multihospital|
  multinational|multicountry|(dual|two|three|four|five|six|seven|eight|nine|ten) (center|site|institution|hospital) (?!types)|bicenter|bicentric)`;

export const NEW_TO_MODEL =
  '(external|independent|other|additional|separate|outside|new|unseen|further|another|remaining)';
export const SEVERAL = `(${COUNT}|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|dozens of|hundreds of|
  multiple|several|many|numerous|various|different|diverse)`;

export const READERS =
  '(*ists|physician+|clinician+|doctor+|surgeon+|nurse+|reader+|rater+|expert+|observer+|reviewer+|panel|committee)';

const REFERENCE_METHOD =
  '((reference|gold) (standard+|method+)|manual|expert|histolog*|histopatholog*|monte carlo|polysomnography|measurements)';

/** Any of these tells the reader how the model was validated. */
export const NAMES_DESIGN = `((every|each) epoch|(internal*|external*|temporal*) (?!${OTHER_SENSE}|medicine)|prospective*|geographic*|(?<!grader|reader|operator|observer|user|rater|subject|patient) independent (?!risk|predict*|prognostic|factor+|variable+)|
  validate+ (\\(|on|in|with|using) the? <NUM> %|(?<=used) for testing|(?<=train+ ,) validate+ ,? and test+|independently (?!associated|predict*|correlated|related|of|for)|outside|cross validat*|crossvalidat*|bootstrap*|resampl*|resamples|jackknif*|held out|hold out|holdout|leave _ _? out|loocv|
  folds|*fold (?=_? (cross*|cv|validat*|stratified|nested))|split|splits|splitting|randomly|in sample|(test|testing) (set|sets|cohort|cohorts|dataset|datasets|data|group)|unseen|remaining (?!life*|survival|time|useful)|${MULTICENTRE}|visual predictive|vpc|pcvpc|npde|
  against (a|an|the)? ${MODIFIER}{0,2} ${REFERENCE_METHOD}|bland altman|
  (another|other|different|second|separate|later|subsequent|new|${COUNT}) ${MODIFIER}{0,2} (?!clinic <NOUN>) (${SITE_NOUN}|country|countries|region|setting|city|period|vendor+|scanner+)|
  (another|second|separate|later|subsequent) ${MODIFIER}{0,2} (cohort|cohorts))`;

/** Laboratory work, in which "validated" and "calibration" have their own meanings. */
export const LABORATORY = `(chromatograph*|spectrometry|hplc|uplc|uhplc|lc ms|ms / ms|bioanalytical|analytical (method|range)|linearity|matrix effect+|
  (lower )? limit+ of (quantification|quantitation|detection)|(was|were) linear|in (vitro|vivo)|western blot*|qpcr|qrt|rt pcr|
  (by|using|via|with|through) (immunohistochem*|ihc|elisa|pcr)|luciferase|oncogene|radiochromic|dosimeter+|phantom+|concentrations were (measured|determined|quantified))`;

export const GATHERING_PARTICIPLE =
  '(collected|gathered|obtained|acquired|recorded|recruited|enrolled|drawn|treated|admitted|sourced)';
