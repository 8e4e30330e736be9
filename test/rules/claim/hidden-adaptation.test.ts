import { test } from 'vitest';
import { hiddenAdaptation } from '../../../server/src/rules/claim/hidden-adaptation';
import { claimChecker } from './checker';
import { atLeeds } from './studies';

const adapted = (adaptation: string) => claimChecker(hiddenAdaptation, atLeeds({ adaptation }));
const check = adapted('{kind: recalibration, uses: [outcomes], evaluation: held-out}');

test('states the adaptation', () => {
  check('FallNet ran at Leeds [|without any adjustment|].', {
    message: 'scored it after recalibration',
    fixed: 'FallNet ran at Leeds after recalibration.',
  });
  check('FallNet ran at Leeds [|with no local adjustment of any kind|].');
  check('The [|unchanged|] model did well.', { fixed: 'The recalibrated model did well.' });
  check('The score was applied [|unchanged|] at Leeds.', {
    fixed: 'The score was applied at Leeds after recalibration.',
  });
  check('The score [|transferred well|] to Leeds.', {
    fixed: 'The score transferred well to Leeds after recalibration.',
  });
});

test('flags a denial that any change was needed', () => {
  check('The score [|did not need recalibration|].', { fixed: 'The model was scored at Leeds after recalibration.' });
  check('[|No retraining was required|].');
});

test('asks when the adaptation is unknown, and asserts nothing', () => {
  adapted('unknown')('A [|frozen|] algorithm was run at Leeds.', {
    message: 'does not say whether it was adapted',
    fixed: 'An algorithm was run at Leeds.',
  });
  adapted('unknown')('The score transferred well to Leeds.');
});

test('accepts a frozen model, or one scored side by side', () => {
  adapted('frozen')('FallNet ran at Leeds without any adjustment.');
  adapted('{kind: recalibration, frozen_prediction: raw}')('The unchanged model did well.');
});

test.each([
  'After recalibration, the score transferred well to Leeds.',
  'Odds ratios were estimated without adjustment.',
  'The model was trained on frozen sections.',
  'The score cannot be used without recalibration.',
])('leaves alone: %s', (sentence) => check(sentence));
