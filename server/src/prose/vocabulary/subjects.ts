// Words that tell whom a clause is about.
import { ADVERB, BE, COUNT, MODIFIER } from './function-words';

export const MODEL_NOUN = `(model|models|nomogram|nomograms|score|scores|algorithm|algorithms|classifier|classifiers|signature|
  signatures|tool|tools|system|systems|framework|method|methodology|approach|network|networks|pipeline|calculator|index|rule|equation|
  equations|formula|panel|ensemble|ensembles|technique|platform|software|application|app|aid|pathway|architecture|strategy|technology|
  paradigm|solution|detector|scheme|chart|tree|cnn|cnns|dnn|svm|lstm|ai|cdss|radscore|xgboost|lightgbm|forest|(?<=vector|boosting) machine|indexes|indices|predictor|biomarker|segmenter|phenotyper|estimator|regressor|learner|transformer|encoder|decoder|autoencoder|selector|engine|(?<=learning) (policy|agent)|(?<=boosted|decision) trees|dashboard|parser|tracker|checker|generator|segmentor|fpn|gan|unet|resnet*|densenet*|efficientnet*|architectures|module|workflow|criteria|(?<=proposed|our) (methods|approaches|techniques|frameworks)|<MODEL>)`;

/** A family of methods, which stands for this study's model where the study reports or concludes. */
export const METHOD =
  '((deep|machine|transfer) learning|artificial intelligence|radiomics|(?<=(learning|neural|based|automated|automatic) _{0,3}) (methods|approaches|techniques))';

export const RESULT_NOUN = `(result+|findings|finding|(?<=ablation|validation) (study|studies)|experiment+|ablation+|evaluation+|analysis|analyses|validation+|test|tests|testing|
  curve+|plot+|dca|dcas|cic|performance+|accuracy|discrimination|calibration|auc+|auroc+|predictions|sensitivity|
  specificity|agreement|benefit+|vpc+|pcvpc|generalizability|robustness|utility|efficacy|effectiveness|validity)`;

export const AUTHORS = `(we|i|(this|our|the (present|current)) ${MODIFIER}{0,3} (study|work|paper|research|article|trial|report|team|group)|the study)`;

/** Marks a thing as this study's own. */
export const OWN =
  '(we|our|ours|<MODEL>|proposed|herein|(this|present|current) (study|work|paper|article|manuscript|research|model|nomogram))';

/** What "this…" points at in a clinical paper, when it is not the model. */
export const NOT_A_MODEL =
  '(treatment+|therapy|therapies|drug+|agent+|regimen+|intervention+|procedure+|operation+|surgery|endoscopy|colonoscopy|bronchoscopy|vaccine+|program+|review|guideline+|trial+|dataset+|benchmark+|icu|ehr|emr|mdt|hospital|unit)';

/** What can be validated without being a prediction model. */
export const INSTRUMENT = `(questionnaire+|survey+|scale|scales|instrument+|inventory|assay+|kit+|interview+|checklist+|
  chromatograph*|spectrometry|lc|hplc|uplc|ms|elisa|pcr|qpcr|immunohistochem*|ihc|blot*|vitro|vivo|staining|bioanalytical|
  analytical|code|codes|definition+|diagnosis|diagnoses|annotation+|label+|contour+|segmentations|expression|gene|genes|
  target|targets|hypothesis|hypotheses|assumption+|translation|registry|database|entry|entries|records|antibody+|device+|
  monitor+|protocol+|criteria|measure|measures|measurement+|outcome|outcomes|event|events|
  mask+|truth|image+|form|forms|dataset+|corpus|primer+|plan|plans|xenograft+|lines|phantom+|search strategy)`;

export const TECHNIQUE =
  '^ (ai|ml|dl|mri|ct|fdg|pet|/|us|ecg|eeg|ehr|ehrs|tdm|mipd|wsi|wsis|cnns|llms|cdss|cdsss|imaging){1,4} $';

/** Scores and techniques that no study at hand has built, unless its `model_names` say so. */
const ESTABLISHED = `(^ the? (?!<MODEL>) (apache|sofa|qsofa|saps|mews|news|news2|tnm|ajcc|figo|bclc|meld|framingham|qrisk|grace|timi|curb|wells|frax|gail|sam|clip|segment anything)
  (ii|iii|iv|<NUM>|staging|stage|risk|score|system|classification|model|equation){0,3} $ |
  ${TECHNIQUE})`;

