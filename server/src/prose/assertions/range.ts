import { Recent } from '../../common/recent';
import type { CustomAxis } from '../../protocol/model';
import { countOf, isPlural } from '../grammar/counts';
import { type Match, type Pattern, type Phrase, pattern, phraseOf } from '../grammar/pattern';
import type { Token } from '../reading';
import {
  AGNOSTIC,
  AXIS_TERMS,
  CHANGE_OF,
  COPING_VERB,
  MANY,
  OTHER,
  PATIENT_GROUP,
  VAGUE_DATA,
  VAGUE_SETTING,
  VARIATION,
} from '../vocabulary/axes';
import { DATA_NOUN } from '../vocabulary/designs';
import { BE, COUNT, MODIFIER } from '../vocabulary/function-words';
import type { Range } from './wording-types';

export interface RangeReader {
  /** "across scanner vendors". After a word such as "generalises", looser ranges count too: "to new data". */
  rangesIn(words: readonly Token[], loose: boolean): Range[];
  /** "vendor-agnostic", "cross-site". */
  compoundsIn(words: readonly Token[]): Range[];
  /** From a preposition to the first axis after it, where the words set one setting against another. */
  contrastIn(words: readonly Token[]): Range | undefined;
  /** Up to the last axis that the words name, whatever their shape: "slice thickness". */
  bareAxesIn(words: Token[]): Range | undefined;
}

/** A study's custom axes change with each keystroke while they are typed, so few are kept. */
const readers = new Recent<RangeReader>(8);

export const rangeReader = (customAxes: readonly CustomAxis[]): RangeReader =>
  readers.get(JSON.stringify(customAxes), () =>
    buildReader([...customAxes.flatMap(termsOf), ...Object.entries(AXIS_TERMS)]),
  );

/** Only letters and digits of a user's term reach the pattern. */
function termsOf({ name, terms }: CustomAxis): [string, string][] {
  const phrases = [name, ...terms].flatMap((term) => term.match(/[\p{L}\d]+/gu)?.join(' ') ?? []);
  return phrases.length > 0 ? [[name, `(${phrases.map((phrase) => `${phrase}+`).join('|')})`]] : [];
}

const SPANNING =
  '(across|throughout|(regardless|irrespective|independent|independently) of|no matter|whatever|whichever)';
const WITHIN = `(to|in|on|at|for|among|between|under|over|against|with|using|from|by|${COPING_VERB})`;
const WIDENING = `(${MANY}|${OTHER}|all|any|arbitrary|every|whichever|whatever|another|a (second|different|new)|${CHANGE_OF})`;
const QUALIFIER = `(${MODIFIER}|${OTHER}|<ADV> (?=<ADJ>)|previously|completely|real world|(low|high) (?=-)|- and?|(?<=<ADJ>) , (?=<ADJ>))`;
const ALL = pattern(`any|arbitrary|every|(?<=to|in|at) (whichever|whatever)|all (?!${COUNT}|the|participating|tested)`);
const IS_MANY = pattern(MANY);
const IS_OPEN = pattern(
  `^ (${SPANNING}|between|among)|alike|as well as|${WIDENING}|${VARIATION}|shift|drift|multi*|^ on which|^ by (sex|gender|race|age)|make of|^ _ (<ADJ>|<PROPN>) (, <ADJ>)? and (<ADJ>|<PROPN>)`,
);
const IS_DEFINITE = pattern(`^ _ (the (?!choice|make|type)|these|both|our|all (the|${COUNT}))`);
/** "unaffected by scanner vendor" speaks of the axis itself, and of no one setting. */
const NAMES_THE_AXIS = pattern(
  `^ (by|to|against|on (?=the _{0,2} (vendor|manufacturer))) ((?!the|a|an|${PATIENT_GROUP}) ((?!<PROPN>|population) _){1,3}|the _{0,2} (brand|vendor|manufacturer|platform|_ type)) $`,
);
const NAMES_SPLITS = pattern('and (validation|test|testing)');
const ENDS_SETTINGS = `(<AUX>|, (with|which|where|while|whereas|the|*ing)|;|than|compared|while|whereas|for (predicting|detecting))`;
const SETTINGS = pattern(`^ ((?!${ENDS_SETTINGS}) _){1,24}`);
const CONTRASTS = pattern(
  `^ (${SPANNING}|among|between)|${MANY}|different|differing|other|new|newer|unseen|successive|change+|differences|shifts|variations|every|both|^ (by|on) the? _{0,2} (vendor|manufacturer|strength|region|era)|calendar|alike|as well as|
  from _{1,8} to|<PROPN> , <PROPN>|(<ADJ>|<PROPN>|<NUM>|income|t) ,? and (<ADJ>|<PROPN>|<NUM>)|not (represented|seen|used) in|before , during and after`,
);
const OWN_SETS = pattern(
  '(training|development|derivation|validation|test|testing|internal|external) (and|cohort+|set+|population+|site+|center+)',
);
const FROM_ONE = pattern('^ from (one|_{1,4} to)');
const OVER_TIME = pattern(
  '(over|across) time|from one (year|season) to (another|the next)|(over|across) the ((subsequent|following|study) _?)? years (?!of follow)',
);

