// Gives a bare "validated" its design, or takes the word away where the design cannot be told.
import type { Edit } from '../../../common/text';
import type { ValidatedAssertion } from '../../../prose/assertions/wording-types';
import { formsOf } from '../../../prose/grammar/inflection';
import { after, before } from '../../../prose/grammar/neighbours';
import { type Match, pattern } from '../../../prose/grammar/pattern';
import { headPhraseOf } from '../../../prose/grammar/subject';
import { formOf } from '../../../prose/grammar/verbs';
import type { Reading } from '../../../prose/reading';
import { removeEpithet } from '../../../prose/rewriting/lists';
import { asOutstanding } from '../../../prose/rewriting/outstanding';
import { insertAfter, insertBefore, removeWords, replaceWords } from '../../../prose/rewriting/words';
import { DATA_NOUN } from '../../../prose/vocabulary/designs';
import { COUNT, MODIFIER } from '../../../prose/vocabulary/function-words';
import { ANY_PRAISE, PERFORMANCE } from '../../../prose/vocabulary/merit';
import type { TestScope } from '../../../scope/types';
import { placePhrase, testName } from '../../../scope/wording';
import type { ClaimInput, Rewrite } from '../../rule';
import { lacksNetBenefit } from './lacking';
import { assessedAt, offer, offerScopedSentences, testedInFull, testsToCite } from './offers';
import { isOneSource } from './sites';
import { BUILT_TOO, givesFigure, givesFinding, namesSource } from './ties';

const NAMES_ITS_DATA = pattern(
  `^ (on|in (?!this)|using|by|via|with|through|against|across|for _{0,2} <NUM>)|on <NUM>|(?<!based) (on|in|using|with|from) _{0,5} (${DATA_NOUN}|<NUM> <NOUN>) (?!with)`,
);
const SAYS_BY_WHAT = pattern(
  '^ (independently|by|via|through|using|with|against|on (?!<NUM> (?!datasets|cohorts|benchmarks|databases))|, and <VERB> (by|using|with|on))',
);

const OBJECT_ON = pattern(
  '^ (it|them|(?!and|,) _|(the|our|this) ((?!,|and|for|to) _){1,4}) (?<!based) (on|against|through|via|across)',
);
/** In "was validated and reviewed at Hull", both were done there. */
const SHARES_ENDING = pattern('^ and (<ADV>|<ADJ>)? *ed');

const USED_TO = pattern(
  '(was|were) <ADV>? (used|adopted|employed) to ((train|develop|build|derive) (,|and))? <ADV>? $',
);
const ENDS_THERE = pattern('^ (.|;|and|but|$)');
const INFINITIVE_FOLLOWS = pattern('^ to (be|have|hold|show|achieve|outperform|perform|possess)');

export function validatedRewrites(input: ClaimInput, said: ValidatedAssertion): Rewrite[] {
  const { reading, scope } = input;
  const rest = after(reading.tokens, said.phrase.last, 30);
  const lead = before(reading.tokens, said.phrase.first, 30);
  const done = testsToCite(input).filter(({ planned, test }) => !planned && test.type !== 'unknown');
  const named = done.flatMap((test) => offer(`Name the design of ${testName(test)}`, nameDesign(reading, said, test)));
  const neutral = offer('Say only that it was evaluated', neutralWording(reading, said));
  // Where the sentence says which data were used, only the author knows which test those belong to.
  const allInternal = scope.tests.every(({ test }) => test.type === 'internal');
  const namesData = SAYS_BY_WHAT.test(rest) || namesSource(rest) || (!allInternal && NAMES_ITS_DATA.test(rest));
  const tiedToData =
    (said.role === 'verb' && (ENDS_THERE.test(rest) ? SHARES_ENDING.test(rest) && namesSource(rest) : namesData)) ||
    (said.role === 'verb' && !BUILT_TOO.test(lead) && OBJECT_ON.test(rest)) ||
    USED_TO.test(lead) ||
    (namesSource(lead) && !(allInternal && BUILT_TOO.test(lead))) ||
    (!allInternal && givesFinding(reading)) ||
    givesFigure(reading);
  const isAboutMerit =
    (said.clause.topic === 'results' && said.role === 'verb' && !ENDS_THERE.test(rest)) ||
    isEvidence(said) ||
    INFINITIVE_FOLLOWS.test(rest) ||
    !said.phrase.first.normal.startsWith('valid');
  const repeats = FOLLOWS_SYNONYM.test(lead);
  const reworded = tiedToData || (isAboutMerit && !repeats) ? [...neutral, ...named] : [...named, ...neutral];
  const nothingDone = scope.tests.length > 0 && scope.tests.every(({ planned }) => planned);
  return [...(nothingDone ? [] : [...deferring(input, said), ...reworded]), ...offerScopedSentences(input)];
}

const BY_DECISION_CURVE = pattern(
  '^ (by|with|using|through|via) (a|the)? (decision curve+ (analysis|analyses)?|dca) .? $',
);
const IN_PLACES = pattern(
  `^ _{0,3} (on|in|using|with|across) (?!one) ${COUNT} ${MODIFIER}{0,2} (cohorts|populations) (from|in) the? <PROPN> _? (,|and)`,
);

