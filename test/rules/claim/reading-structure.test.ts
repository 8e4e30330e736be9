// Sentences whose verb, subject or settings stand where the tagger does not expect them.
import { describe, expect, test } from 'vitest';
import { scopeOf } from '../../support/scope';
import { codesOf, leeds, passes, raises, split } from './reading-checker';
import { SPLIT } from './studies';

describe('the verb of a clause is found', () => {
  raises('clinical-use', split, [
    'FallNet ranks residents by gait, helping nurses to plan care.',
    'The heat maps of FallNet aid nurses in choosing a walking frame.',
    'The score composed of age, gait and eyesight can help nurses plan care.',
    'Given the accuracy reached, FallNet is clinically useful.',
    'These data support routine adoption of the score in care homes.',
    'It is clear from these results that the score can be used in routine care.',
    'Our findings support the notion that the score can guide rehabilitation.',
    'Interpretation: The score can be rolled out at national scale.',
  ]);
  raises('bare-validated', split, [
    'A score for predicting delayed recovery was built and validated.',
    'Five items made up a score, whose accuracy was then validated.',
  ]);
});

describe('a cue covers only what it is said of', () => {
  raises('test-type', split, [
    'Testing at four hospitals not involved in training showed an AUROC of 0.71.',
    'To examine its reach we tested the score at an outside clinic.',
    'Sensitivity for falls requiring surgery was 91% internally and 84% externally.',
    'Whether in our own data or in the external set, the score ranked residents well.',
  ]);
  raises('universal', split, [
    'The absence of a fall in accuracy proves that the score will generalise to new settings.',
    'With its proven generalisability, FallNet may interest insurers.',
  ]);
  raises('clinical-use', split, ['With no need for a blood test, the score is ready for routine use.']);
  passes(split, [
    'We do not know whether the score ranks residents well and helps nurses plan care.',
    'It is expected that this score will help nurses plan care.',
    'Hopefully, the score will help nurses plan care.',
  ]);
});

describe('a contrast of settings is a reach, in any shape', () => {
  raises('untested-axis', leeds, [
    'FallNet remains effective under shifts in lighting, floor plan and camera type.',
    'FallNet ranks residents equally well in Asian, African and European women.',
    'The score kept its sensitivity in different seasons.',
    'Accuracy was not affected by the field strength.',
    'The edge of FallNet persists across very different populations.',
  ]);
  passes(leeds, [
    'Accuracy was similar in the development and validation populations.',
    'The layer adapts to gait to ensure consistent performance across different hospitals.',
  ]);
});

describe('the sites of an external test are counted wherever they stand', () => {
  raises('test-type', leeds, [
    'External testing drew on five publicly available cohorts.',
    'On Dutch and Danish external test sets, the AUROC was 0.71.',
    'Using charts across 12 hospitals, we ran an external validation of the score.',
  ]);
  passes(leeds, ['The score was built at three hospitals and externally tested at Leeds.']);
});

describe('"validated" is said of the model in many ways', () =>
  raises('bare-validated', split, [
    'Having validated the score, we put it on a website.',
    'Validation confirmed the accuracy of the score.',
    'The score for night falls, which was validated on 90 residents, had five items.',
    'The resulting scale was validated in 90 residents.',
    'The score was validated, and frail residents had a 3.1-fold risk.',
  ]));

describe('a decision curve reports what would happen', () =>
  raises('clinical-use', split, [
    'DCA showed that residents would gain from the score.',
    'Net benefit favoured the score at each threshold.',
    'The score adds more benefit than age on DCA if the chosen threshold is over 10%.',
  ]));

describe("other people's work stays theirs", () =>
  passes(split, [
    'A Danish consortium built and externally validated a falls score.',
    'Of the 23 included models, only four had undergone external validation.',
    'Most commercial algorithms were validated in nursing homes.',
    'Gait was timed by a sensor whose accuracy had been validated before.',
    'We follow the TRIPOD statement for the development and validation of prediction models.',
    'Sedatives calm residents, but they expose them to needless falls.',
  ]));

test('a model that the study calls by a common noun is not every such model', () => {
  const scope = scopeOf(SPLIT.replace('[FallNet]', '[nomogram]'));
  expect(codesOf('A nomogram for night falls was previously built and validated [6].', scope)).toEqual([]);
  expect(codesOf('The nomogram was built and validated [6].', scope)).toEqual(['bare-validated']);
});
