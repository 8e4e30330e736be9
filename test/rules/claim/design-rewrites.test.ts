// How `claimscope fix` rewords a design that the study lacks.
import { describe, expect, test } from 'vitest';
import { checkSentence } from '../../../server/src/rules/claim/check';
import { scopeOf } from '../../support/scope';
import { MANUSCRIPT, rewrites } from './checker';
import { atLeeds, SPLIT, SPLIT_AND_LEEDS } from './studies';

const SCORED_SPLIT = `${SPLIT}    results: {auroc: {estimate: 0.84, lower: 0.80, upper: 0.88}}\n`;

describe("a bare statement of testing takes the study's design", () => {
  rewrites(SPLIT, [
    ['FallNet was validated in an external population.', 'FallNet was validated on a random held-out split.'],
    ['We prospectively tested the model.', 'We retrospectively tested the model.'],
    ['We offer an externally validated falls score.', 'We offer an internally validated falls score.'],
    [
      'FallNet on the ward: a prospective observational study of a risk model',
      'FallNet on the ward: a retrospective observational study of a risk model',
    ],
  ]);
  rewrites(SPLIT_AND_LEEDS, [
    [
      'Data from two other hospitals were used for external validation.',
      'Data from Leeds were used for external validation.',
    ],
    [
      'Tested across four clinics and an external hospital, the model is quicker than the ward checklist.',
      'Tested at an external hospital, the model is quicker than the ward checklist.',
    ],
  ]);
});

describe('a test that is only misnamed keeps its result', () => {
  rewrites(SCORED_SPLIT, [
    [
      'The AUROC was 0.84 (95% CI 0.80 to 0.88) in the external test set.',
      'The AUROC was 0.84 (95% CI 0.80 to 0.88) in the internal test set.',
    ],
  ]);
  rewrites(atLeeds(), [
    ['Temporal validation at Leeds missed 12% of falls.', 'External validation at Leeds missed 12% of falls.'],
  ]);
});

describe('any other result is left with no test', () => {
  rewrites(SCORED_SPLIT, [
    [
      'The AUROC was 0.71 (95% CI 0.66 to 0.76) in the external test set.',
      'The AUROC was 0.71 (95% CI 0.66 to 0.76) in one analysis.',
    ],
  ]);
  rewrites(SPLIT, [
    ['FallNet missed 12% of falls on the external test set.', 'FallNet missed 12% of falls in one analysis.'],
    ['We tested the score at four other hospitals (AUROC 0.71).', 'We tested the score in one analysis (AUROC 0.71).'],
    [
      'Prospective testing on 90 charts gave a specificity of 0.9.',
      'One analysis of 90 charts gave a specificity of 0.9.',
    ],
    [
      'Across three external cohorts, sensitivity ranged from 0.6 to 0.8.',
      'Across three separate analyses, sensitivity ranged from 0.6 to 0.8.',
    ],
    [
      'FallNet missed 9% of falls in the external WardBase cohort.',
      'FallNet missed 9% of falls in one analysis of the WardBase cohort.',
    ],
    [
      'FallNet missed 9% of falls in an external cohort from Hull.',
      'FallNet missed 9% of falls in one analysis of data from Hull.',
    ],
    [
      'The model had an external AUROC of 0.7 among women.',
      'The model had an AUROC of 0.7 in one analysis among women.',
    ],
    ['Externally, the AUROC of FallNet was 0.7.', 'In one analysis, the AUROC of FallNet was 0.7.'],
    [
      'The score generalised well to an external cohort (sensitivity 0.7).',
      'The score performed well in one analysis (sensitivity 0.7).',
    ],
    ['Tested at five hospitals, the model missed few falls.', 'Tested in one analysis, the model missed few falls.'],
    [
      'A multicentre validation covering nine hospitals gave a sensitivity of 0.7.',
      'One analysis gave a sensitivity of 0.7.',
    ],
    [
      'FallNet was tested both temporally and prospectively, with sensitivities of 0.7 and 0.6.',
      'FallNet was tested in separate analyses, with sensitivities of 0.7 and 0.6.',
    ],
    [
      'FallNet missed 9% of falls in an external cohort recruited in Hull.',
      'FallNet missed 9% of falls in one analysis of a cohort recruited in Hull.',
    ],
    [
      'FallNet had AUROCs of 0.7 and 0.6 at two other hospitals.',
      'FallNet had AUROCs of 0.7 and 0.6 in separate analyses.',
    ],
    ['FallNet was externally tested, with uneven results.', 'FallNet was tested, with uneven results.'],
    ['Our external test set consisted of 214 residents.', 'One analysis included 214 residents.'],
    ['Another 214 residents formed the external test set.', 'Another 214 residents were used for one analysis.'],
    [
      'The model was tested on 640 patients from nine other hospitals and performed well in women.',
      'The model was tested on 640 patients in one analysis and performed well in women.',
    ],
    [
      'Sensitivity was 0.7 in temporal testing, and specificity in temporal testing was 0.8.',
      'Sensitivity was 0.7 in one analysis, and specificity in that analysis was 0.8.',
    ],
  ]);
});

