import { overlaps } from '../../common/text';
import { after, before } from '../grammar/neighbours';
import { type Pattern, type Phrase, pattern } from '../grammar/pattern';
import { stanceAt } from '../grammar/stance';
import { headPhraseOf } from '../grammar/subject';
import type { Clause, Token } from '../reading';
import { HEDGE } from '../vocabulary/stances';
import { LIKE_OTHERS, MODEL_NOUN, OTHERS, OWN, REVIEWED } from '../vocabulary/subjects';
import type { Worded } from './wording-types';

/** The clause being read, within its sentence. */
export interface Place {
  clause: Clause;
  sentence: Token[];
}

export const worded = (clause: Clause, phrase: Phrase, role: Worded['role']): Worded => ({
  span: phrase.span,
  phrase,
  role,
  clause,
  subject: isOthersAt(clause, phrase.first) ? 'other' : clause.subject,
  stance: stanceAt(clause, phrase.first),
});

const LEADS_TO_OTHERS = pattern(`(unlike|than|as in|compared (with|to)) the? ${OTHERS} ((?!,) _){0,3} $`);
const LIKENED_TO_OTHERS = pattern(`${LIKE_OTHERS} ((?!,|${OWN}) _){0,8} $`);
const OPENS_LIKENESS = pattern(`^ ${LIKE_OTHERS}`);
/** "Unlike the older score, which was tested abroad, ours…" */
const SETS_OFF_RIVAL = pattern(
  `^ (unlike|in contrast (to|with)) ((?!${OWN}) _){1,12} , which ((?!,|${OWN}) _){0,12} $`,
);
const FROM_A_REVIEW = pattern(`${REVIEWED} ((?!${OWN}) _){0,40} $`);
const isOthersAt = ({ words }: Clause, token: Token) =>
  LEADS_TO_OTHERS.test(before(words, token)) ||
  SETS_OFF_RIVAL.test(before(words, token, 28)) ||
  LIKENED_TO_OTHERS.test(before(words, token)) ||
  OPENS_LIKENESS.test([token, ...after(words, token)]) ||
  FROM_A_REVIEW.test(before(words, token, 48));

const IS_HEDGE = pattern(HEDGE);
const NEAR_HEDGE = pattern(`${HEDGE} ((?!with|and|,) _){0,3} $`);

/** For a report of what was seen, which a hedge on something else leaves standing: "a promising, well calibrated model". */
export function observed(clause: Clause, phrase: Phrase, role: Worded['role']): Worded {
  const said = worded(clause, phrase, role);
  const hedgesAnother =
    said.stance === 'hedged' && clause.stance === 'asserted' && !NEAR_HEDGE.test(before(clause.tokens, phrase.first));
  if (said.stance === 'asserted' && IS_HEDGE.test([phrase.first])) return { ...said, stance: 'hedged' };
  return hedgesAnother ? { ...said, stance: 'asserted' } : said;
}

const NAMES_PEOPLE = pattern('(group|groups|patients|those|individuals|participants) $');
/** "The advantage of WardNet" */
const OF_COINED = /\b(?:of|by) \p{Lu}\p{Ll}{2,}\p{Lu}\p{Ll}/u;
const NAMES_MODEL = pattern(`${MODEL_NOUN}|its`);

/** Whether the clause's subject is this study's model, or something of the model's. */
export const isAboutModel = ({ topic, subjectWords }: Clause): boolean =>
  topic === 'model' ||
  topic === 'name' ||
  (topic !== 'generic' &&
    (NAMES_MODEL.test(subjectWords) || OF_COINED.test(subjectWords.map(({ text }) => text).join(' '))) &&
    !NAMES_PEOPLE.test(headPhraseOf(subjectWords)));

const IS_OWN = pattern(`${OWN}|^ (it|this|these)`);
const COINED = /\p{Ll}\p{Lu}/u;

/** A subject with a plain name, such as "the Wells score" or "MoCA", may be an established instrument. */
export const isSurelyOwn = (clause: Clause): boolean =>
  isAboutModel(clause) &&
  (IS_OWN.test(clause.subjectWords) ||
    (clause.link === 'complement' && clause.parent?.topic === 'authors') ||
    headPhraseOf(clause.subjectWords).every(
      ({ tag, text }) => tag !== 'PROPN' || (COINED.test(text) && /\p{Ll}{2}/u.test(text)),
    ));

const IN_COMMON_USE = pattern(
  '(is|are|validated and) (widely|commonly|routinely) used|(taken|used|served|chosen|(calculated|computed) _{0,3}) as (a|the|our)? (comparator|benchmark|baseline)',
);

/** Whether the sentence introduces an established instrument, and says nothing of this study. */
export const isInCommonUse = (sentence: Token[]): boolean => IN_COMMON_USE.test(sentence) && !IS_OWN.test(sentence);

/** Whether the subject of the clause, or of one that it hangs on, is this source: "the plot showed that…". */
export const isDrawnFrom = (clause: Clause | undefined, source: Pattern): boolean =>
  clause !== undefined && (source.test(clause.subjectWords) || isDrawnFrom(clause.parent, source));

/** Of assertions that share words, the first listed. */
export const withoutOverlaps = <Said extends Worded>(all: Said[]): Said[] =>
  all.filter((one, index) => !all.slice(0, index).some((other) => overlaps(one.span, other.span)));
