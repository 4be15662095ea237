use std::time::Instant;

/// A budget of wall time, for a search that runs as long as it may. Each question reads the clock,
/// so a loop of very short steps should ask only now and then.
///
/// ```
/// # use goishi::contest::*;
/// let deadline = Deadline::after_ms(5);
/// while !deadline.has_passed() {
///     let temperature = 100.0 * (1.0 - deadline.progress());
///     assert!((0.0..=100.0).contains(&temperature));
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    start: Instant,
    seconds: f64,
}

impl Deadline {
    /// The moment so many milliseconds from now.
    pub fn after_ms(milliseconds: u64) -> Self {
        Deadline { start: Instant::now(), seconds: milliseconds as f64 / 1000.0 }
    }

    /// Whether the time is up.
    pub fn has_passed(&self) -> bool {
        self.progress() >= 1.0
    }

    /// The share of the time that is spent, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let spent = self.start.elapsed().as_secs_f64();
        if spent < self.seconds { spent / self.seconds } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn passes_when_its_time_is_spent() {
        let [none, short, hour] = [0, 5, 3_600_000].map(Deadline::after_ms);
        assert!(none.has_passed());
        std::thread::sleep(Duration::from_millis(6));
        assert!(short.has_passed() && short.progress() == 1.0);
        assert!(!hour.has_passed() && (1e-6..0.5).contains(&hour.progress()));
    }
}
