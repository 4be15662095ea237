//! Clocks. C's `clock` counts processor time on Linux, and real time on Windows.

use std::ops::{Add, AddAssign, Sub, SubAssign};
use std::sync::OnceLock;
pub use std::time::{Duration, TryFromFloatSecsError};

use crate::host;

/// Leaves room to subtract from an early instant.
const CLOCK_START: Duration = Duration::from_secs(1 << 32);

pub const UNIX_EPOCH: SystemTime = SystemTime(Duration::ZERO);

/// The earlier time was the later one.
#[derive(Clone, Debug)]
pub struct SystemTimeError(());

macro_rules! moments {
    ($($moment:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $moment(Duration);

        impl Add<Duration> for $moment {
            type Output = Self;
            fn add(self, span: Duration) -> Self {
                Self(self.0 + span)
            }
        }

        impl Sub<Duration> for $moment {
            type Output = Self;
            fn sub(self, span: Duration) -> Self {
                Self(self.0 - span)
            }
        }

        impl AddAssign<Duration> for $moment {
            fn add_assign(&mut self, span: Duration) {
                self.0 += span;
            }
        }

        impl SubAssign<Duration> for $moment {
            fn sub_assign(&mut self, span: Duration) {
                self.0 -= span;
            }
        }
    )*};
}
moments!(Instant, SystemTime);

impl Instant {
    pub fn now() -> Instant {
        Instant(CLOCK_START + Duration::from_micros(host::clock()))
    }

    pub fn elapsed(&self) -> Duration {
        Instant::now() - *self
    }

    pub fn duration_since(&self, earlier: Instant) -> Duration {
        *self - earlier
    }

    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration {
        *self - earlier
    }
}

impl Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

impl SystemTime {
    pub const UNIX_EPOCH: SystemTime = UNIX_EPOCH;

    /// C tells only the second, so the finer clock counts on from the first reading.
    pub fn now() -> SystemTime {
        static START: OnceLock<u64> = OnceLock::new();
        let start = Duration::from_secs(*START.get_or_init(|| host::time()));
        SystemTime(start + Duration::from_micros(host::clock()))
    }

    pub fn duration_since(&self, earlier: SystemTime) -> Result<Duration, SystemTimeError> {
        self.0.checked_sub(earlier.0).ok_or(SystemTimeError(()))
    }

    pub fn elapsed(&self) -> Result<Duration, SystemTimeError> {
        SystemTime::now().duration_since(*self)
    }
}
