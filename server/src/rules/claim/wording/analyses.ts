import { type Pattern, pattern } from '../../../prose/grammar/pattern';
import { CALIBRATION_PLOT } from '../../../prose/vocabulary/calibration';
import { DECISION_CURVE } from '../../../prose/vocabulary/service';
import type { Scope } from '../../../scope/types';
import { lacksCalibration, lacksNetBenefit } from './lacking';

const ANALYSIS = '(analysis|analyses|method|plot+|curve+|results|findings)';

/** What an accuracy study has figures for. */
export const MEASURED = '(discriminat*|accura*|auc+|auroc+|roc|c (index|statistic)|sensitivity|specificity)';

export interface Source {
  /** Any mention of it. */
  named: Pattern;
  /** A subject that holds nothing else. */
  subject: Pattern;
  /** "On calibration plots, …" */
  preface: Pattern;
  /** Its place in a list of other analyses. */
  item: Pattern;
}

function sourceOf(name: string): Source {
  const one = `(the|a|our)? (internal|bootstrap|bootstrapped|clinical|subsequent|further|additional|corrected|<PROPN>? (model|nomogram) 's?){0,2} ${name} ${ANALYSIS}{0,2}`;
  const all = `${one} ((,|and){1,2} ${one}){0,2}`;
  return {
    named: pattern(name),
    subject: pattern(
      `^ (?<frame> both|the? (results|findings|result) (of|from))? (?<list> ${all}) ((of|for|in|on) ((?!${MEASURED}|<AUX>) _){1,20})? (both|all)? $`,
    ),
    preface: pattern(
      `^ (,|and|but){0,2} (?<frame> in|on|by|using|through|as *ed (by|in)|as shown (by|in)|(according to|based on) (the results of)?) (?<list> ${all}) (?<comma> ,)`,
    ),
    item: pattern(
      `(?<=roc|characteristic|discrimination) and calibration (?=curves|plots)|(?<last> ,? and ${one} $)|, ${one} (?=,|and)|^ ${one} (,|and)`,
    ),
  };
}

export const CURVE = sourceOf(DECISION_CURVE);
const PLOT = sourceOf(CALIBRATION_PLOT);
export const EITHER = sourceOf(
  `(${DECISION_CURVE}|${CALIBRATION_PLOT}|(calibration|decision) (?=and (calibration|decision)))`,
);

export function missingFrom(scope: Scope): Source | undefined {
  if (lacksCalibration(scope)) return lacksNetBenefit(scope) ? EITHER : PLOT;
  return lacksNetBenefit(scope) ? CURVE : undefined;
}

export const TEST_OF_FIT = sourceOf(
  `(${DECISION_CURVE}|${CALIBRATION_PLOT}|(hosmer and? lemeshow|hl|h l) (goodness of fit)? (test+|statistic+))`,
);
