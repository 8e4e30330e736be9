import type { Edit } from '../../common/text';
import type { Worded } from '../assertions/wording-types';
import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import type { Clause, Reading } from '../reading';
import { ADVERB, LINKING_VERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE } from '../vocabulary/merit';
import { holdsFacts, removeWords, replaceWords, type Words } from './words';

const ITEM = `(${MODIFIER}|${ADVERB}){1,4}`;
const OWN_MODIFIERS = `(?<own> (<ADJ>|${ADVERB}){0,2})`;
const LAST_OF_MANY = pattern(`${MODIFIER} (?<comma> ,) ${ITEM} (?<joiner> ,? and) ${OWN_MODIFIERS} $`);
const LAST_OF_TWO = pattern(`(?<!both _{0,3}) ${MODIFIER} (?<joiner> and|,) ${OWN_MODIFIERS} $`);
const NEXT_ITEM = pattern(`^ (?<joiner> and|,) (?=${MODIFIER})`);
const SECOND_OF_BOTH = pattern(`(?<both> both) (the|its)? ${ITEM} (?<joiner> and) (the|its)? ${OWN_MODIFIERS} $`);
const ONE_MORE = pattern(`^ , ${ITEM} (?<serial> ,)? and`);
const ADJECTIVES = pattern('<ADV>? <ADJ>{1,2} $');
const RESPECTIVELY = pattern('respectively');
export const OPENING_PRAISE = pattern(`^ <ADV>? ${ANY_PRAISE}`);
const IS = pattern('is $');
const NEXT_IS_VERB = pattern('^ and (?!<ADJ>) *s');
const BEFORE_LAST = pattern('^ ,? and');

/** Takes one item out of "a, b and c", and mends the commas. Nothing where the words are no item of a list. */
export function removeListItem(
  reading: Reading,
  clause: Clause,
  item: Phrase,
  kind: 'noun' | 'modifier',
): Edit[] | undefined {
  const [lead, rest] = [before(clause.words, item.first), after(clause.words, item.last)];
  const alike = (token = item.last) => (token.tag === 'ADJ') === (kind === 'modifier');
  const follows = reading.tokens[item.last.index + 1];
  // "Respectively" pairs each item with something else.
  if (follows?.aside || (kind === 'noun' && RESPECTIVELY.test(after(clause.words, item.last, 8)))) return undefined;

  const pair = SECOND_OF_BOTH.find(lead)?.groups;
  if (pair?.both && pair.joiner)
    return [...removeWords(reading, pair.both), ...removeWords(reading, { first: pair.joiner.first, last: item.last })];

  const { comma, joiner } = (LAST_OF_MANY.find(lead) ?? LAST_OF_TWO.find(lead))?.groups ?? {};
  // Both compounds of "cross-site and cross-vendor stability" describe the one noun.
  if (joiner && kind === 'noun' && item.tokens[1]?.hyphenated && before(clause.words, joiner.first).at(-1)?.hyphenated)
    return undefined;
  if (joiner && alike(before(clause.words, joiner.first).at(-1))) {
    const cut = { first: joiner.first, last: item.last };
    if (holdsFacts(reading, { start: cut.first.start, end: cut.last.end })) return undefined;
    const serial = joiner.last.normal === ',' && follows?.normal === ',' && BEFORE_LAST.test(rest);
    if (serial) return removeWords(reading, { first: joiner.first, last: follows });
    return [...(comma ? [{ span: comma.span, newText: ' and' }] : []), ...removeWords(reading, cut)];
  }
  const next = NEXT_ITEM.find(rest)?.groups.joiner;
  const second = ONE_MORE.find(rest);
  // In "is well calibrated and outputs curves", the next item is a verb, so "is" goes too.
  const link = kind === 'modifier' && NEXT_IS_VERB.test(rest) ? IS.find(lead) : undefined;
  if (link && next) return removeWords(reading, { first: link.first, last: next.last });
  if (!next || holdsFacts(reading, item.span) || (next.first.normal === ',' && !second && kind === 'noun'))
    return undefined;
  const serial = second?.groups.serial;
  // Its adjective goes too where the next item has one of its own, and else passes to that item.
  const nextIsDescribed = reading.tokens[next.last.index + 1]?.tag === 'ADJ';
  const own = kind === 'noun' && nextIsDescribed ? ADJECTIVES.find(lead) : undefined;
  const shared = kind === 'noun' && !nextIsDescribed ? OPENING_PRAISE.find(item.tokens)?.tokens.length : 0;
  return [
    ...removeWords(reading, { first: own?.first ?? item.tokens[shared ?? 0] ?? item.first, last: next.last }),
    ...(serial ? replaceWords(reading, serial, '') : []),
  ];
}

const FIRST_OF_PAIR = pattern('(classification|discrimination|discriminative|predictive|diagnostic) (?<joiner> and) $');

