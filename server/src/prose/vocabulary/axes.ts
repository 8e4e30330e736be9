// How prose names the axes of a test, and says that a model reaches across them.

import { ADVERB, LINKING_VERB, MODIFIER } from './function-words';
import { SITE_NOUN } from './places';

export const MANY =
  '(diverse|various|multiple|many|numerous|varied|heterogeneous|several|(a|the) (wide|broad|diverse)? (range|variety|spectrum|array) of)';
export const OTHER =
  '(different|differing|varying|other|new|unseen|novel|distinct|wider|broader|out of distribution|future|successive)';

const DISEASE_KINDS =
  '((cancer|tumor|disease|tissue|lesion|organ|anatomic|anatomical) (type|types|subtypes|sites|entities))';
const SUBGROUPS =
  '(subgroups|(?<=different|all) ages|subpopulations|(age|demographic|sex|gender) (groups|strata)|sexes|genders|(?<=(across|(regardless|irrespective) of|(differ|vary) _? by|^ by) _{0,4}) (sex|gender|race|age))';
/** Groups that a study can score within one test. */
export const WITHIN_A_TEST = `(${SUBGROUPS}|${DISEASE_KINDS})`;

/** Where a phrase holds several of these, as in "scanner vendors", its last word decides. */
export const AXIS_TERMS: Record<string, string> = {
  vendor:
    '(multivendor _? (data|datasets|images|scans)|vendor|vendors|intervendor|manufacturer|manufacturers|brand|brands|(make|makes|brand) of the? _ (<NOUN>)?|(?<=siemens|philips|ge|canon|toshiba|hologic) (systems|acquisitions|images)|siemens|philips)',
  scanner:
    '((multiscanner|multidevice) _? (data|datasets|images|scans)|scanner|scanners|interscanner|interdevice|device|devices|machines|camera|cameras|equipment|instruments|hardware|probes|electrocardiograph+|*oscopes|(?<=whichever _?) *oscope|(recording|planning) systems|(imaging|radiography|radiographic|panoramic|mammography|acquisition) (system|systems)|(x ray|imaging|ct|mri|ultrasound) (unit|units|machine)|machine (?=independent|agnostic|$)|accelerators|linacs|(cgm|c arm) (systems|models)|sensors|smartphone+|smartwatch+|wearables|(imaging|mri|ct|ultrasound) (systems|platforms))',
  reconstruction: '(reconstruction (kernel+|algorithm+|method+|settings|parameters)?|reconstructions|kernel|kernels)',
  acquisition: `((acquisition|imaging|scanning|scan|staining|recording) (protocol+|parameters|settings|conditions|techniques)|protocol|protocols|
    acquisition|acquisitions|slice (thickness|thicknesses)|field strength+|(<NUM> (t|mt)|1.5t|3t|3.0t|7t) (images|scans|mri|systems|examinations)|b values|montages|sampling (rate+|frequency|frequencies)|(?<=cross) (stain|modality|sequence|protocol)|modality conditions|scanning conditions|(radiation dose|radiation doses|dose level+)|contrast phase+|stains|staining|(mri|mr|imaging|pulse) sequences|(image|scan|varying) (quality|qualities|resolutions|formats)|(?<=mri|mr|diverse|different) contrasts|
    (sample|slide|tissue) preparation+|tube voltage+|magnification+|(?<!treatment|therapeutic|data) modalities|(modality|contrast|resolution) (?=agnostic|independent|invariant)|(?<=any) (contrast|resolution)|
    imaging (variations|variability|scenarios|characteristics)|illumination|lighting|resolutions|(t1|t2) weighted|(sequence|scan) parameters)`,
  institution: `(${SITE_NOUN}|institutional|intersite|intercenter|interinstitutional|interlaboratory|interhospital|(?<=from one _?) (unit|ward|department)|(?<=which) laboratory|(care|healthcare|hospital) settings)`,
  geography:
    '(country|countries|continents|geographies|nations|(geographic|geographical|world) (region+|area+|location+|settings)|geography|provinces|income (settings|regions))',
  time: '((time|calendar) (period+|years)|calendar time|treatment era|(?<=different|across) years|periods|eras|temporal (shift+|drift|change+)|(pandemic|epidemic) waves|(?<=during and after the _{0,2}) pandemic|seasons)',
  population: `(population|populations|ethnicities|ancestries|demographics|(ethnic|racial|ancestry) (backgrounds|groups|group)|races|case (mix|mixes)|
    ancestry|(asian|african|european|western|white|black|hispanic|caucasian) (women|men|adults|participants|individuals|eyes)|ethnicity|skin (tone+|type+|color+)|multiethnic (cohort+|data)|(?<=diverse|varied|heterogeneous) patient (groups|cohorts)|${SUBGROUPS})`,
  prevalence: '(prevalence|prevalences|event rates)',
  spectrum: `(disease (spectrum|spectra|severity|severities)|${DISEASE_KINDS}|
    (?<=(${MANY}|${OTHER}) _?|across) (organs|anatomies|diseases|cancers|pathologies|malignancies)|(?<=and _) (carcinomas|cancers)|(?<=cross) (organ|anatomy|disease|cancer))`,
  workflow: '(workflow|workflows|care pathways|(ehr|record) systems)',
  'follow-up': '(follow up (lengths|durations|schedules))',
  measurement:
    '(assay (platform|method)|assay|assays|*analyzers|assay technologies|platform (?=agnostic|independent|invariant)|sequencing (pipelines|technologies)|(measurement|laboratory|analytical) (method+|procedure+)|platforms|(sample|specimen) types)',
  treatment: '(treatments|therapies|(treatment|dosing|dose|chemotherapy) (regimens|protocols|eras)|regimens)',
};

