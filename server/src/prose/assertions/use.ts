import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import { isOnlyExamined } from '../grammar/stance';
import { formOf, isAuxiliary, isInfinitive, isModal, isPreposition } from '../grammar/verbs';
import type { Clause, Token } from '../reading';
import { CLINICIAN } from '../vocabulary/care';
import { ADVERB } from '../vocabulary/function-words';
import { DESCRIBING_VERB, HELPING_VERB, NET_BENEFIT, OFFERING_VERB } from '../vocabulary/service';
import { HEDGE } from '../vocabulary/stances';
import { type CareForm, LOOSE_FORMS, SERVICE_FORMS, WORTH_FORMS } from './care-forms';
import { isByModel, isOwnThing, speaksForStudy } from './care-subjects';
import { asReported, curveFinding, isShown, reportsCurve } from './net-benefit';
import { urgedVerb } from './urging';
import { isAboutModel, type Place, worded } from './worded';
import type { UseAssertion, Worded } from './wording-types';

const BENEFIT: CareForm = { role: 'noun', words: pattern(NET_BENEFIT) };
const FOR_RESEARCH = pattern('researchers|investigators|developers|biologists|epidemiologists|mouse|mice|murine');
const FOR_CARE = pattern(`(?!biologists|epidemiologists) ${CLINICIAN}|patient+|clinical`);

/** The clause's claim of readiness for care, benefit to patients or net benefit. One hedge covers any more. */
export function useAssertions(place: Place): UseAssertion[] {
  const { clause, sentence } = place;
  const use = (basis: UseAssertion['basis']) => (said: Worded) => ({ ...said, kind: 'use' as const, basis });
  if (FOR_RESEARCH.test(sentence) && !FOR_CARE.test(sentence)) return [];
  const urged = urgedVerb(place);
  if (urged) return [use('care')(withStance(worded(clause, urged, 'verb')))];

  const fromCurve = reportsCurve(clause);
  const speaks = fromCurve ? 'surely' : speaksForStudy(clause, sentence);
  if (!speaks || asksHow(clause)) return [];

  const services = [
    ...SERVICE_FORMS,
    ...(isAboutModel(clause) || isByModel(clause.subjectWords) || isOwnThing(clause) ? LOOSE_FORMS : []),
  ];
  const claims = [
    ...claimsIn(place, [BENEFIT], isShown).map(use('net-benefit')),
    ...claimsIn(place, WORTH_FORMS, isShown).map(use('care')),
    ...claimsIn(
      place,
      services.filter(({ ofAnything }) => speaks === 'surely' || !ofAnything),
      isClaimed,
    ).map(use('care')),
  ];
  const claim = claims.find(({ stance }) => stance === 'asserted') ?? claims[0];
  if (claim) return [fromCurve ? use(claim.basis)(asReported(claim)) : claim];
  const finding = fromCurve && curveFinding(clause);
  return finding ? [use('net-benefit')(finding)] : [];
}

/** "We explored falls and how the score can help". */
const asksHow = ({ words }: Clause) => words[1]?.normal === 'how';

/** How many words after a word of service are searched for what it serves. */
const REACH = 40;

const SERVES = pattern(`${HELPING_VERB}|${OFFERING_VERB}`);

/** They run on through a list of infinitives, "used to rank residents and plan care", but not into another claim. */
function reachOf({ clause, sentence }: Place, service: Token): Token[] {
  const words = after(sentence, service, REACH).filter(({ aside }) => !aside);
  const opensOwnClause = (word: Token) =>
    word.start >= clause.span.end &&
    (isAuxiliary(word) || (word.tag === 'VERB' && (formOf(word) !== 'base' || SERVES.test([word]))));
  const end = words.findIndex(opensOwnClause);
  return end < 0 ? words : words.slice(0, end);
}

type Standing = (clause: Clause, phrase: Phrase, role: Worded['role']) => boolean;

function claimsIn(place: Place, forms: CareForm[], stands: Standing): Worded[] {
  const { clause } = place;
  const claims = forms.flatMap(({ role, words, towards }) =>
    words.all(clause.words).flatMap((match) => {
      const phrase = match.groups.head ?? match;
      if (!stands(clause, phrase, role)) return [];
      const rest = reachOf(place, match.last);
      if (towards?.every((care) => !care.test(rest))) return [];
      return withStance(worded(clause, phrase, role));
    }),
  );
  // A hedge inside the subject would leave the verb firm, so a claim there comes last.
  const inSubject = ({ phrase }: Worded) => Number(clause.subjectWords.includes(phrase.first));
  return claims.sort((a, b) => inSubject(a) - inSubject(b) || a.span.start - b.span.start);
}

