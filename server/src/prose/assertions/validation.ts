import { after, before } from '../grammar/neighbours';
import { type Match, pattern } from '../grammar/pattern';
import { headPhraseOf, IS_OWN } from '../grammar/subject';
import { isInfinitive } from '../grammar/verbs';
import type { Clause, Token } from '../reading';
import {
  DATA_NOUN,
  LABORATORY,
  MAKING_NOUN,
  MAKING_VERB,
  NAMES_DESIGN,
  READERS,
  UNIT_OF_DATA,
} from '../vocabulary/designs';
import { ADVERB, COUNT, MODIFIER, PREPOSITION } from '../vocabulary/function-words';
import { PROVING_VERB } from '../vocabulary/merit';
import { INSTRUMENT, METHOD, MODEL_NOUN } from '../vocabulary/subjects';
import { isAboutModel, isInCommonUse, isSurelyOwn, type Place, worded } from './worded';
import type { TestedAssertion, ValidatedAssertion, Worded } from './wording-types';

const VALIDATED =
  pattern(`validate+|(?<=(${MAKING_NOUN}|discovery) ,? (and|&) (the|initial|preliminary|clinical|successful)?) validation (?=of)|
  (?<=^ the?) validation (?=of (the|our|this) _{1,5} (show+|yield+|give+|demonstrate+|confirm+))|
  (?<=^ (the|<ADJ>|and){0,4}) validation (?=${ADVERB}? (${PROVING_VERB}|show+|yield+|indicate+|reveal+))|
  (?<=underwent _?) validation|(?<=(was|were|been|is|and) ${ADVERB}?) (verified|confirmed|(?<=validity _{0,8}) (proved|proven))`);
const TESTED = pattern('validated|tested|evaluated|assessed|applied|scored');
const PERFORMED = pattern('performed|achieved|outperformed|reached|discriminated|worked|transferred|generalized');
const SAYS_HOW = pattern(`${NAMES_DESIGN}|${LABORATORY}`);

/** "The model was validated", in a sentence that never says how. */
export function validatedAssertions(place: Place): ValidatedAssertion[] {
  const { clause, sentence } = place;
  return VALIDATED.all(clause.words).flatMap((match) => {
    const role = isMadeAndValidated(match, place) ? 'verb' : roleOf(match, place);
    return role && !isInCommonUse(sentence) && !SAYS_HOW.test(sentence)
      ? { ...worded(clause, match, role), kind: 'validated' }
      : [];
  });
}

export function testedAssertions(place: Place): TestedAssertion[] {
  const { clause } = place;
  const acts = TESTED.all(clause.words).filter((match) => roleOf(match, place) === 'verb');
  const results =
    isAboutModel(clause) && !clause.passive
      ? PERFORMED.all(clause.words).filter(({ first }) => first === clause.verb)
      : [];
  return [...acts, ...results].map((match) => ({
    ...worded(clause, match, 'verb'),
    kind: 'tested',
    isResult: results.includes(match),
  }));
}

const MERIT =
  '(performance|accuracy|efficacy|effectiveness|validity|reliability|ability|capability|capacity|power|efficiency|utility|robustness|value|discrimination|superiority)';
const MERIT_OF = `(the ${MODIFIER}{0,2} ${MERIT} (and _)? of)`;
const MODEL_FOLLOWS =
  pattern(`^ of? ((it|them) | our (results|contributions|design|idea) | the (results (?=on)|proposed work) | (its|their) ${MODIFIER}{0,2} ${MERIT} |
  ${MERIT_OF}? (the|our)? proposed? <PROPN> (<PROPN>|<NUM>|<NOUN>)? (,|.|${PREPOSITION}|$) |
  ${MERIT_OF} (our|the proposed)|(${MERIT_OF}|the use of)? (<BOUND>|(?!for|to|in|on|with|using|that|by|as|contribution+|previous* (?!trained|developed)|existing|${INSTRUMENT} (.|,|for|in|of)) _){0,14} (${MODEL_NOUN}|${METHOD}))`);
const IS_MERIT = pattern(`${MERIT} $`);
const IS_VALIDITY = pattern('validity $');
const IS_INSTRUMENT = pattern(`${INSTRUMENT} (.|,)? $`);
/** "validated and deployed a model": the object comes after the last verb. */
const MORE_VERBS = pattern(`^ (((,|and){1,2} ${ADVERB}? <VERB>){1,2}|, (to|for) _{1,8} ,) (?=a|an|the|our|<NUM>)`);

function objectOf(verb: Token, sentence: Token[]): Token[] {
  const following = after(sentence, verb, 30).filter(({ aside }) => !aside);
  return following.slice(MORE_VERBS.find(following)?.tokens.length);
}

