// Much is said to help patients in a clinical paper. It is a claim of use only where this study's model is said to.
import { pattern } from '../grammar/pattern';
import { headPhraseOf } from '../grammar/subject';
import type { Clause, Token } from '../reading';
import { CLINICIAN, PATIENTS } from '../vocabulary/care';
import { ANY_PRAISE, PERFORMANCE, PROVING_VERB } from '../vocabulary/merit';
import { CLINICAL_WORTH, FAULT, STUDY_PART, THE_MODEL } from '../vocabulary/service';
import { METHOD, MODEL_NOUN, NOT_A_MODEL, OWN } from '../vocabulary/subjects';
import { isAboutModel } from './worded';

const IS_FAULT = pattern(`${FAULT} $`);
const IS_LATER_WORK = pattern('^ (further|future|additional) _? (refinement+|development+|improvement+|work|research)');
const CONCEDES = pattern('^ ,? (while|although|though|whereas)');
const STATES_A_GAP = pattern('(but|yet|however ,?) (existing|current|available|most)');
const IS_NO_MODEL = pattern(`(reference standard|${NOT_A_MODEL}|${STUDY_PART}|${PATIENTS}|${CLINICIAN}) $`);
const BY_MODEL = pattern(
  `(using|with|by|of|deploying|running|integrating|implementing|applying|adopting|adding|embedding|incorporating|make+|render+) ${THE_MODEL}`,
);

/** "Dosing with this equation" is the model's doing. */
export const isByModel = (words: Token[]): boolean => BY_MODEL.test(words);

const IS_MADE_HERE = pattern(
  '^ (our|(the|this) (proposed|presented|developed|predicted|learned|generated|automatic|automated))',
);

const IS_OFFERED = pattern(
  '^ (the|this|our) (proposed|presented|developed|suggested) (?!_{0,3} (trial|study|treatment|regimen|dose|dosage|dataset|benchmark))',
);

/** "Our tracker" is this study's model by another name. */
export const isOwnThing = ({ topic, subjectWords }: Clause): boolean =>
  topic === 'thing' &&
  (IS_OFFERED.test(subjectWords) || (IS_MADE_HERE.test(subjectWords) && !IS_NO_MODEL.test(headPhraseOf(subjectWords))));

/** Whether the clause's subject is this study's model or findings. */
export function speaksForStudy(clause: Clause, sentence: Token[]): 'surely' | 'perhaps' | undefined {
  const { topic, subjectWords, words, parent } = clause;
  const head = headPhraseOf(subjectWords);
  const isNoModel = IS_NO_MODEL.test(head);
  if (IS_FAULT.test(head) || IS_LATER_WORK.test(words)) return undefined;
  const isModel = topic !== 'name' && isAboutModel(clause);
  if (
    isModel ||
    isOwnThing(clause) ||
    topic === 'authors' ||
    isByModel(words) ||
    isByModel(parent?.words ?? []) ||
    isByModel(subjectWords)
  )
    return 'surely';
  // "…, which saves time" goes on about whatever came before.
  if (parent && clause.link === 'relative' && words[0]?.normal === ',' && !isNoModel && isOwnThing(parent))
    return 'surely';
  if (isNoModel || CONCEDES.test(words) || STATES_A_GAP.test(sentence)) return undefined;
  if (isOwnWork(clause, sentence)) return 'surely';
  return mayBeOwnWork(clause, sentence) ? 'perhaps' : undefined;
}

const OF_THIS_STUDY = pattern(
  `${OWN}|${MODEL_NOUN}|${PERFORMANCE}|predict*|outperform+|that|conclusion+|overall|therefore|thus`,
);
const SPEAKS_FOR_STUDY = pattern(
  `result+|finding+|experiment+|evaluation+|validation|curve+|plot+|benefit+|utility|usefulness|value|applicability|(the|such) _{0,2} predictions|this|these|${OWN}`,
);
const MAY_BE_THE_METHOD = pattern(
  `^ the? _{0,3} (integration|combination|fusion|<PROPN>|radiomic*|developed|resulting|automated)|^ automatic|${METHOD}`,
);
/** "CT-based radiomics" and "adding MRI to the score" are particular enough to be what this study built. */
const IS_A_METHOD = pattern(
  `(based|derived) (prediction|radiomic*|(deep|machine) learning)|(radiomic*|(deep|machine) learning) _? (extracted|derived|based|from|of|on|applied)|
  ^ a score (of (?!0)|below|above|under|over)|^ (implementation|use|application|adoption) of (this|our) (?!_? (${NOT_A_MODEL}|record+))|^ (combined|joint) (detection|measurement|assessment) (?!by)|^ (adding|integrating|combining|incorporating) _{1,8} (${MODEL_NOUN}|radiomic*|features)`,
);