function buildReader(terms: [string, string][]): RangeReader {
  const anyAxis = terms.map(([, term]) => term).join('|');
  const namers: [string, Pattern][] = [...terms, ['population', PATIENT_GROUP] as const].map(([name, term]) => [
    name,
    pattern(`${term} (?=${VARIATION}? (,|and|or|nor|in|from|with|to|of|as|for|who|*ing|alike|.|$))`),
  ]);
  const rangeOf = (loose: boolean) => {
    const noun = `(${anyAxis}|${VAGUE_SETTING}${loose ? `|${VAGUE_DATA}|${PATIENT_GROUP}` : `|(?<=(any|arbitrary) _?|(is|are) (suitable|applicable) _ all) ${VAGUE_DATA}`}) ${VARIATION}? (?!<NOUN>)`;
    const lead = `(${SPANNING}|${WITHIN}|(?<=and _ _?|${DATA_NOUN}|*oscopes|<PROPN>) of (?=${COUNT}? ${WIDENING})) (which (?<=on which)|the|these|both|our|a|an|${WIDENING}){0,2}`;
    const next = `((,|and|or){1,2}|(in|from|with) (?=${WIDENING})) ${WIDENING}? ${QUALIFIER}{0,3} ${noun}`;
    const oneToAnother = `from one ${MODIFIER}? ${noun} (?=to (another|the next))|
      from ${QUALIFIER}{0,3} ${noun} to ${QUALIFIER}{0,3} ${noun}`;
    // A list may open with things that are no axis: "across sexes, ages and ethnicities".
    const list = `((in|among|for) (?=_{1,3} , _{1,3} ,? and)|${SPANNING} (whether _{1,4}? ${BE})?|to ${CHANGE_OF}) (${QUALIFIER}|${MANY}|,|and|or|of|from){0,12}?`;
    const phrase = `${lead} (${QUALIFIER} (and (?=${QUALIFIER}))?|(types|kinds) of){0,6}?`;
    return pattern(`${oneToAnother}|(${phrase}|${list}) ${noun} (${next}){0,4}`);
  };
  const [strict, loosely] = [rangeOf(false), rangeOf(true)];
  const compound = pattern(
    `(?<axis> ${anyAxis}) ${AGNOSTIC} (?!of)|cross (?<across> ${anyAxis})|(?=inter*) (?<across> ${anyAxis})`,
  );
  const toAxis = pattern(
    `(${SPANNING}|${WITHIN}|from) ((?!${ENDS_SETTINGS}) _){0,14}? (?<axis> ${anyAxis}) (?!*ed|specific|level|based)`,
  );
  const axesIn = ({ tokens }: Pick<Phrase, 'tokens'>) => {
    const named = namers.flatMap(([name, term]) => term.all(tokens).map((words) => ({ name, words })));
    return named.filter((axis) => named.find(({ words }) => words.last === axis.words.last) === axis);
  };
  return {
    rangesIn: (words, loose) => [
      ...(loose ? loosely : strict).all(words).map((match) => ({ ...match, axes: axesIn(match), ...breadthOf(match) })),
      ...OVER_TIME.all(words).map(
        (match): Range => ({ ...match, axes: [{ name: 'time', words: match }], breadth: 'one' }),
      ),
    ],
    contrastIn(words) {
      const match = toAxis.find(words);
      if (!match?.groups.axis) return undefined;
      const settings = SETTINGS.find(words.slice(words.indexOf(match.first)))?.tokens ?? [];
      if (!CONTRASTS.test(settings) || NAMES_SPLITS.test(settings) || OWN_SETS.test(settings)) return undefined;
      const axes = axesIn(match.groups.axis).slice(0, 1);
      return axes.length > 0 ? { ...match, axes, breadth: isPlural(match.last) ? 'several' : 'one' } : undefined;
    },
    bareAxesIn(words) {
      const axes = NAMES_SPLITS.test(words) ? [] : axesIn({ tokens: words });
      const end = Math.max(...axes.map((axis) => axis.words.last.index));
      const phrase = phraseOf(words.filter(({ index }) => index <= end));
      return phrase && { ...phrase, axes, breadth: phrase.tokens.some(({ tag }) => tag === 'PROPN') ? 'named' : 'one' };
    },
    compoundsIn: (words) =>
      compound.all(words).map((match) => {
        const term = match.groups.axis ?? match.groups.across ?? match;
        return { ...match, axes: axesIn(term), breadth: match.groups.axis ? 'many' : 'one' };
      }),
  };
}

function breadthOf({ tokens, last }: Match): Pick<Range, 'breadth' | 'count'> {
  const count = tokens.slice(1, 4).map(countOf).find(Boolean);
  if (NAMES_SPLITS.test(tokens)) return { breadth: 'named' };
  if (ALL.test(tokens)) return { breadth: 'all' };
  if (count && count > 1 && isPlural(last)) return { breadth: 'several', count };
  if (FROM_ONE.test(tokens)) return { breadth: 'several' };
  if (NAMES_THE_AXIS.test(tokens) && !isPlural(last)) return { breadth: 'one' };
  if (!IS_OPEN.test(tokens) || (IS_DEFINITE.test(tokens) && !isPlural(last))) return { breadth: 'named' };
  if (IS_MANY.test(tokens)) return { breadth: 'many' };
  return { breadth: isPlural(last) && !IS_DEFINITE.test(tokens) ? 'several' : 'one' };
}
