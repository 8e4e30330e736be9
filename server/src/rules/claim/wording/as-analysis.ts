// Fits "one analysis" into the place that a set had in its sentence.
import { type Edit, textAt } from '../../../common/text';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { type Phrase, pattern, phraseOf } from '../../../prose/grammar/pattern';
import type { Clause, Reading, Token } from '../../../prose/reading';
import { hasPluralSubject } from '../../../prose/rewriting/clauses';
import {
  inSingular,
  insertAfter,
  insertBefore,
  only,
  removeBracket,
  replaceWords,
  type Words,
} from '../../../prose/rewriting/words';
import { DATA_NOUN, TESTING_VERB, UNIT_OF_DATA } from '../../../prose/vocabulary/designs';
import { PREPOSITION } from '../../../prose/vocabulary/function-words';
import { PERFORMANCE, PROVING_VERB } from '../../../prose/vocabulary/merit';
import { type Mention, NAMES_DATA, nameFor, SET_NOUN } from './set-names';
import { givesFigure } from './ties';

const IS_SET = pattern(`(${SET_NOUN}|^ external) $`);
/** "External validation metrics" names no set. */
const IS_PART = pattern('^ (?!*ing|*ed) (<NOUN>|<PROPN>) (?!<DET>|the|a|an|<NUM>)');
const SHARES_NOUN = pattern('internal');
const IS_PREPOSITION = pattern(`${PREPOSITION} $`);
const ON_COUNT = pattern('^ on (?=the? <NUM>)');
const HOLDS = pattern('^ (consisted of|comprised of?|contained|was (composed|made up) of)');
const YIELDS = pattern(`${PROVING_VERB}|include+|yield+|show+|reveal+|give+|produce+|support+|indicate+`);

/** In "cohort B (external test set)", the set has another name already. */
const LABELS_SET = pattern(`${DATA_NOUN} _? \\( $`);
/** The abbreviation would outlive the words that it stands for. */
const ABBREVIATED = pattern('^ \\( *cv \\)');
const PAIRS_OFF = pattern('respectively');

/** The sentence has an analysis here already. */
export const IN_ANALYSIS = pattern('(one|separate) (analysis|analyses) (of data|on|in|of|with|using)? $');
const NEEDS_DATA = pattern('^ , (on|in|from|of) which');

const TAKES_IN = pattern('(we included|while|whereas) $');
const FORMED = pattern('(formed|constituted|made up|(served|acted) as) $');

/** `again` is for a set that the sentence has already named. */
export function asAnalysis(reading: Reading, clause: Clause, mention: Mention, again = false): Edit[] | undefined {
  const [lead, rest] = [before(reading.tokens, mention.first, 40), after(reading.tokens, mention.last)];
  if (!IS_SET.test(mention.tokens) || SHARES_NOUN.test(mention.tokens) || IS_PART.test(rest)) return undefined;
  if (IN_ANALYSIS.test(lead) || NEEDS_DATA.test(rest)) return undefined;
  const name = again ? 'that analysis' : nameFor(reading, mention);
  const previous = lead.at(-1);
  const isSubject = clause.subjectWords[0] === mention.first || !previous;
  if (!isSubject && previous.normal === 'and') return asLastItem(reading, lead, mention, name);
  if (bracketIn(reading, mention) || ABBREVIATED.test(rest)) return undefined;
  const label = LABELS_SET.test(lead) ? removeBracket(reading, mention) : undefined;
  if (label) return label;
  if (previous?.normal === '(' || mention.tokens.length === 1)
    return replaceWords(reading, mention, name.replace(/^a /, ''));

  const namesData = NAMES_DATA.test(mention.tokens);
  const onCount = namesData ? undefined : ON_COUNT.find(rest);
  const renamed = [
    ...lendNoun(reading, lead, mention),
    ...replaceWords(reading, mention, name),
    ...(onCount ? replaceWords(reading, onCount, 'of') : []),
  ];
  const withVerb = (verb: Words, words: string) => [...renamed, ...replaceWords(reading, verb, words)];
  const [formed, holds] = [FORMED.find(lead), HOLDS.find(rest)];
  if (formed) return withVerb(formed, `${hasPluralSubject(clause) ? 'were' : 'was'} used for`);
  if (previous && IS_PREPOSITION.test(lead)) {
    const preposition = prepositionFor(lead, mention);
    return preposition ? withVerb(BY_USING.find(lead) ?? only(previous), preposition) : undefined;
  }
  if (!namesData) return previous?.normal === ',' && !isSubject ? undefined : renamed;
  if (isSubject && holds) return withVerb(holds, 'included');
  return (isSubject ? clause.verb && YIELDS.test([clause.verb]) : TAKES_IN.test(lead)) ? renamed : undefined;
}

const AWAITS_NOUN = pattern(
  `((?<=the _?) (training|development|derivation|validation)|internal) (?=,? (and|vs|versus|,) (<NUM>|of))`,
);

