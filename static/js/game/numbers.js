// Made by `npm run generate` from src/rules/shared_numbers.rs, which says what each is for.

export const TYPING_LAG = 120_000;
export const AWAY_AFTER = 7000;
export const OLDEST_REPORT = 30 * 24 * 3_600_000;
export const LARGEST_BATCH = 500;
export const MOST_ROUNDS = 50;
export const MOST_BRIEFING_LINES = 6;
export const LONGEST_BRIEFING_LINE = 120;
export const FEWEST_TO_FIT = 5;
export const MOST_TO_FIT = 100;
export const MOST_TEAMS = 6;
