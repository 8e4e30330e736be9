// A claim of clinical use is a word of service, then a word for care, with nothing between them that turns the clause
// elsewhere. The plainer the service, the vaguer the care may be. Each form matches the words that a hedge must qualify.
import { type Pattern, pattern } from '../grammar/pattern';
import {
  ACT_OF_CARE,
  CLINICIAN,
  DECISION,
  DIAGNOSIS,
  FOR_THE_BETTER,
  HARM,
  LABOUR,
  NOT_AN_OUTCOME,
  PATIENT_CONTEXT,
  PATIENTS,
  PROCEDURE,
  SERVICES,
  SETTING,
  UPTAKE,
  WELFARE,
} from '../vocabulary/care';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PERFORMANCE, PRAISE } from '../vocabulary/merit';
import {
  ADOPTED,
  AIDING_VERB,
  BEARING,
  CLINICAL_WORTH,
  CLINICALLY_GOOD,
  DESCRIBING_VERB,
  HELPING_VERB,
  IMPLEMENT,
  IMPROVING_VERB,
  OFFERING_VERB,
  READY,
  RESEARCH,
  SERVICEABLE,
  SPARING_VERB,
  THE_MODEL,
  TURNS_ASIDE,
  TURNS_TO_STORY,
  USEFUL,
  WORTH,
} from '../vocabulary/service';
import type { Worded } from './wording-types';

export interface CareForm {
  role: Worded['role'];
  /** The group `head`, if there is one, holds the words to hedge. */
  words: Pattern;
  /** One of these must match from the next word on. Kept apart from `words`, each wide lexicon is compiled only once. */
  towards?: Pattern[];
  /** A treatment could be said to do this too, so the subject must surely be the model. */
  ofAnything?: boolean;
}

const within = (most: number, barred = ';') => `^ ((?!${TURNS_ASIDE}|${barred}) _){0,${most}}?`;

const IMPROVES = `(${IMPROVING_VERB}|increase+ (?=_{0,3} (efficiency|productivity|confidence|adherence|compliance|access|safety))) (the|their|${MODIFIER}){0,3} ${WELFARE}`;
const SPARES = `${SPARING_VERB} (the|their|them|both|a|an|for|of|from|down|about|and (?=the)|'|%|-|–|${MODIFIER}){0,10} ${HARM}`;

/** What a model is for, and seldom anything else. */
const ENDS = pattern(`${within(22)} (${DECISION}|${UPTAKE}|${IMPROVES}|${SPARES})`);
const CLINICIANS = pattern(`${within(14)} ${CLINICIAN}`);
const SETTINGS = pattern(`${within(14)} ${SETTING}`);
const ACTS = pattern(`${within(7, TURNS_TO_STORY)} ${ACT_OF_CARE}`);
const FOR_ACTS = pattern(`${within(14)} (for|to) ${MODIFIER}{0,2} ${ACT_OF_CARE}`);
const DIAGNOSES = pattern(`${within(7, TURNS_TO_STORY)} ${DIAGNOSIS}`);
const FOR_SERVICES = pattern(`${within(6)} (to|for) ${MODIFIER}{0,3} ${SERVICES}`);
const BETTER_CARE = pattern(
  `(?=_{0,30} (${PATIENTS}|${CLINICIAN}|${ACT_OF_CARE}|diagnosis)) ${within(16)} ${FOR_THE_BETTER}`,
);
const CARE = [ENDS, CLINICIANS, SETTINGS, ACTS, FOR_ACTS];
const THE_SICK = pattern(`${within(28)} (${PATIENT_CONTEXT}|${CLINICIAN})`);

const form =
  (role: Worded['role'], opening = '') =>
  (words: string, towards?: Pattern[]): CareForm => ({ role, words: pattern(`${opening} (${words})`), towards });
const [verb, adjective, noun] = [form('verb', '(?=<VERB>|<AUX>)'), form('adjective'), form('noun')];
/** A verb that is judged by its object, where care is looked for after the object. */
const verbWith = (words: string, object: string, towards?: Pattern[]) =>
  verb(`(?<head> ${words}) (a|an|the)? ${object}`, towards);