/** "0.8 in the internal and 0.7 in the external cohort": the first set needs the noun that the second gives up. */
function lendNoun(reading: Reading, lead: Token[], mention: Phrase): Edit[] {
  return AWAITS_NOUN.all(lead).flatMap(({ last }) => {
    const nouns = (last.normal === 'internal' ? SHARED_NOUNS : DATA_NAME).find(mention.tokens);
    return nouns ? insertAfter(last, inSingular(textAt(reading.text, nouns.span))) : [];
  });
}

/** The bracket of "external (0.7) validation sets". */
function bracketIn({ text }: Reading, { tokens, first }: Phrase): string | undefined {
  const bracket = phraseOf(tokens.filter(({ aside }) => aside && !first.aside));
  return bracket && textAt(text, bracket.span);
}

const STAYS = pattern(`((?<!^|${PERFORMANCE}) for|based on|(results|each|all|either) of|from|by|through) $`);
const SETS_SCENE = pattern(
  `(in|on|at|during|upon|after|across|within|under|for|of|(${TESTING_VERB}|evaluation|testing) _{0,4} (with|using|against)|(applied|generalize+) _{0,4} to|^ using) $`,
);
const DRAWN_FROM = pattern(`(data|${UNIT_OF_DATA}) from $`);
const BY_USING = pattern('by using $');
const TAKEN_AS = pattern('(enrolled|used|included|selected|recruited|collected|reserved|chosen) as $');

/** The preposition that suits an analysis, if any does. */
function prepositionFor(lead: Token[], mention: Phrase): string | undefined {
  const own = lead.at(-1)?.normal;
  if (own === 'before') return NAMES_DATA.test(mention.tokens) ? undefined : own;
  if (DRAWN_FROM.test(lead)) return undefined;
  if (STAYS.test(lead) || (own === 'across' && isPlural(mention.last))) return own;
  if (TAKEN_AS.test(lead)) return 'for';
  return SETS_SCENE.test(lead) ? 'in' : undefined;
}

const ITEM = `((?!,|and|\\(|${PREPOSITION}|<AUX>) _){0,3} (${SET_NOUN}|internal|retrospective|train+|tuning|development*|derivation|discovery|primary|modeling)`;
const LIST = pattern(
  `((?<preposition> (?!into) ${PREPOSITION}|included|comprised)|^|(?=both? the? internal) (?<!<NOUN> ,)) (?<both> both)? (?<article> the|a|an|our)? (${ITEM} (\\( _{1,24} \\))? (?<comma> ,)){0,3} (?<item> ${ITEM}) (\\( _{1,24} \\))? (?<joiner> ,? and) $`,
);

/** "the training, tuning and external sets" becomes "the training and tuning sets and in a separate analysis". */
function asLastItem(reading: Reading, lead: Token[], mention: Phrase, name: string): Edit[] | undefined {
  const { preposition, both, article, comma, item, joiner } = LIST.find(lead)?.groups ?? {};
  // "Respectively" would still give the set its own data or method.
  const isPaired = !givesFigure(reading) && PAIRS_OFF.test(after(reading.tokens, mention.last, 40));
  if (!item || !joiner || isPaired) return undefined;
  const shared = (LACKS_LABEL.test(item.tokens) ? SHARED_NOUNS : DATA_NAME).find(mention.tokens);
  const nouns =
    NAMES_DATA.test(item.tokens) || (mention.first.tag === 'DET' && !LACKS_LABEL.test(item.tokens))
      ? undefined
      : shared;
  const lent = nouns ? ` ${textAt(reading.text, nouns.span)}` : '';
  const lastComma =
    comma && lead.findLast(({ normal, index, aside }) => normal === ',' && !aside && index < item.first.index);
  const needsArticle = nouns && !comma && !article && isPlural(nouns.last) && NAMES_DATA.test(nouns.tokens);
  const own = !both && /^(in|on|across)$/.test(preposition?.first.normal ?? '') ? 'in ' : '';
  const staysPlural = comma || (!article && !needsArticle);
  const bracket = reading.text.slice(item.last.end, joiner.first.start).trimEnd();
  const analysis = nouns ? name.replace(/^separate analyses/, 'a separate analysis') : name;
  return [
    ...(needsArticle ? insertBefore(reading, item.first, 'the') : []),
    ...(lastComma ? [{ span: { start: lastComma.start, end: lastComma.end }, newText: ' and' }] : []),
    {
      span: { start: item.last.end, end: mention.last.end },
      newText: `${staysPlural ? lent : inSingular(lent)}${bracket} and ${own}${[analysis, bracketIn(reading, mention)].filter(Boolean).join(' ')}`,
    },
  ];
}

const LACKS_LABEL = pattern('(internal|retrospective) $');
const SHARED_NOUNS = pattern(`${SET_NOUN}{1,3} $`);
const DATA_NAME = pattern(`${DATA_NOUN} $`);
