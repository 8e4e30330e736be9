// The words that say a model performs. They claim a reach only through a range, which `holding.ts` finds.
import { after, before } from '../grammar/neighbours';
import { type Pattern, type Phrase, pattern } from '../grammar/pattern';
import type { Clause, Token } from '../reading';
import {
  COPED_WITH,
  COPING_VERB,
  HOLDING_ADJECTIVE,
  HOLDING_NOUN,
  HOLDING_VERB,
  MANY,
  WORSENING_VERB,
} from '../vocabulary/axes';
import { ADVERB, BE, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PERFORMANCE, PRAISE, SHOWING_VERB } from '../vocabulary/merit';
import { isDisclaimed } from './reach-words';
import { isAboutModel, worded } from './worded';
import type { Worded } from './wording-types';

export function holdingWords(clause: Clause, predicate: Token[]): Worded[] {
  const said = HOLDING.flatMap(([role, form]) =>
    form.all(predicate).map((match) => worded(clause, match, role)),
  ).filter(({ phrase, role }) => !isDisclaimed(clause, phrase) && !(role === 'verb' && isMereAct(clause, phrase)));
  const denial = NEITHER.test(clause.words) ? CHANGED : UNCHANGED;
  const unchanged = (MEASURES_MODEL.test(clause.subjectWords) || isAboutModel(clause)) && denial.find(predicate);
  if (unchanged && clause.stance === 'negated' && clause.parent?.stance !== 'negated')
    said.push({ ...worded(clause, unchanged, 'verb'), stance: 'asserted' });
  const found = PRAISED_SUBJECT.test(clause.subjectWords) && WAS_FOUND.find(predicate)?.groups.verb;
  if (found) said.push(worded(clause, found, 'verb'));
  return said;
}

const HOLDING: [Worded['role'], Pattern][] = [
  ['noun', pattern(HOLDING_NOUN)],
  ['adjective', pattern(`${HOLDING_ADJECTIVE} (?!(?<!compatible) with|<NOUN>|<ADJ>)`)],
  [
    'noun',
    pattern(
      `(?<=(${ANY_PRAISE}|comparable|similar|competitive|dependable|reproducible|concordant|uniform|same|art|%|keep+ an?|maintain+|retain+|preserve+|sustain+|improve+) (${MODIFIER}|and|its){0,4}) ${PERFORMANCE}|
      (?<=(maintain+|retain+|preserve+|sustain+) (its|their) _{0,2}) (quality|power|ability)|(?<=(concordant|reproducible) _?) (calls|estimates|scores)`,
    ),
  ],
  [
    'verb',
    pattern(
      `${HOLDING_VERB} (?!out (?!of))|${COPING_VERB} (?=(${MANY}|any|all|different) _{0,2} ${COPED_WITH}|_? of (${MANY}|different|differing)|_? (drift|shift+))`,
    ),
  ],
  [
    'verb',
    pattern(`(?=<VERB>|<AUX>) _ (?=_{0,10} (without|with no) (loss|_? degradation|_? drop|compromising|sacrificing))`),
  ],
  [
    'verb',
    pattern(`(?=${LINKING_VERB}|exceed+) _ (?=(above|over|at least)? <NUM> %? (regardless|irrespective))|
      (remain+|stay+) (?=(above|over) <NUM>)|(keep+|maintain+) (?=_{1,4} (above|over) <NUM>)|${LINKING_VERB} (?=${ADVERB}? independent of)`),
  ],
  [
    'verb',
    pattern(
      `(${SHOWING_VERB}|enable+|allow+) (?=<ADV>? (accurate|robust|reliable|consistent|precise) (?!${PERFORMANCE}) ${MODIFIER})`,
    ),
  ],
];

const NEITHER = pattern('^ neither');
const CHANGED = pattern(`^ (vary+|differ+|change+)`);
const UNCHANGED = pattern(
  `^ ${ADVERB}? (did|does|do|${BE}) not ${ADVERB}? (vary|differ|different|depend|change|affected|influenced|${WORSENING_VERB})`,
);
/** "Comparable accuracy was reached on other scanners": the subject holds the praise. */
const PRAISED_SUBJECT = pattern(
  `^ (a|an)? ${ADVERB}? (${PRAISE}|similar|comparable|equivalent) ${MODIFIER}{0,2} ${PERFORMANCE} $`,
);
const WAS_FOUND = pattern(
  `${BE} ${ADVERB}? (?<verb> obtained|observed|achieved|reached|attained|seen|found|demonstrated|shown)`,
);

/** "Stable over time" and "similar across sites" are said of many things besides a model. */
export const MEASURES_MODEL = pattern(`${PERFORMANCE}|findings|experiment+|evaluation+|validation`);

const WELL = pattern(`^ (well|${ADVERB}|better|best)`);

/** "was applied at other hospitals" and "was performed across sites" report what was done, not how well. */
function isMereAct(clause: Clause, { first, last }: Phrase): boolean {
  if (/^(applied|used|deployed|implemented)$/.test(last.normal)) return first.normal !== 'be';
  if (!last.normal.startsWith('perform')) return false;
  return clause.passive || !(WELL.test(after(clause.words, last)) || before(clause.words, first).at(-1)?.tag === 'ADV');
}
