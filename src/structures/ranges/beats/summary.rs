/// The least elements of a range. The greatest are kept as the least of the negated elements.
#[derive(Clone, Copy)]
pub(super) struct Lowest {
    pub value: i64,
    pub next: i64,
    count: i64,
}

const NONE: i64 = i64::MAX;

impl Lowest {
    fn of(values: impl Iterator<Item = i64> + Clone) -> Self {
        let value = values.clone().fold(NONE, i64::min);
        let next = values.clone().map(|x| if x == value { NONE } else { x }).fold(NONE, i64::min);
        Lowest { value, next, count: values.filter(|&x| x == value).count() as i64 }
    }

    #[inline]
    fn join(self, other: Self) -> Self {
        let value = self.value.min(other.value);
        let next = |part: Self| if part.value == value { part.next } else { part.value };
        let count = |part: Self| if part.value == value { part.count } else { 0 };
        Lowest { value, next: next(self).min(next(other)), count: count(self) + count(other) }
    }

    #[inline]
    fn shift(&mut self, amount: i64) {
        self.value += amount;
        self.next += if self.next == NONE { 0 } else { amount };
    }

    /// Lifts the elements below `floor`, which must be below the next value, and returns the total
    /// gain. They may be the highest or next highest too, which `opposite` holds.
    #[inline]
    fn lift(&mut self, floor: i64, opposite: &mut Self) -> i64 {
        let old = self.value;
        let new = old.max(floor);
        self.value = new;
        opposite.value = if opposite.value == -old { -new } else { opposite.value };
        opposite.next = if opposite.next == -old { -new } else { opposite.next };
        (new - old).wrapping_mul(self.count)
    }
}

/// The map `x -> (x + amount).clamp(floor, ceiling)`.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub amount: i64,
    pub floor: i64,
    pub ceiling: i64,
}

impl Change {
    pub const NOTHING: Change = Change { amount: 0, floor: -NONE, ceiling: NONE };

    pub fn of(self, x: i64) -> i64 {
        (x + self.amount).max(self.floor).min(self.ceiling)
    }
}

/// What a node knows of its elements.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub low: Lowest,
    pub high: Lowest,
    // It wraps, since a child's sum is far off between its shift and its clamp.
    pub sum: i64,
    // What has been added here and not below.
    added: i64,
}

impl Summary {
    pub fn of(values: &[i64]) -> Self {
        Summary {
            low: Lowest::of(values.iter().copied()),
            high: Lowest::of(values.iter().map(|x| -x)),
            sum: values.iter().fold(0, |sum, &x| x.wrapping_add(sum)),
            added: 0,
        }
    }

    #[inline]
    pub fn join(&self, other: &Self) -> Self {
        Summary {
            low: self.low.join(other.low),
            high: self.high.join(other.high),
            sum: self.sum.wrapping_add(other.sum),
            added: 0,
        }
    }

    /// Whether a change that only adds or only clamps would leave all values distinct that were.
    #[inline]
    pub fn can_take(&self, change: Change) -> bool {
        change.floor < self.low.next && -change.ceiling < self.high.next
    }

    /// Applies a change that merges no values to the `len` elements.
    #[inline]
    pub fn take(&mut self, change: Change, len: usize) {
        self.added += change.amount;
        self.low.shift(change.amount);
        self.high.shift(-change.amount);
        let shifted = self.sum.wrapping_add(change.amount.wrapping_mul(len as i64));
        let gain = self.low.lift(change.floor, &mut self.high);
        let loss = self.high.lift(-change.ceiling, &mut self.low);
        self.sum = shifted.wrapping_add(gain).wrapping_sub(loss);
    }

    /// What has happened here and not below.
    #[inline]
    pub fn pending(&self) -> Change {
        Change { amount: self.added, floor: self.low.value, ceiling: -self.high.value }
    }

    /// [`pending`](Self::pending), which the caller now passes down.
    #[inline]
    pub fn hand_down(&mut self) -> Change {
        let change = self.pending();
        self.added = 0;
        change
    }
}
