import { test } from 'vitest';
import { rangeOnlySupport } from '../../../server/src/rules/claim/range-only-support';
import { claimChecker } from './checker';
import { computedScope, TYPED } from './findings-studies';

const check = claimChecker(rangeOnlySupport, TYPED);

test('drops an inference from ranges or balance', () => {
  check('Each predictor lay within its training range, so [|no extrapolation was needed|].', {
    fixed: 'Each predictor lay within its training range, which does not by itself show joint support.',
  });
  check('Because all SMDs were below 0.1, the model [|is applicable|] here.', {
    fixed: 'All SMDs were below 0.1, which does not by itself show joint support.',
  });
  check('Each predictor lay within its training range, so [|no forecast involved extrapolation|].');
  check('The covariates were well balanced, indicating [|adequate overlap|].');
});

test.each([
  'Each predictor lay within its training range.',
  'Predictors lay within their training ranges, but this does not show that the model is supported.',
  'Covariate support was adequate.',
  'This work was supported by a grant.',
  'Predictors were within range and the joint check showed adequate support.',
])('leaves alone: %s', (sentence) => check(sentence));

test('reports the joint check against a bare assertion', async () => {
  const computed = claimChecker(rangeOnlySupport, await computedScope());
  computed('[|Covariate support was adequate|].', {
    message: 'found 22 of 100 subjects',
    fixed: 'In the test, 22 of 100 subjects (22%) had combinations of covariates that were rare in development.',
  });
  computed('Survival curves were not extrapolated.');
  computed('Covariate support was adequate for most patients.');
});

test('denies an inference that the overlap is said to prove', () => {
  claimChecker(rangeOnlySupport, 'title: A\ntests: {a: {type: external}}')(
    'The overlap of the covariates proves that all patients fell [|inside the training domain|].',
    { fixed: 'The overlap of the covariates does not establish that all patients fell inside the training domain.' },
  );
});
