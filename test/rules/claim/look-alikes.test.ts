// Plain facts of a clinical paper that are worded like a claim for its model.
import { describe, expect, test } from 'vitest';
import { checkSentence } from '../../../server/src/rules/claim/check';
import { MANUSCRIPT } from './checker';
import { passes, raises, split } from './reading-checker';

describe('something other than the model stays the same', () => {
  passes(split, [
    'Video quality was consistent across homes.',
    'The estimated walking speed was stable over time.',
    'Weight gain was similar across hospitals.',
    'Outcome detection was reliable across sites.',
  ]);
  raises('untested-axis', split, ['Segmentation quality remained stable across scanners.']);
});

describe('a fault that recurs, or a method held fixed, is no robustness', () =>
  passes(split, [
    'The model consistently underestimated risk in both Black and Asian residents.',
    'The model was trained on clips sampled equally from different cameras and vendors.',
    'The threshold of the model was kept constant across hospitals.',
    'Given the uncertain generalisability of the model, nurses may prefer to wait.',
  ]));

describe('follow-up, nested folds and bedside measurements name no test design', () =>
  passes(split, [
    'In the test set, 40 residents were readmitted in the following year.',
    'The outer test fold served only to score the model.',
    'We prospectively assessed pain scores each morning.',
    'Vitamin D was tested in a separate laboratory.',
    'Residents underwent off-site testing for influenza.',
    'The hip was rotated internally and then externally.',
  ]));

describe('data are validated too', () =>
  passes(split, [
    'The final diagnosis was validated by two geriatricians.',
    'The final data were validated against the ward books.',
    'The code list was validated in 90 residents.',
  ]));

describe('advice on method is no claim of use', () => {
  passes(split, [
    'Our findings should be used to plan a larger study.',
    'The model should be implemented in a silent trial first.',
    'The score has five items that are easy to obtain in clinical practice.',
    'We provided the clinicians with a definition of a fall.',
    'The Cox model is the method of choice for censored data.',
    'The likelihood ratio test helps to choose between nested models.',
    'Use of this drug reduces the risk of fracture.',
    'Net benefit was obtained by subtracting weighted false alarms from true ones.',
  ]);
  raises('clinical-use', split, [
    'The score should be used to screen patients on admission.',
    'The score is the tool of choice for triage.',
  ]);
});

test.each([
  'The predicted probabilities are calibrated with Platt scaling.',
  'Good calibration means that one in ten of those given that risk will fall.',
  'The ideal calibration curve is a straight line.',
  'Only half of the predictions were within a week of the observed stay.',
  'Predicted and observed risks differed by only 1% in the young but by 15% in the old.',
])('no praise of calibration: %s', (sentence) =>
  expect(checkSentence(sentence, split, MANUSCRIPT).faults.map(({ code }) => code)).not.toContain('claim/calibration'),
);
