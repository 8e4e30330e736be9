// The shapes that a mention of a design takes. `marker` holds the design's word, `head` what it describes,
// `count` how many there were, and `names` a list of them.
import { type Pattern, pattern } from '../grammar/pattern';
import {
  DATA_NOUN,
  FITTING_WORD,
  MULTICENTRE,
  OTHER_SENSE,
  READERS,
  SEVERAL,
  TESTING_NOUN,
  TESTING_VERB,
} from '../vocabulary/designs';
import { ADVERB, COUNT, MODIFIER } from '../vocabulary/function-words';
import { PERFORMANCE } from '../vocabulary/merit';
import { COUNTRY, INSTITUTION, SITE_NOUN } from '../vocabulary/places';
import { METHOD, MODEL_NOUN } from '../vocabulary/subjects';
import type { DesignName, Worded } from './wording-types';

const ANOTHER_DESIGN = '(internal|external|temporal|prospective|independent|geographic|geographical|multi*)';
const ASIDE = '\\( _{1,12}? \\)';
const BETWEEN = `((?!${OTHER_SENSE}) (${MODIFIER}|,|<ADV> <VERB>?|${ASIDE}|(/|and) <PROPN>|(and|or|/) ${ANOTHER_DESIGN})){0,7}?`;
const COUNTED = `(?<count> ${COUNT}|multiple|several)`;
const ENROLLED = '(collected|acquired|enrolled|recruited|included)';
const FIGURE = `<NUM> %? (${ASIDE})?`;

const describing = (marker: string, head: string) =>
  `(?<marker> ${marker}) ${BETWEEN} (?<head> ${head} (${DATA_NOUN}|study|studies){0,2})`;
const beforeVerb = (marker: string, verb = TESTING_VERB) => `(?<marker> ${marker}) (and ${ADVERB})? ${verb}`;
const afterVerb = (marker: string, verb = TESTING_VERB) =>
  `(?<=${verb} (it|them|(the|our) _{1,3})? both? (${ADVERB} and)?) (?<marker> ${marker})`;
const labelling = (marker: string) =>
  `(?<=<NUM> %? \\() ${marker} (?=\\))|(?<=0.*|1.0*|<NUM> %) ${marker} (?=\\)|;|,|.|and|vs|versus)|${marker} (?=(:|=) <NUM>)`;
/** An independent test set may be a random split, so only cohorts, sites and whole data sets count. */
const independent = (head: string, barred: string) =>
  `${COUNTED}? (?<marker> independent) ((?!${barred}|test|testing|internal|held|hold) (${MODIFIER}|(?<=<PROPN>) a|,|<ADV>|and (?=<PROPN>))){0,4}? (?<head> ${head})`;
const listOf = (item: string) => `(?<names> ${item} (${ASIDE})? (, ${item} (${ASIDE})?){0,8} ,? and ${item})`;

const NAME = `(<PROPN>|'s|’s|<BOUND>|first|second|third|affiliated|general|royal|medical|regional|university)`;
const NAMED_SITE = `the? (?=_? <PROPN>) ${NAME}{1,6}? ${INSTITUTION} (of the? ${NAME}{1,4})? (in <PROPN>{1,3} (, <PROPN> (?=,|.))?)?`;
const ABOUT = '(the|all|another|a further|a total of|more than|over|nearly)';
const ELSEWHERE = `(another|(?<=(?!in) _) the (other|partner|second)|(a|an|one) (second|third|different|separate|new|unseen|distinct|other|neighboring|nearby|outside|partner|collaborating|unaffiliated) ,?)`;
const MOVED = '((patients|those) (referred|transferred))';
/** What befalls a patient during follow-up. */
const UNDERGOES =
  '(died|occurred|observed|readmitted|rehospitalized|relapsed|recurred|progressed|developed|recovered|survived|happened|followed)';
const LATER = '(later|subsequent|different|more recent|following)';

interface DesignForm {
  design: DesignName;
  role: Worded['role'];
  form: Pattern;
  /** The words describe data, and name a design only where the model was scored on those data. */
  ifScored: boolean;
}