/** "good classification and calibration performance" keeps the noun that both share. */
export function removeSecondModifier(reading: Reading, { clause, phrase }: Worded): Edit[] | undefined {
  const joiner = FIRST_OF_PAIR.find(before(clause.words, phrase.first))?.groups.joiner;
  const sharesNoun = /^(performance|ability|capability|power)/.test(
    reading.tokens[phrase.first.index + 1]?.normal ?? '',
  );
  return joiner && sharesNoun ? removeWords(reading, { first: joiner.first, last: phrase.first }) : undefined;
}

/** What leads up to the last item of a list. */
export const LAST_JOINER = '(?<!both _{0,12}) (?<joiner> ,? (and|but|(together|along)? with|as well as)) (a|an|the)?';
const JOINS_LAST = pattern(`${LAST_JOINER} ${ADVERB}? ${ANY_PRAISE}? (overall|net|clinical){0,2} $`);
const OWN_ENDING = pattern(`^ ((in|on|at|across) ((?!and|but|,|;|which|that) _){1,6})? (?=.? $)`);
const ITEM_BEFORE = pattern(`(?<comma> ,) (a|an|the)? ${ANY_PRAISE} ${MODIFIER}{1,3} $`);

export interface LastItem {
  joiner: Phrase;
  /** From the joiner to the end of the sentence. Nothing where other words follow that may belong to every item. */
  whole?: Words;
}

/** The last object of a verb that has others: "…had an AUROC of 0.8 and good calibration in both sets". */
export function lastItemOf(reading: Reading, { clause, phrase, role }: Worded): LastItem | undefined {
  const joiner = JOINS_LAST.find(before(clause.tokens, phrase.first, 24))?.groups.joiner;
  const { verb, link } = clause;
  if (role !== 'noun' || !joiner || !verb || joiner.first.index < verb.index + 2 || !/^(main|verb)$/.test(link))
    return undefined;
  const rest = after(reading.tokens, phrase.last, 40);
  if (rest.some(({ normal, aside }) => !aside && /^(and|but|,|;|than|compared|respectively)$/.test(normal)))
    return undefined;
  const last = OWN_ENDING.test(rest) ? (rest.findLast(({ normal }) => normal !== '.') ?? phrase.last) : undefined;
  return { joiner, whole: last && { first: joiner.first, last } };
}

/** Ends the sentence before its last item. */
export function removeLastItem(reading: Reading, said: Worded): Edit[] | undefined {
  const { joiner, whole } = lastItemOf(reading, said) ?? {};
  if (!joiner || !whole || holdsFacts(reading, { start: whole.first.start, end: whole.last.end })) return undefined;
  const lead = before(said.clause.words, joiner.first, 40);
  // "good accuracy and calibration in women" would lose the women.
  const sharesEnding = whole.last !== said.phrase.last && !holdsFacts(reading, said.clause.span);
  if (sharesEnding || whole.first.index < reading.tokens.length / 2) return undefined;
  const comma = joiner.last.normal === 'and' ? ITEM_BEFORE.find(lead)?.groups.comma : undefined;
  const isPair = lead.filter(({ normal }) => normal === ',').length === 1;
  return [
    ...(comma ? [{ span: comma.span, newText: isPair ? ' and' : ', and' }] : []),
    { span: { start: reading.tokens[whole.first.index - 1]?.end ?? 0, end: whole.last.end }, newText: '' },
  ];
}

const DESCRIBES_NOUN = pattern(`^ (?!calibration) ${MODIFIER}`);
const STILL_DESCRIBED = pattern('^ (and|,)? <ADJ>');
const DEGREE = pattern('(highly|fully|truly|broadly|widely) $');
const COMPARED = pattern('(more|most|less) $');
const IS_A = pattern(`${LINKING_VERB} (a|an) ${ADVERB}? $`);
const ENDS_SOON = pattern('^ _ .? $');

/** "a generalisable score" becomes "a score". */
export function removeEpithet(reading: Reading, { clause, phrase, role }: Worded): Edit[] | undefined {
  const [lead, rest] = [before(clause.words, phrase.first), after(clause.words, phrase.last)];
  // "is a generalisable model" and "gives generalisable results" would be left saying nothing.
  if (
    role !== 'adjective' ||
    COMPARED.test(lead) ||
    (lead.at(-1)?.tag === 'VERB' && !STILL_DESCRIBED.test(rest)) ||
    !DESCRIBES_NOUN.test(rest) ||
    (IS_A.test(lead) && ENDS_SOON.test(rest))
  )
    return undefined;
  const first = (phrase.first.hyphenated ? lead.at(-1) : DEGREE.find(lead)?.first) ?? phrase.first;
  const [earlier, comma] = before(reading.tokens, first, 2);
  const endsList = comma?.normal === ',' && (earlier?.aside || earlier?.tag === 'ADJ') && !STILL_DESCRIBED.test(rest);
  return (
    removeListItem(reading, clause, phrase, 'modifier') ??
    removeWords(reading, { first: endsList ? comma : first, last: phrase.last })
  );
}