function isOwnWork({ topic, subjectWords, words, tense, verb }: Clause, sentence: Token[]): boolean {
  // An acronym may as well stand for a treatment or a test.
  if (topic === 'name') return subjectWords.some(({ text }) => /\p{Ll}/u.test(text)) || OF_THIS_STUDY.test(sentence);
  if (topic === 'generic') return verb ? IS_A_METHOD.test(subjectWords) : words.at(-1)?.normal !== '.';
  return SPEAKS_FOR_STUDY.test(subjectWords) || (tense !== 'past' && MAY_BE_THE_METHOD.test(subjectWords));
}

const CONCLUDES = pattern(
  `^ (in (conclusion|summary)|conclusion+|overall|taken together|based on (the|these|our) (results|findings)|(the proposed|our|this) _{0,3} ${MODEL_NOUN})|
  (our|these|the) (results|findings|data|study) _{1,3} that|(has|had|showed|achieved) ${ANY_PRAISE} _? ${PERFORMANCE}|mak* (it|this) (?!possible)|making it`,
);
const IS_SUCH = pattern('^ such (automated|automatic|individualized|personalized|accurate)|^ predicted');
/** An acronym that does this is no treatment. */
const SERVES_CLINICIANS = pattern(`(enable+|allow+|let+|help+|assist+|alert+) ${CLINICIAN}`);
const SHOWS_WORTH = pattern(`^ _{1,4} ${PROVING_VERB} _{0,6} ${CLINICAL_WORTH}`);
const INFERS = pattern('^ (thus|therefore|hence)');
const NAMES_METHOD = pattern(`${MODEL_NOUN}|${METHOD}`);
/** "Models that flag slow healing" are no longer just any models. */
const IS_NARROWED = pattern(`${MODEL_NOUN} (*ing|*ed|that|which|of the)`);
/** "The early detection of sepsis can guide care" is true of any study. */
const NAMES_ACT = pattern('(*tion|*ment|*ing|*sis|*ity|*ance|use) $');
/** "The four-tier stratification" is a particular one. */
const IS_DEVISED = pattern(
  '^ (the|this|our) _{0,3} (based|derived|tier|level|risk|<PROPN>) _{0,2} (stratification|classification|grading|scoring) $|^ (the|this|our) _{1,3} (?<!ratio|rank|square|squared|wald|delong|lemeshow|t|exact) test $',
);
const IS_DESCRIBED = pattern(`^ (a|an) _{0,3} ${MODEL_NOUN} (of|for) _{1,6} based on`);
const A_MODEL = pattern(`(a|an) _{0,10} ${MODEL_NOUN} (of _{1,3})? ,? (that|which) can`);

/** Any subject may be, in a sentence that draws the study's conclusion, and so may any particular thing. */
function mayBeOwnWork({ topic, subjectWords, words, verb, link, tense, parent }: Clause, sentence: Token[]): boolean {
  if (CONCLUDES.test(sentence.slice(0, (verb?.index ?? 0) + 2))) return true;
  if (topic === 'name' && SERVES_CLINICIANS.test(words)) return true;
  if (topic === 'generic' && SHOWS_WORTH.test(words)) return true;
  if (IS_SUCH.test(parent?.words ?? words)) return true;
  if (INFERS.test(sentence) && NAMES_METHOD.test(subjectWords)) return true;
  if (IS_DEVISED.test(subjectWords) && tense !== 'past') return true;
  if (topic === 'thing' && tense !== 'past' && !NAMES_ACT.test(headPhraseOf(subjectWords))) return true;
  const isParticular =
    topic === 'name' ||
    IS_DESCRIBED.test(subjectWords) ||
    IS_NARROWED.test(subjectWords) ||
    (link === 'relative' && A_MODEL.test(sentence));
  return isParticular && sentence.some(({ normal }) => normal === 'can');
}
