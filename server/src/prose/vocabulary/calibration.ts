// How prose says that predicted risks match observed ones, with or without the word "calibration".
import { ADVERB, BE, LINKING_VERB, MODIFIER } from './function-words';

export const WELL =
  '(well|accurately|reliably|perfectly|properly|adequately|excellently|highly|closely|reasonably|satisfactorily|better|best|nicely|strongly)';

export const AGREEMENT_NOUN = `(agreement|agreements|consistency|consistence|concordance (?!index|indices|indexes|statistic+|correlation|probability)|
  congruence|congruency|correspondence|accordance|alignment|coherence|conformity|coincidence|uniformity|match|goodness of fit|(model)? (fit|fitting|fitness))`;

export const AGREEING_VERB = `(agree+|match+|align+|correspond+|coincide+|track+|approximate+|mirror+|reflect+|(?<=${BE} ${ADVERB}?) (borne out|reproduced|(?<=${WELL}) (described|captured))|parallel+|resemble+|overlap+|overlapped|conform+|fit+|
  (follow+|approach+|lie+|lay|run+|fall+|hug+|hugged|cluster+|adhere+) (?=${ADVERB}? (close|along|on|near|around|to the|the (ideal|diagonal|45|line|identity|reference))))`;
export const AGREEING_ADJECTIVE = `(?<=${LINKING_VERB} (${ADVERB}|all|both|just as){0,2}) (consistent|the same|faithful|true (?=to)|coincident|concordant|congruent|close|near|diagonal|similar|identical|equal|comparable|in line)`;

export const PREDICTED =
  '((?!predictive|predictor+) predict*|estimated|estimates|expected|forecast*|projected|nomogram|ntcp|absolute _{0,3} risks|probability|probabilities|(modeled|calculated|assigned|model) risk+|(risk|risks) (given|assigned|produced|from|by the))';
export const OBSERVED = `((?<!we|as) observed (?!elsewhere|in (earlier|previous|prior|other)|difference+|improvement+|association+|that)|observation|observations|actual|actually|actuarial|reality|recorded|kaplan meier estimate+|(?<=(with|to) the _?) (incidence|event rate+|frequency|frequencies) (?!reported|published)|(outcomes|rates|events) seen|(?<=probability _{1,16} with the) (histo*|pathological|surgical) (results|findings)|kaplan meier (?=_{0,3} (at|.))|what (was|is) (found|seen)|what (happened|occurred)|measured (value+|concentration+)|
  (true|real|empirical) ((?!positive+|negative+|world|time) _){0,3} (risk+|event+|number+|probabilit*|outcome+|rate+|incidence|survival|prevalence|frequenc*|proportion+|situation))`;
export const CALIBRATION_CHECK = `(calibration (?!session+|exercise+)|calibrations|calibrate+ (?=${WELL})|calibrated|calibrating (power|ability)|fitting degree|goodness of fit|reliability (diagram+|plot+|curve+)|ece|spiegelhalter|observed (to|/|:) expected|o / e|o : e|the (ideal|45 _)? diagonal|bisector|(bias|bootstrap) corrected (line|curve+)|ideal curves|hosmer|lemeshow|(h l|hl) test|(ideal|diagonal|identity|45 _?) (line|curve)|line of (identity|equality|unity))`;

export const CALIBRATION_PLOT =
  '(calibration (curve+|plot+|belt+|diagram+|plotting|analysis|analyses|chart+|graph+)|reliability (diagram+|plot+))';

export const GAP = '(difference+|discrepanc*|deviation+|gap+|departure+|disagreement)';
export const SMALL = '(small|minimal|negligible|minor|slight|trivial|tiny|low)';

export const NO_MISCALIBRATION = `(no|only? (minor|minimal|little|negligible|slight (?=deviation+|departure+))) ${MODIFIER}{0,2} (of)? (miscalibration|(lack of|poor) fit|${GAP} (between|of) the? _? (${PREDICTED}|${OBSERVED})|(deviation+|departure+) from ${MODIFIER}{0,1} (perfect|ideal|the (ideal|perfect|diagonal|reference (?=line)|line|45)))|
  (never|not) (departed|deviated|strayed|crossed) from? the (bisector|diagonal|ideal)|neither too _ nor too _ (?=_{0,4} calibration)|
  neither over* -? nor under*|no ((evidence|sign) of)? (systematic|substantial|obvious|evident)? over* -? (or|nor) under*`;

/** Measures that may be "consistent" or "close" beside a calibration figure, and say nothing of it. */
export const DISCRIMINATION = '(auc+|auroc+|roc curve+|c (index|statistic)|discrimination|sensitivity|specificity)';

/** Risks that are called right in themselves, which ranking patients well cannot show. */
export const RISK_ESTIMATES =
  '((probability|absolute risk) (estimates|estimation|prediction|predictions|outputs)|absolute risks|(predicted|estimated|output) (probabilities|absolute risks))';

export const MISCALIBRATION =
  '(overestimat*|underestimat*|overpredict*|underpredict*|miscalibrat*|overfit*|poor|poorly)';

/** Predictions that are shapes, and no risks. */
export const DRAWN = '(mask+|contour+|boundary|boundaries|segmentation+|landmark+|images)';

/** What else is calibrated in a clinical paper. */
export const CALIBRATED_THING =
  '(hu|scanner+|camera+|device+|sensor+|transducer+|amplifier+|pump+|analyzer+|*ometer|*ometers|*oscope|*oscopes|scales|instrument+|assay+|monitor+|probe+|examiner+|rater+|reader+|observer+|standards|equipment)';