describe('a set that is listed with others makes no second test', () => {
  rewrites(SPLIT, [
    [
      'Sensitivity was 0.8 in the internal test set and 0.7 in the external test set.',
      'Sensitivity was 0.8 in the internal test set and 0.7 in a separate analysis.',
    ],
    [
      'Sensitivity was 0.8 and 0.7 in internal and external test sets.',
      'Sensitivity was 0.8 and 0.7 in the internal test set and in a separate analysis.',
    ],
    [
      'Specificity was 0.9, 0.8 and 0.7 in our training, internal test and external test sets, in that order.',
      'Specificity was 0.9, 0.8 and 0.7 in our training and internal test sets and in a separate analysis, in that order.',
    ],
    [
      'Sensitivity was low in the internal (0.7) and external (0.6) validation sets.',
      'Sensitivity was low in the internal validation set (0.7) and in a separate analysis (0.6).',
    ],
    [
      'FallNet was internally and externally tested, with sensitivities of 0.8 and 0.7.',
      'FallNet was tested internally and in a separate analysis, with sensitivities of 0.8 and 0.7.',
    ],
    [
      'Sensitivity was 0.8 in the internal and 0.7 in the external test set.',
      'Sensitivity was 0.8 in the internal test set and 0.7 in a separate analysis.',
    ],
    ['FallNet was internally and externally tested.', 'FallNet was internally tested.'],
    [
      'Sensitivity passed 0.7 in both the internal and external cohorts.',
      'Sensitivity passed 0.7 in the internal cohort.',
    ],
    ['We used bootstrap validation and temporal validation.', 'We used bootstrap validation.'],
    [
      'Bootstrap validation and temporal validation methods were chosen to score FallNet.',
      'Bootstrap validation was chosen to score FallNet.',
    ],
  ]);
});

describe('a test of counted or named data, with no result, is still to do', () => {
  rewrites(SPLIT, [
    [
      'External testing was then done on 90 charts from Norway.',
      'External testing remains to be done on 90 charts from Norway.',
    ],
    [
      'The scores were built in WardBase and externally tested in CareNet.',
      'The scores were built in WardBase and remain to be externally tested in CareNet.',
    ],
    [
      'To gauge its reach, we also temporally validated the score on charts from 2021.',
      'We have yet to temporally validate the score on charts from 2021.',
    ],
    [
      'The score was externally tested in one rural clinic.',
      'The score remains to be externally tested in one rural clinic.',
    ],
    [
      'These findings were confirmed in an external cohort.',
      'These findings remain to be confirmed in an external cohort.',
    ],
  ]);
  rewrites(SPLIT_AND_LEEDS, [
    [
      'The model was tested on 640 patients from nine hospitals and 85 from WardBase.',
      'The model remains to be tested on 640 patients from nine hospitals and 85 from WardBase.',
    ],
  ]);
});

describe('a rewrite strands no words', () => {
  rewrites(SPLIT, [
    [
      'We externally validated the model and found that it performed similarly.',
      'We further evaluated the model and found that it performed similarly.',
    ],
    [
      'We built and externally tested a falls score in 900 residents.',
      'We built and tested a falls score in 900 residents.',
    ],
    [
      'The high accuracy of FallNet was validated by chart review.',
      'The accuracy of FallNet was evaluated by chart review.',
    ],
  ]);
  rewrites(SPLIT_AND_LEEDS, [
    ['We built and validated a falls score (AUROC 0.91).', 'We built and evaluated a falls score (AUROC 0.91).'],
    ['The score was validated and missed few falls.', 'The score was evaluated and missed few falls.'],
    ['We offer a well-validated falls score.', 'We offer an externally validated falls score.'],
    ['We validated our score on WardBase.', 'We evaluated our score on WardBase.'],
  ]);
});

describe('failing all else, a set loses its label and no more', () =>
  rewrites(SPLIT, [
    [
      'An external set of 90 charts was used to test FallNet, which missed 6 falls.',
      'A further set of 90 charts was used to test FallNet, which missed 6 falls.',
    ],
    [
      'Compared with the external cohort, our residents were older.',
      'Compared with the other cohort, our residents were older.',
    ],
  ]));

describe('where no rewrite would be true, there is none', () => {
  test.each([
    'External validation exposed a marked dataset shift.',
    'Temporal validation showed that sensitivity fell over time.',
    'The score was built in WardBase and externally tested in CareNet (sensitivity 0.7).',
    'Ours is the first externally validated falls score.',
  ])('%s', (sentence) => {
    const [fault] = checkSentence(sentence, scopeOf(SPLIT), MANUSCRIPT).faults;
    expect(fault?.message).toContain('delete the sentence');
    expect(fault?.rewrites?.().filter(({ kind }) => kind === 'wording')).toEqual([]);
  });
});
