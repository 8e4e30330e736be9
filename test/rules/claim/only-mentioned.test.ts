// A discussion speaks of tests and merits that are someone else's, or that nobody has shown.
import { describe, expect, test } from 'vitest';
import { checkSentence } from '../../../server/src/rules/claim/check';
import { scopeOf } from '../../support/scope';
import { MANUSCRIPT } from './checker';
import { codesOf, leeds, passes, raises, split } from './reading-checker';
import { SPLIT } from './studies';

describe("someone else's study is recalled without its citation", () => {
  passes(split, [
    'In that study, the C-index fell to 0.66 in the external cohort.',
    'Accuracy was stable across sites in their study.',
    'Our findings are consistent with earlier reports from other centres.',
    'Our results are similar to those reported in other countries.',
  ]);

  const codesAfter = (previous, sentence) =>
    checkSentence(sentence, split, { ...MANUSCRIPT, previous }).faults.map(({ code }) => code);
  test.each([
    ['A Danish group built a falls score [4].', 'It was externally validated.'],
    ['Its developer and colleagues built the first falls score.', 'The score was externally validated.'],
    ['Existing scores have five to nine items.', 'However, these scores were validated long ago.'],
  ])('%s %s', (previous, sentence) => expect(codesAfter(previous, sentence)).toEqual([]));
  test.each([
    ['We built a falls score, as others have [4].', 'It was externally validated.'],
    ['A boosted model was fitted with early stopping [4].', 'It was externally validated.'],
    ['Existing scores have five to nine items.', 'The score was externally validated.'],
    ['A Danish group built a falls score [4].', 'It was externally validated in our study.'],
  ])('%s %s is this study', (previous, sentence) =>
    expect(codesAfter(previous, sentence)).toEqual(['claim/test-type']),
  );
});

describe('an external test is only made possible', () => {
  passes(split, [
    'We publish the coefficients to allow independent external validation.',
    'We are looking for partner homes for external validation.',
    'Scans from external hospitals were read again.',
  ]);
  raises('test-type', split, ['Residents of a second home were enrolled to allow external validation of the score.']);
});

describe('a design is named, and nothing says that it was carried out', () => {
  passes(split, [
    'The grant was too small for a temporal validation.',
    'Staff shortages prevented us from testing the score prospectively.',
    'Had we tested the score externally, its AUROC might have been lower.',
    'Owing to the limited resources, external validation has not been done.',
    'The planned external validation was abandoned.',
    'We have ethics approval for an external validation at two care homes.',
    'Prospective evaluation lay outside the scope of this project.',
    'The checklist distinguishes development, external validation and impact.',
    'Nothing in our data shows that the score works at other hospitals.',
    'A temporal split was considered but rejected.',
    'Two care homes declined to share records for external testing.',
    'Our estimates can be used to plan the sample size of a prospective validation.',
    'External validation: none.',
    'For a score to be clinically useful, it has to be quick.',
    'We advise against applying the score in other hospitals.',
    'The clinical usefulness of the score has still to be shown.',
    'The appendix holds a protocol for external validation.',
    'Our results fall short of demonstrating clinical utility.',
  ]);
  raises('test-type', split, [
    'External validation exposed a weakness of the score.',
    'The score was revised after external validation.',
    'Residents in the external validation cohort were older.',
  ]);
});

describe('the subject is someone else by its wording', () =>
  passes(split, [
    'A similar score was externally validated in Norway.',
    'One earlier study included an external test set.',
    'These authors confirmed their findings in an independent cohort.',
    'A falls score was externally validated in three countries (18).',
    'Compared with the prospectively validated STRATIFY score, ours rests on less evidence.',
    'Their model, unlike ours, was tested prospectively.',
    'We compared FallNet with a gait score, which has been validated in many countries.',
    'Among the studies in Table 2, three were validated externally.',
    'In an earlier study, we externally validated a fracture score.',
    'Our items overlap with those of prospectively validated scores.',
    'Unlike the older scale, which has been tested in several countries, our score rests on one home.',
    'Gait speed was measured with a mat, which is robust across floor types and vendors.',
    'The step counter that we used had been validated by its developers.',
    "Morse's model was externally validated.",
  ]));

describe('once the protocol names its model, another name is another model', () => {
  const rivals = [
    'The Downton score was externally validated.',
    'FallWatch is robust across vendors.',
    'The STRATIFY score helps nurses plan care.',
  ];
  passes(split, rivals);
  test.each(rivals)('with no names given: %s', (sentence) =>
    expect(codesOf(sentence, scopeOf(SPLIT.replace('[FallNet]', '[]')))).not.toEqual([]),
  );
  raises('test-type', split, [
    'The Cox model was externally validated.',
    'The XGBoost model was externally validated.',
    'The Fusion model was externally validated.',
    "Harrell's concordance index was lower in the external cohort.",
    'The Downton score was externally validated in our study.',
    'WardBase served as the external test set.',
  ]);
});

describe('a reach without bounds', () =>
  raises('universal', leeds, [
    'The score is transferable to hospitals worldwide.',
    'The score will extrapolate to whichever hospital adopts it.',
  ]));