/** "Evaluated" would still report an analysis or cohorts that the study lacks. */
function deferring({ reading, scope }: ClaimInput, { clause, phrase, role }: ValidatedAssertion): Rewrite[] {
  const rest = after(reading.tokens, phrase.last, 30).filter(({ aside }) => !aside);
  const isLacking = BY_DECISION_CURVE.test(rest) ? lacksNetBenefit(scope) : IN_PLACES.test(rest) && isOneSource(scope);
  const edits = role === 'verb' && isLacking && !givesFigure(reading) && asOutstanding(reading, clause);
  return offer('Say that it remains to be done', edits);
}

const PASSIVE_FOLLOWS = pattern(
  '^ and (its _)? <ADV>? (tested|evaluated|assessed|compared|deployed|applied|used|verified|optimized|implemented|calibrated)',
);
const FOLLOWS_SYNONYM = pattern('(evaluated|assessed|tested|verified) and $');
const IS_MEASURE = pattern(`${PERFORMANCE} $`);
const BOAST = pattern(
  '(successfully|rigorously|extensively|thoroughly|well|fully|comprehensively|robustly|clinically|newly|statistically|carefully|strictly|systematically) $',
);

function nameDesign(
  reading: Reading,
  { phrase, role, clause }: ValidatedAssertion,
  test: TestScope,
): Edit[] | undefined {
  const { type } = test.test;
  const rest = after(reading.tokens, phrase.last);
  const lead = before(clause.words, phrase.first);
  const boast = BOAST.find(lead);
  if (role === 'verb' && clause.passive && ENDS_THERE.test(rest) && !PASSIVE_FOLLOWS.test(rest)) {
    const opening = boast ?? FOLLOWS_SYNONYM.find(before(reading.tokens, phrase.first)) ?? phrase;
    // A place says as much as "externally", which reads badly after another adverb.
    const isCrowded = before(clause.words, opening.first).at(-1)?.normal.endsWith('ly');
    const verb = isCrowded && placePhrase(test) && test.evaluation !== 'in-sample' ? 'tested' : undefined;
    const tested = IS_MEASURE.test(headPhraseOf(clause.subjectWords)) ? assessedAt(test) : testedInFull(test, verb);
    return replaceWords(reading, { first: opening.first, last: phrase.last }, tested);
  }
  // The short forms have no room to own up to an adaptation or an in-sample score.
  if (test.adaptation === 'adapted' || test.evaluation === 'in-sample' || !phrase.first.normal.startsWith('valid'))
    return undefined;
  if (role === 'noun') return insertBefore(reading, phrase.first, type);
  if (boast) return replaceWords(reading, { first: boast.first, last: phrase.last }, `${type}ly ${phrase.first.text}`);
  const crowded = role === 'verb' && (phrase.first.index === 0 || (clause.passive && lead.at(-1)?.tag === 'ADV'));
  return crowded ? insertAfter(phrase.last, `${type}ly`) : insertBefore(reading, phrase.first, `${type}ly`);
}

/** "These experiments validate the method". */
const isEvidence = ({ clause, role, phrase }: ValidatedAssertion) =>
  role === 'verb' &&
  phrase.first === clause.verb &&
  !clause.passive &&
  (clause.link === 'relative' ||
    ((clause.topic === 'results' || IS_PLOT.test(clause.subjectWords)) && clause.link !== 'verb'));
const IS_PLOT = pattern('(curve+|plot+) $');

function neutralWording(reading: Reading, said: ValidatedAssertion): Edit[] | undefined {
  const { phrase, role, clause } = said;
  if (role === 'adjective') return givesFigure(reading) ? removeEpithet(reading, said) : undefined;
  if (role === 'noun') return replaceWords(reading, phrase, 'evaluation');
  if (INFINITIVE_FOLLOWS.test(after(reading.tokens, phrase.last))) return replaceWords(reading, phrase, 'found');
  const repeated = AMONG_SYNONYMS.all(reading.tokens).find(({ tokens }) => tokens.includes(phrase.first));
  if (repeated) return withoutRepeat(repeated);
  const synonym = FOLLOWS_SYNONYM.find(before(reading.tokens, phrase.first));
  if (synonym)
    return replaceWords(
      reading,
      { first: synonym.first, last: phrase.last },
      synonym.first.normal.replace('verified', 'evaluated'),
    );
  const verbs = SAYS_WHY.test(reading.tokens) ? ['test', 'examine'] : ['evaluate', 'assess', 'test'];
  const unused = verbs.find((verb) => !reading.text.includes(verb.slice(0, 6))) ?? 'evaluate';
  const verb = isEvidence(said) ? 'support' : unused;
  const boast = BOAST.find(before(clause.words, phrase.first));
  // "Its good accuracy was evaluated" would take the result for granted.
  const praise = clause.passive ? PRAISED_MEASURE.find(clause.subjectWords) : undefined;
  const first = (boast && /^(well|successfully)$/.test(boast.first.normal) ? boast : phrase).first;
  return [
    ...(praise ? removeWords(reading, praise) : []),
    ...replaceWords(reading, { first, last: phrase.last }, formsOf(verb)[formOf(phrase.first)]),
  ];
}

const AMONG_SYNONYMS = pattern(
  '(?<=<VERB>) , ((?<kept> tested|evaluated) ,? and validated|validated ,? and (?<kept> tested|evaluated))',
);

/** "built, validated and tested" becomes "built and tested". */
const withoutRepeat = ({ span, groups }: Match): Edit[] => [{ span, newText: ` and ${groups.kept?.first.text}` }];

const SAYS_WHY = pattern('to (assess|evaluate)');
const PRAISED_MEASURE = pattern(`(?<=^ (the|its|their)) ${ANY_PRAISE} (?=<ADJ>? ${PERFORMANCE})`);
