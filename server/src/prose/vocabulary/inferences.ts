// Ways to say that cohorts overlap, and what is concluded from that.
import { ADVERB, BE, LINKING_VERB } from './function-words';
import { MODEL_NOUN } from './subjects';

/** What follows these is entertained, and not claimed. */
export const DISOWNS = `(tempting|tempted|wrong|mistake|mistaken|incorrect|misleading|unsafe|unwise|naive|fallacy|assume+|assumption+ (of|that)|presume+|
  suppose+|suspect+|(?<!no|little|without|beyond) doubt+|(no|little) _? (sign+|evidence|indication|reason|proof|suggestion|grounds) (that|to)|(meant|intended|designed) to|as (if|though)|(^ (showing|proving|establishing|confirming|demonstrating)|^ to (show|prove|establish|confirm|demonstrate)) that|(where|when|whenever|wherever) (there (is|are)|it is)? $|at first (sight|glance)|^ (had|were) _{1,6} (been|<VERB>)|(rather than|instead of|as opposed to|not) (in|on|with|using) $|not ((?!and|but) _){0,6} (guarantee+|imply+|prove+|establish+|ensure+|mean+|show+) the? $)`;
/** These draw a conclusion, and the first kind may draw it from the sentence before. */
export const THEREFORE = `(therefore|thus|hence|consequently|accordingly|^ so|as (a result|such)|it follows|^ (this|these|that) _? (mean+|show+|indicate+|confirm+|imply+|rule+|suggest+|exclude+))`;
export const INFERS = `(${THEREFORE}|so|because|since|as|given|^ with|judging|which|mean+|meant|assure+|tell+|put+|show+|indicate+|confirm+|imply+|suggest+|prove+|demonstrate+|
  establish+|ensure+|guarantee+|conclude+|support+|justify+|rule+|exclude+|;|:)`;

const COVARIATES = `(covariate+|predictor+|characteristics|variable+|feature+|case mix|distribution+|cohorts|populations|demographics|inputs|tables|
  profile+|histogram+|marginals|patients|samples|datasets|baseline)`;
const RANGE =
  '(range+|minimum|min|maximum|limits|bounds|extremes|span|spread|envelope|(intervals|values) (?=covered|spanned|seen|encountered|represented))';
const SIMILAR = `(close (?=to|match)|similar|similarly|comparable|alike|matched|matching|identical|indistinguishable|aligned|the same|equivalent|overlapping|superimpos*|congruent|homogeneous)`;

export const WITHIN_RANGES = `((within|inside|between) _{0,6} ${RANGE} (?!of <NUM>)|(within|inside) the limits of the _{0,3} (data*|cohort|set|sample)|in range|${RANGE} _{0,10} (overlap*|cover+|contain+|encompass+|enclose+|spanned)|
  (overlapping|same|similar|(overlap (in|of)) _?) (range+|spread|span)|overlapped|(no|none|never) _{0,8} (outside|beyond|exceed+|left|out of) _{0,5} ${RANGE}|
  (?<=the|predictor|covariate|variable|their|individual|marginal) ranges|nested within|(univariable|univariate|marginal) _{0,4} overlap|overlap (of|in|between) the? (individual|each|single)|
  (no|none) _{0,5} value+ _{0,3} (unseen|not seen|absent))`;
export const SMALL_SMDS = '(smd+|standardized mean? difference+|well balanced|balanced)';
export const SIMILAR_DISTRIBUTIONS = `(${COVARIATES} _{0,8} (${SIMILAR}|not differ|differed little|overlap+|resemble+|mirror+|agree+)|
  (${SIMILAR}|(similarity|overlap|resemblance|agreement) (of|in|between)) _{0,6} ${COVARIATES}|baseline table|
  (${SIMILAR}|stable|stability|unchanged|no _? difference+|any difference) _{0,4} (distribution+|means|characteristics|case mix)|
  (table _|baseline) _{0,2} no _? differences|look+ _? (like|alike|the same)|
  distributed _{0,2} (identically|similarly|alike|evenly)|(identically|similarly) distributed)`;
/** Whose fitness a conclusion may be about. A comparison or an assay can be "valid" too. */
export const OF_APPLICATION = `(${MODEL_NOUN}|it|prediction+|patient+|subjects|participants|cohort+|population+|sample|data|support|overlap|coverage|positivity|interpolat*)`;
export const OF_COVARIATES = `(covariate+|predictor+|development|model building|training|trained|derivation|characteristics|smd+|standardized|variable+|input+|feature+|
  marginal+|univariate|univariable|ranges|same range)`;

const REGION = '(domain|distribution|space|region|envelope|manifold|territory)';
const ENOUGH =
  '(good|adequate|sufficient|full|complete|excellent|assured|confirmed|established|satisfied|met|ensured|guaranteed)';
/** These speak of support wherever they stand. */
export const SUPPORTED = `(${ENOUGH} (covariate (support|overlap|coverage)|(joint|common) support)|
  (covariate (support|overlap)|(joint|common) support) ${LINKING_VERB} ${ADVERB}? ${ENOUGH}|
  (?<=(all|every|entire|whole|cohort|population|model|(?<!of _{0,2}) (patients|subjects)) _{0,4}) ${BE} ${ADVERB}? (well|adequately|fully) (supported|represented|covered) (?!by (the)? (literature|evidence|previous|prior)|in both)|
  (within|inside) (the|its) (_{0,3} (support|applicability domain|domain of (applicability|validity|competence))|(training|development|derivation|(model|score) 's) ${REGION}|
  (domain|distribution|space) $|${REGION} _{0,6} (trained|developed|derived|training|development|derivation)))`;
