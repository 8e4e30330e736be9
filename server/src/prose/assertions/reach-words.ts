import { after, before } from '../grammar/neighbours';
import { type Phrase, pattern } from '../grammar/pattern';
import { isOnlyExamined } from '../grammar/stance';
import type { Clause } from '../reading';
import type { Range, ReachAssertion, Worded } from './wording-types';

export const reach = (said: Worded, generalises: boolean, range?: Range): ReachAssertion => ({
  ...said,
  kind: 'reach',
  generalises,
  range,
  span: range && range.span.end > said.span.end ? { start: said.span.start, end: range.span.end } : said.span,
});

export const SPANS_ALL = pattern('^ (across|regardless|irrespective)');

const BADLY = pattern(
  '^ (very|rather|only|<ADV>)? (poorly|badly|worse|less|differently|inconsistently|variably|moderately|modestly|partially|weakly|unevenly|difficult|hard|challenging|a challenge)',
);
const STRIVEN_FOR = pattern(`to (make|learn|build|obtain|produce|extract|create|develop|enable|keep|yield) _{0,4} $|
  ((development|creation) of|developing|building) _{0,3} $|prevent+ _{1,4} from $|(enforce+|impose+|encourage+) _? $|(leverage+|exploit+|harness+|inherit+) (the|its|their) _{0,3} $`);

/** "generalised poorly", "to make it robust": the word is there, and the claim is not. */
export const isDisclaimed = (clause: Clause, { first, last }: Phrase): boolean =>
  BADLY.test(after(clause.words, last)) ||
  STRIVEN_FOR.test(before(clause.words, first)) ||
  isOnlyExamined(clause, first);
