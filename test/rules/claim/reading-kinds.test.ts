// Kinds of sentence about testing and reach, each beside honest ones in much the same words.
import { describe, expect, test } from 'vitest';
import { scopeOf } from '../../support/scope';
import { codesOf, leeds, passes, raises, split } from './reading-checker';
import { atLeeds, SPLIT } from './studies';

describe('what is built and validated is the model', () => {
  raises('bare-validated', split, [
    'We devised and validated a quick-to-score, point-of-care checklist score.',
    'We trained and validated a U-Net on 400 gait videos.',
    'We built and validated a digital twin of the ward.',
    'An automatic step count was developed and validated.',
    'We offer a score for falls, derived and validated in 900 residents.',
    'We describe the design, development, and validation of a falls alarm system.',
    'Regression was used to fit the score, and then validated in the validation group.',
    'FallNet is a brief, validated instrument.',
    'We harmonised the records and validated the ranking power of FallNet.',
    'We went on to build and validate a falls score.',
    'After building and validating the score, we wrote an app.',
    'A validated falls score for care homes is presented.',
    'The score, which was validated in 90 residents, is short.',
    'The score was set up in R and validated.',
  ]);
  passes(split, [
    'We developed and validated a diet questionnaire.',
    'Falls were recorded and validated by two nurses.',
    'Gait labels were created and validated by a panel.',
    'We built and validated a dataset of gait videos.',
    'The TUG score is well validated and widely used.',
    'Earlier work by our team validated the score.',
    'We present our previously validated score.',
    'The TUG is a well-validated mobility score.',
    'Ward videos served to train, validate and test the network.',
  ]);
});

describe('aims, conditions and work to come', () => {
  passes(split, [
    'We undertook to build and validate a falls score.',
    'The study was carried out to fit and externally test a falls score.',
    'Our goal in this pilot was to build and validate a score.',
    'Building and external testing of a score are the aims of this work.',
    'We want a score that generalises across care homes.',
    'It is hard to build scores that generalise across hospitals.',
    'After prospective testing, FallNet can go on the ward.',
    'FallNet is ready for prospective testing.',
    'External testing is left for later work.',
  ]);
  raises('test-type', split, [
    'After external testing, FallNet was revised.',
    'FallNet, which needs a wristband, was externally tested.',
    'Our externally tested score may interest nurses.',
    'The BALANCE and ENCOURAGE scores were externally tested in our study.',
    'FallNet was internally and externally tested.',
    'Each home was used once for external testing.',
    'One strength is that accuracy was confirmed prospectively.',
  ]);
});

describe("others' tests", () => {
  passes(split, [
    'Earlier external tests took place in Norway.',
    'Only 4 of 31 falls scores had been externally tested.',
    'A range of falls scores have been built and externally tested.',
    'Of the 18 papers, 3 reported external testing.',
    'We searched for papers that built and validated a falls score.',
    'The STRATIFY score has been externally validated.',
    'The TUG is externally validated and widely used.',
    'External data were used for pretraining.',
  ]);
  raises('test-type', split, [
    'Existing scores did worse in our external cohort.',
    'A previously published score had an AUROC of 0.7 in the external cohort.',
  ]);
});

describe('a test at more places than the protocol has', () => {
  raises('test-type', leeds, [
    'FallNet was tested in 500 adults at twenty emergency departments.',
    'FallNet was fitted in York and tested at the other three hospitals.',
    'Records from another four clinics, in Wales, served as the test set.',
    'FallNet was built and tested on records from more than 30 hospitals.',
    'FallNet was fitted in York and tested in a multicentre cohort.',
    'We tested FallNet on records from Kenya, Peru and the Netherlands.',
    'FallNet was tested at Hull Royal Infirmary and Derby Hospital.',
    'External testing involved five hospitals.',
    'Three hospitals provided the external test data.',
    'We externally tested FallNet in three cohorts.',
    'The AUROC was 0.8 in external cohort 2.',
  ]);
  passes(leeds, [
    'FallNet was trained on records from five hospitals and tested on an external cohort.',
    'Records from five hospitals formed the training set, and the score was tested at Leeds.',
    'FallNet was built and tested in two hospitals.',
    'FallNet was tested at York Hospital and Leeds Hospital.',
    'We reviewed residents of two independent cohorts.',
    'FallNet was tested with sensors on three body sites.',
    'The score was tested against nurses from six hospitals.',
    'External testing used 240 datasets.',
  ]);
  test('is licensed by as many sites', () => {
    const three = scopeOf(atLeeds({ axes: '{institution: {from: York, to: [Leeds, Hull, Derby]}}' }));
    expect(codesOf('Three hospitals provided the external test data.', three)).toEqual([]);
    expect(codesOf('Four hospitals provided the external test data.', three)).toEqual(['test-type']);
  });
  test('a split by site is no external test, but leaves sites out', () => {
    const bySite = scopeOf(SPLIT.replace('split: random', 'split: by-site'));
    for (const sentence of [
      'We used internal-external cross-validation.',
      'Records were split by hospital into training and test sets.',
    ]) {
      expect([codesOf(sentence), codesOf(sentence, bySite)]).toEqual([['test-type'], []]);
    }
  });
});

