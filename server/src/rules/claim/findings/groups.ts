// Which group of people a sentence vouches for the model in.
import { qualifiersIn } from '../../../prose/assertions/figures/qualifiers';
import type { ReliabilityAssertion } from '../../../prose/assertions/finding-types';
import { before } from '../../../prose/grammar/neighbours';
import { pattern } from '../../../prose/grammar/pattern';
import { READERS } from '../../../prose/vocabulary/designs';
import { DIVISIONS, GROUPS, KIND_OF_CASE, KIND_OF_PEOPLE } from '../../../prose/vocabulary/groups';
import type { Scope, TestScope } from '../../../scope/types';
import type { ClaimInput } from '../../rule';
import { mentions, testsNamedIn } from '../named-tests';
import { isAccountedFor, isWholePopulation, mayBeEveryone } from './known-words';
import { tokensBefore } from './previous';
import { subgroupsIn } from './referents';

/** Early in the phrase, as "the detection of fractures in children" names a task. */
const GROUP = pattern(`(?<=^ ((?!of|from|to|for|which|<VERB>) _){0,4}) ${GROUPS} (?!analys*|analyz*|${READERS})`);
/** "For estimating the risk of sepsis in neonates" tells whom the model is for. */
const STATES_TASK = pattern('(for (the _? *ing|*ing)|to <VERB>) ((?!,|and|but) _){1,12} $');
const DIVIDES = pattern(DIVISIONS);
const IS_KIND_OF_CASE = pattern(KIND_OF_CASE);
const IS_KIND_OF_PEOPLE = pattern(KIND_OF_PEOPLE);
const POINTS_BACK = pattern(
  '^ ((this|that|these|those|such) (group|subgroup|patients|people|cases|participants)|them|whom) $',
);

/** The protocol's subgroups that it names, or that "this group" points back to. */
export function subgroupsMeant(
  { reach, group }: ReliabilityAssertion,
  tests: TestScope[],
  input: ClaimInput,
): string[] {
  const { reading, scope } = input;
  if (reach === 'every-subgroup') {
    const scored = tests.flatMap(({ figures }) => Object.keys(figures.subgroups ?? {}));
    const declared = scope.design.subgroups.map(({ name }) => name);
    return [...new Set([...declared, ...scored.filter((name) => !name.endsWith('-supported'))])];
  }
  const stretches = POINTS_BACK.test(group) ? [reading.tokens.slice(0, group[0]?.index), tokensBefore(input)] : [group];
  const named = stretches.map((tokens) => subgroupsIn(tokens, scope)).find((parts) => parts.length > 0) ?? [];
  return named.map(({ name }) => name);
}

/** Whether the group is only some of those who were studied, and not all of them by another name. */
export function singlesOut({ reach, group, setApart, clause }: ReliabilityAssertion, scope: Scope): boolean {
  if (reach !== 'group') return reach === 'every-subgroup';
  if (!setApart && group[0] && STATES_TASK.test(before(clause.words, group[0], 16))) return false;
  const groups = GROUP.all(group).map(({ first }) => first.normal);
  if (POINTS_BACK.test(group) || (groups.length === 1 && mayBeEveryone(groups[0] ?? '', scope))) return false;
  if (groups.some((word) => !isWholePopulation(word, scope))) return true;
  const unknown = [...qualifiersIn(group, []).values()].filter((each) => !isAccountedFor(each, scope, []));
  if (unknown.length === 0 || testsNamedIn(group, scope).length > 0) return false;
  if (DIVIDES.test(group)) return setApart || group.every(({ tag }) => tag !== 'NUM');
  const namesCovariate = scope.design.variables.covariates.some(
    ({ name, type }) =>
      type === 'categorical' &&
      scope.design.subgroups.every(({ where }) => !(name in where)) &&
      mentions(
        unknown.map(({ token }) => token),
        name,
      ),
  );
  const isNew = (axis: string) => scope.tests.some(({ changedAxes }) => changedAxes.some(({ name }) => name === axis));
  const isKind =
    IS_KIND_OF_CASE.test(group) || (IS_KIND_OF_PEOPLE.test(group) && !isNew('population') && !isNew('geography'));
  const isUndescribed = scope.tests.some(({ changedAxes }) =>
    changedAxes.some(({ name, to }) => name === 'population' && to.length === 0),
  );
  return (setApart || namesCovariate) && isKind && !isUndescribed;
}
