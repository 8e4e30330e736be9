// Makes what an analysis showed into what it is for.
import type { Edit } from '../../common/text';
import { after } from '../grammar/neighbours';
import { type Match, pattern } from '../grammar/pattern';
import { baseOf } from '../grammar/verbs';
import type { Clause, Reading, Token } from '../reading';
import { ADVERB, MODIFIER } from '../vocabulary/function-words';
import { ANY_PRAISE, PRAISE, SHOWING_VERB } from '../vocabulary/merit';
import { underQuestion } from './question';
import { only, replaceWords, together } from './words';

const REPORTS = pattern(
  `^ (both|all)? ${ADVERB}{0,2} (has|have)? ${ADVERB}? (?!with|have+) (${SHOWING_VERB}|manifest+|imply+|denote+|depict+|find+) (the (point|view|idea))? (?<that> that)?`,
);

/** `opening` ends in "to", and `verb` overrides the one that follows it. */
export function asPurpose(reading: Reading, clause: Clause, opening: string, verb?: string): Edit[] | undefined {
  const subject = clause.subjectWords.at(-1);
  const predicate = subject && after(reading.tokens, subject, 30).filter(({ aside }) => !aside);
  const report = predicate && !clause.passive ? REPORTS.find(predicate) : undefined;
  const aim = report && aimOf(reading, report);
  const twins = reading.clauses
    .filter(({ parent, link, tense }) => parent === clause && link === 'verb' && tense === clause.tense)
    .map((twin) => {
      const base = twin.verb && baseOf(twin.verb);
      return twin.verb && base ? replaceWords(reading, only(twin.verb), base) : undefined;
    });
  if (!report || !aim || !twins.every((edits) => edits !== undefined)) return undefined;
  const words = [opening, verb ?? aim.verb, aim.rest].filter(Boolean).join(' ');
  const reworded = replaceWords(reading, { first: report.first, last: aim.last }, words);
  return together([...reworded, ...twins.flat()], underQuestion(reading, clause));
}

const PRAISED = pattern(
  `^ (a|an|(?<definite> the))? ${ADVERB}? ${PRAISE} ((degree|level) of)? (?!and|,|_{0,12} (than|compared|and (a|an)? ${ANY_PRAISE})) (?=${MODIFIER})`,
);
const OMITS_THAT = pattern(
  '^ ((?!,|and|that|which|when|if|where|while|to (be|have)) _){1,10} (<AUX>|had|showed|performed|provided|owned|possessed|fitted|agreed)',
);
const TO_BE = pattern('^ _{1,6} to (be|have)');
const OF_SOMETHING = pattern(`^ (${MODIFIER}{1,4} of|match|fit between)`);

const OPENS_FINDING = pattern('^ (?!no|little|minor|minimal|negligible) (<DET>|its|their|<ADJ>|more|<PROPN>|<MODEL>)');

/** The words that take the place of "showed", up to `last`. They take no praise for granted. */
function aimOf(reading: Reading, report: Match): { verb: string; rest?: string; last: Token } | undefined {
  const rest = after(reading.tokens, report.last, 20);
  if (report.groups.that || OMITS_THAT.test(rest)) return { verb: 'show', rest: 'whether', last: report.last };
  const praise = PRAISED.find(rest);
  const verb = TO_BE.test(rest) ? 'show' : 'establish';
  if (!praise) return OPENS_FINDING.test(rest) ? { verb, last: report.last } : undefined;
  const isDefinite = praise.groups.definite || OF_SOMETHING.test(after(reading.tokens, praise.last));
  return { verb: 'assess', rest: isDefinite ? 'the' : undefined, last: praise.last };
}
