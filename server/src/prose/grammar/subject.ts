import { CITATION } from '../passage';
import type { ClauseShape, Subject, Token, Topic } from '../reading';
import { ADVERB, COUNT, DETERMINER, MODIFIER, PREPOSITION, SUBORDINATOR } from '../vocabulary/function-words';
import {
  AUTHORS,
  BACKGROUND_HEADING,
  HEARSAY,
  METHOD,
  MODEL_NOUN,
  OTHERS,
  OWN,
  RESULT_NOUN,
} from '../vocabulary/subjects';
import { namesPeople } from './other-names';
import { pattern } from './pattern';

const OPENER = pattern(
  `^ (,|;|:|and|but|yet|so|how|(as|since) (?=it|they)|that (?!study|model|work|score)|${SUBORDINATOR}|${ADVERB}){1,4}`,
);
const PREFACE = pattern(
  `^ (${PREPOSITION}|when|given|overall|together|based|compared|unlike|like|besides|being|(similar|consistent|contrary|due|thanks|owing|distinct|different) (to|with|from)|(?!(combined|integrated|automated|predicted|estimated) (?!with|to|into|by|from)) <VERB>)`,
);
/** "With its speed, accuracy and ease of use, the model…": the preface had commas of its own. */
const AFTER_A_LIST = pattern('(?<=and _{1,6} ,) (we|it|the|our|this|<PROPN>) ((?!,) _){0,8} $');
const LATE_SUBJECT = pattern(`(we|it|(the|our|this) ${MODIFIER}{1,5}) ${ADVERB}? $`);
const HEAD_PHRASE = pattern(`^ _ (<BOUND>|(?!${PREPOSITION}|that|which|(?!based (?!on|upon)) <VERB>) _){0,12}`);

/** The words of a clause's own subject: the first stretch between commas that is not a preface. */
export function subjectWordsOf({ words, verb }: ClauseShape): Token[] {
  const opening = words.filter((word) => !verb || word.index < verb.index);
  const before = opening.slice(0, opening.findLastIndex((word) => word.tag !== 'ADV' && word.normal !== 'not') + 1);
  if (verb && before.at(-1)?.normal === 'we') return before.slice(-1);
  let rest = before;
  for (let prefaces = 0; prefaces < 8; prefaces += 1) {
    rest = rest.slice(OPENER.find(rest)?.tokens.length);
    if (!PREFACE.test(rest)) return (prefaces > 0 && AFTER_A_LIST.find(rest)?.tokens) || rest;
    const comma = rest.findIndex((word) => word.normal === ',');
    if (comma < 0) break;
    rest = rest.slice(comma);
  }
  return LATE_SUBJECT.find(before)?.tokens ?? rest;
}

/** "The accuracy" in "The accuracy of the model". */
export const headPhraseOf = (words: Token[]): Token[] => HEAD_PHRASE.find(words)?.tokens ?? [];

const END = `(<PROPN>|<NUM>|${ADVERB}|${CITATION}|.){0,2} (,|$)`;
const IS_AUTHORS = pattern(`^ ${AUTHORS}`);
const IS_MODEL = pattern(`^ (it|they|this|these|ours) ${ADVERB}? $ | (${MODEL_NOUN}|${METHOD}|proposed work) ${END}`);
const IS_RESULT = pattern(`${RESULT_NOUN} (and _{1,4})? ${END}`);
/** "A nomogram based on CT" is this study's, where "a nomogram" or "risk models" may be anyone's. */
const IS_SPECIFIED =
  pattern(`${MODEL_NOUN} (based on|using|combining|incorporating|integrating|derived|built|constructed|trained|developed)|(?<!a) nomogram|
  ^ (a|an) _{0,6} (based|derived|combined|novel|new|<PROPN>|learning|neural|radiomic*) _{0,4} ${MODEL_NOUN}`);
const IS_DEFINITE = pattern(
  `^ ((?!a|an|such|any|every) ${DETERMINER}|it|they|such (a|an))|${OWN}|developed|presented|(this|the) ${MODIFIER}{0,4} ${MODEL_NOUN}`,
);

