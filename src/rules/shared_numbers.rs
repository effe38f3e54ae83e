//! The numbers that the pages need too. `npm run generate` copies them to `static/js/game/numbers.js`, so each is a plain
//! sum that reads the same in both languages. Times are in milliseconds.

/// A child can be back at base before the referee has typed, so a loss may come this long before its tag.
pub const TYPING_LAG: i64 = 120_000;
/// A page in range checks in every 2 seconds. One that has been silent for this long is out of range.
pub const AWAY_AFTER: i64 = 7000;
pub const OLDEST_REPORT: i64 = 30 * 24 * 3_600_000;
pub const LARGEST_BATCH: usize = 500;
pub const MOST_ROUNDS: u32 = 50;
/// As many as fit on a slide.
pub const MOST_BRIEFING_LINES: usize = 6;
pub const LONGEST_BRIEFING_LINE: usize = 120;
/// A deck can be fitted to this many players a side, and up to the next number.
pub const FEWEST_TO_FIT: u32 = 5;
pub const MOST_TO_FIT: u32 = 100;
pub const MOST_TEAMS: usize = 6;