const formsFor = (design: DesignName, role: Worded['role'], always: string[], ifScored: string[] = []): DesignForm[] =>
  [...always, ...ifScored].map((source, index) => ({
    design,
    role,
    form: pattern(source),
    ifScored: index >= always.length,
  }));

export const DESIGN_FORMS = [
  ...formsFor(
    'external',
    'adjective',
    [
      `(${COUNTED} ((?!internal) <ADV>? <ADJ> ,?){0,3}|independent|large|public|separate|distinct|different)? (?!(?<=internal) external cross)
        ${describing('external', `(${TESTING_NOUN}|${DATA_NOUN}|${SITE_NOUN}|calibration (?!with|using)|performance|(?<!(reduce+|limit+|restrict+) _{1,2}) applicability|auc+|auroc+)`)}`,
      describing(
        'extramural|out of (institution|site|center)|outside (?=validation|verification|test|testing)|(extrinsic|off site|out of hospital) (?=validation|verification)|outer (?=verification)',
        `(${TESTING_NOUN}|${DATA_NOUN})`,
      ),
      `${labelling('external')}|external (?=,? <NUM>)|(?<=${TESTING_NOUN} _? \\( internal and) external (?=\\))`,
      `(${COUNTED} (_{1,2} and)?)? ${describing('geographically (distinct|independent|separate|different)', DATA_NOUN)}`,
      describing(
        'geographic|geographical|cross (institution|institutional|center|site|hospital|dataset+|cohort|database|corpus)',
        '(validation|testing|evaluation|test|tests|experiment+)',
      ),
      independent(
        `cohort|cohorts|population|populations|patient? series (?!of (images|scans))|patient sample|set of patients (?=from)|(?<=an independent) sample (?=of)|${SITE_NOUN}`,
        OTHER_SENSE,
      ),
      `(?<marker> independent) (?<head> (test|testing|validation) (site|sites|center|centers|hospital|hospitals))`,
      `^ (a|an)? ${independent('dataset|datasets', 'validation')} (?=_{0,5} (confirmed|validated|verified))`,
    ],
    [
      `(?<marker> separate|outside) (?<head> cohort|cohorts|(?<=outside) _? (dataset|datasets|data|database)|${SITE_NOUN})`,
      independent('dataset|datasets|data (set|sets)|database|databases|gse*|sample (?!t|size)', 'validation'),
      describing('cross (institution|institutional|center|site|hospital)', '(setting|settings|scenario|scenarios)'),
    ],
  ),
  ...formsFor(
    'external',
    'adverb',
    [
      beforeVerb('externally|geographically'),
      `(?<=tested|validated) (?<marker> independently) (?=(on|in) _{0,3} from)`,
      `(?<marker> externally) (?=${ENROLLED} ${TESTING_NOUN})|(?<=(${TESTING_VERB}|${PERFORMANCE}|<NUM>) _{0,6} internally _{1,12}|internally ${TESTING_VERB} _{0,11}) externally`,
      `(?<marker> independently) (validate|validated) (?=(a|an|the|our|this|its) _{0,9} ${MODEL_NOUN}|it|in|on|using|.)`,
      `(?<=${TESTING_VERB} _{0,9} (and|as well as)) (?<marker> externally)`,
      `(?<=^ (both? internally and)?) externally (?=,)|(?<=${FIGURE}) externally`,
    ],
    ['(?<marker> externally)'],
  ),
  ...formsFor(
    'external',
    'noun',
    [
      `(?<=${TESTING_VERB} _{0,8}) (at|in|on|from) (?<=one _{0,2} (${SITE_NOUN}|laboratory) _{1,14}|${TESTING_VERB} _) (another|a second|(?<=one ${SITE_NOUN} _{1,4}) the other) (?=.|,)`,
      `(?<=${TESTING_VERB}|${TESTING_NOUN}) outside (the|our|its) _? ${SITE_NOUN}`,
    ],
    [
      `(?<!${MOVED}) (at|in|from|(?<=${DATA_NOUN}|records|those|icu|ward) of|(?<=*ed) by|(?<=(applied|transported|transferred|sent) _{0,5}|admitted|referred) to) ${ELSEWHERE} ((?!${COUNT}) (${MODIFIER}|unaffiliated)){0,2} (${SITE_NOUN}|country|city|organization|(?<=from _{1,3}) laboratory|faculty|university)`,
      `(at|in|on|from) (the|an|a)? (unseen|held out) (hospital+|center+|institution+|site+)`,
      `^ ${ELSEWHERE} ${MODIFIER}{0,2} ${SITE_NOUN} (?=provided|supplied|contributed|served)`,
      `(at|in|from) (a|an)? ${MODIFIER}? (${SITE_NOUN}|location+) (different from|other than|not (involved|used|included) in)`,
      `(?<=<NOUN>) from ${ELSEWHERE} ${MODIFIER}? (region|setting|province|state)`,
    ],
  ),

  ...formsFor('temporal', 'adjective', [
    describing(
      `temporal|chronological|time period (?=validation)|chronologically (split|separate|later)|out of time|time (independent|split|separated|based (?=split|validation))|
          temporally (distinct|independent|separate|separated|split|held out|later|external)`,
      '(validation|validations|test|testing|cohort|cohorts|split|holdout|hold out)',
    ),
    describing('out of time|temporally (distinct|independent|separate|separated|held out|external)', DATA_NOUN),
    `leave one year out|(?<marker> forward) (?<head> validation)|(?<=^ a) ${describing('later|subsequent', 'cohort')} (?=_{0,24} (to|for) (model)? (${TESTING_VERB}|${TESTING_NOUN}))`,
    `(?<=${TESTING_VERB} (in|on|using|with) a) ${describing('later|subsequent|more recent', 'cohort')}`,
  ]),
  ...formsFor('temporal', 'adverb', [
    beforeVerb('temporally'),
    afterVerb('temporally'),
    '(?<marker> temporally) (?=and geographically (distinct|independent|separate|separated))',
    `((?<=split|divided|partitioned) (?<marker> temporally|chronologically)|(?<marker> temporally|chronologically) (split|divided|partitioned))
      (?=(into|,) _{0,14} ${TESTING_NOUN})`,
  ]),
  ...formsFor(
    'temporal',
    'noun',
    [`(?<=(split|divided|partitioned) (the _)?) by (calendar|admission)? (time|date|year)`],
    [
      `(from|in|on|during|at|using) (a|the)? ${LATER} ((time|recruitment|enrollment|enrolment|calendar|study)? (period|periods)|times) (?!before|after|of)`,
      `(from|(?<=those) of|(?<=(?!${UNDERGOES}) (*ed|seen)) (in|during)) (a|the)? (later|subsequent|following) ${COUNT}? (year|years|months)`,
    ],
  ),

  ...formsFor(
    'prospective',
    'adjective',
    [
      describing(
        'prospective',
        '(validation+|test|tests|testing|evaluation|deployment|verification|auc|auroc|performance (?=of))',
      ),
      `(?<=(validate+|tested|evaluate+|run|applied) (?=_? (on|in|using)|it|the|our) _{1,8}) ${describing(`prospectively ${ENROLLED}`, `(${DATA_NOUN}|visits)`)}`,
      `(?<=(in|on|and) the subsequent?) ${describing('prospective', '(cohort|set|dataset|phase)')}`,
      `(?<=^ in a) ${describing('prospective', '(cohort|study|trial)')} (?=_{0,6} , (the|our) _{0,3} ${MODEL_NOUN})`,
      describing('prospectively *ed', `${TESTING_NOUN} (?=${DATA_NOUN})`),
      `(?<=(^|:) (a|this) (${MULTICENTRE} ,?)?) ${describing('prospective', 'study')}`,
      describing('silent|shadow', '(deployment|trial|validation|evaluation)'),
      labelling('prospective'),
    ],
    [
      describing('prospective', `(${DATA_NOUN}|study|trial|setting|analysis|pilot|phase|manner|fashion)`),
      `(?<=^ (in|on) a?) ${describing(`prospectively ${ENROLLED}`, DATA_NOUN)}`,
    ],
  ),
  ...formsFor('prospective', 'adverb', [
    // "We prospectively evaluated 200 patients" tells how they were enrolled, and not how the model was tested.
    beforeVerb(
      'prospectively',
      `(validate+|test+|verify+|confirm+|(evaluate+|assess+|apply+|deploy+|implement+) (?=(the|our|this|its) _{0,4} (${MODEL_NOUN}|${PERFORMANCE})|it|in|on|at|to|.|$))`,
    ),
    `(?<marker> prospectively) ${ENROLLED} (?=_{0,10} (to (validate|test|evaluate|verify|examine|assess) (it|its|(the|our|this) _{0,6} ${MODEL_NOUN})|(for|as) (a|the|model|external){0,2} (validation|(?<=${MODEL_NOUN} _{0,20}) testing)))`,
    `(?<=(validation|test|testing) ${DATA_NOUN} (was|were) ${ENROLLED}?) (?<marker> prospectively) (${ENROLLED}|(?<=${ENROLLED} _))`,
    `(?<=we|study) (?<marker> prospectively) (evaluated|investigated|assessed) (?=((?!<NUM>|patients|whether|using|with|by) _){0,9} (?!scores|(?<=(pain|symptom) _?) score) (${MODEL_NOUN}|${METHOD}))`,
    `(?<=<NUM> %?) (?<marker> prospectively) (?=.|,)`,
    `(?<=${TESTING_VERB} both? retrospectively _{0,12} and) (?<marker> prospectively)`,
    afterVerb('prospectively', `(${TESTING_VERB}|run+|deploy+|implement+|pilot+)`),
  ]),

  ...formsFor(
    'multicentre',
    'adjective',
    [
      describing(MULTICENTRE, `(${TESTING_NOUN}|${DATA_NOUN}|study|trial|analysis|experiments)`),
      describing(
        `leave one ((${SITE_NOUN}|dataset) out|out (${SITE_NOUN}|dataset))|internal external (?=cross)`,
        `(cross? ${TESTING_NOUN}|analysis|experiments)`,
      ),
    ],
    [describing(MULTICENTRE, 'trials|setting|settings')],
  ),
  ...formsFor(
    'multicentre',
    'noun',
    [
      `(?<=${TESTING_VERB} (it|them)?) (at|in|on|against) (the|each) (remaining|left out|held out|omitted) (hospital|center|institution)`,
      `(?<=(validated|tested) (it|them)?) (at|in|on) (hospital|center|institution|site) (b|c|2|ii)`,
      `each (hospital|center|institution|site) (was|is)? (used|served|serving|held out|left out) (once|in turn)`,
      `(?<=split|divided|partitioned) by (hospital|center|institution|site) (?=into _{0,3} (${TESTING_NOUN}|${FITTING_WORD}))`,
    ],
    [
      `(?<!${READERS}|${MOVED}) (at|in|across|from|on|of|among|attending|span+|involving) ${ABOUT}? (other|remaining)? (?!one|1) (?<count> ${SEVERAL}|other) (${MODIFIER}|,|further|participating){0,4}
        (?=*s|institutional|health*|emergency) (${SITE_NOUN}|countries|continents) (?!(?<=sites) of)`,
      `(?<=${DATA_NOUN}|those|<NUM>) (from|of|at) (hospital|center|institution|site) (b|c|2|ii) (?!and|,|to|-)`,
      `(at|in|from) ${listOf(NAMED_SITE)}`,
      `(in|on|across) (?!one) (?<count> ${COUNT}) (international|foreign|national|european) (cohorts|registries)`,
      '(at|in|on|from) (hospitals|centers|institutions|sites) (b|2) (, _){0,4} ,? and _',
      `(in|from|across) ${listOf(`the? ${COUNTRY}`)}`,
    ],
  ),
];
