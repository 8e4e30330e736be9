import { test } from 'vitest';
import { smallSubgroup } from '../../../server/src/rules/claim/small-subgroup';
import { claimChecker } from './checker';
import { TYPED } from './findings-studies';

const check = claimChecker(smallSubgroup, TYPED);

test('flags a subgroup with too few events', () => {
  check('The model is reliable in [|elderly patients|].', {
    message: 'the subgroup "elderly" has only 12 events',
    fixed: 'The model may be reliable in elderly patients, although that subgroup had only 12 events.',
  });
  check('Among [|those over 80 years|], discrimination was good.');
  check('The model performed well across [|all subgroups|].');
});

test('knows a subgroup that only has typed results', () => {
  const typed = 'title: A\ntests: {a: {type: external, results: {subgroups: {frail: {subjects: 20, auroc: 0.8}}}}}';
  claimChecker(smallSubgroup, typed)('The model is accurate in [|frail patients|].', { message: 'only 20 subjects' });
});

test('flags a group that was never scored', () => {
  check('The model works well in [|pregnant patients|].', {
    message: 'no such subgroup',
    fixed: 'The model may work well in pregnant patients, although this study did not assess that.',
  });
});

test.each([
  'The model performed well in women.',
  'The model showed good discrimination for estimating the risk of sepsis in neonates.',
  'The model can be used to choose a first dose in children.',
  'In subgroup analysis, we saw consistent results.',
  'Its accuracy was comparable to paediatric radiologists.',
  'The model performed well in patients with heart failure.',
  'The model performed well in men (AUC 0.72, 95% CI 0.68 to 0.76).',
  'The model performed well in the elderly, although that subgroup was small.',
  'The model was not reliable in the elderly.',
  'Whether the model is reliable in children is unknown.',
])('leaves alone: %s', (sentence) => check(sentence));

test.each([
  'The model is just as accurate in [|patients taking warfarin|].',
  'It works even in [|people over 95 years of age|].',
  'Discrimination was comparable in [|amyloid disease|].',
  'The model is fair across [|socioeconomic groups|].',
])('flags a group that is set apart from the rest: %s', (sentence) => check(sentence));

test('follows "this group" to the sentence before', () => {
  check('The model was reliable in [|this group|].', { previous: 'Some were elderly.', message: 'only 12 events' });
  check('The model was reliable in this group.', { previous: 'Half were women.' });
});

test.each([
  'The model performed well in patients with cardiac decompensation.',
  'The model also performed well in Alpine patients.',
  'The model remained accurate in patients attending follow-up.',
  'The model was especially accurate for excluding disease.',
  'The model is also reliable for liver disease screening.',
  'Discrimination was similar in men and women (Table 4).',
])('leaves alone what may be everyone, or is shown elsewhere: %s', (sentence) => check(sentence));