const QUALITIES = `(${MODIFIER}|and|yet|,|${ADVERB}|(easy|simple|quick) to _|*ed)`;
const MAKES = '(make+|render+) (it|them|(the|our)? _{1,3})';
const IS = `(${BE} ${ADVERB}? (considered|regarded as)?|prove+ (to be)?|become+|${MAKES})`;
const CAN = `can ((?!only) ${ADVERB}){0,2}`;
const GOOD = `(${SERVICEABLE}|${PRAISE})`;
const ONLY_SCORES_BETTER = `(improve+|enhance+) the? ${MODIFIER}{0,3} (${PERFORMANCE}|robustness|generaliz*|segmentation) (?!and (?!robustness|${PERFORMANCE})|of ${MODIFIER}{0,2} ${CLINICIAN})`;
const CARE_TOOL =
  '((screening|prescreening|triage|clinical|bedside|warning|auxiliary _?|(?<=clinical|diagnostic) decision|decision _) (tool|aid|test|method|instrument|guide|step|(?<=warning|triage) system))';

/** "has clinical value", "shows its value in guiding treatment", "supports its use in practice" */
export const WORTH_FORMS: CareForm[] = [
  noun(`(?<!net) ${CLINICAL_WORTH}`),
  noun(`(?<=(has|have|is ${ADVERB}? of) ${ANY_PRAISE}) (clinical|practical) (?!implications) ${BEARING}`),
  noun(
    `(?<!predictive|prognostic|diagnostic|p|net) (${WORTH}|capability) (?=(?<=feasibility) of|(?<=utility|usefulness|applicability|suitability|practicability) (of _{1,4})? (in|for)|of (using|deploying)? ${THE_MODEL}|(?<=(its|their|'s|${ANY_PRAISE}|have+) _{1,2}) (in|for|as))`,
    CARE,
  ),
];

