import type { ClauseShape, Link, Token } from '../reading';
import { BE, FINITE_AUXILIARY, MODIFIER, REPORTING_VERB } from '../vocabulary/function-words';
import { ONE_TIME } from '../vocabulary/stances';
import { RESULT_NOUN } from '../vocabulary/subjects';
import {
  isCoordinator,
  isFalseVerb,
  isRelative,
  isSubordinator,
  LONGEST_SUBJECT,
  opensSubject,
  verbAhead,
} from './main-verb';
import { pattern, phraseOf, wordSet } from './pattern';
import { formOf, isAuxiliary, isFiniteAt, isPreposition, joinsAdverbs, knownVerb, pastAdverbs } from './verbs';

const isWhomOrWhich = wordSet('whom which');
const leadsToThat = wordSet(`${REPORTING_VERB} ${BE}`);
const opensScene = wordSet('as since when where');
const isShowing = wordSet('show+ demonstrate+');
const isFalseParticiple = wordSet('including using according regarding following ranging comprising training testing');

/** "Our results suggest the score can…" */
const OMITS_THAT = pattern(
  `^ (suggest+|show+|indicate+|demonstrate+|believe|conclude) (the|our|this|it) (${MODIFIER}|tuning|for){0,9} ${FINITE_AUXILIARY}`,
);
/** "Plots showed this, decision curves showed that, and…" */
const LISTED_REPORT = pattern(
  `^ ${MODIFIER}{0,3} ${RESULT_NOUN} (showed|demonstrated|indicated|confirmed|revealed|suggested)`,
);
const IT_WAS_FOUND = pattern('^ it (was|is) (found|shown|observed|concluded) $');
const IT_IS_CLEAR = pattern('it (is|was|can be) _{1,2} from _{1,5} $');
/** "…, as it spares the nurses" */
const GIVES_REASON = pattern('^ , (as|since) (it|they)');
const COUNTS_TIMES = pattern(ONE_TIME);

interface Opening {
  start: number;
  link: Link;
  verb?: Token;
  /** A relative clause inside the subject takes the next verb for itself. */
  relativeOpen?: boolean;
}

/** Cuts a sentence into clauses, in one pass. A conjunction or comma opens the clause that follows it. */
export function splitClauses(tokens: Token[]): ClauseShape[] {
  const words = tokens.filter((token) => !token.aside);
  let current = openingOn(words[0], 0);
  const openings = [current];
  for (const [index, word] of words.entries()) {
    const opening = index > current.start && !word.hyphenated && openingAt(words, index, current);
    if (opening) {
      current = opening;
      openings.push(opening);
    } else if (!current.verb && isRelative(word) && !isOpener(words, index, current)) current.relativeOpen = true;
    else if (!current.verb && isFiniteAt(words, index) && !isFalseVerb(words, index, current.start)) {
      if (current.relativeOpen) current.relativeOpen = false;
      else current.verb = word;
    }
  }
  return openings.flatMap(({ start, link, verb }, place) => {
    const next = openings[place + 1];
    const own = phraseOf(tokens.slice(place === 0 ? 0 : words[start]?.index, next && words[next.start]?.index));
    return own ? { span: own.span, tokens: own.tokens, words: words.slice(start, next?.start), link, verb } : [];
  });
}

/** The "that" of ", so that" and the "which" of ", in which" open the clause itself. */
const isOpener = (words: Token[], index: number, { start }: Opening) =>
  index <=
  start + (words[start]?.normal === ',' && !/^(NOUN|PROPN|PRON|DET)$/.test(words[start + 1]?.tag ?? '') ? 2 : 1);

const openingOn = (first: Token | undefined, start: number): Opening => ({
  start,
  link: isSubordinator(first) ? 'subordinate' : 'main',
});

/** The main clause of "To fill this gap, a score that…" starts at the comma, however far off its verb is. */
function endsPreface(words: Token[], comma: number): boolean {
  if (verbAhead(words, comma + 1)) return true;
  const next = words[comma + 1];
  return (opensSubject(next) || isPreposition(next)) && words.some((_, at) => at > comma && isFiniteAt(words, at));
}

