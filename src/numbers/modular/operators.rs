//! What modular integers of both widths share. Each brings `From` any integer, `ZERO`, `plus`,
//! `minus`, `times` and `inv`.

macro_rules! operator {
    ([$($M:tt)+] $Mint:ty, $Op:ident $op:ident $Assign:ident $assign:ident
        |$a:ident, $b:ident| $value:expr) => {
        impl<T: Into<Self>, $($M)+> std::ops::$Op<T> for $Mint {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $value
            }
        }
        impl<T: Into<$Mint>, $($M)+> std::ops::$Op<T> for &$Mint {
            type Output = $Mint;
            #[track_caller]
            fn $op(self, other: T) -> $Mint {
                (*self).$op(other)
            }
        }
        impl<T: Into<Self>, $($M)+> std::ops::$Assign<T> for $Mint {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
        // For one type only: with a choice, `(1 - p).pow(k)` would need a type annotation.
        operator!([$($M)+] $Mint, $Op $op for $Mint);
        operator!([$($M)+] $Mint, $Op $op for &$Mint);
    };
    ([$($M:tt)+] $Mint:ty, $Op:ident $op:ident for $Right:ty) => {
        impl<$($M)+> std::ops::$Op<$Right> for i64 {
            type Output = $Mint;
            #[track_caller]
            fn $op(self, other: $Right) -> $Mint {
                <$Mint>::from(self).$op(other)
            }
        }
    };
}

macro_rules! modular_operators {
    ([$($M:tt)+] $Mint:ty) => {
        operator!([$($M)+] $Mint, Add add AddAssign add_assign |a, b| a.plus(b));
        operator!([$($M)+] $Mint, Sub sub SubAssign sub_assign |a, b| a.minus(b));
        operator!([$($M)+] $Mint, Mul mul MulAssign mul_assign |a, b| a.times(b));
        operator!([$($M)+] $Mint, Div div DivAssign div_assign |a, b| a.times(b.inv()));

        impl<$($M)+> std::ops::Neg for $Mint {
            type Output = Self;
            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }
        impl<$($M)+> From<&$Mint> for $Mint {
            fn from(value: &Self) -> Self {
                *value
            }
        }
        impl<T: Into<Self>, $($M)+> std::iter::Sum<T> for $Mint {
            fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
                terms.fold(Self::ZERO, std::ops::Add::add)
            }
        }
        impl<T: Into<Self>, $($M)+> std::iter::Product<T> for $Mint {
            fn product<I: Iterator<Item = T>>(factors: I) -> Self {
                factors.fold(Self::from(1), std::ops::Mul::mul)
            }
        }
        impl<$($M)+> crate::io::Readable for $Mint {
            #[inline]
            fn read_from(io: &mut crate::io::Io) -> Self {
                Self::from(io.read::<i128>())
            }
        }
        impl<$($M)+> std::str::FromStr for $Mint {
            type Err = std::num::ParseIntError;
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse::<i128>().map(Self::from)
            }
        }
        impl<$($M)+> crate::io::Printable for $Mint {
            #[inline]
            fn print_to(&self, out: &mut crate::io::Printer) {
                self.0.print_to(out);
            }
        }
        impl<$($M)+> std::fmt::Display for $Mint {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
        impl<$($M)+> std::fmt::Debug for $Mint {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
