//! Groups that merge.

mod dsu;
mod potential_dsu;
mod rollback_dsu;

pub use self::dsu::Dsu;
pub use self::potential_dsu::PotentialDsu;
pub use self::rollback_dsu::RollbackDsu;
