import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import { isOnlyExamined } from '../grammar/stance';
import type { Clause } from '../reading';
import { ADVERB, BE, LINKING_VERB } from '../vocabulary/function-words';
import { ANY_PRAISE, PROVING_VERB, SHOWING_VERB } from '../vocabulary/merit';
import { DECISION_CURVE, DEFAULT_STRATEGY, WORTH } from '../vocabulary/service';
import { isDrawnFrom, worded } from './worded';
import type { Worded } from './wording-types';

const CURVE = pattern(`${DECISION_CURVE}|net (benefit|reduction) curve+`);
const SET_BY_CURVE = pattern(
  `(in|on|by|from|using|according to) (the|both|its)? (_{1,2} and)? ${DECISION_CURVE}|(than|compared (with|to)) _{0,3} ${DEFAULT_STRATEGY}`,
);

/** Whether the clause reports what a decision curve showed. */
export const reportsCurve = (clause: Clause): boolean => SET_BY_CURVE.test(clause.words) || isDrawnFrom(clause, CURVE);

const FAVOURS =
  pattern(`(?<=${ANY_PRAISE} _?) (?!range+|threshold+|risk+|probabilit*|net|clinical) <NOUN> (?!<NOUN>)|(?!value|values) ${WORTH}|(?<!weigh+ the) benefit+|gain|profit*|avoided|beneficial|useful|valuable|practical|reliable|superior|superiority|advantage+|outperform+|improve+|better|favor+|(?<=${BE}|lie+|lay|stay+|remain+|located) above (?!<NUM>)|(far|away) (?=_? from the? _? extreme)|exceed+|surpass+|(?<=support+ the|${SHOWING_VERB} the clinical) (use|application)|
  perform+ (?=well|best)|(?<=${BE} ${ADVERB}?) ${ANY_PRAISE} (?!<NOUN>)`);
const ROLES: Record<string, Worded['role']> = { VERB: 'verb', NOUN: 'noun' };

/** Any praise counts, once a decision curve is its source. */
export function curveFinding(clause: Clause): Worded | undefined {
  const { words, verb, passive } = clause;
  const isFinding = (phrase: Phrase) =>
    passive && !/^(avoided|above)$/.test(phrase.first.normal)
      ? verb &&
        phrase.first.index < verb.index &&
        phrase.first.tag === 'NOUN' &&
        PRAISED_SUBJECT.test(words) &&
        isShown(clause, phrase)
      : verb && phrase.first.index >= verb.index && !isOnlyExamined(clause, phrase.first);
  const praise = FAVOURS.all(words).find(isFinding);
  return praise && asReported(worded(clause, praise, ROLES[praise.first.tag] ?? 'adjective'));
}

const PRAISED_SUBJECT = pattern(`^ (a|an)? ${ANY_PRAISE}`);

/** In "the curve showed that patients would gain", the "would" only reports. */
export function asReported(said: Worded): Worded {
  const { verb, link, parent } = said.clause;
  const onlyReports =
    /^(would|could)$/.test(verb?.normal ?? '') &&
    (parent ? link === 'complement' && parent.stance === 'asserted' : SET_BY_CURVE.test(said.clause.words));
  return onlyReports && said.stance === 'hedged' ? { ...said, stance: 'asserted' } : said;
}

const SHOWN = pattern(
  `((${SHOWING_VERB}|improve+|increase+|(${BE}|worthy) of) ((?!to <VERB>|trade|tradeoff+|gap+|barrier+|challenge+|question+|insight+|limitation+) _){0,12}|${ANY_PRAISE} _?) $`,
);
const SHOWN_AFTER =
  pattern(`^ _{0,12} ${LINKING_VERB} (${ADVERB}|all|both)? (${ANY_PRAISE}|${PROVING_VERB}|shown|observed|obtained|achieved|gained|found|seen|evident|apparent|equivalent to <NUM>|<NUM> (?=at))|
  ^ _{0,8} (exceed+|surpass+|favor+)`);
/** Captions and methods: "the y-axis shows net benefit". */
const DESCRIBES_PLOT = pattern('axis|line|lines|figure|fig|fig.|table|panel');

const GIVES_METHOD = pattern(
  'net clinical benefit of (anticoagulation|treatment|therapy|surgery)|durable clinical benefit|clinical benefit rate|(obtained|found) by (subtracting|weighting|summing|adding|dividing|multiplying)|^ the? net benefit+ (of _{1,4})? (is|are) shown (?!to)',
);

/** Whether a benefit is presented as found, and not merely named. */
export function isShown(clause: Clause, { first, last }: Phrase): boolean {
  if (isOnlyExamined(clause, first) || DESCRIBES_PLOT.test(clause.subjectWords) || !clause.verb) return false;
  if (GIVES_METHOD.test(clause.words)) return false;
  return first.index > clause.verb.index
    ? SHOWN.test(before(clause.words, first, 14))
    : SHOWN_AFTER.test(after(clause.words, last, 18));
}
