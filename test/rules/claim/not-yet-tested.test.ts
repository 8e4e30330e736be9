import { test } from 'vitest';
import { notYetTested } from '../../../server/src/rules/claim/not-yet-tested';
import { claimChecker } from './checker';
import { atLeeds, SPLIT_AND_LEEDS } from './studies';

const check = claimChecker(notYetTested, atLeeds({ status: 'planned' }));

test('words a planned test as a plan', () => {
  check('FallNet has been [|tested|] at Leeds.', {
    message: 'the planned external test "north"',
    fixed: 'FallNet will be tested at Leeds.',
  });
  check('We [|externally evaluated|] the score.', { fixed: 'We will externally evaluate the score.' });
});

test('does not turn a result into a prophecy', () => {
  check('FallNet [|performed|] well at Leeds.', {
    fixed: 'The model will be externally tested at Leeds without adaptation.',
  });
  check('Few residents fell in the [|external cohort|].', {
    fixed: 'The model will be externally tested at Leeds without adaptation.',
  });
});

test('tells a planned test from a completed one', () => {
  const mixed = claimChecker(notYetTested, `${SPLIT_AND_LEEDS}    status: planned\n`);
  mixed('The score was internally tested.');
  mixed('The score was [|tested|] at Leeds.');
});

test.each([
  'FallNet will be tested at Leeds.',
  'We plan an external test.',
  'The external cohort was chosen for its size.',
  'The score has not been externally tested.',
])('leaves alone: %s', (sentence) => check(sentence));

test('a planned test cannot be said to support anything, in any tense', () => {
  check('The [|external cohort|] supports the stability of the score.');
  check('Such doubts are met by our [|external evaluation|], which confirmed the accuracy of the score.');
  check('Such doubts are met by our external evaluation, which will start in spring.');
});
