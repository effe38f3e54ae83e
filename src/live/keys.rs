//! Makes keys, short codes and game ids.

use uuid::Uuid;

use crate::rules::{GameId, Role, Teams};
use crate::store::{Key, Keys};

/// No 0, O, 1, I or L, which are misread across a hall, and no vowels, which would spell things.
const READABLE: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

/// 122 random bits.
pub fn new_secret() -> String {
    Uuid::new_v4().simple().to_string()
}

fn readable(length: usize) -> String {
    // The low 62 bits of a version 4 UUID are all random.
    let mut bits = Uuid::new_v4().as_u64_pair().1 & (u64::MAX >> 2);
    let base = READABLE.len() as u64;
    let mut next = || {
        let letter = READABLE[(bits % base) as usize];
        bits /= base;
        char::from(letter)
    };
    (0..length).map(|_| next()).collect()
}

pub fn new_game_id() -> GameId {
    readable(10).to_lowercase().try_into().expect("letters and digits make an id")
}

/// Only the scoreboard has a short code: it can change nothing, and sees only what is projected for everyone.
pub fn new_key(role: Role) -> Key {
    Key { secret: new_secret(), short_code: (role == Role::Scoreboard).then(|| readable(CODE_LENGTH)) }
}

pub fn new_keys(teams: Teams) -> Keys {
    Role::all(teams).map(|role| (role, new_key(role))).collect()
}

/// Compares in constant time, so that timing does not show how much of a guess was right.
pub fn same_secret(known: &str, offered: &str) -> bool {
    subtle::ConstantTimeEq::ct_eq(known.as_bytes(), offered.as_bytes()).into()
}
