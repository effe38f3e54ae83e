//! What can be put into a message.

use fluent_bundle::FluentArgs;

use super::Catalogue;
use crate::rules::{Card, CardName};

pub trait Argument {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, text: &Catalogue);
}

impl<T: Argument + ?Sized> Argument for &T {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, text: &Catalogue) {
        (**self).add_to(values, name, text);
    }
}

/// Numbers choose plural forms, and are written with their thousands grouped. Pass a port or a year as text.
macro_rules! plain {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, _: &Catalogue) {
                values.set(name, self.to_owned());
            }
        }
    )*};
}
plain!(str, String, i32, i64, u32, u64, usize);

/// A message selects on it as `yes` or `no`.
impl Argument for bool {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, _: &Catalogue) {
        values.set(name, if *self { "yes" } else { "no" });
    }
}

/// Joined as "Spy, Scout and Bomb".
impl<T: ToString> Argument for Vec<T> {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, text: &Catalogue) {
        values.set(name, text.list(self.iter().map(T::to_string)));
    }
}

/// A card that is passed as `$card` brings `$card_gender` with it, for languages whose articles need it.
impl Argument for CardName {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, _: &Catalogue) {
        values.set(name, self.name.clone());
        values.set(format!("{name}_gender"), self.gender.map_or("unknown", <&str>::from));
    }
}

impl Argument for Card {
    fn add_to(&self, values: &mut FluentArgs<'static>, name: &'static str, text: &Catalogue) {
        CardName::from(self).add_to(values, name, text);
    }
}