const EARLIER_WORK = `(study+|work|works|research|report+|literature|paper+|author+|investigator+|researcher+|group+|review+|
  effort+|method+|approach+|${MODEL_NOUN})`;

/** A subject that is someone else's work. */
export const OTHERS = `(et al|al.|colleagues|coworkers|others|researchers|scholars|regulators|investigators|(the original?|these|those) authors|^ (reference|references|ref) <NUM>? $|their (study|model|work)|
  (previous|prior|earlier|recent|existing|competing (?!risk+)|rival|best known|well known|(?<=a|only) (similar|comparable)|(?<!(a|the) previously) published|other|many|most|numerous|few (?!shot)|some|conventional|traditional|available|past|such (?!a|an)|that|those|another|their|reviewed|latter) ${MODIFIER}{0,3} ${EARLIER_WORK}|
  current ${MODIFIER}{0,2} (methods|models|approaches|tools|scores|systems|guidelines)|
  (several|various|multiple) ${MODIFIER}{0,2} (studies|groups|authors|reports)|^ (less|fewer) $|^ established _{0,2} ${MODEL_NOUN}|
  ^ (only|just)? ${COUNT}{1,2} (included|eligible)? (studies|articles|papers|publications)|
  ^ (a|another|one) (<PROPN>|<ADJ>) _? (group|team|consortium)|its developers|^ (only|just)? ${COUNT} (out? of) the? ${COUNT} _? (studies|articles|papers|models)|
  ^ studies|^ (one|a) (study|report|review)|guideline+|${ESTABLISHED}|meta analysis|systematic review+)`;

/** Marks a whole clause as a report of earlier work. */
export const HEARSAY = `((?<!the|a|an|this|of) previously (?!unseen|seen|encountered)|
  ^ and? only ${COUNT} (have|had) been|^ (a (number|variety|range|plethora|multitude) of|several|various|multiple|different|only? ${COUNT} out? of the? ${COUNT}) _{1,24} (have|had) ${ADVERB}? been|(described|reported|published|validated) elsewhere|(?<!as) originally|to date|in the literature|in recent years|^ (in|over|during) the (past|last) _? (decade+|years)|traditionally|
  (in|by) (a|an|one|two|several|many)? (previous|prior|earlier|recent|other|landmark|seminal) ${MODIFIER}{0,2} (study+|work|report+|paper+)|
  (has|have) (<ADV>|since)? been <ADV>? (shown|reported|proposed|used|found|described|recommended|published)|
  (is|are|was|were|been) (widely|commonly|often|increasingly|typically|usually|frequently) <VERB>|(sometimes|often|usually|typically|mostly) <VERB>|there (are|have been) (several|many|numerous|various)|${BE} known|according to (its|the) (manufacturer|vendor)|they (<ADV>|further)? (confirmed|claimed|concluded|developed|validated|found|reported|showed|used|tested|built)|
  (has|have) (revolutionized|transformed)|studies _{0,8} have <ADV>? (shown|reported|found)|(is|are) (usually|often|typically) <ADJ>|(has|have) been (widely|extensively|repeatedly|well)|are well (validated|established)|whose _{1,2} had been)`;

export const PUBLICATIONS = '(studies|articles|papers|publications)';
/** "…agree with reports from other centres". */
export const LIKE_OTHERS = `((consistent|line|keeping|agreement|accordance|agree+|similar|comparable|close) (with|to) (those (of|from|in))? the? (${MODIFIER}|earlier|previously|published){0,3}
  (${PUBLICATIONS}|reports|series|literature|(those|that|findings|results|values|rates) previously? (reported|published|described)))`;
/** What follows this in a clause is drawn from a review of the literature. */
export const REVIEWED = `((review+|search+|survey+|summarize+|appraise+|retrieve+) _{0,6} ${PUBLICATIONS}|
  (included|identified|found) _{0,3} (prior|previous|published|eligible|relevant) ${PUBLICATIONS}|^ (of|among) the? ${COUNT} _? ${PUBLICATIONS}|we review|systematic search|(tripod|probast|stard) _? (statement|guideline+|checklist)|
  ${COUNT} _? (models|scores|tools) (were)? (identified|retrieved|reviewed))`;

export const BACKGROUND_HEADING =
  /^[\d.\s]{0,9}(introduction|background|related work|prior work|literature|references|bibliography)\b/i;
export const CONCLUDING_HEADING = /\b(conclusions?|interpretation|implications|significance|relevance)\b/i;
