import { describe } from 'vitest';
import { rewrites } from './checker';
import { atLeeds, SPLIT } from './studies';

describe('a finding whose analysis the study lacks says what it would take', () =>
  rewrites(SPLIT, [
    [
      'The decision curves confirmed that FallNet was clinically useful and saved the nurses time.',
      'Decision curves would be needed to show whether FallNet was clinically useful and saved the nurses time.',
    ],
    [
      'The results of the DCA revealed a substantial net benefit on the night ward.',
      'DCA would be needed to assess net benefit on the night ward.',
    ],
    [
      'The calibration plot showed a close match of forecasts and falls, confirming its reliability.',
      'A calibration plot would be needed to assess the match of forecasts and falls, which would confirm its reliability.',
    ],
    [
      'According to the decision curve, FallNet gave a higher net benefit than age.',
      'A decision curve would be needed to show whether FallNet gave a higher net benefit than age.',
    ],
    [
      'Calibration plots showed close agreement, decision curves showed a clear net benefit, and the AUROC was high.',
      'Calibration plots would be needed to assess agreement, decision curves would be needed to assess net benefit, and the AUROC was high.',
    ],
    [
      'FallNet ranked the residents correctly and gave a higher net benefit than age.',
      'FallNet ranked the residents correctly, but it remains to be shown whether it gave a higher net benefit than age.',
    ],
    ['FallNet was found to be well calibrated.', 'It remains to be shown whether FallNet was well calibrated.'],
  ]));

describe("a figure of the author's own shows that the analysis was run, so only the verdict goes", () =>
  rewrites(SPLIT, [
    ['FallNet was well calibrated (Brier score = 0.08).', 'FallNet was assessed for calibration (Brier score = 0.08).'],
    ['Calibration was excellent (P = 0.6).', 'Calibration was assessed (P = 0.6).'],
    [
      'Both the long and the short score showed good calibration (P = 0.4 and 0.3).',
      'Both the long and the short score were assessed for calibration (P = 0.4 and 0.3).',
    ],
    [
      'The DCA showed that FallNet had a net benefit of 0.2 at 10% and of 0.1 at 30%.',
      'The DCA was used to assess whether FallNet had a net benefit of 0.2 at 10% and of 0.1 at 30%.',
    ],
  ]));

describe('what the study did measure stays a fact', () =>
  rewrites(SPLIT, [
    [
      'FallNet had good discrimination and calibration on the night ward.',
      'FallNet had good discrimination on the night ward.',
    ],
    [
      'The ROC curve, the C-index and the calibration plot showed good performance.',
      'The ROC curve and the C-index showed good performance.',
    ],
  ]));

describe('an analysis that the study has is left alone', () =>
  rewrites(atLeeds({ results: '{calibration_slope: {estimate: 0.98, lower: 0.90, upper: 1.06}}' }), [
    [
      'Calibration plots showed close agreement, and the DCA showed a clear net benefit.',
      'Calibration plots showed close agreement, and DCA would be needed to assess net benefit.',
    ],
  ]));

describe('the rest of the sentence still holds together', () =>
  rewrites(SPLIT, [
    [
      'FallNet was simple and well calibrated.',
      'FallNet was simple, but it remains to be shown whether it was well calibrated.',
    ],
    ['DCA showed FallNet to be clinically useful.', 'DCA would be needed to show FallNet to be clinically useful.'],
    [
      'The ROC curve and the calibration plot showed that FallNet had good discrimination and calibration.',
      'The ROC curve showed that FallNet had good discrimination.',
    ],
    [
      'The calibration plot showed good agreement between predicted and observed falls (Figure 2).',
      'The calibration plot was used to assess agreement between predicted and observed falls (Figure 2).',
    ],
    [
      'FallNet can help nurses to plan care, which will be tested in a trial.',
      'FallNet may help nurses to plan care, which will be tested in a trial.',
    ],
  ]));
