// The words that pass a favourable judgement on calibration, each with the part that it plays in its clause.
import { type Pattern, pattern } from '../grammar/pattern';
import {
  AGREEING_ADJECTIVE,
  AGREEING_VERB,
  AGREEMENT_NOUN,
  CALIBRATED_THING,
  GAP,
  RISK_ESTIMATES,
  SMALL,
  WELL,
} from '../vocabulary/calibration';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PROVING_VERB, SHOWING_VERB } from '../vocabulary/merit';
import type { Worded } from './wording-types';

type Form = [Worded['role'], Pattern];

const GOOD = `(((moderate|fair|good|acceptable) to|very|fairly|relatively|reasonably|near|nearly|generally|consistently|overall|<ADV>)? ${ANY_PRAISE})`;
const IS = `${LINKING_VERB} (also|both|still|all)? (judged|deemed)?`;
const TRUSTED = '(accurate|reliable|unbiased|trustworthy)';
const POOR = '(poor|moderate|modest|limited|weak|worse|suboptimal)';

/** These name calibration themselves. */
export const EXPLICIT: Form[] = [
  [
    'adjective',
    pattern(
      `(very|reasonably|fairly|relatively)? ${WELL} calibrated|(?<=(yield+|produce+|provide+|give+|deliver+|obtain+|output+|generate+|support+) (_ and|_ ,)?|(uncertainty|uncertainties|probabilities|confidence) (is|are)) (?<!to _) calibrated (?!using|by|on|with|via|after|in a|_{0,3} (images|maps|scans|measurements)|_ (after|by|using|with) _{0,2} (scaling|regression))`,
    ),
  ],
  [
    'verb',
    pattern(
      `calibrate+ ${ADVERB}? ${WELL}|(perform+ ${WELL}|outperform+|surpass+|${BE} (superior|better)) (?=_{0,9} (in|on|for|with|regarding) _{0,6} calibration)`,
    ),
  ],
  [
    'noun',
    pattern(
      `${GOOD} ((degree|level) of|${MODIFIER}{1,2}?)?? (?<!${CALIBRATED_THING}) (calibration|calibrations) (ability|abilities|degree|performance|accuracy|power)? (?!error+|slope+|intercept+|drift|method+|step+|set|data)|${GOOD} goodness of fit|
      ${SMALL} expected? calibration error+|(?<=${GOOD} _ and) fitting degree`,
    ),
  ],
  [
    'noun',
    pattern(
      `(?<=${GOOD} ((degree|level) of)? ((?!${POOR}) (${MODIFIER}|,)){1,10} and?) (?<=and|,) (fit|model)? calibration (ability|abilities|degree|performance|accuracy|power)? (?!error+|curve+|plot+|analysis)`,
    ),
  ],
  [
    'adjective',
    pattern(
      `(?<=(calibration|calibrating (power|ability)|goodness of fit) ((?!error+|slope+|intercept+) _){0,14} (${IS}|turned out to be)) ${GOOD} (?!(?<!superior) to|<NOUN>)`,
    ),
  ],
  ['adjective', pattern(`${WELL} (fitted|fitting) (?=calibration)`)],
  [
    'verb',
    pattern(
      `(?<=calibration (of _{1,3})?) (${BE} ${ADVERB}? (maintained|preserved|retained|confirmed|proved|verified)|(held|holds) (?=up|in|at|across))|pass+ (?=the hosmer)`,
    ),
  ],
  [
    'noun',
    pattern(
      `(?<=${PROVING_VERB} (the|its) (_ 's)?|(maintain+|retain+|preserve+|keep+|kept) its?) calibration (?!curve+|plot+)`,
    ),
  ],
];

/** These mean calibration only beside a calibration plot, or predictions and observations. */
export const IMPLICIT: Form[] = [
  ['noun', pattern(`${GOOD} ((degree|level) of)? (predictive|prediction|overall)? ${AGREEMENT_NOUN}`)],
  ['noun', pattern(`(?<=${GOOD} ((?!${POOR}) (${MODIFIER}|,)){1,6} and?) (?<=and|,) ${AGREEMENT_NOUN}`)],
  ['adjective', pattern(`(?=${GOOD}) (?<=${AGREEMENT_NOUN} _{0,10} ${IS} (just as)?) ${GOOD} (?!<NOUN>)`)],
  [
    'adjective',
    pattern(
      `(?=very|${SMALL}) (?<=(${GAP} between _{1,12}|calibration error+ _{0,5}|miscalibration|ece) ${IS}) very? ${SMALL}`,
    ),
  ],
  [
    'verb',
    pattern(
      '(deviate+|differ+|depart+) (only? (little|slightly|minimally)|(?=_{0,6} by (less than|at most|no more than|only))) (?!_{0,14} (but|overestimat*|underestimat*))',
    ),
  ],
  [
    'adjective',
    pattern(
      `(?<=${IS}) (?<!(half|%|only) of _{1,6}|(reference|ideal) _{1,8}) (within (?=_{1,4} of the? (observed|actual))|a straight line)`,
    ),
  ],
  ['verb', pattern(`${WELL}? (?=<VERB>) ${AGREEING_VERB} ${ADVERB}? ${WELL}?`)],
  [
    'adjective',
    pattern(
      `(?<!calibration (set|sets|data|sample)? ${LINKING_VERB} ${ADVERB}? (?=similar|comparable)) ${AGREEING_ADJECTIVE}`,
    ),
  ],
  [
    'noun',
    pattern(
      `(?<=(${SHOWING_VERB}|${BE} in) (the|an|a)?) ${AGREEMENT_NOUN}|${AGREEMENT_NOUN} (?=_{0,10} ${BE} ${ADVERB}? ${PROVING_VERB})`,
    ),
  ],
];

const PRAISE_OF_ANY_KIND =
  pattern(`(?!${ADVERB}? significant (?!<ADJ>|<NOUN>)) ${GOOD} (predictive|prediction)? (accuracy|performance|reliability|ability|results|predictions|(?<=(${LINKING_VERB}|${SHOWING_VERB}) _{1,4}) (?!risk+|probabilit*|threshold+|end|range+|values|decile+|scores))|
  (?<=(${PROVING_VERB}|support+|show+|indicate+) (the|its) (_ 's)? predictive?) (accuracy|reliability|validity)|
  (accuracy|reliability) (?=_{0,6} ${BE} ${ADVERB}? ${PROVING_VERB})`);

/** "gives reliable probability estimates" */
export const TRUSTED_RISKS = pattern(
  `(?<=(${SHOWING_VERB}|denote+|imply+|generate+|attest+ to) (_ and)? ${ADVERB}?) ${TRUSTED} (?=${RISK_ESTIMATES})|(?<=${RISK_ESTIMATES} ${BE} ${ADVERB}?) ${TRUSTED}`,
);

/** Praise of any kind, once a calibration plot is its source. */
export const FROM_PLOT: Form[] = [
  ['noun', PRAISE_OF_ANY_KIND],
  ['verb', pattern(`(?=<VERB>) _ ${WELL}|${WELL} <VERB>|correlate+`)],
];