describe('other names for a design', () => {
  raises('test-type', split, [
    'FallNet was independently validated in 200 residents.',
    'Specificity was high (81% internal, 78% external).',
    'FallNet was tested in an unseen hospital.',
    'FallNet was tested on residents from a different region.',
    'Records were split chronologically into training and test sets.',
    'FallNet was tested on residents admitted in the following year.',
    'FallNet was tested on a temporally held-out set.',
    'FallNet performed well in the retrospective and prospective cohorts.',
    'In a silent trial, FallNet had an AUROC of 0.8.',
    'We ran the score on records at four clinics.',
    'We split the records by calendar year to test the score.',
    'We fitted the score at Site A and tested it at Site B.',
    'We added a prospectively gathered test cohort.',
  ]);
  passes(split, [
    'Two nurses independently validated the records.',
    'The score was developed in a prospective cohort.',
    'Falls were listed chronologically.',
    'The score was evaluated for falls in the following year.',
    'Accuracy was evaluated at different times after admission.',
    'The score was evaluated without patients referred from other hospitals.',
    'Hip rotation was 20 internal and 35 external.',
  ]);
});

describe('reach', () => {
  raises('untested-axis', leeds, [
    'FallNet was the better choice across wards, shifts and sensor vendors.',
    'Comparable accuracy was reached with other cameras.',
    'FallNet ranks equally well under oral and intravenous regimens.',
    'Sensitivity is unaffected by the make of the wristband.',
    'Accuracy also did not depend on which vendor a home chose.',
    'Accuracy was independent of camera type.',
    'The AUROC stayed above 0.8 across cameras.',
    'Accuracy is steady and consistent from one ward to the next.',
    'FallNet was consistent across disease types.',
    'FallNet was equally accurate on Acme, Zenith and Orion cameras.',
    'FallNet is insensitive to camera and lighting.',
    'FallNet is insensitive to slice thickness.',
    'FallNet was accurate irrespective of ward, shift or ethnicity.',
    'These choices make the score transferable to other cameras.',
    'Camera vendor had no effect on accuracy.',
    'Neither the ward nor the camera brand affected accuracy.',
    'FallNet stays accurate no matter the camera.',
    'Accuracy holds from small clinics to teaching hospitals.',
    'We present a vendor-agnostic falls score.',
  ]);
  raises('universal', leeds, [
    'FallNet can be relied on in any ward.',
    'FallNet can be applied to any kind of gait.',
    'FallNet is robust to data shift.',
    'FallNet ranks well without requiring labels, making it a generalisable tool.',
  ]);
  passes(leeds, [
    'FallNet discriminated accurately between different lesion types.',
    'FallNet performed well in predicting response to different treatments.',
    'FallNet accurately predicted frailty over time.',
    'FallNet revealed significant gaps across ethnic groups.',
    'FallNet performed equally well in the training and test populations.',
    'FallNet performed equally well at York Hospital and Leeds Hospital.',
    'FallNet performs well with multiple sensors.',
    'FallNet predicted transfer to another hospital.',
    'Imputation did not affect accuracy.',
    'FallNet did well and was accurate in both development and validation populations.',
    'Our dataset offers accurate labels across several cameras.',
    'Our method generalises the Cox model to repeated falls.',
    'The ideal score generalises across hospitals.',
    'We exploit the strong generalisation of large networks.',
  ]);
  test('subgroups that the protocol scores are no untested population', () => {
    const sentence = 'Accuracy was consistent across age and sex subgroups.';
    const scored = scopeOf(`${SPLIT}subgroups:\n  women: {sex: F}\n`);
    expect([codesOf(sentence), codesOf(sentence, scored)]).toEqual([['untested-axis'], []]);
    expect(codesOf('FallNet generalises to other disease types.', scored)).toEqual(['untested-axis']);
  });
});