const FOLLOWS_MAKING = pattern(`${MAKING_VERB} (,|and){1,2} ${ADVERB}{0,2} $`);
const HAVING_MADE = pattern(`^ (by|after) ${MAKING_VERB} and $`);
const BY_PEOPLE = pattern(`^ by (a|an|the)? ${MODIFIER}{0,3} ${READERS}`);
const DONE_HERE = pattern('validated here|successfully validated');
const ONE_THING = pattern('a|an');
const OPENS_OBJECT = pattern(`^ (?!that) (<DET>|our|${MODIFIER})`);
const IN_ITS_SPLIT = pattern(`^ (in|on|with|using) (a|the)? validation _`);
/** "We validate on two benchmarks" leaves the model understood. */
const ON_DATA = pattern(`^ (on|in|using) (a|an|the)? ${COUNT}? (${MODIFIER}|and|*ed){0,6} ${DATA_NOUN} (?!that)`);
const ONE_OBJECT = pattern(`^ (the|our|this) ${MODIFIER}{1,3} (?=on)`);

/** Whatever is validated on data is a model, unless it is known to be something else. */
function isOnData(object: Token[]): boolean {
  const thing = ONE_OBJECT.find(object)?.tokens ?? [];
  return ON_DATA.test(object.slice(thing.length)) && !IS_INSTRUMENT.test(thing);
}

const MODEL_SET_OFF = pattern(
  `${MODEL_NOUN} ((?!<VERB>|,) _){0,6} (,? ((which|that) (was|were|we)|to be|once)? ${MAKING_VERB} ((in|on) <NUM> _{1,2})? and|,) $`,
);

/** What a study builds and then validates is its model, whatever it is called, unless it is known to be something else. */
function isMadeAndValidated({ first }: Match, { clause, sentence }: Place): boolean {
  if (first.normal === 'validating')
    return HAVING_MADE.test(before(sentence, first)) && MODEL_FOLLOWS.test(objectOf(first, sentence));
  if (!/^(validated?|validates|verified)$/.test(first.normal) || isInfinitive(clause.words, first)) return false;
  const isOfThisStudy = IS_OWN.test(sentence) || DONE_HERE.test(sentence);
  if (clause.topic === 'generic' && !ONE_THING.test(clause.subjectWords) && !isOfThisStudy) return false;
  const lead = before(sentence, first, 20).filter(({ aside }) => !aside);
  const object = objectOf(first, sentence);
  const isPaired = FOLLOWS_MAKING.test(lead) && !BY_PEOPLE.test(object);
  if (clause.passive && !clause.subjectWords.includes(first))
    return (isPaired || IN_ITS_SPLIT.test(object)) && !IS_INSTRUMENT.test(headOf(clause));
  if (clause.topic === 'authors' && first === clause.verb && isOnData(object)) return true;
  if (!OPENS_OBJECT.test(object))
    return (
      MODEL_SET_OFF.test(lead) &&
      !BY_PEOPLE.test(object) &&
      (IS_OWN.test(sentence) ||
        isSurelyOwn(clause) ||
        LIKE_A_MODEL.test(object) ||
        IS_OFFERED.test(clause.words) ||
        object[0]?.normal === 'here')
    );
  return isPaired && clause.topic === 'authors' && !IS_INSTRUMENT.test(headPhraseOf(object));
}

const headOf = ({ subjectWords }: Clause) => headPhraseOf(subjectWords);

const DESCRIBING = `(${MODIFIER}|,|and|${ADVERB}){0,4}`;
const CLAIMED_AS_OWN = pattern(
  `(our|this|^ the?|the first|(${MAKING_VERB}|provide+|offer+|deliver+|report+|describe+) (<PROPN>{1,3} ,)? (a|an|the first)) ${DESCRIBING} $`,
);
const IS_ONE = pattern(`(is|are|provide+|offer+|represent+) ${ADVERB}? (a|an)? ${DESCRIBING} $`);
const IS_SAID_TO_BE = pattern(`(is|are) ${ADVERB}? (a|an) ${DESCRIBING} $`);
const IS_THE_FIRST = pattern(`(is|are) the first ${DESCRIBING} $`);
const IS_OFFERED = pattern('(is|was) (now|here)? (presented|described|proposed|reported|provided|available)');
const IS_AT_WORK = pattern(
  '(can (accurately|effectively)? (predict|identify|estimate)|predicts|predicted|identifies|stratifies) (?!by)',
);
const OPENS_SUBJECT = pattern(`^ :? ${ADVERB}? ,? (a|an) ${DESCRIBING} $`);
const DESCRIBES_MODEL = pattern(`^ (${MODIFIER}|,|and|<VERB>|${ADVERB}){0,6} ${MODEL_NOUN}`);
const DESCRIBES_NEXT = pattern(`^ ${MODIFIER}`);
const USED_TO = pattern(
  `(was|were) ${ADVERB}? (used|applied|employed|enrolled|recruited) to ${ADVERB}? $|we ${ADVERB}? used ((?!,) _){1,12} to $|(went on|proceeded) to $`,
);
const WHICH_WAS = pattern(`${MODEL_NOUN} ((of|for) ((?!,) _){1,8})? , which (was|were|is|has been|we) ${ADVERB}? $`);
const OPENS_SENTENCE = pattern(`^ (when|once|having been|after being)? ${ADVERB}? $`);
const ONLY_BORROWED = pattern('((used|using|use|with|by) (a|an|the)? _?|previously|already|widely|*ing (a|an) well) $');
const HAVING = pattern(`^ having ${ADVERB}? $`);
const NAMES_MODEL = pattern(`(the|our|its) _{0,6} (${MODEL_NOUN}|${MERIT})|^ _{1,2} that (<PROPN>|<MODEL>)`);
/** What is validated on so many patients, or by its scores, is most often a model. */
const LIKE_A_MODEL = pattern(
  `^ (in|on|with|using) (more than|over|a total of)? <NUM> ${MODIFIER}{0,2} ${UNIT_OF_DATA}|^ _{0,8} (auc+|auroc+|roc|c index)`,
);
const IS_MATERIAL = pattern(`(${DATA_NOUN}|(?!scale+) ${INSTRUMENT}|translations|list) $`);
const IS_MADE_HERE = pattern('^ the (resulting|proposed|final|developed|trained|constructed|established)');

