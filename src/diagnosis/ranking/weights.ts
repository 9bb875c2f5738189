import type { Entry, Strength } from "../entry.js";

// Points are natural logarithms of odds, so one more point makes a cause 2.7 times as likely as its rivals.

export const SIGNAL_POINTS: Record<Strength, number> = { strong: 6, moderate: 3.5, weak: 1.5 };

/** The standing rival: a cause that no entry describes. */
export const SOMETHING_ELSE = 2.5;

/** The share of its points that an entry's best signal earns, then its second and third: they are not independent. */
export const SIGNAL_SHARES = [1, 0.3, 0.15];

export const PRIOR_POINTS: Record<NonNullable<Entry["prior"]>, number> = { common: 0.4, usual: 0, rare: -0.4 };

/** For an entry that a site wrote: it knows its own failures, so it wins a tie with a shipped one. */
export const SITE_POINTS = 1;

/** The first fact that raises a cause, then the second. */
export const RAISED_POINTS = [1.1, 0.5];
export const LOWERED_POINTS = -1.3;

/** Likeness of wording runs from 0 to 1, and 0.2 is a close match. */
export const LEAST_LIKENESS = 0.03;
export const CLOSE_LIKENESS = 0.18;
export const LIKENESS_POINTS = 10;
export const MOST_LIKENESS_POINTS = 2;

/** For the causes that the leading entry lists as its rivals, in its order. */
export const RIVAL_POINTS = [1.6, 1.3, 1];

/** For the earliest root failure, as later ones often follow from it. */
export const EARLIEST_POINTS = 0.3;

export const WARNING_POINTS = -1;

/** How far below a cause another ranks when it must give way. */
export const YIELD_MARGIN = 2;

/** What each band needs: a share of the odds of all rivals, and a score. */
export const BANDS = {
  high: { share: 0.8, score: 5.5 },
  medium: { share: 0.4, score: 3 },
};