export const SERVICE_FORMS: CareForm[] = [
  // "helps surgeons choose"
  verb(`(?!${ONLY_SCORES_BETTER}) ${HELPING_VERB}|make+ (?=_ (easy|easier|possible|convenient) (to|for))`, CARE),
  verb(AIDING_VERB, [DIAGNOSES]),
  verb(
    `(?<=${CAN}) guide (?=${MODIFIER}? (?!selection|training|segmentation|learning|modeling|sampling) (*tion|*ery|*apy|*ing) (.|in|of|for))`,
  ),
  verb('(aid+|assist+) (?=in the? _? (detection|assessment|evaluation|grading|interpretation))'),
  verbWith(OFFERING_VERB, `${QUALITIES}{0,4} (support|aid|assistance|help|guidance|reference|basis)`, [DIAGNOSES]),
  // "improves outcomes"
  {
    ...verb(
      `(?=${IMPROVES}|${SPARES}|(benefit+|spare+|empower+|help+|assist+|protect+|serve+) _? (patients|people (?!who))|bring+ _? (benefit|benefits) to the? patients|keep+ _? ${PATIENTS} (out of|alive|safe|at home)|
        result+ in (a|an)? (${MODIFIER}|%){0,3} (${IMPROVES}|${SPARES})) _`,
    ),
    ofAnything: true,
  },
  verb(`${SPARING_VERB} (?=the? ((?!comput*|training|inference|annotat*|run) ${MODIFIER}){0,3} ${LABOUR})`, CARE),
  // "picks out those who will benefit"
  verb(
    `(identify+|select+|pick+|single+) (?=_{0,14} (who|likely to) _{0,2} (benefit|profit|gain) from)|(?<=can|effectively) triage+|(?<=can reliably?) rule+|(?<=safely) (?<!which _{1,3}) _`,
  ),
  // "can be used in routine practice"
  verb(`(?<=${CAN}|(should|must) ${ADVERB}{0,2}) be ${ADVERB}{0,2} ${ADOPTED}`, CARE),
  verb(`deserve+ (?=to be ${ADOPTED})`, CARE),
  verb(`(?<=${CAN}) be ${ADVERB}{0,2} (used|applied|utilized|employed|recommended|promoted)`, [THE_SICK]),
  verb('(meet+|reach+|satisfy+|fulfill+|fulfil+) (?=the? _{0,3} (requirements|needs|demands|standards))', [
    ...CARE,
    pattern('^ the? clinical'),
  ]),
  verb(
    `(?<=(should|must) ${ADVERB}{0,2}) be ${ADVERB}{0,2} (used|adopted|implemented|incorporated|offered) (?=to|in|into|when|for|as) (?!_{0,8} (${RESEARCH}|caution|conjunction))`,
    [THE_SICK, FOR_SERVICES, DIAGNOSES],
  ),
  verb(`(?<=(should|must) ${ADVERB}{0,2}) become (?=the standard)`),
  verb(
    'deserve+ (?=a place)|qualify+ (?=as)|turn+ (?=_{1,4} into (?!_{0,3} (score+|probabilit*|estimate+|vector+)))',
    CARE,
  ),
  verb(`(?<=${CAN}) be ${ADVERB}? used (?=(instead|in place) of _{0,2} ${PROCEDURE})`),
  verb('(meet+|reach+|satisfy+) (?=the (standard|requirements) for)', [ENDS]),
  // "provides a basis for treatment", "is a reliable tool for triage"
  verb(
    `(?<!we|protocol|design) ${OFFERING_VERB} (?=(${MODIFIER}|and|the){0,2} ${CLINICIAN} (?!'s|'|level)|${MODIFIER}{0,2} ${SERVICES} (with|a|an)|(early|timely) (warning+|alerts)|_{0,3} guidance (for|on|in|during)|_{0,6} ${CARE_TOOL})`,
  ),
  verbWith(OFFERING_VERB, `(${QUALITIES}|point of care){0,9}? ${IMPLEMENT}`, CARE),
  verbWith(OFFERING_VERB, `((?!may|could|potential|promising) _){1,24} and (a|an) ${QUALITIES}{0,4}? ${IMPLEMENT}`, [
    ENDS,
  ]),
  verbWith('have+|hold+|play+', `${QUALITIES}{0,7}? (${BEARING}|benefit|benefits) (?=for|in|to)`, CARE),
  verbWith(
    IS,
    `(${QUALITIES}{0,4} ${SERVICEABLE} ${QUALITIES}{0,5}? ${IMPLEMENT}|(?<=a|an) ${QUALITIES}{0,3} (guide|reference|basis|asset|aid|help|boon)|of _? (help|value|use|benefit|${BEARING}))`,
    CARE,
  ),
  verbWith(
    IS,
    `${QUALITIES}{0,4} ${SERVICEABLE} _{0,2} (${CARE_TOOL}|(alternative|substitute|adjunct|replacement) (to|for) _? (invasive|manual|${PROCEDURE}|_ in the? (diagnosis|screening)))`,
  ),
  // Any noun will do, where it is praised and handed to care: "a welcome addition to triage".
  verbWith(
    `${OFFERING_VERB}|${IS}|make+`,
    `(?<=a|an) ${QUALITIES}{0,4} ${GOOD} ${QUALITIES}{0,5}? (?!${PERFORMANCE}|estimate|factor|cause|problem) <NOUN> (?=for|to|of *ing)`,
    [ENDS, CLINICIANS, ACTS, FOR_SERVICES],
  ),
  verb(`${IS} (?=(a|an) ${QUALITIES}{0,4} ${GOOD})`, [ENDS]),
  verbWith(`${OFFERING_VERB}|${IS}`, `${QUALITIES}{0,4} ${USEFUL} ${QUALITIES}{0,4} (tool|tools|aid|instrument)`, [
    THE_SICK,
  ]),
  verbWith(`${OFFERING_VERB}|${IS}`, `${QUALITIES}{0,4} ${GOOD} ${QUALITIES}{0,4} aid`, [THE_SICK]),
  verbWith(
    `(?<=${CAN}) (be (${ADVERB}? ${ADOPTED} as)?|become|(serve|act|function) as)`,
    `${QUALITIES}{0,7} (tool|tools|aid|adjunct|alternative|assistant) (?!_{0,6} ${RESEARCH})`,
  ),
  // "establishes the score as a tool for triage"
  noun(
    `(?<=(highlight+|establish+|position+|support+|confirm+|underscore+) ((?!${WORTH}|role|use) _){1,5} as (a|an)) ((?!potential|promising) ${QUALITIES}){0,4} (tool|aid|instrument|alternative)`,
    [...CARE, pattern(`^ to _? ${PROCEDURE}`)],
  ),
  // "supports its adoption"
  noun(
    `(?<=(support+|justify+|warrant+) (its|their|the)?) (routine|clinical|wider|broader|widespread|immediate){0,2} (use|adoption|implementation|deployment|integration|incorporation|application)`,
    [...CARE, pattern(`^ (of ${THE_MODEL})? .? $`)],
  ),
  // "is ready for use at the bedside"
  adjective(
    `(?=clinical*|deployment|clinic|practice) (?<!(developing|building|(development|creation) (of|for)) _{0,4}) ${CLINICALLY_GOOD}`,
  ),
  adjective('(?!severe|serious|ill|sick|unwell|old) (<ADJ>|fast|mature) enough (?=to|for)|sufficiently <ADJ> (?=for)', [
    ...CARE,
    pattern(`^ (to be ${ADOPTED}|for (integration|adoption))`),
  ]),
  adjective(`(?<=${LINKING_VERB} ${ADVERB}{0,2}) ${GOOD} (?=for)`, [pattern(`^ for (${UPTAKE}|use (in|by|at|as))`)]),
  adjective(
    `(?=${READY}) (?<!the|a|an|its|their|of|<NOUN> (?=*ed)|one) ${READY} (?=for|in|to|at|as|on|when|where|during|(?<=worthy) of)`,
    [
      ...CARE,
      pattern(
        `^ (for|of|to be) _? (implementation|adoption|integration|promotion|popularization|${ADOPTED} (across|in|at|as))`,
      ),
    ],
  ),
  // "Effective in predicting death" only reports accuracy, so care must follow at once.
  adjective(`(?=effective|efficient) (?<=(${LINKING_VERB}|${MAKES}) ${QUALITIES}{0,8}) _ (?=(and <ADJ>)? (in|for))`, [
    pattern(`${within(5, `${TURNS_TO_STORY}|patients`)} (${DECISION}|practice|${ACT_OF_CARE})|^ for ${CLINICIAN}`),
  ]),
  adjective('<ADJ> enough (?=to replace)'),
];