/** The part that the word plays, if it is said of the model. */
function roleOf({ first }: Match, { clause, sentence }: Place): Worded['role'] | undefined {
  const lead = before(clause.words, first, 16);
  const rest = objectOf(first, sentence);
  if (first.normal === 'validation') {
    const reportsOnModel = first === clause.subjectWords.at(-1) && NAMES_MODEL.test(rest);
    return MODEL_FOLLOWS.test(rest) || isAboutModel(clause) || reportsOnModel ? 'noun' : undefined;
  }
  if (HAVING.test(lead)) return MODEL_FOLLOWS.test(rest) ? 'verb' : undefined;
  const head = headOf(clause);
  const isScored = clause.topic === 'thing' && LIKE_A_MODEL.test(rest) && !IS_MATERIAL.test(head);
  const ofModel =
    (IS_MADE_HERE.test(head) && !IS_MATERIAL.test(head)) ||
    ((isAboutModel(clause) || IS_MERIT.test(head) || isScored) && !IS_INSTRUMENT.test(head));
  const isInVerbGroup = (reach: number) =>
    first === clause.verb || (first.tag === 'VERB' && lead.slice(-reach).some((word) => word === clause.verb));
  const isPassiveVerb =
    (clause.passive || clause.verb?.normal === 'got') && first.normal.endsWith('ed') && isInVerbGroup(4);
  if (/^(verified|confirmed|prove[dn])$/.test(first.normal)) {
    if (first.normal === 'verified' && clause.link === 'verb' && !clause.passive)
      return MODEL_FOLLOWS.test(rest) ? 'verb' : undefined;
    const meansValidated =
      IS_VALIDITY.test(head) || (first.normal === 'verified' && (clause.topic === 'model' || IS_MERIT.test(head)));
    return isPassiveVerb && ofModel && meansValidated ? 'verb' : undefined;
  }
  if (isPassiveVerb || (clause.passive && lead.at(-1)?.normal === 'and')) return ofModel ? 'verb' : undefined;
  if (WHICH_WAS.test(lead) && first.normal.endsWith('ed'))
    return isSurelyOwn(clause) || clause.topic === 'authors' ? 'verb' : undefined;
  if (isInfinitive(clause.words, first))
    return USED_TO.test(lead) && MODEL_FOLLOWS.test(rest) && first.normal === 'validate' ? 'verb' : undefined;
  // Said of the study's own model, it matters not what follows: "a validated instrument".
  if (IS_SAID_TO_BE.test(lead)) return isSurelyOwn(clause) && first.normal === 'validated' ? 'adjective' : undefined;
  if (first.normal === 'validated' && IS_THE_FIRST.test(lead) && isAboutModel(clause)) return 'adjective';
  if (
    first.normal === 'validated' &&
    OPENS_SUBJECT.test(lead) &&
    (IS_OFFERED.test(clause.words) || IS_AT_WORK.test(clause.words))
  )
    return IS_INSTRUMENT.test(head) || ONLY_BORROWED.test(lead) ? undefined : 'adjective';
  const isOwn = CLAIMED_AS_OWN.test(lead) || (IS_ONE.test(lead) && isSurelyOwn(clause));
  if (isOwn && DESCRIBES_MODEL.test(rest)) return ONLY_BORROWED.test(lead) ? undefined : 'adjective';
  if (OPENS_SENTENCE.test(lead) && first !== clause.verb && !DESCRIBES_NEXT.test(rest))
    return ofModel && first.normal.endsWith('ed') ? 'verb' : undefined;
  return isInVerbGroup(3) && clause.topic !== 'generic' && MODEL_FOLLOWS.test(rest) ? 'verb' : undefined;
}
