//! How much the server holds for its clients at one time: in all, and for each address.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use crate::game::MEGABYTE;
use crate::web::client::proxies::ClientPrefix;
use crate::web::errors::problem::Problem;

/// HTTP connections. One that becomes a live socket counts among `SOCKETS` from then on.
pub static CONNECTIONS: Capacity = Capacity::new(3000, 500);
pub static SOCKETS: Capacity = Capacity::new(20_000, 2000);
/// The bytes of requests that are being read or worked on, and of answers that have not been fetched yet.
pub static UPLOADS: Capacity = Capacity::new(48 * MEGABYTE, 16 * MEGABYTE);
pub static DOWNLOADS: Capacity = Capacity::new(48 * MEGABYTE, 16 * MEGABYTE);
pub static HOST_IMPORTS: Capacity = Capacity::new(64 * MEGABYTE, 64 * MEGABYTE);

pub struct Capacity {
    in_all: usize,
    for_each_address: usize,
    /// The amount in use in all, and by each address that has any.
    in_use: Mutex<(usize, BTreeMap<ClientPrefix, usize>)>,
}

/// An amount of some capacity, which is given back when this is dropped.
pub struct Permit {
    of: &'static Capacity,
    pub address: Option<ClientPrefix>,
    amount: usize,
}

impl Capacity {
    const fn new(in_all: usize, for_each_address: usize) -> Capacity {
        Capacity { in_all, for_each_address, in_use: Mutex::new((0, BTreeMap::new())) }
    }

    /// Without an address, only the limit in all applies.
    pub fn take(&'static self, address: Option<ClientPrefix>, amount: usize) -> Result<Permit, Problem> {
        let mut permit = Permit { of: self, address, amount: 0 };
        permit.resize(amount).map(|()| permit)
    }
}

impl Permit {
    /// The first amount that is taken may be of any size, so that the export of a very large game can still be fetched.
    pub fn resize(&mut self, amount: usize) -> Result<(), Problem> {
        let (in_all, by_address) = &mut *self.of.in_use.lock();
        let own = self.address.and_then(|address| by_address.get(&address).copied()).unwrap_or(0);
        let fits = |used: usize, most: usize| used == 0 || amount <= self.amount || used - self.amount + amount <= most;
        if !fits(*in_all, self.of.in_all) || !fits(own, self.of.for_each_address) {
            return Err(Problem::Busy);
        }
        *in_all = *in_all + amount - self.amount;
        match self.address {
            Some(address) if own + amount == self.amount => drop(by_address.remove(&address)),
            Some(address) => drop(by_address.insert(address, own + amount - self.amount)),
            None => {}
        }
        self.amount = amount;
        Ok(())
    }

    pub fn move_to(&mut self, address: Option<ClientPrefix>) -> Result<(), Problem> {
        if address != self.address {
            *self = self.of.take(address, self.amount)?;
        }
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.resize(0).ok();
    }
}