/** Whether the clause says that the service is done, and not that it was sought, meant or looked into. */
function isClaimed(clause: Clause, { first }: Phrase, role: Worded['role']): boolean {
  const { verb, words, subjectWords, passive, link } = clause;
  if (isOnlyExamined(clause, first) && first.normal !== 'be') return false;
  if (role === 'verb' && isInfinitive(words, first)) return isAchieved(clause, first);
  if (isWithinPurpose(clause, first.index)) return false;
  if (role !== 'verb') return !subjectWords.includes(first) || clause.topic === 'model';
  if (!verb || first.index < verb.index) return false;
  if (first !== verb && !before(words, first, 3).includes(verb)) return isConsequence(clause, first);
  if (passive && first.normal !== 'be') return false;
  // What the authors did is no claim for their model: "we informed the clinicians".
  return subjectWords[0]?.normal !== 'we' || link === 'participle' || /^(provide|offer)/.test(first.normal);
}

const ABLE_TO = pattern(`(able|ability|capacity|power|shown|found|proved|proven) _? to ${ADVERB}? $`);
const DESCRIBES = pattern(DESCRIBING_VERB);

/** "Ranks patients to guide care" claims the guiding. "Was built to guide care" gives only a purpose. */
function isAchieved(clause: Clause, infinitive: Token): boolean {
  const { verb, words, tense, passive } = clause;
  if (ABLE_TO.test(before(words, infinitive))) return true;
  if (!verb || verb.index > infinitive.index || tense === 'past' || !isAboutModel(clause)) return false;
  return verb.normal === 'can' || (!passive && !DESCRIBES.test([verb]));
}

const WITH_SUBJECT = pattern(`, with ((?!,) _){1,6} $`);

/** "…, with its plots helping nurses to act". */
const isConsequence = (clause: Clause, verb: Token) =>
  formOf(verb) === 'ing' &&
  isAboutModel(clause) &&
  !isPreposition(before(clause.words, verb).at(-1)) &&
  WITH_SUBJECT.test(before(clause.words, verb));

const PURPOSE = pattern(`(?<!able|shown|found|proved|proven|easy|simple|quick) to ${ADVERB}? <VERB>`);

/** "We built a model to predict risk and guide treatment": the second verb is part of the purpose too. */
function isWithinPurpose({ parent, link, verb, words }: Clause, index: number): boolean {
  if (PURPOSE.all(words).some(({ last }) => last.index < index && last.index > (verb?.index ?? -1))) return true;
  if (link !== 'verb' || !parent || !verb || isModal(verb) || /(s|ed)$|^are$/.test(verb.normal)) return false;
  return !/^(can|will)$/.test(parent.verb?.normal ?? '') && (PURPOSE.test(parent.words) || isWithinPurpose(parent, -1));
}

const URGES = pattern(
  `^ ((should|must) ${ADVERB}{0,2} (be ${ADVERB}{0,2} (?!considered)|use|apply|adopt|receive|undergo|calculate|consult|become)|recommend|(justify+|warrant+) _{0,3} (use|adoption|implementation|deployment) (?!stud*|trial+)|(can be|is|are) ${ADVERB}? recommended|deserve+ (a place|(wide|clinical|further)? (application|promotion|popularization)))`,
);
const RECOMMENDS = pattern('recommend $');
const QUALIFIED = pattern(
  'not|only|caution|cautiously|(after|before) _{0,4} (validat*|test*|evaluat*|recalibrat*|trial+|updat*|it)|future|further',
);
const HEDGED_OBJECT = pattern(`^ ((?!for|to|in) _){0,9} (?!possibility of) ${HEDGE}`);

/** "Should be used in practice" urges use now, and in "offers a promising tool" the hedge follows the verb. */
function withStance(said: Worded): Worded {
  const { words, verb, parent } = said.clause;
  const { first } = said.phrase;
  if (said.role === 'verb' && HEDGED_OBJECT.test([first, ...after(words, first)])) return { ...said, stance: 'hedged' };
  const isUrged = RECOMMENDS.test(parent?.words ?? []) || (verb && URGES.test([verb, ...after(words, verb)]));
  const urges = said.stance === 'future' && isUrged && !QUALIFIED.test(words) && words[0]?.normal !== 'before';
  return urges ? { ...said, stance: 'asserted' } : said;
}