/** Whatever else a model does towards care, in the present, or can do. */
export const LOOSE_FORMS: CareForm[] = [
  verb(`(?!${DESCRIBING_VERB}|*ed) _`, [ENDS, pattern(`(^|${within(6)} for) ${MODIFIER}{0,2} ${CLINICIAN}`)]),
  verb(`(?!${DESCRIBING_VERB}|*ed) _`, [BETTER_CARE]),
  verb(`(?!*ed|${ONLY_SCORES_BETTER}) ${HELPING_VERB}`, [
    pattern(`^ (${MODIFIER}|the){0,2} (${SERVICES}|${PATIENTS})`),
    pattern(`${within(5, `${TURNS_TO_STORY}|in|of|for|among|across|on|<NUM>`)} ${PATIENTS}`),
    pattern(`${within(3, TURNS_TO_STORY)} (${WELFARE}|(?!imaging|scans) ${PROCEDURE}) ${NOT_AN_OUTCOME}`),
  ]),
  adjective(`(?<=${LINKING_VERB} ${ADVERB}{0,2}) (recommended|suitable|fit) (?=as|to|for (_? use))`, [
    THE_SICK,
    FOR_SERVICES,
  ]),
  verb('give+', [CLINICIANS]),
  // "is light and easy to deploy on the ward", wherever the praise stands.
  adjective(
    `(?<!than _{0,3}) (?!recommended) (${READY}|cost effective|easy to (_ and)? (use|apply|deploy|implement|adopt|integrate|operate|calculate|compute|interpret|administer))`,
    [...CARE, pattern(`${within(8, TURNS_TO_STORY)} (?!imaging|scans) ${PROCEDURE} ${NOT_AN_OUTCOME}`)],
  ),
  verb(`(ensure+|fill+ (?=a gap)|fit+ (?=${ADVERB}? into)|add+ (?=_? value)|take+ (?=over))`, [
    CLINICIANS,
    SETTINGS,
    ACTS,
  ]),
  verb(`(?<=(can|will) ${ADVERB}{0,2}) (?!${DESCRIBING_VERB}|*ed) _`, [CLINICIANS, FOR_ACTS]),
  verb(`(?<=${CAN}) (?!be) _`, [pattern(`${within(20)} (for|to) ${MODIFIER}? (${DECISION}|${UPTAKE})`)]),
  adjective(`(?<=${LINKING_VERB} ${ADVERB}{0,2}) (useful|helpful|beneficial|valuable) (?=for|in)`, [DIAGNOSES]),
  adjective(`(?<=${LINKING_VERB} ${ADVERB}{0,2}) ready (?=to use (,|.|and)|to be (used|applied|deployed))`),
  verb('is (?=the _ of choice)', [...CARE, THE_SICK]),
  verb('(?!*ed) contribute+ (?=(a lot|greatly|significantly)? (in|to))', [DIAGNOSES, ACTS]),
  verb(`(?<=${CAN}) be ${ADVERB}? (deployed|implemented) (?=as (a|an) _{0,2} (app|application))`),
];