export const NO_EXTRAPOLATION = `(no _{1,4} (require+|involve+|need+|force+|was|were) (an|any|_{1,3} to)? extrapolat*|(require+|need+)? (no|without|free of) (any|need (for|to)|risk of)? extrapolat* (${BE} (needed|required|necessary))?|
  (not|never|nor) (need+ to|have+ to|(required|asked|forced|made) to|involve+|require+|${BE}|${ADVERB}){0,3} extrapolat*|
  extrapolation ${BE} ${ADVERB}? (not (needed|required|necessary|(a|an) _)?|unnecessary|avoided)|not _? (out of|outside (its|the) _?) (distribution|domain)|(rule+|ruling) out extrapolation|interpolat* rather than extrapolat*)`;
/** These speak of support only where ranges or balance are given as the reason. */
export const THEREFORE_SUPPORTED = `((${LINKING_VERB}|considered|deemed|regarded as) ${ADVERB}{0,2} (supported|applicable|valid|transportable|covered|represented|justified|trustworthy|reliable|safe|appropriate|legitimate|
  in (distribution|domain|scope)|representative)(?!by (a|grant*|fund*)|in both)|interpolat*|familiar (ground|territory|terrain|limits|bounds)|
  can ${ADVERB}? be ${ADVERB}? (applied|used|trusted|relied|transported)|(model|score|predictions) ${ADVERB}? (applies|apply|transports)|
  ${ENOUGH} (support|overlap|coverage)|(support|overlap|coverage|positivity assumption?) (${LINKING_VERB} ${ADVERB}? ${ENOUGH}|hold+)|
  (data|cohort|set|sample) ${ADVERB}{0,2} (cover|covers|covered|represents|spans|encompasses) (the|all|every|these) _{0,2} (population|cohort|patients)|
  (rest+|based|grounded) (on|in) _? data|counterpart+|precedent+|(adequate|enough|sufficient|ample) (training|development)? (data|examples)|
  (patients|people|cases) (like|resembling|similar to) those|(within|inside) (its|the|the _ 's) _? (${REGION}|experience|remit|scope|competence|comfort zone)|(kind+|type+|sort+) of patient+ _{0,3} (built|trained|developed) (on|for|in)|(had|has) ${ADVERB}? seen _{0,3} (like|similar|such)|
  (support+|confirm+|ensure+|justify+) (the|its) _{0,2} (applicability|transportability|application|use))`;

const KIND =
  '(dataset|data set|data|covariate|distribution|distributional|domain|population|concept|label|prior probability|prevalence|case mix|temporal)';
const SHIFT = `((${KIND} (or|nor))? ${KIND} (shift+|drift|mismatch) (?!detect*|monitor*|analys*|test+|correction)|distributional change|domain gap|(shift|drift|change) in the? (underlying)? (data|distribution+|population) (generating process)?)`;
const denialOf = (
  shift: string,
) => `((no|neither) ((evidence|sign+|indication|risk|question) of)? (any|<ADJ>)? ${shift}|
  ((?<!^ (in the|the)?) absence of|free (of|from)|(rule+|ruling) out|exclude+|unaffected by|untouched by|discount+|dismiss+|spared|argue+ against|(?<!even|^) without|(eliminate+|remove+|dispel+|dispels|allay+) _? (concern+|worry|risk|possibility) (about|of|over)|
  (need not|no (need|reason) to) (worry about|fear|suspect)|not (exposed to|subject to|affected by|face|encounter|suffer from|experience)) (any|a)? <ADJ>? ${shift}|
  ${shift} ((between|across|from|in|at) _{1,5})? (${BE} ${ADVERB}{0,2} (absent|nonexistent|negligible|minimal|ruled out|excluded|not (present|at (play|work)|(a|an) (concern|issue|problem|factor)))|did not (occur|arise)|cannot have (occurred|arisen)|play+ no (role|part)|
  can ${ADVERB}? be ${ADVERB}? (ruled out|excluded|dismissed|discounted|ignored|disregarded)))`;
export const NO_SHIFT = denialOf(SHIFT);
/** These deny dataset shift only where likeness is given as the reason. */
export const THEREFORE_NO_SHIFT = `(${denialOf('((shift|drift) (?!in (?!<PROPN>)|work|pattern+|of|detect*|monitor*|analys*|test+|correction))')}|(data|population|distribution+) (had|has|have|did) not (drift+|shift+)|
  (drawn|come|comes|came|sampled|arise|arose) from ((one and)? the same|a (single|common)|one) (underlying)? distribution|
  (?<=cohorts|populations|samples|datasets|periods) ${BE} ${ADVERB}? (exchangeable|interchangeable))`;
export const UNDETECTED = '(evidence|sign+|indication|detectable|detect+|observe+|find+|seen|apparent|evident)';

const ALIKE = '(similar|comparable|alike|(well|closely) (matched|balanced))';
const COHORTS = '(cohorts|populations|samples|sets|datasets)';
export const ALIKE_COHORTS = `((?<=${COHORTS} ${BE}) ${ADVERB}{0,2} ${ALIKE}|
  (?<=(characteristics|case mix|covariates|demographics) _{0,8} ${BE}) ${ADVERB}{0,2} ${ALIKE}|
  (?<=${COHORTS} (had|have|showed|shared)) ${ADVERB}{0,2} (a ${ADVERB}?)? ${ALIKE} (?=_{0,2} (characteristics|case mix|covariates)))`;
export const UNBIASED = `((?<=${LINKING_VERB}) ${ADVERB}? (unbiased|free (of|from) systematic? bias)|
  (?<=show+|have+|exhibit+|display+|there ${BE}|with) no systematic? bias (?!of|from|due|toward*|against|by))`;
