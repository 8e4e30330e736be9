import type { Clause, ClauseShape, Stance, Token } from '../reading';
import { ADVERB, MODIFIER } from '../vocabulary/function-words';
import { PROVING_VERB } from '../vocabulary/merit';
import {
  AIM,
  CONDITION,
  DOUBTING_PREDICATE,
  EXAMINED,
  EXAMINING,
  HEDGE,
  OUTSTANDING,
  OUTSTANDING_PREDICATE,
  PHRASE_NEGATION,
  VERB_NEGATION,
} from '../vocabulary/stances';
import { after, before } from './neighbours';
import { type Pattern, pattern } from './pattern';
import { formOf, isAuxiliary } from './verbs';

/** Each covers the rest of its clause. The first that applies decides. */
const CUES: [Stance, Pattern][] = [
  ['condition', pattern(CONDITION)],
  ['aim', pattern(AIM)],
  ['future', pattern(OUTSTANDING)],
  ['negated', pattern(VERB_NEGATION)],
  ['hedged', pattern(HEDGE)],
];
const IS_OUTSTANDING = pattern(OUTSTANDING_PREDICATE);
const NEGATIVE_OPENING = pattern('^ (,|and)? nor|^ only _{1,6} (can|could|will|would)');
const IS_DOUBTED = pattern(`^ ${DOUBTING_PREDICATE}`);
const NEGATIVE_SUBJECT = pattern('^ (no|none|nothing|neither|few|(the|a)? (lack|absence) of)');
/** "The absence of a fall proves that…" denies nothing that follows. */
const ARGUES_FROM_ABSENCE = pattern(`^ the? absence of _{1,16} (${PROVING_VERB}|show+|indicate+|suggest+) $`);
const NEGATED_PHRASE = pattern(`${PHRASE_NEGATION} (a|an|the|any|of|for|or|evidence|${ADVERB}|${MODIFIER}){0,5} $`);
const PURPOSE = pattern(`^ (:|purpose|objective+|aim+|background){0,2} to ${ADVERB}? <VERB>`);
/** An instruction asserts nothing. */
const IMPERATIVE = pattern(
  '^ (score|test|report|use|validate|evaluate|assess|apply|state|give|say|consider|see) (it|them|the|a|an|each|your)',
);
const ONLY_AFTER = pattern('(can|will) _{1,10} only (after|when|once)');
const WILL = pattern('will|shall');

type Basis = Pick<Clause, keyof ClauseShape | 'parent' | 'subjectWords'>;

/** The stance of a clause's verb, which covers its subject too. */
export function verbStance(clause: Basis): Stance {
  const { words, verb } = clause;
  if (words.at(-1)?.normal === '?') return 'condition';
  const inherited = inheritedStance(clause);
  if (inherited !== 'asserted') return inherited;
  if (PURPOSE.test(words) || (clause.link === 'main' && IMPERATIVE.test(words))) return 'aim';
  if (IS_OUTSTANDING.test(words)) return 'future';
  if (!verb) return 'asserted';
  if (ONLY_AFTER.test(words)) return 'condition';
  if (
    (NEGATIVE_SUBJECT.test(clause.subjectWords) && !ARGUES_FROM_ABSENCE.test(words)) ||
    NEGATIVE_OPENING.test(words) ||
    IS_DOUBTED.test([verb, ...after(words, verb)])
  )
    return 'negated';
  const groupEnd = after(words, verb, 4).find((word) => !/^(ADV|PART|AUX)$/.test(word.tag) || word.normal === 'to');
  const cued = cuedStance(
    clause,
    isAuxiliary(verb) && groupEnd?.tag === 'VERB'
      ? groupEnd.index + 1
      : (groupEnd ?? verb).index + Number(groupEnd?.normal === 'to'),
  );
  return cued === 'asserted' && WILL.test([verb]) ? 'future' : cued;
}

