//! A made-up language for tests, with none of the letters a to z. Any that show on a page have bypassed the catalogue.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};

static IN_USE: AtomicBool = AtomicBool::new(false);
const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// For the whole process, from now on.
pub fn use_pseudo_locale() {
    IN_USE.store(true, Ordering::Relaxed);
}

pub fn transform(words: &str) -> Cow<'_, str> {
    let disguise = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => Some(letter),
    };
    if IN_USE.load(Ordering::Relaxed) { words.chars().filter_map(disguise).collect() } else { words.into() }
}
