import type { Edit } from '../../../common/text';
import type { UseAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { headPhraseOf } from '../../../prose/grammar/subject';
import type { Reading } from '../../../prose/reading';
import { hasPluralSubject } from '../../../prose/rewriting/clauses';
import { hedgeVerb } from '../../../prose/rewriting/hedge';
import { removeEpithet } from '../../../prose/rewriting/lists';
import { softenProof } from '../../../prose/rewriting/proof';
import { insertAfter, replaceWords } from '../../../prose/rewriting/words';
import { ADVERB } from '../../../prose/vocabulary/function-words';
import { THE_MODEL } from '../../../prose/vocabulary/service';
import type { ClaimInput, Rewrite } from '../../rule';
import { withoutAnalysis } from './missing-analysis';
import { lastResort, offer, offerDisclaimer, offerHedge, offerScopedSentences } from './offers';

export function useRewrites(input: ClaimInput, said: UseAssertion): Rewrite[] {
  const { reading } = input;
  return [
    ...withoutAnalysis(reading, input.scope, said),
    ...offer('Say what must come first', urgeStudy(reading, said) ?? needsImpactStudy(reading, said)),
    ...offer('Drop the claim', said.clause.subjectWords.includes(said.phrase.first) && removeEpithet(reading, said)),
    ...offerHedge(reading, said),
    ...lastResort(offerDisclaimer(reading, said.clause)),
    ...offerScopedSentences(input),
  ];
}

const READY =
  pattern(`^ (is|are) ${ADVERB}{0,2} ready (for (immediate|direct)?|(?<passive> to be)|(?<active> to) (?!use (,|.|and)))|
  ^ (should|must) ${ADVERB}{0,2} (?<passive> be) (?=${ADVERB}? *ed)`);

const NAMES_USE = pattern('^ _{0,3} (use|uptake|rollout|*tion|*ment|*ing)');

/** "May be ready for routine use" still urges use, so it becomes "needs an impact study before routine use". */
function needsImpactStudy(reading: Reading, { clause }: UseAssertion): Edit[] | undefined {
  const ready = clause.verb && READY.find([clause.verb, ...after(clause.words, clause.verb)]);
  if (!ready) return undefined;
  const isMany = ready.first.normal === 'are' || (ready.first.normal !== 'is' && hasPluralSubject(clause));
  const [needs, it, is] = isMany ? ['need', 'they', 'are'] : ['needs', 'it', 'is'];
  const rest = ready.groups.passive
    ? ` ${it} ${is}`
    : ready.groups.active
      ? ` ${it} can`
      : NAMES_USE.test(after(clause.words, ready.last))
        ? ''
        : ' use in';
  // A second claim that shares the subject would hide behind the first one's new wording.
  const twin = reading.assertions.find((said) => said.kind === 'use' && said.clause.parent === clause)?.clause;
  const hedged = twin?.link === 'verb' && twin.stance !== 'hedged' ? hedgeVerb(reading, twin) : undefined;
  return [
    ...(hedged ?? softenProof(reading, clause)),
    ...replaceWords(reading, ready, `${needs} an impact study before${rest}`),
  ];
}

const RECOMMENDS = pattern(
  `(?<=recommend+|advocate+) (using|adopting|(the|its|their)? (routine|clinical){0,2} (use|adoption|implementation|deployment))`,
);
const RECOMMENDS_MODEL = pattern(`(?<=we ${ADVERB}?) (recommend|advocate) (?=it|${THE_MODEL})`);
const THAT_IT_BE = pattern('^ (?<that> that) _{1,12}? (?<be> should? be)');
const SHOULD_USE = pattern('should now? (?=use|apply|adopt|rely)');

/** "We recommend using it" becomes "We recommend an impact study before using it". */
function urgeStudy(reading: Reading, { clause }: UseAssertion): Edit[] | undefined {
  const { that, be } = THAT_IT_BE.find(clause.words)?.groups ?? {};
  if (that && be && /^(recommend|advise|urge|propose)$/.test(clause.parent?.words.at(-1)?.normal ?? '')) {
    const isMany = isPlural(headPhraseOf(before(clause.words, be.first).slice(1)).at(-1) ?? be.first);
    return [
      ...replaceWords(reading, that, 'an impact study before'),
      ...replaceWords(reading, be, isMany ? 'are' : 'is'),
    ];
  }
  const should = SHOULD_USE.find(clause.words);
  if (should) return replaceWords(reading, should, 'should await an impact study before they');
  const urged = RECOMMENDS.find(clause.words);
  const verb = urged && reading.tokens[urged.first.index - 1];
  if (verb) return insertAfter(verb, 'an impact study before');
  const bare = RECOMMENDS_MODEL.find(clause.words);
  return bare && insertAfter(bare.last, 'an impact study before using');
}