/** Tokens of one coined word, such as "SegNet-X", count as a name if any of them is. */
function isName(head: Token[]): boolean {
  const words = head.filter(({ normal, tag }) => !/^(the|our|proposed)$/.test(normal) && tag !== 'PUNCT');
  const opensWord = (word: Token, index: number) => !word.hyphenated && words[index - 1]?.end !== word.start;
  return (
    words.some(({ tag }) => tag === 'PROPN') &&
    words.filter((word, index) => opensWord(word, index) && word.tag !== 'PROPN').length <=
      Number(words.filter(opensWord).length === 1)
  );
}

/** `particular` says that the clause reports on one thing, by its tense or its place. */
export function topicOf(subjectWords: Token[], particular: boolean): Topic {
  const head = headPhraseOf(subjectWords);
  if (IS_AUTHORS.test(head)) return 'authors';
  const definite = particular || IS_DEFINITE.test(subjectWords);
  if (IS_MODEL.test(head) && (definite || IS_SPECIFIED.test(subjectWords))) return 'model';
  if (IS_RESULT.test(head)) return 'results';
  if (isName(head) || IS_NAMED_MODEL.test(head)) return 'name';
  return definite ? 'thing' : 'generic';
}

const IS_NAMED_MODEL = pattern('^ <PROPN> (model|score|nomogram|signature|framework) $');

export const IS_OWN = pattern(OWN);
export const NAMES_MODEL = pattern(MODEL_NOUN);
const IS_OTHERS = pattern(`(?<!(than|with|to|over|unlike|from) the? _?) ${OTHERS}`);
/** The tagger takes these for adverbs, which are no part of a subject. */
const OPENS_WITH_QUANTITY = pattern('^ (most|one? earlier|only)');
const IS_SOME_OF_OTHERS = pattern(
  '(few|none|most|many|some|half|%|<NUM>) of (these|the <NUM>? (reviewed|included|published|existing|identified)) _? (models|studies|scores|tools)|(both|all) of (these|the) (earlier|previous|existing)|few of them',
);
const IS_REVIEWED = pattern(
  `^ (of|among) the ((models|scores|tools) reviewed|studies)|^ (of|among) the? ${COUNT} ((included|identified|reviewed) _? (models|studies|scores|tools)|_{1,10} (included|identified) in (this|the|our) review)|
  ^ (only|a total of)? ${COUNT} ((of|out of) the ${COUNT})? eligible? studies`,
);
const OUR_EARLIER_WORK = pattern(
  'we (have|had)? (previously|recently|earlier)|(our|a|an) (previous|prior|earlier) (study|work|report|paper) (,|we|<VERB>)|(previous|prior|earlier) (study|studies|work) (from|by|of|in) our|^ our (previous|prior|earlier) _{0,3} (model|score|nomogram)',
);
const AMONG_OTHERS = pattern(
  `(?<!than|as|that|those) (in|by|according to) (most|many|several|some)? (published|previous|prior|earlier) _? (models|studies|scores|reports)|
  according to (a|an|one) _? (meta analysis|systematic? review)|(validated|developed) by (others|other _|(several|many) (groups|authors)|the manufacturer)|its (authors|developers) <VERB>|that others have|
  in (the|a) _? (study|series) of (?!_ <NOUN>) <PROPN> ,|in (that|one|a recent) review|^ in a meta analysis|
  in (a|the) (study|paper|report) by <PROPN>|in (a|an|the) (earlier|previous|original) (publication|report|paper)|reported in (the|its|their) external|
  (?<!than|as|that|those) in (that|their|those|the (latter|former|cited)) _? (study|studies|paper|report|work|series|trial)`,
);
/** "Transformers have shown…". */
const HAS_A_RECORD = pattern(
  `^ (?!the|this|these|it|they|and|but|,|a|an|that|_{0,2} ${RESULT_NOUN} (has|have)) _{1,6} (has|have) <ADV>? (shown|demonstrated|achieved|emerged|proven|proved|become)`,
);
/** "The HEART score has been validated…", unless that is one of the study's own names. */
const HAS_A_HISTORY = pattern(
  `^ the <PROPN>{1,3} <NUM>? risk? (score|scale|index|rule|criteria|calculator|equation+) (has|have) been <ADV>? (validated|tested|replicated)|
  ^ commercial _{1,4} (has|have) been|^ the? <PROPN>{1,3} _? (has|have) been <ADV>? (validated|tested) <ADV>? (in|on) (several|many|multiple|numerous|various|a wide)|^ <PROPN>{1,3} (has|have) been validated (extensively|widely)`,
);
const IN_THIS_STUDY = pattern('^ in (this|the present) (study|work|paper|research|article) ,');
const REFERENCE_NUMBER = '(?!0*|19*|20*) <NUM>';
const IS_HEARSAY = pattern(HEARSAY);
export const CITES = pattern(
  `${CITATION} | \\[ <NUM> ((,|-|–) <NUM>){0,9} \\] | et (al|al.) | (?<!<NUM>|n|=) \\( ${REFERENCE_NUMBER} ((,|-|–) ${REFERENCE_NUMBER}){0,9} \\) . $ | \\( <PROPN> ((and|&) <PROPN>)? ,? (19*|20*) (\\)|;)`,
);
/** Methods cite their tools, and intervals are set in square brackets too. */
const DECIMAL_IN_BRACKETS = /\[[^\]]{0,20}\d\.\d/;