/** How firmly the clause says what starts at this token. */
export function stanceAt(clause: Clause, token: Token): Stance {
  if (clause.stance !== 'asserted' && !isPromise(clause)) return clause.stance;
  const cued = cuedStance(clause, token.index);
  if (cued !== 'asserted') return cued;
  return NEGATED_PHRASE.test(before(clause.tokens, token, 7)) ? 'negated' : clause.stance;
}

/** A plain "will" about this study or its model, as opposed to work left for the future. */
export function isPromise(clause: Clause): boolean {
  if (clause.stance !== 'future' || clause.tense !== 'future' || IS_OUTSTANDING.test(clause.words)) return false;
  if (cuedStance(clause, (clause.verb?.index ?? 0) + 2) !== 'asserted') return false;
  return clause.parent?.stance === 'future' ? isPromise(clause.parent) : true;
}

const RELATIVE = pattern('which|that|who');

function cuedStance({ words, subjectWords, verb }: Basis, index: number): Stance {
  // A cue in a preface ("Although promising, …") ends at its comma.
  const subject = subjectWords[0]?.index ?? 0;
  // One in "the score, which needs no blood test, …" ends with the subject.
  const relative = verb && verb.index <= index ? RELATIVE.find(subjectWords.slice(1))?.first : undefined;
  const isEmbedded = (cue: Token) => relative !== undefined && cue.index > relative.index && subjectWords.includes(cue);
  const from = subject < index ? subject : 0;
  const covers = (cue: Pattern, stance: Stance) =>
    cue
      .all(words)
      // A name is no cue: "the ENCOURAGE score", "in May". Headings such as "AIM:" are.
      .filter(({ first }) => first.tag !== 'PROPN' || first.index === 0 || stance === 'aim')
      .some(
        ({ first, last }) =>
          last.index < index &&
          !isEmbedded(first) &&
          (first.index >= from || stance === 'condition' || stance === 'future' || first.normal === 'hopefully'),
      );
  return CUES.find(([stance, cue]) => covers(cue, stance))?.[0] ?? 'asserted';
}

function inheritedStance({ link, parent, verb, words }: Basis): Stance {
  const last = parent?.words.at(-1);
  if (!parent || !last) return 'asserted';
  const atEnd = parent.stance === 'asserted' ? cuedStance(parent, last.index + 1) : parent.stance;
  // In "whether it ranks well and saves time", both verbs are in question.
  if (link === 'verb')
    return (verb && sharesAuxiliary(verb, parent)) || isAsked(parent)
      ? atEnd
      : parent.link === 'verb'
        ? 'asserted'
        : inheritedStance(parent);
  // In "there is no score that travels", the relative clause is part of what is denied.
  const isDenied = link === 'complement' || (link === 'relative' && words[0]?.normal !== ',');
  return atEnd === 'negated' && !isDenied ? 'asserted' : atEnd;
}

const ASKS = pattern('^ (,? and)? whether');
const isAsked = ({ words, link, parent }: Clause): boolean =>
  ASKS.test(words) || (link === 'verb' && parent !== undefined && isAsked(parent));

/** "can predict and guide", "will be developed and validated". */
export const sharesAuxiliary = (verb: Token, parent: Clause): boolean =>
  (!isAuxiliary(verb) || (verb.normal === 'have' && parent.verb?.normal === 'would')) &&
  (formOf(verb) === 'base' || (formOf(verb) === 'past' && parent.passive));

const IS_EXAMINING = pattern(EXAMINING);
const IS_EXAMINED = pattern(`^ (has|have|had|will)? ${EXAMINED}`);

/** Whether the property named at this token is only looked into or striven for, and so not claimed. */
export function isOnlyExamined({ words, verb }: Clause, token: Token): boolean {
  if (verb && IS_EXAMINED.test([verb, ...after(words, verb)])) return true;
  const lead = before(words, token, 14);
  const comma =
    verb && token.index >= verb.index
      ? lead.findLastIndex((word) => word.normal === ',' && word.index < verb.index)
      : -1;
  return IS_EXAMINING.all(lead.slice(comma + 1)).some(
    ({ first }) => !verb || first.index >= verb.index || token.index < verb.index,
  );
}
