/// Runs a `+=`, `-=`, `*=` or `/=` whose right side reads the vector that it changes. Rust allows
/// that for primitive numbers only, and refuses it for modular integers.
///
/// ```
/// # use goishi::contest::*;
/// let mut dp = vec![ModInt998244353::new(3); 2];
/// update!(dp[1] += dp[0] * 2);
/// assert_eq!(dp[1].val(), 9);
/// ```
#[macro_export]
macro_rules! update {
    // An expression cannot be matched up to an operator, so the place is gathered token by token.
    (@[$($place:tt)+] += $value:expr) => {{ let value = $value; $($place)+ += value; }};
    (@[$($place:tt)+] -= $value:expr) => {{ let value = $value; $($place)+ -= value; }};
    (@[$($place:tt)+] *= $value:expr) => {{ let value = $value; $($place)+ *= value; }};
    (@[$($place:tt)+] /= $value:expr) => {{ let value = $value; $($place)+ /= value; }};
    (@[$($place:tt)*] $next:tt $($rest:tt)*) => {
        $crate::update!(@[$($place)* $next] $($rest)*)
    };
    (@[$($place:tt)*]) => { compile_error!("update! needs one of +=, -=, *= and /=") };
    ($($statement:tt)+) => { $crate::update!(@[] $($statement)+) };
}

#[cfg(test)]
mod tests {
    use crate::numbers::StaticModInt;

    #[test]
    fn each_operator_may_read_what_it_changes() {
        let mut dp = vec![[2, 3].map(StaticModInt::<101>::new).to_vec(); 2];
        let mut rows = 0..;
        update!(dp[rows.next().unwrap()][0] += dp[1][1] * 2);
        update!(dp[0][1] -= dp[0][0] - 6);
        update!(*dp[1].first_mut().unwrap() *= dp[0][0]);
        update!(dp[1][1] /= dp[1][1]);
        assert_eq!(dp.concat(), [8, 1, 16, 1].map(StaticModInt::new));
        assert_eq!(rows.next(), Some(1));
    }
}