function openingAt(words: Token[], start: number, current: Opening): Opening | undefined {
  const word = words[start];
  if (word?.normal === ';' || word?.normal === ':') {
    // After a colon, a phrase with no verb of its own spells out what came before.
    return word.normal === ';' || !current.verb || verbAhead(words, start + 1) ? { start, link: 'main' } : undefined;
  }
  if (word?.normal === 'that' && (leadsToThat(words[start - 1]) || IT_IS_CLEAR.test(words.slice(current.start, start))))
    return { start, link: 'complement' };
  if (opensSubject(word) && IT_WAS_FOUND.test(words.slice(current.start, start))) return { start, link: 'complement' };
  if (word?.normal === 'how' && isShowing(words[start - 1]) && opensSubject(words[start + 1]))
    return { start, link: 'complement' };
  if (
    current.verb &&
    current.verb === words[start - 1] &&
    OMITS_THAT.test(words.slice(start - 1, start + LONGEST_SUBJECT))
  )
    return { start, link: 'complement' };
  const fronted = current.link === 'subordinate' || words[current.start]?.normal === 'to';
  const comma = word?.normal === ',';
  if (!current.verb) {
    const opensMain = comma
      ? endsPreface(words, start)
      : word?.normal === 'we' && words[current.start]?.normal === 'to';
    return fronted && opensMain ? { start, link: 'main' } : undefined;
  }
  if (!word || word.index <= current.verb.index || (!comma && words[start - 1]?.normal === ',')) return undefined;

  const at = comma ? start + 1 : start;
  const marker = words[at];
  if (joinsAdverbs(words, at) || marker?.normal === 'wherever') return undefined;
  if (/^(not yet|of whether)$/.test(`${words[at - 1]?.normal} ${marker?.normal}`)) return undefined;
  if (comma && /^where(in|by)?$/.test(marker?.normal ?? '') && verbAhead(words, at + 1))
    return { start, link: 'complement' };
  if (GIVES_REASON.test(words.slice(start, start + 3))) return { start, link: 'complement' };
  if (marker?.normal === 'whose' && verbAhead(words, at + 1)) return { start, link: 'complement' };
  if (isPreposition(marker) && isWhomOrWhich(words[at + 1]) && verbAhead(words, at + 2))
    return { start, link: 'complement' };
  if (marker?.normal === 'so' && words[at + 1]?.normal === 'that') return { start, link: 'complement' };
  const coordinated = isCoordinator(marker);
  if (coordinated && words[at + 1]?.normal === 'that' && opensSubject(words[at + 2]))
    return { start, link: 'complement' };
  const subordinated = isSubordinator(marker) && !COUNTS_TIMES.test(words.slice(at, at + 2));
  const nextAt = pastAdverbs(words, coordinated || subordinated || isRelative(marker) ? at + 1 : at, 1);
  const next = words[nextAt];
  const verb =
    next && (isAuxiliary(next) || (next.tag === 'VERB' && !words[nextAt + 1]?.hyphenated)) ? next : undefined;
  // In "similar to that seen at home", the "that" is a pronoun.
  if (marker?.normal === 'that' && isPreposition(words[at - 1]) && !isAuxiliary(next)) return undefined;
  if (isRelative(marker)) return verb && { start, link: 'relative', verb };
  if (!comma && !coordinated && !subordinated && marker?.normal !== 'thereby') return undefined;
  if (verb && formOf(verb) === 'ing') {
    const continues = !coordinated || current.link === 'participle';
    return continues && !isFalseParticiple(verb) ? { start, link: 'participle', verb } : undefined;
  }
  if (subordinated) return { start, link: 'subordinate' };
  if (verb && (isAuxiliary(verb) || knownVerb(verb) || coordinated) && !opensNounPhrase(words, nextAt)) {
    return { start, link: 'verb', verb };
  }
  const setsScene = comma && opensScene(words[current.link === 'relative' ? 0 : current.start]);
  const isListed = comma && LISTED_REPORT.test(words.slice(at, at + LONGEST_SUBJECT));
  const mayOpen =
    (coordinated && (comma || marker?.normal !== 'and')) || fronted || setsScene || isListed || opensSubject(next);
  // "between men and women and can…": no subject ends in "and".
  const following = (mayOpen || coordinated) && verbAhead(words, nextAt);
  if (following && isCoordinator(words[pastAdverbs(words, words.indexOf(following) - 1, -1)])) return undefined;
  return following && (mayOpen || isAuxiliary(following) || knownVerb(following)) ? { start, link: 'main' } : undefined;
}

/** "predicted and observed risks", and "…, compared with". */
function opensNounPhrase(words: Token[], index: number): boolean {
  const word = words[index]?.normal ?? '';
  return /^(observed|predicted|estimated|compared|based|followed|combined|derived|collected)$/.test(word);
}
