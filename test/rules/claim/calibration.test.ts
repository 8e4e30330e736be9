import { test } from 'vitest';
import { calibration } from '../../../server/src/rules/claim/calibration';
import { claimChecker } from './checker';
import { atLeeds } from './studies';

const withResults = (results: string) => claimChecker(calibration, atLeeds({ results }));
const unmeasured = claimChecker(calibration, atLeeds());
const flat = withResults('{calibration_slope: {estimate: 0.55, lower: 0.41, upper: 0.69}}');

test('asks for a figure where there is none', () => {
  unmeasured('Predicted and observed fall rates [|agreed closely|].', {
    message: 'no calibration figure',
    fixed: 'It remains to be shown whether predicted and observed fall rates agreed closely.',
    alternative: 'Predicted and observed fall rates appeared to agree closely.',
  });
  unmeasured('Calibration plots displayed [|close agreement|] between forecasts and falls.', {
    fixed: 'Calibration plots would be needed to assess agreement between forecasts and falls.',
    alternative: 'Calibration plots appeared to show close agreement between forecasts and falls.',
  });
});

test.each([
  [
    'Its probabilities [|closely tracked|] the fall rates that were observed.',
    'Its probabilities appeared to closely track the fall rates that were observed.',
  ],
  ['The score gave [|reliable|] probability estimates.', 'The score appeared to give reliable probability estimates.'],
  ['Calibration proved [|sound|] on each ward.', 'Calibration appeared sound on each ward.'],
  [
    '[|Negligible miscalibration|] was noted on the night ward.',
    'There appeared to be negligible miscalibration on the night ward.',
  ],
  [
    'The gap between predicted and observed falls was [|small|].',
    'The gap between predicted and observed falls appeared small.',
  ],
  [
    'At Leeds, FallNet [|neither overpredicted nor underpredicted|] falls.',
    'At Leeds, FallNet apparently neither overpredicted nor underpredicted falls.',
  ],
  ['Its calibration [|held|] up at Leeds.', 'Its calibration appeared to hold up at Leeds.'],
  ['FallNet was the [|best calibrated|] model.', 'FallNet appeared to be the best calibrated model.'],
  ['FallNet was found to be [|well calibrated|].', 'FallNet appeared to be well calibrated.'],
])('finds praise in other words, and offers it as an impression: %s', (sentence, alternative) =>
  unmeasured(sentence, { alternative }),
);

test.each([
  ['Our [|well calibrated|] score may help nurses.', 'Our score may help nurses.'],
  [
    'The score [|passed|] the Hosmer-Lemeshow test.',
    'The score passed the Hosmer-Lemeshow test, which does not rule out miscalibration.',
  ],
])('keeps what the sentence says besides: %s', (sentence, fixed) => unmeasured(sentence, { fixed }));

test('reports a figure that contradicts the claim', () => {
  const slope = '0.55 (95% CI 0.41 to 0.69)';
  flat('FallNet was [|well calibrated|] at Leeds.', {
    message: 'outside 0.8 to 1.25',
    severity: 'warning',
    fixed: `FallNet had a calibration slope of ${slope} at Leeds.`,
  });
  flat('Calibration at Leeds was [|adequate|].', { fixed: `The calibration slope at Leeds was ${slope}.` });
  flat('The score had good discrimination and [|calibration|].', {
    fixed: `The score had good discrimination and a calibration slope of ${slope}.`,
  });
});

test('calls a wide interval inconclusive', () => {
  withResults('{oe_ratio: {estimate: 1.10, lower: 0.85, upper: 1.42}}')('The score shows [|good calibration|].', {
    message: 'inconclusive',
    severity: 'info',
    fixed: 'The score shows an O/E ratio of 1.10 (95% CI 0.85 to 1.42).',
  });
});

test('accepts figures within the margin, even where the interval leaves out 1', () => {
  withResults('{calibration_slope: {estimate: 0.93, lower: 0.90, upper: 0.96}}')('FallNet was well calibrated.');
});

test.each([
  'Calibration was judged from plots.',
  'The score discriminated well but was poorly calibrated.',
  'A slope of 1 denotes perfect calibration.',
  'Agreement between the two nurses was good.',
  'Calibration was similar in the two wings.',
  'Calibration describes how well predicted risks agree with observed risks.',
  'Our estimates match those observed in earlier surveys.',
  'The predicted contours closely matched the actual ones.',
  'The gap between predicted and observed falls was large.',
  'The ROC curve lay close to the diagonal.',
  'The pressure sensors were accurately calibrated.',
])('leaves alone: %s', (sentence) => unmeasured(sentence));