/** These may as well be what the model reads or tells apart. */
export const INPUT_OR_TARGET =
  '(modalities|resolutions|sensors|instruments|sequences|contrasts|kernels|platforms|subgroups|subpopulations|(sample|specimen) types)';

/** Groups of patients that can be named as the place a model generalises to. */
export const PATIENT_GROUP = `(children|adults|infants|neonates|adolescents|older adults|pregnant women|outpatients|primary care|
  ((?!new|unseen|other|future|all|individual|most|many|more|real|different|diverse|similar|<NUM>) (<ADJ>|<NOUN>|critically ill)) patients)`;

/** Settings at large, which name no axis. */
export const VAGUE_SETTING = `(setting|settings|domain|domains|scenario|scenarios|environment|environments|context|contexts|situations|
  (?<=(diverse|varied|varying) _?) conditions|(?<=across (diverse|heterogeneous|unseen) _?) (datasets|cohorts)|(domain|distribution|distributional|data|dataset) shift+|
  (?<=(any|every) ${MODIFIER}{0,2}) (source|setup|patient group|situation|population|scenario|condition|(tumor|anatomical) site|laboratory|image|scan|unit|ward|icu|department|practice|modality|anatomy|disease|organ|(type|kind) of ${MODIFIER}{1,2}))`;
/** These name a reach only after a word such as "generalises". */
export const VAGUE_DATA =
  '(data|dataset|datasets|cohorts|task|tasks|patients|patient|conditions|cases|distributions|modality|modalities|applications)';

export const CHANGE_OF =
  '(a|an|the)? (choice|type|change+|variation+|variability|difference+|shift+|heterogeneity) (of|in|between|across|among)';
export const VARIATION =
  '(variability|variation|variations|differences|changes|shifts|shift|heterogeneity|type|types|model|models)';

export const GENERALISING_VERB = `((generalize|generalizes|generalizing) (?!the|a|an|standard|classical|cross entropy)|generalized (?=well|to|across|${ADVERB}|.|,|$)|
  (transfer+|transport+|translate+|extrapolate+|extend+|travel+|carry+ over) (?=well|${ADVERB}? (to|across|between|from)))`;
export const GENERALISING_ADJECTIVE = `(generalizable|universal (?=solution|model|tool|applicability|validity|predictor|biomarker|marker)|transportable|(?<=(is|are) highly?) portable (?=and not|across|to)|transferable|transferrable|generalized (?=applicability)|(widely|broadly|universally|generally|globally) (applicable|valid|usable))`;
export const GENERALISING_NOUN = `(cross _|domain|ood|out of (distribution|domain)|model|zero shot)? (generalizability|transportability|transferability|
  generalization (ability|abilities|capability|capabilities|capacity|performance|power)?|universality|generality|extrapolation (ability|capability)|(?<=good|strong|excellent) (extrapolation|portability)|
  (?<=out of (distribution|domain)|cross domain) (performance|robustness)|
  (broad|wide|general|universal|widespread) (applicability|((scope|range) of)? application (?!prospect+|potential|of|value))|(ability|capacity|capability) to generalize)`;
export const EVERYWHERE =
  '(everywhere|anywhere|wherever|(no matter|irrespective of|regardless of) where|(on|for|with) whatever (data|images|input)|of all kinds|in the wild|(in|for|to) virtually? all _? (situations|laboratories)|worldwide|universally|globally|nationwide|(for|to|in) (patients|people) in general|(for|to|in) the (whole|full|entire) (spectrum|range) of _? settings|(?<=holds|hold|valid) for all patients)';

/** Say that performance holds, once a range follows. */
export const HOLDING_VERB = `(hold+|work|works|worked|perform+|outperform+|persist+|apply|applies|adapts|copes|scales|(?<=accurately|reliably|robustly) <VERB>|
  (?!performed|was|were) <VERB> (?=(equally|similarly|consistently|just as)? (well (?!<VERB>|<ADJ>)|stably|robustly|reliably|consistently))|be relied (on|upon)|
  (be|was|were|is|are) ${ADVERB}? (maintained|preserved|retained|sustained|applied|used|deployed|implemented|unaffected))`;
