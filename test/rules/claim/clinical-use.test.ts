import { test } from 'vitest';
import { clinicalUse } from '../../../server/src/rules/claim/clinical-use';
import { claimChecker } from './checker';
import { atLeeds } from './studies';

const check = claimChecker(clinicalUse, atLeeds());

test.each([
  ['FallNet [|helps|] nurses plan care.', 'FallNet may help nurses plan care.'],
  ['The score is also [|ready|] for routine care.', 'The score needs an impact study before use in routine care.'],
  ['The score can [|be adopted|] at the bedside.', 'The score might be adopted at the bedside.'],
  ['Our score [|optimises|] care on the ward.', 'Our score may optimise care on the ward.'],
  ['The score has great [|clinical value|].', 'The score has potential clinical value.'],
  [
    'The score ranks residents well, [|enabling|] targeted prevention.',
    'The score ranks residents well, potentially enabling targeted prevention.',
  ],
])('hedges: %s', (sentence, fixed) => check(sentence, { message: 'impact study', fixed }));

test.each([
  ['The score [|lends|] itself to bedside use.', 'The score may lend itself to bedside use.'],
  ['FallNet [|is|] a sound choice for ward triage.', 'FallNet may be a sound choice for ward triage.'],
  ['FallNet will [|keep|] patients out of hospital.', 'FallNet may keep patients out of hospital.'],
  ['The score can [|spare|] residents a needless scan.', 'The score may spare residents a needless scan.'],
  [
    'The score sorts residents into three bands to [|steer|] prevention.',
    'The score sorts residents into three bands, which may steer prevention.',
  ],
  [
    'The score ranked residents well, with its charts [|helping|] nurses to act.',
    'The score ranked residents well, with its charts potentially helping nurses to act.',
  ],
  [
    'We present a short score [|suitable|] for deployment in care homes.',
    'We present a short score potentially suitable for deployment in care homes.',
  ],
  [
    'The score can [|be used|] to rank residents, pick out the frailest and plan their care.',
    'The score might be used to rank residents, pick out the frailest and plan their care.',
  ],
  ['The score has high reference [|value|] for nursing.', 'The score has potential reference value for nursing.'],
  [
    'Our results establish gait speed as a [|simple tool|] for triage.',
    'Our results establish gait speed as a potential simple tool for triage.',
  ],
])('finds a service that points towards care: %s', (sentence, fixed) => check(sentence, { fixed }));

test.each([
  ['With this score, nurses can [|act|] sooner.', 'With this score, nurses may be able to act sooner.'],
  [
    'Residents can wait, but patients flagged by our score should [|receive|] closer supervision.',
    'Residents can wait, but patients flagged by our score may need to receive closer supervision.',
  ],
  [
    'Nurses should now [|use|] it on admission.',
    'Nurses should await an impact study before they use it on admission.',
  ],
  [
    'The score warns a day ahead, so that measures can [|be|] taken.',
    'The score warns a day ahead, so that measures might be taken.',
  ],
  ['In conclusion, wrist sensing can [|guide|] ward triage.', 'In conclusion, wrist sensing may guide ward triage.'],
  [
    'We recommend that FallNet [|be|] adopted by night staff.',
    'We recommend an impact study before FallNet is adopted by night staff.',
  ],
  ['Thus, gait models can [|help|] nurses.', 'Thus, gait models may help nurses.'],
])('finds a claim whose subject is not plainly the model: %s', (sentence, fixed) => check(sentence, { fixed }));

test('a hedge covers its own clause only', () => {
  check('The score may save time, and it [|reduces|] readmissions.');
});

test('asks for the net benefit behind a decision-curve finding', () => {
  check('The score gave a higher [|net benefit|] than age alone.', {
    message: 'no net benefit',
    fixed: 'It remains to be shown whether the score gave a higher net benefit than age alone.',
    alternative: 'The score appeared to give a higher net benefit than age alone.',
  });
});

