// Whether it is certain that no test has a kind of figure.
import { isEstimated } from '../../../common/estimate';
import type { Metric } from '../../../evidence/performance/metrics';
import type { Performance } from '../../../evidence/performance/types';
import type { Scope, TestScope } from '../../../scope/types';
import { isUnreadable } from './claims';

const noTestHas = (scope: Scope, has: (figures: TestScope['figures']) => boolean) =>
  !isUnreadable(scope, ['results']) &&
  scope.tests.every(({ availability, figures }) => availability !== 'unavailable' && !has(figures));

export const lacksNetBenefit = (scope: Scope): boolean =>
  noTestHas(scope, ({ curves, performance }) => Boolean(curves?.decision) || isEstimated(performance?.net_benefit));

export const CALIBRATION_RATIOS: Metric[] = ['calibration_slope', 'oe_ratio'];
/** These bear on calibration too, though they have no agreed margin. */
const OTHER_FIGURES: Metric[] = ['calibration_intercept', 'mean_error', 'mdpe'];

export const hasCalibration = (scores: Performance | undefined): boolean =>
  [...CALIBRATION_RATIOS, ...OTHER_FIGURES].some((metric) => isEstimated(scores?.[metric]));

export const lacksCalibration = (scope: Scope): boolean =>
  noTestHas(scope, ({ performance, development }) => hasCalibration(performance) || hasCalibration(development));
