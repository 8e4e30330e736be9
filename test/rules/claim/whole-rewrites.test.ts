// A rewrite leaves no part of the sentence at odds with the part that it changed.
import { describe } from 'vitest';
import { rewrites } from './checker';
import { atLeeds, SPLIT } from './studies';

const unchanged = (sentence: string): [string, string] => [sentence, sentence];

describe('no strong word stays beside a hedge', () => {
  rewrites(SPLIT, [
    [
      'Our data strongly indicate that FallNet can help nurses plan care.',
      'Our data suggest that FallNet may help nurses plan care.',
    ],
    [
      'Our findings prove that FallNet is quick and suitable for routine use.',
      'Our findings suggest that FallNet is quick and potentially suitable for routine use.',
    ],
    [
      'We ran an audit and confirmed that FallNet can help nurses plan care.',
      'We ran an audit and found that FallNet may help nurses plan care.',
    ],
    [
      'The experiments confirm better generalisation to new wards than the old score.',
      'The experiments suggest potentially better generalisation to new wards than the old score.',
    ],
    ['FallNet was thus shown to be clinically useful.', 'FallNet may thus be clinically useful.'],
  ]);
});

describe('a hedge fits the words around it', () => {
  rewrites(SPLIT, [
    [
      'The audit found that our model improved patient outcomes, shortened stays, and lowered costs.',
      'The audit found that our model may improve patient outcomes, shorten stays, and lower costs.',
    ],
    [
      'We show that FallNet generalises well by running it on the night shift.',
      'Our results suggest that FallNet may generalise well.',
    ],
    [
      'FallNet has fewer inputs and is therefore more generalisable.',
      'FallNet has fewer inputs and may therefore be more generalisable.',
    ],
    ['FallNet is ready to use, free and quick.', 'FallNet may be ready to use, free and quick.'],
    [
      'We verify the generalisability of FallNet in a set of experiments.',
      'We examine the generalisability of FallNet in a set of experiments.',
    ],
    [
      'FallNet had good discrimination and calibration ability in the test set.',
      'FallNet had good discrimination ability in the test set.',
    ],
  ]);
});

describe('no second statement of the design stays', () => {
  rewrites(SPLIT, [
    ['FallNet was validated with decision curves.', 'FallNet remains to be validated with decision curves.'],
    [
      'FallNet was validated in two cohorts from Oslo and Bergen.',
      'FallNet remains to be validated in two cohorts from Oslo and Bergen.',
    ],
    [
      'FallNet reached an AUROC of 0.71 on a test set from overseas partners, showing its accuracy and generalisability.',
      'FallNet reached an AUROC of 0.71 in one analysis, showing its accuracy.',
    ],
    [
      'FallNet was fitted to charts drawn from diverse sources, which shows its speed and generalisability.',
      'FallNet was fitted to charts, which shows its speed.',
    ],
    [
      'Accuracy in the external cohort was close to that in the development cohort, showing that little was lost.',
      'It remains to be tested whether accuracy in the external cohort was close to that in the development cohort.',
    ],
    [
      'Internal and external tests of the model used ward charts and WardBase, respectively.',
      'Internal tests of the model used ward charts.',
    ],
    [
      'The worst AUROC, 0.61, came from the external dataset taken from another source.',
      'The worst AUROC, 0.61, came from one analysis.',
    ],
    [
      'FallNet was tested at sites different from the development site.',
      'FallNet was tested on a random held-out split.',
    ],
    [
      'We built a falls score and tested it on multicentre data.',
      'We built a falls score and have yet to test it on multicentre data.',
    ],
  ]);
});

describe('a label goes whole or not at all', () => {
  rewrites(SPLIT, [
    ['The AUROC was 0.71 in group B (external test set).', 'The AUROC was 0.71 in group B.'],
    ['FallNet was scored on a test set (internal and external).', 'FallNet was scored on a test set.'],
    unchanged('FallNet was tuned by internal-external validation over 12 folds.'),
    unchanged('A quasi-prospective evaluation of FallNet was also run.'),
  ]);
});

describe('the data that a sentence names take no design from the protocol', () => {
  rewrites(atLeeds(), [
    ['We validated FallNet on two gait tasks.', 'We evaluated FallNet on two gait tasks.'],
    [
      'FallNet was validated and reviewed by nurses at Hull Royal Infirmary.',
      'FallNet was evaluated and reviewed by nurses at Hull Royal Infirmary.',
    ],
    ['The validated model had an AUROC of 0.71.', 'The model had an AUROC of 0.71.'],
  ]);
});

describe('a source that the sentence names keeps its own design', () => {
  rewrites(SPLIT, [
    [
      'FallNet was tested in an external cohort of residents who use a frame.',
      'FallNet was tested in a further cohort of residents who use a frame.',
    ],
    [
      'FallNet was tested in an independent sample (WARD2).',
      'FallNet remains to be tested in an independent sample (WARD2).',
    ],
    [
      'WARDS is a prospective cohort study, used to assess how the model performs.',
      'WARDS is a cohort study, used to assess how the model performs.',
    ],
  ]);
});