/** Say that performance stays as it was, and not just that it is good. */
export const CONSTANCY = `(robust*|stab*|consistent*|equally|similar*|comparable|maintain+|retain+|preserve+|hold+|remain+|appl*|used|
  work+|not|unaffected|insensitive|invariant|adapt*|suitable|extensible|extendable|scalable)`;
/** Narrower than `CONSTANCY`: these need no word for performance beside them. */
export const STAYS_THE_SAME = `(equally|robust|robustness|resilient|invariant|insensitive|immune|unaffected|unchanged|constant|stable|consistent|reproducible|unbiased|
  consistently|accurately|reliably|
  (similar|comparable|same) _? (accuracy|performance|discrimination|auc|agreement|f1|dice)|(?<=${LINKING_VERB} ${ADVERB}?) (maintained|preserved|sustained|retained|reproduced|applicable|transferable|reliable)|
  (?<=(remain+|stay+|also) _?) (accurate|reliable|valid|effective|discriminative)|(retain+|keep+|maintain+|preserve+|sustain+|hold+) (its|their|a|an) _{0,2} (accuracy|performance|precision|error|discrimination|sensitivity|auc|auroc|f1|dice)|
  (?=<VERB>) (generalize+|extend+ (?=${ADVERB}? from)|carry+ (?=across|over)|hold+ (?=for|in)|cope+|persist+|adapt+ (?=to)|works (?=across))|not (affected|influenced|depend|deteriorate|degrade))`;
export const WORSENING_VERB = '(degrade|decay|worsen|suffer|fall|decline|drop|deteriorate)';
export const DOES_ITS_TASK = `(predict+|detect+|segment+|identify+|classify+|diagnose+|distinguish+|discriminate+|stratify+|grade+|localize+|
  reconstruct+|recognize+|delineate+|quantify+|detection|segmentation+|classification|diagnosis|stratification|localization|registration|
  recognition|delineation|transfer|adaptation|deployment|calibrated)`;
/** After these, the settings are where data came from, or what a figure or a method was spread over. */
export const GATHERING = `(train+|pretrain+|training|use+|include+|comprise+|collect+|acquire+|gather+|enroll+|recruit+|admit+|treat+|obtained|drawn|sampled|
  compare+|comparison+|evaluate+|assess+|examine+|tested|analyze+|averaged|pool+|aggregate+|share+|align+|fuse+|harmonize+|normalize+|distributed|
  % of|(high|higher|low|increased) risk|capture+|combine+|integrate+|a prediction|predictors|feature+|factors|cohort|dataset+|
  (?<=<NUM> _?) (patients|participants|cases|images|scans)|to (ensure|improve|enhance|achieve|promote|enable|learn|capture))`;
/** These tell of performance that did not hold. */
export const UNEVEN = `(vary+|variable (?!<NOUN>)|variab*y|variation+|differ+|differences|disparit*|heterogeneity|inconsisten*|uneven*|range+ (from|between)|ranged|gap+|bias*|
  ${WORSENING_VERB}|degraded|degrades|degradation|fell|dropped|drops|declined|decreased|lower|worse|poor*|modest*|moderate|moderately|limited (?=${MODIFIER}? (accuracy|performance))|(more|many) errors|challeng*|difficult*)`;
export const COPING_VERB = '(support+|handle+|overcome+|accommodate+|tolerate+|withstand+)';
export const COPED_WITH = `(scenarios|settings|environments|populations|modalities|${AXIS_TERMS.vendor}|${AXIS_TERMS.scanner}|(imaging|acquisition|staining) _)`;
export const HOLDING_ADJECTIVE = `(robust|uniform|concordant|stable|consistent|reliable|dependable|accurate|effective|applicable|valid|reproducible|invariant|
  insensitive|agnostic|adaptive|compatible|resilient|adaptable|portable|usable|suitable|suited|deployable|extensible|extendable|scalable|
  (?<=equally) (sensitive|specific)|(?<=${LINKING_VERB} ${ADVERB}?) (predictive|prognostic|discriminative|high|good|strong|excellent|similar|comparable))`;
export const HOLDING_NOUN = `(robustness|stability|consistency|reliability|applicability|adaptability|portability|versatility|
  reproducibility|superiority|interoperability|uniformity|resilience|invariance|(?<=(consistent|stable|robust) _?) utility|(?<=support+ _{0,8} (its|the)) application)`;

/** "Vendor-agnostic" and "cross-site robustness" carry their own range. */
export const AGNOSTIC = '(agnostic|independent|invariant|neutral)';
export const NAMED_TEST = `(the|an|a|our|both|this)? ${MODIFIER}{0,3} (test|testing|validation|held out|holdout|external|independent|temporal)`;