export interface Surroundings {
  text: string;
  tokens: Token[];
  section: readonly string[];
}

/** Whether the sentence leans on earlier work, by a citation or by its place, and never speaks of its own. */
export function isBackground({ text, tokens, section }: Surroundings): boolean {
  if (IS_OWN.test(tokens)) return false;
  if (section.some((heading) => BACKGROUND_HEADING.test(heading))) return true;
  const cites = CITES.test(tokens) && !DECIMAL_IN_BRACKETS.test(text);
  return cites && !OPENS_WITH_THE_MODEL.test(tokens) && !/result/i.test(section.at(-1) ?? '');
}

const OPENS_WITH_THE_MODEL = pattern(
  '^ the (final|combined|resulting)? (model|nomogram|classifier) (was|is|showed|had)',
);
const IS_THEIRS = pattern(`^ their _? ${MODEL_NOUN} ,`);
const BY_ITS_MAKERS = pattern('(by|according to) (its|their) (authors|developers)');
const BY_OTHERS = pattern(
  `et (al|al.)|colleagues|${CITATION}|(proposed|developed|published|reported|described) by <PROPN> $`,
);

/** Whose clause it is, where it has a subject of its own. `inherited` is the verdict on what leads up to it. */
export function subjectOf({ words, verb }: ClauseShape, subjectWords: Token[], inherited: Subject): Subject {
  if (BY_OTHERS.test(subjectWords) && !IS_OWN.test(subjectWords.filter(({ normal }) => normal !== 'proposed')))
    return 'other';
  if (IS_THEIRS.test(subjectWords) || BY_ITS_MAKERS.test(words)) return 'other';
  if (IS_OWN.test(subjectWords)) return OUR_EARLIER_WORK.test(words) ? 'other' : 'this-study';
  if (AMONG_OTHERS.test(words) && !IS_OWN.test(words)) return 'other';
  const lead = words.filter((word) => !verb || word.index <= verb.index + 4);
  return IS_OTHERS.test(headPhraseOf(subjectWords)) ||
    (OPENS_WITH_QUANTITY.test(words) && IS_OTHERS.test(words.slice(0, 4))) ||
    namesPeople(subjectWords, verb) ||
    IS_SOME_OF_OTHERS.test(subjectWords) ||
    IS_REVIEWED.test(words) ||
    (IS_HEARSAY.test(lead) && !IN_THIS_STUDY.test(words)) ||
    HAS_A_RECORD.test(lead.filter(({ index }) => index >= (subjectWords[0]?.index ?? 0))) ||
    HAS_A_HISTORY.test(words)
    ? 'other'
    : inherited;
}