test('softens the finding, and not the thresholds that lead up to it', () => {
  check('If the threshold is above 10%, using the score adds more [|benefit|] than treating all residents.', {
    fixed:
      'If the threshold is above 10%, it remains to be shown whether using the score adds more benefit than treating all residents.',
    alternative: 'If the threshold is above 10%, using the score may add more benefit than treating all residents.',
  });
});

test('accepts a decision-curve finding at a threshold where the model beats both defaults', () => {
  // At a threshold of 0.2 with 30 events in 100, treating all gives 0.3 - 0.7 * 0.2 / 0.8 = 0.125.
  const withBenefit = (benefit: number) =>
    claimChecker(
      clinicalUse,
      `${atLeeds({ sample_size: '{subjects: 100, events: 30}', results: `{net_benefit: ${benefit}}` })}variables: {prediction: {column: risk, threshold: 0.2}}\n`,
    );
  withBenefit(0.18)('The score had a positive [|net benefit|].', {
    fixed: 'The score had a positive net benefit at a threshold of 20%.',
  });
  withBenefit(0.18)('The score had a positive [|net benefit|] at a threshold of 40%.');
  withBenefit(0.1)('The score had a positive [|net benefit|] at a threshold of 20%.', { message: 'never beats' });
});

test.each([
  [
    'Clinics with few beds can [|employ|] the score to spot frailty.',
    'Clinics with few beds may be able to employ the score to spot frailty.',
  ],
  [
    'Geriatricians can [|consult|] these estimates when they review sedatives.',
    'Geriatricians may be able to consult these estimates when they review sedatives.',
  ],
  [
    'Our gait tracker [|makes|] discharge safer for patients.',
    'Our gait tracker may make discharge safer for patients.',
  ],
  ['The score we describe [|helps|] nurses plan care.', 'The score we describe may help nurses plan care.'],
  ['The score built here [|guides|] treatment.', 'The score built here may guide treatment.'],
  ['FallNet [|speeds up|] triage.', 'FallNet may speed up triage.'],
  ['FS-5 [|enables|] nurses to act in time.', 'FS-5 may enable nurses to act in time.'],
  ['The score [|gives|] nurses a quick guide.', 'The score may give nurses a quick guide.'],
  ['We [|provide|] a simple tool for ward triage.', 'We provide what may be a simple tool for ward triage.'],
  [
    'We [|recommend|] the score for routine checks.',
    'We recommend an impact study before using the score for routine checks.',
  ],
])('reads who is served, and by what: %s', (sentence, fixed) => check(sentence, { fixed }));

test.each([
  'The score adds two points for each previous surgery.',
  'Epidemiologists can use the score to stratify their analyses.',
  'The score includes a marker with established clinical value.',
  'The score could help nurses plan care.',
  'The score offers a promising tool for triage.',
  'We built a score to predict falls and guide prevention.',
  'Exercise reduces mortality.',
  'If it holds up, the score will help nurses plan care.',
  'There is no evidence that the score improves outcomes.',
  'Risk scores help nurses plan care.',
  'We used decision curves to assess clinical utility.',
  'The score is not ready for routine care.',
  'The score may aid triage and personalised care.',
  'The score is a simple tool with potential for ward triage.',
  'The score was built to guide prevention.',
  'The score is ready to be tested in routine care.',
  'The score relies on items recorded in routine care.',
  'The score improves accuracy in routine care.',
  'The score offers no advantage over nurses.',
  'The score assigns more points to residents who receive early treatment.',
  'This design allowed us to compare the score with nurses.',
  "The score's errors lead to needless referrals.",
  'In conclusion, exercise reduces readmissions.',
  'We recommend that the score be used with caution.',
  'The score adds a point for each previous treatment.',
  'The score loses accuracy in routine care.',
  'Nurses can enter the items in the app.',
  'We explored falls and how the score can guide prevention.',
])('leaves alone: %s', (sentence) => check(sentence));
