// Whole sentences as `claimscope fix` leaves them, by the kind of care that the rewrite must take.
import { describe, expect, test } from 'vitest';
import { checkSentence } from '../../../server/src/rules/claim/check';
import { scopeOf } from '../../support/scope';
import { MANUSCRIPT, rewrites } from './checker';
import { atLeeds, SPLIT } from './studies';

describe('a last item that is only praise goes or is softened', () => {
  rewrites(SPLIT, [
    [
      'FallNet found most fallers, with a sensitivity of 0.9, and showed good calibration.',
      'FallNet found most fallers, with a sensitivity of 0.9.',
    ],
    [
      'FallNet showed good calibration in women.',
      'It remains to be shown whether FallNet showed good calibration in women.',
    ],
  ]);
});

describe('a hedge agrees with the rest of its sentence', () => {
  rewrites(atLeeds(), [
    [
      'These findings confirm the generalisability of our score.',
      'These findings suggest that our score may be generalisable.',
    ],
    [
      'Decision curve analysis showed a greater net benefit than the ward checklist.',
      'Decision curve analysis would be needed to establish a greater net benefit than the ward checklist.',
    ],
    [
      'The audit showed that FallNet increased referrals, improved quality of life, and reduced costs.',
      'The audit suggested that FallNet increased referrals, may have improved quality of life, and may have reduced costs.',
    ],
    [
      'FallNet can help nurses plan care and should be added to the admission form.',
      'FallNet may help nurses plan care and might be added to the admission form.',
    ],
    [
      'FallNet can help nurses plan care and should be tested in a trial.',
      'FallNet may help nurses plan care and should be tested in a trial.',
    ],
    ['FallNet reduces admissions and saves money.', 'FallNet may reduce admissions and save money.'],
    [
      'FallNet can guide treatment, and wards can act sooner.',
      'FallNet may guide treatment, and wards may act sooner.',
    ],
    [
      'FallNet runs in seconds, making it suitable for routine care and potentially easing audits.',
      'FallNet runs in seconds, which may make it suitable for routine care and may ease audits.',
    ],
    ['We proved that FallNet helps nurses plan care.', 'Our results suggest that FallNet may help nurses plan care.'],
    [
      'Decision curves revealed that the score had a higher net benefit than age.',
      'Decision curves would be needed to show whether the score had a higher net benefit than age.',
    ],
    [
      'FallNet is ready to be used in routine care and will reduce admissions.',
      'FallNet needs an impact study before it is used in routine care and may reduce admissions.',
    ],
    [
      'We recommend using this score in routine care.',
      'We recommend an impact study before using this score in routine care.',
    ],
  ]);
});

describe('praise of calibration with no figure behind it', () => {
  rewrites(SPLIT, [
    ['FallNet had good calibration and sensitivity.', 'FallNet had good sensitivity.'],
    ['FallNet was well calibrated.', 'This study does not establish that FallNet was well calibrated.'],
    [
      'FallNet had a high sensitivity (0.9) and good calibration (P = 0.4).',
      'FallNet had a high sensitivity (0.9), and calibration was assessed (P = 0.4).',
    ],
    [
      'FallNet had a sensitivity of 0.9 among the oldest residents, with good calibration.',
      'FallNet had a sensitivity of 0.9 among the oldest residents.',
    ],
    [
      'The calibration plot confirmed that predicted risks were close to observed risks.',
      'A calibration plot would be needed to show whether predicted risks were close to observed risks.',
    ],
    [
      'The calibration of FallNet was confirmed by a calibration plot.',
      'The calibration of FallNet remains to be confirmed by a calibration plot.',
    ],
    ['Adequate calibration was seen in women.', 'Calibration remains to be assessed in women.'],
  ]);
});

describe('a rewrite neither repeats nor contradicts what the sentence already says', () => {
  rewrites(atLeeds({ results: '{calibration_slope: 0.6}' }), [
    [
      'FallNet remained well calibrated, with a slope of 0.6.',
      'FallNet was imperfectly calibrated, with a slope of 0.6.',
    ],
  ]);
  rewrites(atLeeds({ adaptation: 'recalibration' }), [
    ['The original score was applied unchanged at Leeds.', 'The score was applied at Leeds after recalibration.'],
  ]);
});

test.each([
  ['FallNet saves lives.', '"FallNet saves lives"'],
  [
    'In the wards that took part over two winters, our new score helps nurses plan care, at little cost.',
    '"helps nurses plan care"',
  ],
])('a message quotes enough to be recognised: %s', (sentence, quoted) => {
  expect(checkSentence(sentence, scopeOf(SPLIT), MANUSCRIPT).faults[0]?.message).toContain(quoted);
});

describe('a rewrite leaves the other verbs whole', () =>
  rewrites(SPLIT, [
    ['This easy-to-use score helps nurses plan care.', 'This easy-to-use score may help nurses plan care.'],
    ['FallNet is well calibrated and outputs risk curves.', 'FallNet outputs risk curves.'],
    [
      'With this score, nurses can therefore act sooner.',
      'With this score, nurses may therefore be able to act sooner.',
    ],
    [
      'FallNet can help nurses plan care, which can reduce readmissions.',
      'FallNet may help nurses plan care, which may reduce readmissions.',
    ],
  ]));
